"""Spindle, a tiny game: take one or two chips from the pot in turn, and the last chip wins."""

from dataclasses import dataclass, replace
from enum import Enum

from kiosk.games.cast import Droid
from kiosk.games.protocol import BaseRules, Event, Game, Hint, IllegalMoveError, Move
from kiosk.games.seats import History, plus
from kiosk.games.yardsticks import at_every_level, play_at_random

Why = Enum("Why", "MOST")


class Rules(BaseRules):
    chips: int = 9


@dataclass(frozen=True)
class Take(Move, Event):
    chips: int


@dataclass(frozen=True)
class State:
    """Nothing is secret, so a view is the state with a seat, its moves and its history."""

    pot: int
    credits: tuple[int, ...]
    history: History
    actor: int | None = 0
    winner: int | None = None
    round: int = 1
    seat: int | None = None
    moves: tuple[Move, ...] = ()


def legal_moves(state):
    return tuple(Take(chips) for chips in (1, 2) if chips <= state.pot)


def apply(state, move):
    if move not in legal_moves(state):
        raise IllegalMoveError(move)
    seat, pot, history = state.actor, state.pot - move.chips, state.history.after(move)
    state = replace(state, pot=pot, credits=plus(state.credits, seat, move.chips), history=history)
    following = (seat + 1) % len(state.credits)
    return replace(state, actor=following if pot else None, winner=None if pot else seat), (move,)


def view(state, seat):
    moves = legal_moves(state) if seat == state.actor else ()
    return replace(state, seat=seat, moves=moves, history=state.history.seen_by(seat))


SPINDLE = Game(
    name="spindle",
    version=1,
    rules=Rules,
    move_types=(Take,),
    start=lambda rules, seats: State(rules.chips, (0,) * seats, History.begin(seats)),
    actor=lambda state: state.actor,
    winner=lambda state: state.winner,
    legal_moves=legal_moves,
    chance=lambda state, rng: Take(0),
    apply=apply,
    view=view,
    players=at_every_level(dict.fromkeys(map(str, Droid), play_at_random)),
    decision=lambda view: "take",
    values=lambda view: {move: move.chips / 3 for move in view.moves},
    hint=lambda view: Hint(view.moves[-1], Why.MOST),
    luck=lambda state, move: (0,) * len(state.credits),
    feats=lambda view, droids: (),
    rates=(),
    habits=lambda view, move: {},
)
