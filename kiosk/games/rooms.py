"""The changes to a room of the Circuit that both games make, and each night's map."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from hashlib import sha256
from itertools import permutations
from typing import Any

from kiosk.games.cast import Droid
from kiosk.games.protocol import BackRoom, Difficulty, Room
from kiosk.games.terms import Twist

FORKS = (2, 3, 4)  # the tables that have a back room


def on_terms(room: Room, **terms: Any) -> Room:
    return replace(room, terms=replace(room.terms, **terms))


def with_rules(room: Room, **rules: Any) -> Room:
    return replace(room, rules=room.rules.model_copy(update=rules))


def crowded(room: Room) -> Room:
    newcomer = next(droid for droid in (Droid.AGGRESSIVE, *Droid) if droid not in room.opponents)
    return replace(room, opponents=(*room.opponents, newcomer))


def sharper(room: Room) -> Room:
    levels = list(Difficulty)
    return replace(room, level=levels[levels.index(room.level) + 1])


def poker_faced(room: Room) -> Room:
    return on_terms(replace(sharper(room), tell=None), bluffing=0)


def unaided(room: Room) -> Room:
    return on_terms(room, counsel=False)


def map_for(game: str, twists: Mapping[Twist, BackRoom], day: date) -> tuple[Twist, ...]:
    """The maps come round in one shuffled order, so that every cabinet has the same one."""
    maps = [
        drawn
        for drawn in permutations(twists, len(FORKS))
        if all(table in twists[twist].pays for table, twist in zip(FORKS, drawn, strict=True))
    ]
    maps.sort(key=lambda drawn: sha256("/".join((game, *drawn)).encode()).digest())
    return maps[day.toordinal() % len(maps)]
