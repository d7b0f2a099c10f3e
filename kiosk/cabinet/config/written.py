"""A value as someone wrote it in a file, and what to tell them when it will not do."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import yaml
from pydantic import ValidationError

from kiosk.cabinet.config.document import FileError, is_blank, line_of
from kiosk.cabinet.spelling import OFF_WORDS, fold, quote, unquoted, whole_number


@dataclass(frozen=True, slots=True)
class Written:
    name: str  # dotted, such as "pricing.price"
    node: yaml.Node
    read_money: Callable[[str], int] = whole_number  # in the file's own currency

    @property
    def line(self) -> int:
        return line_of(self.node)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    @property
    def is_off(self) -> bool:
        """Whether it is empty, or a word for nothing."""
        if not isinstance(self.node, yaml.ScalarNode):
            return False
        if self.name.endswith("password") and self.node.style:
            return not self.node.value
        return fold(self.node.value) in {"", *OFF_WORDS}

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode):
            raise ValueError("expected a single value. Check the brackets and indentation.")
        if is_blank(self.node):
            raise ValueError("the value is missing. Write one, or remove the line.")
        return str(self.node.value)

    def items(self) -> list["Written"]:
        """A list's items. A single value stands for a list of one."""
        if isinstance(self.node, yaml.SequenceNode):
            return [replace(self, node=item) for item in self.node.value]
        return [] if self.is_off else [self]

    def entries(self, read_key: Callable[["Written"], Any]) -> dict[Any, "Written"]:
        """A mapping's values by key, no key twice."""
        with self.blamed():
            if not (self.is_mapping or self.is_off):
                raise ValueError("expected 'name: value', with a space after the colon.")
        values: dict[Any, Written] = {}
        lines: dict[Any, int] = {}
        for key_node, node in self.node.value if self.is_mapping else ():
            with replace(self, node=key_node).blamed() as word:
                if is_blank(node) and ":" in word.text():
                    raise ValueError(f"{quote(word.text())} needs a space after the colon.")
                if (key := read_key(word)) in lines:
                    raise ValueError(f"{key} is repeated from line {lines[key]}. Keep only one.")
            name = f"{self.name}.{key}".lstrip(".")
            values[key], lines[key] = replace(self, name=name, node=node), word.line
        return values

    @contextmanager
    def blamed(self) -> Iterator["Written"]:
        """Pin any ValueError on this value's line."""
        try:
            yield self
        except ValueError as error:
            message = describe(error)
            if self.name.startswith("mqtt"):  # a slip there can put a password anywhere
                message = unquoted(message)
            raise FileError(self.line, f"{self.name or 'the file'}: {message}") from None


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
