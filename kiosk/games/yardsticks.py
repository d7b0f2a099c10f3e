"""What the yardstick players of both games share. They measure the droids."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any

from kiosk.games.betting import Call, Check, Fold, Raise
from kiosk.games.protocol import Difficulty, Hint, Move, Player, SeatView, ViewT


def at_every_level(
    players: Mapping[str, Player[ViewT]],
) -> dict[str, Callable[[Difficulty], Player[ViewT]]]:
    """Entries for a game's `players` that take no notice of the difficulty."""

    def seat(player: Player[ViewT], _: Difficulty) -> Player[ViewT]:
        return player

    return {name: partial(seat, player) for name, player in players.items()}


def play_at_random(view: SeatView, rng: Random) -> Move:
    return rng.choice(view.moves)


def stay(view: SeatView) -> Move:
    """Check or call."""
    return Call() if Call() in view.moves else Check()


def give_up(view: SeatView) -> Move:
    """Fold, unless checking is free."""
    return Fold() if Call() in view.moves else Check()


def raise_by(view: SeatView, amount: int) -> Move:
    """Put the stake up by `amount`, or by as much as is allowed."""
    raises = [move for move in view.moves if isinstance(move, Raise)][:amount]
    return raises[-1] if raises else stay(view)


def shove(view: SeatView) -> Move:
    """Bet the most allowed."""
    return raise_by(view, len(view.moves))


def following(hint: Callable[[ViewT], Hint], unaided: Player[ViewT]) -> Player[ViewT]:
    """The player who takes every hint, and plays as `unaided` where none is given."""
    return lambda view, rng: hint(view).move if _has_counsel(view) else unaided(view, rng)


def _has_counsel(view: Any) -> bool:
    return bool(view.terms.counsel)
