"""Tells: in the Circuit, a droid's gesture gives a weak hand away more often than not.

They are laid over a game from outside, so that its rules stay as they are. A tell is a chance
move like any other, so it is stored, and is part of every seat's history.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from kiosk.games.protocol import AnyGame, Event, IllegalMoveError, Move


@dataclass(frozen=True, slots=True)
class Tell(Move):
    shown: bool


@dataclass(frozen=True, slots=True)
class Told(Event):
    """A droid made its gesture with its last move, or kept still."""

    seat: int
    shown: bool
    accuracy: int  # per cent: the chance of a gesture when weak, and of none when strong

    @property
    def certain(self) -> bool:
        return self.accuracy == 100

    def weigh(self, weak: float) -> float:
        """The chance that the droid is weak, from what it was before this tell."""
        fits = (self.accuracy if self.shown else 100 - self.accuracy) / 100
        either = weak * fits + (1 - weak) * (1 - fits)
        return weak * fits / either if either else fits


@dataclass(frozen=True, slots=True)
class _Watched:
    """A game's own state, and the tell that is due before it goes on."""

    state: Any
    seat: int | None = None
    weak: bool = False


def with_tells(game: AnyGame, accuracy: Mapping[int, int]) -> AnyGame:
    """The game, with a tell for each of these seats."""
    assert game.circuit
    is_weak = game.circuit.is_weak

    def actor(now: _Watched) -> int | None:
        return game.actor(now.state) if now.seat is None else None

    def chance(now: _Watched, rng: Random) -> Move:
        if now.seat is None:
            return game.chance(now.state, rng)
        return Tell(now.weak == (rng.randrange(100) < accuracy[now.seat]))

    def apply(now: _Watched, move: Move) -> tuple[_Watched, tuple[Event, ...]]:
        if now.seat is not None:
            if not isinstance(move, Tell):
                raise IllegalMoveError(f"{move} is not allowed before a tell.")
            told = Told(now.seat, move.shown, accuracy[now.seat])
            return _Watched(replace(now.state, history=now.state.history.after(told))), (told,)
        seat = game.actor(now.state)
        state, events = game.apply(now.state, move)
        weak = is_weak(game.view(now.state, seat), move) if seat in accuracy else None
        return _Watched(state) if weak is None else _Watched(state, seat, weak), events

    def view(now: _Watched, seat: int | None) -> Any:
        seen = game.view(now.state, seat)
        return seen if now.seat is None else replace(seen, actor=None, moves=())

    return replace(
        game,
        move_types=(*game.move_types, Tell),
        start=lambda rules, seats: _Watched(game.start(rules, seats)),
        actor=actor,
        winner=lambda now: game.winner(now.state),
        legal_moves=lambda now: game.legal_moves(now.state) if now.seat is None else (),
        chance=chance,
        apply=apply,
        view=view,
        luck=lambda now, move: game.luck(now.state, move),
    )
