"""Moves as JSON text, such as `{"Raise": {"to": 5}}`. Stored games depend on these names."""

import json
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from kiosk.games.protocol import AnyGame, Move


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def write_move(move: Move) -> str:
    kind: type = type(move)
    return json.dumps({kind.__name__: _adapter(kind).dump_python(move, mode="json")})


def read_move(game: AnyGame, text: str) -> Move:
    """The move that `text` stands for. Raises ValueError if it is none of this game's."""
    written = json.loads(text)
    kinds: tuple[type, ...] = game.move_types
    for kind in kinds:
        if isinstance(written, dict) and list(written) == [kind.__name__]:
            move: Move = _adapter(kind).validate_python(written[kind.__name__])
            return move
    raise ValueError(f"{text!r} is not a move in {game.name}.")
