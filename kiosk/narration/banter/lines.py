"""Reads the droids' lines from `assets/lines`: a file for each, and one of their exchanges."""

import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from kiosk.resources import resource

_ANY_GAME = "any"


class Exchange(NamedTuple):
    """Two droids' words, in the order spoken."""

    first: str
    line: str
    second: str
    reply: str


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(resource(f"assets/lines/{name.lower()}.toml").read_text("utf-8"))


@cache
def cast() -> frozenset[str]:
    """The names of the droids that have lines."""
    files = resource("assets/lines").glob("*-*.toml")
    return frozenset(file.stem.upper() for file in files)


def read_ahead() -> Iterator[object]:
    """Read a file at each step, so that no droid's first words hold up a frame."""
    return map(_read, [*cast(), "exchanges"])


def lines_for(droid: str, game: str, topic: str) -> list[str]:
    book = _read(droid)
    return [*book.get(_ANY_GAME, {}).get(topic, ()), *book.get(game, {}).get(topic, ())]


def exchanges_for(topic: str) -> list[Exchange]:
    """The exchanges that open with a line on this topic."""
    return [Exchange(*words) for words in _read("exchanges").get(topic, ())]


def tell_hint(droid: str) -> str:
    """What the Circuit's map lets slip about a droid."""
    return lines_for(droid, "screens", "hint")[0]
