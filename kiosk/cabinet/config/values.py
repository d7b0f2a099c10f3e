"""Reads the text of one setting as the type that it has in the configuration's models."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel, TypeAdapter, ValidationError

from kiosk.cabinet.config.schema import OFF_WORDS
from kiosk.cabinet.config.yaml_tree import FileError, Mapping, Node, Scalar, Sequence, is_blank
from kiosk.cabinet.spelling import fold, pick, quote

_KeyT = TypeVar("_KeyT")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_MOST_DIGITS = 12


@cache
def field_types(model: type[BaseModel]) -> dict[str, Any]:
    """The type of each field, with its limits."""
    hints = get_type_hints(model, include_extras=True)
    return {name: hints[name] for name in model.model_fields}


def bare(kind: Any) -> Any:
    """A type without its limits."""
    return get_args(kind)[0] if get_origin(kind) is Annotated else kind


def is_empty(node: Node) -> bool:
    """Whether a section, list or table was left with nothing in it."""
    return isinstance(node, Scalar) and fold(node.text) in OFF_WORDS | {""}


def entries(node: Node, name: str, read_key: Callable[[Node], _KeyT]) -> dict[_KeyT, Node]:
    """A mapping's values by key, no key twice."""
    if is_empty(node):
        return {}
    if not isinstance(node, Mapping):
        raise FileError(node.line, f"{name}: expected 'name: value', with a space after the colon.")
    found: dict[_KeyT, tuple[int, Node]] = {}
    for key_node, value in node.pairs:
        with blame(key_node, name):
            if is_blank(value) and ":" in text_of(key_node):
                raise ValueError(f"{quote(text_of(key_node))} needs a space after the colon.")
            key = read_key(key_node)
            if key in found:
                raise ValueError(f"{key} is repeated from line {found[key][0]}. Keep only one.")
        found[key] = key_node.line, value
    return {key: value for key, (_, value) in found.items()}


def text_of(node: Node) -> str:
    """The text of a single value."""
    if not isinstance(node, Scalar):
        raise ValueError("expected a single value. Check the brackets and indentation.")
    if is_blank(node):
        raise ValueError("the value is missing. Write one, or remove the line.")
    return node.text


@contextmanager
def blame(node: Node, name: str) -> Iterator[None]:
    """Pin any ValueError on this node's line."""
    try:
        yield
    except ValueError as error:
        raise FileError(node.line, f"{name}: {describe(error)}") from None


def describe(error: ValueError) -> str:
    """A validation error as a cause and a cure."""
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    limit = next(iter(first.get("ctx", {}).values()), None)
    match first["type"]:
        case "value_error":
            return str(limit)
        case "missing":
            return f"{first['loc'][-1]} is missing. Add it."
        case "greater_than_equal":
            return f"{first['input']} is out of range. Use {limit} or more."
        case "less_than_equal":
            return f"{first['input']} is out of range. Use {limit} or less."
        case "too_short" | "string_too_short":
            return "this cannot be empty. Give it a value."
        case "too_long" | "string_too_long":
            return f"this is too long. The limit is {first['ctx']['max_length']}."
    return f"{first['msg']}."


def read_value(node: Node, kind: Any, name: str) -> Any:
    """The node as a valid value of this type."""
    with blame(node, name):
        return _adapter(kind).validate_python(_convert(node, bare(kind), name))


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _convert(node: Node, kind: Any, name: str) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _alternative(node, arguments, name)
    if origin is tuple:
        return [read_value(item, arguments[0], name) for item in items_of(node)]
    if origin is dict:
        table = entries(node, name, lambda key: read_value(key, arguments[0], name))
        return {key: read_value(item, arguments[1], f"{name}.{key}") for key, item in table.items()}
    if origin is Literal:
        return _choice(text_of(node), arguments)
    if issubclass(kind, BaseModel):
        return _record(node, kind, name)
    if issubclass(kind, Enum):
        return _choice(text_of(node), tuple(member.value for member in kind))
    if kind is bool:
        return _TRUTH[pick(text_of(node), _TRUTH, "a yes or a no")]
    return _whole_number(text_of(node)) if kind is int else text_of(node)


def items_of(node: Node) -> tuple[Node, ...]:
    """A list's items. A single value stands for a list of one."""
    if isinstance(node, Sequence):
        return node.items
    return () if is_empty(node) else (node,)


def _record(node: Node, model: type[BaseModel], name: str) -> dict[str, Any]:
    kinds = field_types(model)
    fields = entries(node, name, lambda key: pick(text_of(key), kinds, "a setting here"))
    return {key: read_value(value, kinds[key], f"{name}.{key}") for key, value in fields.items()}


def _alternative(node: Node, kinds: tuple[Any, ...], name: str) -> Any:
    if NoneType in kinds and is_empty(node):
        return None
    models = [kind for kind in kinds if isinstance(kind, type) and issubclass(kind, BaseModel)]
    others = [kind for kind in kinds if kind not in (*models, NoneType)]
    if not models:
        return read_value(node, others[0], name)
    if len(models) > 1:
        return _record(node, _model_for_protocol(node, models, name), name)
    if isinstance(node, Mapping):
        return _record(node, models[0], name)
    try:
        return _convert(node, others[0], name)
    except ValueError as error:
        form = ", ".join(f"{field}: ..." for field in models[0].model_fields)
        raise ValueError(f"{error} Or write {{{form}}}.") from None


def _model_for_protocol(node: Node, models: list[type[BaseModel]], name: str) -> type[BaseModel]:
    by_protocol = {model.model_fields["protocol"].default: model for model in models}
    known = {field for model in models for field in model.model_fields}
    fields = entries(node, name, lambda key: pick(text_of(key), sorted(known), "a setting here"))
    if "protocol" not in fields:
        raise ValueError(f"protocol is missing. Add one of: {', '.join(by_protocol)}.")
    with blame(fields["protocol"], name):
        return by_protocol[pick(text_of(fields["protocol"]), by_protocol, "a protocol")]


def _choice(text: str, choices: tuple[Any, ...]) -> Any:
    if all(isinstance(choice, int) for choice in choices):
        if (number := _whole_number(text)) not in choices:
            listed = ", ".join(map(str, choices))
            raise ValueError(f"{number} is out of range. Use one of: {listed}.")
        return number
    return "off" if "off" in choices and fold(text) in OFF_WORDS else pick(text, choices)


def _whole_number(text: str) -> int:
    plain = unicodedata.normalize("NFKC", text).replace("\u2212", "-")
    if re.fullmatch(r"\D{0,4}[0-9]*[.,][0-9]+\D{0,4}", plain):
        raise ValueError(
            f"{quote(text)} is not a whole number. Write digits only; money is counted in its"
            " smallest unit, so 50 cents is 50."
        )
    if not re.fullmatch("[-+]?[0-9]+", plain):
        raise ValueError(f"{quote(text)} is not a whole number. Write digits only.")
    if len(plain) > _MOST_DIGITS:
        raise ValueError(f"{quote(text)} is out of range. Use a smaller number.")
    if re.match("[-+]?0.", plain):
        raise ValueError(f"{text} has a leading zero, which can mean octal. Write {int(plain)}.")
    return int(plain)
