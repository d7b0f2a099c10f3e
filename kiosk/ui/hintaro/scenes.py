"""Fixed moments at the Hintaro table."""

from dataclasses import replace

from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.betting import Call, Check, Fold, Raise
from kiosk.games.hintaro.dice import Face, Throw
from kiosk.games.hintaro.game import HINTARO
from kiosk.games.hintaro.moves import DrawLot, Land, Reroll, RollDice, ThrowDie
from kiosk.games.hintaro.variants import Rules
from kiosk.games.protocol import Move
from kiosk.hw.controls import Control
from kiosk.ui.table.skin import Scene

_KK, _K, _TK, _T, _BLANK = Face
_KEEP = Reroll(None)
_HIN, _TARO, _NOTHING = (ThrowDie(throw) for throw in Throw)

_TWO, _FOUR, _FIVE = (Setup(HINTARO, Rules(), seat_table(1, droids)) for droids in (1, 3, 4))
_DICE = ((_TK, _K), (_K, _BLANK), (_T, _T), (_T, _K), (_KK, _TK))
_ROLLED: tuple[Move, ...] = (DrawLot(3), RollDice(_DICE[:4]))
_BET = (*_ROLLED, Raise(2), Fold(), Call(), Call())
_KEPT = (*_BET, _KEEP, _KEEP, _KEEP)
_FOLDED = (*_ROLLED, Fold(), Raise(2), Call(), Call(), _KEEP, _KEEP, _KEEP)
_FIVE_KEPT = (DrawLot(4), RollDice(_DICE), *[Check()] * 5, *[_KEEP] * 5)
_ALL_IN = (RollDice(((_KK, _K), (_T, _TK))), Raise(18), Call(), _KEEP, _KEEP)

SCENES = {
    "roll": Scene(_FOUR, _ROLLED[:1], seconds=2),
    "bet": Scene(_FOUR, _ROLLED, presses=(Control.UP, Control.UP)),
    "all-in": Scene(_FOUR, _ROLLED, presses=(*[Control.RIGHT] * 4, Control.UP, Control.A)),
    "reroll": Scene(_FOUR, _BET),
    "showdown": Scene(_TWO, (DrawLot(0), *_ALL_IN), (_TARO,), seconds=1.5),
    "throw": Scene(_FOUR, _KEPT, (_HIN,), seconds=4.3),
    "pot-won": Scene(_FOUR, _KEPT, (_HIN,), seconds=6.6),
    "pot-carries": Scene(
        _FOUR, (*_BET, _KEEP, Reroll(0), Land(_BLANK), _KEEP), (_NOTHING,), seconds=4.6
    ),
    "folded": Scene(_FOUR, _FOLDED, (_TARO,), seconds=1.2),
    "five-seats": Scene(_FIVE, _FIVE_KEPT, (_TARO,), seconds=6.8),
    "friends-bet": Scene(Setup(HINTARO, Rules(), seat_table(2, 2)), _ROLLED, presses=(Control.A,)),
    "duel": Scene(_TWO, (DrawLot(1), RollDice(_DICE[:2]), Check(), Check())),
}

#: Three droids, all-in, and the die decides between them.
TEASER = Scene(
    replace(_FOUR, seats=seat_table(0, 3), rules=Rules(starting_credits=10)),
    (
        DrawLot(2),
        RollDice(((_KK, _K), (_TK, _K), (_KK, _T))),
        *(Raise(8), Call(), Call()),
        *(_KEEP, _KEEP),
    ),
    (Reroll(1), Land(_BLANK), _TARO),
)
