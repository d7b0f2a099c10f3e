"""Rianza, put together."""

from kiosk.games.betting import BETTING_MOVES
from kiosk.games.protocol import Game
from kiosk.games.rianza import rules
from kiosk.games.rianza.badges import badges
from kiosk.games.rianza.circuit import CIRCUIT
from kiosk.games.rianza.droids import DROIDS
from kiosk.games.rianza.hints import hint
from kiosk.games.rianza.luck import luck
from kiosk.games.rianza.moves import Challenge, Claim, Deal, Draw, LetGo, RollDice
from kiosk.games.rianza.scoring import feats, habits
from kiosk.games.rianza.state import State, start
from kiosk.games.rianza.values import values
from kiosk.games.rianza.variants import Rules
from kiosk.games.rianza.view import View, forced, view
from kiosk.games.rianza.yardsticks import YARDSTICKS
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
    players={**DROIDS, **YARDSTICKS},
    decision=lambda view: view.phase.name.lower(),
    values=values,
    forced=forced,
    hint=hint,
    luck=luck,
    feats=feats,
    badges=badges,
    circuit=CIRCUIT,
    rates=("bet_rate", "fold_rate", "bluff_rate", "challenge_rate"),
    habits=habits,
)
