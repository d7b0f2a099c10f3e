"""Reads the droids' lines from `assets/lines`: a file for each, and one of their exchanges.

Those of another language are in a folder there, which is named by its code.
"""

import tomllib
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ConfigDict, TypeAdapter, ValidationError

from kiosk import languages
from kiosk.hw.events import Fault
from kiosk.i18n import Message, code_of, msg
from kiosk.resources import resource

_ANY_GAME = "any"
_mistakes: dict[tuple[str, str], Fault] = {}


class Exchange(NamedTuple):
    """Two droids' words, in the order spoken."""

    first: str
    line: str
    second: str
    reply: str


_BOOK = TypeAdapter(dict[str, dict[str, list[str]]], config=ConfigDict(defer_build=True))
_EXCHANGES = TypeAdapter(
    dict[str, list[tuple[str, str, str, str]]], config=ConfigDict(defer_build=True)
)


def _folder(code: str) -> Path:
    """In a language that has no lines of its own, the droids speak English."""
    english = resource("assets/lines")
    return english / code if (english / code).is_dir() else english


@cache
def _read(name: str, code: str = "en") -> dict[str, Any]:
    """A file with a mistake leaves its droid silent, and `read_ahead` says why."""
    path = _folder(code) / f"{name.lower()}.toml"
    if code != "en" and not path.exists():
        return {}
    try:
        book = tomllib.loads(path.read_text("utf-8-sig"))
        return (_EXCHANGES if name == "exchanges" else _BOOK).validate_python(book)
    except ValidationError as error:
        why = f"{'.'.join(map(str, error.errors()[0]['loc']))}: {error.errors()[0]['msg']}"
    except (OSError, ValueError) as error:
        why = str(error)
    cause = msg("{file} cannot be read: {why}.", file=path, why=why)
    _mistakes[name, code] = Fault(
        "files", cause, msg("Mend it, and restart. Until then, its lines go unsaid.")
    )
    return {}


@cache
def cast() -> frozenset[str]:
    """The names of the droids that have lines."""
    files = resource("assets/lines").glob("*-*.toml")
    return frozenset(file.stem.upper() for file in files)


def read_ahead(report: Callable[[Fault], object]) -> Iterator[object]:
    """Read a file at each step, so that no droid's first words hold up a frame."""
    for code, name in product(languages.codes(), [*cast(), "exchanges"]):
        yield _read(name, code)
        if (name, code) in _mistakes:
            report(_mistakes[name, code])


def lines_for(droid: str, game: str, topic: str, code: str = "en") -> list[str]:
    book = _read(droid, code)
    return [*book.get(_ANY_GAME, {}).get(topic, ()), *book.get(game, {}).get(topic, ())]


def exchanges_for(topic: str, code: str = "en") -> list[Exchange]:
    """The exchanges that open with a line on this topic."""
    return [Exchange(*words) for words in _read("exchanges", code).get(topic, ())]


def tell_hint(droid: str) -> str:
    """What the Circuit's map lets slip about a droid."""
    return Message(
        lambda language: next(iter(lines_for(droid, "screens", "hint", code_of(language))), "")
    )
