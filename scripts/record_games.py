"""Stores games of a game's current version, which every later release must replay.

python scripts/record_games.py NAME
"""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path
from random import Random
from typing import Any

from kiosk.cabinet.play.circuit import Run
from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.notation import write_move
from kiosk.games.protocol import AnyGame, Move
from kiosk.games.registry import GAMES
from kiosk.games.terms import Favour

RECORDS = Path(__file__).resolve().parent.parent / "tests/games/records"

#: Between them they change every rule from its default.
HOUSE_RULES: dict[str, list[dict[str, Any]]] = {
    "rianza": [{"wagering": False, "hand_size": 5}, {"max_bet": 3}],
    "hintaro": [
        {"starting_credits": 5, "ante": 1, "matching": "at_least", "open_dice": True},
        {"starting_credits": 10, "max_bet": 1, "ante_doubles_every": 2},
    ],
}


def record_file(game: str, version: int) -> Path:
    return RECORDS / f"{game}-{version}.jsonl"


def happenings(match: Match) -> list[Any]:
    """What the last move did, as each seat and then an onlooker saw it. Repeats are left out."""
    seen = [_values(match.events(seat)) for seat in (*range(len(match.setup.seats)), None)]
    return seen if any(each != seen[0] for each in seen) else seen[:1]


def result(match: Match) -> dict[str, Any]:
    end = match.view(None)
    return {"winner": end.winner, "round": end.round, "credits": list(end.credits)}


def _values(thing: Any) -> Any:
    """It holds no names of fields, so that they may change."""
    if is_dataclass(thing):
        values = (getattr(thing, field.name) for field in fields(thing))
        return [type(thing).__name__, *map(_values, values)]
    if isinstance(thing, tuple):
        return [_values(each) for each in thing]
    return thing.value if isinstance(thing, Enum) else thing


def _setups(game: AnyGame) -> Iterator[Setup]:
    yield from (Setup(game, game.rules(), seat_table(*table)) for table in ((1, 1), (1, 1), (3, 2)))
    for rules in HOUSE_RULES.get(game.name, ()):
        yield Setup(game, game.rules(**rules), seat_table(1, 2))
    if game.circuit:  # its droids have tells
        yield from (Run(game.name, tables_won=won).setup() for won in (0, 2))
        yield from rooms(game)


def rooms(game: AnyGame) -> Iterator[Setup]:
    """Each back room, and a table on the terms of every favour."""
    assert game.circuit
    for twist, room in game.circuit.twists.items():
        table = min(room.pays)
        yield Run(game.name, tables_won=table - 1, map=(twist,) * 3, back_rooms=(table,)).setup()
    yield from [Run(game.name, favours=tuple(Favour)).setup()] * 2


def _choice(legal: Sequence[Move], rng: Random, *, reckless: bool) -> Move:
    """Humans play badly here, so as to meet the rules that careful play avoids."""
    if reckless:
        return legal[-2]  # the largest wager
    return rng.choice([*legal[:4], legal[-1], rng.choice(legal)])


def _play(setup: Setup, seed: int) -> dict[str, Any]:
    match, rng, moves = Match(setup, Random(seed)), Random(seed), []
    while match.winner is None:
        legal = match.view(match.actor).moves if match.awaits_human else ()
        move = _choice(legal, rng, reckless=not seed) if legal else match.next_move()
        match.play(move)
        moves.append([json.loads(write_move(move)), *happenings(match)])
    return {"setup": setup.to_record(), "result": result(match), "moves": moves}


if __name__ == "__main__":
    chosen = GAMES[sys.argv[1]]
    games = (_play(setup, seed) for seed, setup in enumerate(_setups(chosen)))
    with record_file(chosen.name, chosen.version).open("x", encoding="utf-8") as file:
        file.writelines(json.dumps(each, separators=(",", ":")) + "\n" for each in games)
