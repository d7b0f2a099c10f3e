"""Rianza, put together."""

from kiosk.games.betting import BETTING_MOVES, betting_habits
from kiosk.games.cast import Droid
from kiosk.games.protocol import Game, Hint
from kiosk.games.rianza import rules
from kiosk.games.rianza.house import Rules
from kiosk.games.rianza.moves import Challenge, Claim, Deal, Draw, LetGo, RollDice
from kiosk.games.rianza.state import State, start
from kiosk.games.rianza.view import View, view
from kiosk.games.seats import Proceed

RIANZA = Game[State, View](
    name="rianza",
    version=1,
    rules=Rules,
    move_types=(Claim, Challenge, LetGo, Deal, RollDice, Draw, Proceed, *BETTING_MOVES),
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
