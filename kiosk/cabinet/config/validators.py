"""Teaches pydantic to validate what people write: `+50`, `Yes`, `Music Box`, `off`.

Each kind of value has one reader. It goes in front of pydantic's own validator of that kind,
wherever a model has one, so the models of games and devices need know nothing about files.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import SchemaValidator, core_schema

from kiosk.cabinet.config.currencies import Currency, Unit
from kiosk.cabinet.config.written import Written
from kiosk.cabinet.spelling import OFF_WORDS, fold, pick, whole_number

_Schema = Any  # a part of pydantic's core schema
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def read_as(kind: Any, value: Written) -> Any:
    """What was written, as a valid value of this type."""
    return _validator(kind).validate_python(value)


@cache
def _validator(kind: Any) -> SchemaValidator:
    schema: _Schema = TypeAdapter(kind).core_schema
    shared = {each["ref"]: each for each in schema.get("definitions", ())}
    return SchemaValidator(_taught(schema, shared))


def _taught(schema: _Schema, shared: dict[str, _Schema]) -> _Schema:
    """The schema, with a reader in front of it and of each of its parts."""

    def part(inner: _Schema) -> _Schema:
        return _taught(inner, shared)

    match schema := {key: value for key, value in schema.items() if key != "ref"}:
        case {"type": "definitions" | "default", "schema": inner}:
            return part(inner)
        case {"type": "definition-ref", "schema_ref": ref}:
            return part(shared[ref])
        case {"type": "function-after", "schema": inner}:
            return _behind(lambda value: value, schema | {"schema": part(inner)})
        case {"type": "nullable", "schema": inner}:
            return _behind(lambda v: None if v.is_off else v, schema | {"schema": part(inner)})
        case {"type": "tuple", "items_schema": [item]}:
            return _behind(Written.items, schema | {"items_schema": [part(item)]})
        case {"type": "dict", "keys_schema": keys, "values_schema": values}:
            read_key = SchemaValidator(part(keys)).validate_python
            return _behind(lambda v: v.entries(read_key), schema | {"values_schema": part(values)})
        case {"type": "model", "cls": model, "schema": {"fields": fields}} | {
            "type": "model",
            "cls": model,
            "schema": {"schema": {"fields": fields}},
        }:
            given = {n: core_schema.typed_dict_field(part(f["schema"])) for n, f in fields.items()}
            record = core_schema.no_info_after_validator_function(
                model.model_validate, core_schema.typed_dict_schema(given, total=False)
            )
            return _behind(lambda value: _fields(value, list(fields)), record)
        case {"type": "tagged-union", "discriminator": tag, "choices": models}:
            known = sorted({name for each in models.values() for name in each["cls"].model_fields})
            return _one_of(
                {name: part(each) for name, each in models.items()},
                lambda value: _tag(_fields(value, known), tag, list(models)),
            )
        case {"type": "union", "choices": [currency, {"expected": ["tokens"]}]}:
            named = _behind(lambda value: _unit_named(value.text()), core_schema.any_schema())
            return _one_of({True: part(currency), False: named}, lambda value: value.is_mapping)
        case {"type": "int", "metadata": {"money": True}}:
            return _behind(lambda value: value.read_money(value.text()), schema)
    return _behind(lambda value: _scalar(value.text(), schema), schema)


def _behind(read: Callable[[Written], object], schema: _Schema) -> _Schema:
    def validate(value: Written, proceed: Callable[[object], object]) -> object:
        with value.blamed():
            return proceed(read(value))

    return core_schema.no_info_wrap_validator_function(validate, schema)


def _one_of(choices: dict[Any, _Schema], choose: Callable[[Written], Any]) -> _Schema:
    return _behind(lambda value: value, core_schema.tagged_union_schema(choices, choose))


def _fields(value: Written, names: list[str]) -> dict[str, Written]:
    return value.entries(lambda key: pick(key.text(), names, "a setting here"))


def _tag(fields: dict[str, Written], name: str, tags: list[str]) -> str:
    if name not in fields:
        raise ValueError(f"{name} is missing. Add one of: {', '.join(tags)}.")
    with fields[name].blamed():
        return pick(fields[name].text(), tags, f"a {name}")


def _unit_named(text: str) -> Unit:
    return "tokens" if fold(text) in ("token", "tokens") else Currency.named(text)


def _scalar(text: str, schema: _Schema) -> object:
    match schema["type"]:
        case "int":
            return whole_number(text)
        case "bool":
            return _TRUTH[pick(text, _TRUTH, "a yes or a no")]
        case "literal":
            return _choice(text, schema["expected"])
        case "enum":
            return _choice(text, [member.value for member in schema["members"]])
    return text


def _choice(text: str, choices: Sequence[Any]) -> Any:
    if all(isinstance(choice, int) for choice in choices):
        if (number := whole_number(text)) not in choices:
            listed = ", ".join(map(str, choices))
            raise ValueError(f"{number} is out of range. Use one of: {listed}.")
        return number
    return "off" if "off" in choices and fold(text) in OFF_WORDS else pick(text, choices)
