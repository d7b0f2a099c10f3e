"""Hintaro, put together."""

from kiosk.games.betting import BETTING_MOVES, betting_habits
from kiosk.games.cast import Droid
from kiosk.games.hintaro import rules
from kiosk.games.hintaro.house import Rules
from kiosk.games.hintaro.moves import DrawLot, Land, Reroll, RollDice, ThrowDie
from kiosk.games.hintaro.state import State, start
from kiosk.games.hintaro.view import View, view
from kiosk.games.protocol import Game, Hint
from kiosk.games.seats import Proceed

HINTARO = Game[State, View](
    name="hintaro",
    version=1,
    rules=Rules,
    move_types=(Reroll, DrawLot, RollDice, Land, ThrowDie, Proceed, *BETTING_MOVES),
    start=start,
    actor=rules.actor,
    winner=lambda state: state.winner,
    legal_moves=rules.legal_moves,
    chance=rules.chance,
    apply=rules.apply,
    view=view,
    players={name: lambda _: lambda view, rng: rng.choice(view.moves) for name in Droid},
    hint=lambda view: Hint(view.moves[0], ""),
    score=lambda view, difficulty: 0,
    habits=lambda view, move: betting_habits(view.moves, move),
)
