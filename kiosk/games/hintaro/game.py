"""Hintaro, put together."""

from kiosk.games.betting import BETTING_MOVES
from kiosk.games.hintaro import rules
from kiosk.games.hintaro.badges import badges
from kiosk.games.hintaro.circuit import CIRCUIT
from kiosk.games.hintaro.droids import DROIDS
from kiosk.games.hintaro.hints import hint
from kiosk.games.hintaro.luck import luck
from kiosk.games.hintaro.moves import DrawLot, Land, Reroll, RollDice, ThrowDie
from kiosk.games.hintaro.scoring import feats, habits
from kiosk.games.hintaro.state import Phase, State, start
from kiosk.games.hintaro.values import values
from kiosk.games.hintaro.variants import Rules
from kiosk.games.hintaro.view import View, view
from kiosk.games.hintaro.yardsticks import YARDSTICKS
from kiosk.games.protocol import Game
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
    players={**DROIDS, **YARDSTICKS},
    decision=lambda view: "reroll" if view.phase is Phase.REROLL else "wager",
    values=values,
    hint=hint,
    luck=luck,
    feats=feats,
    badges=badges,
    circuit=CIRCUIT,
    rates=("bet_rate", "fold_rate"),
    habits=habits,
)
