"""Scripted games of Hintaro: the guided game, and fixed moments at the table."""

from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.betting import Call, Check, Fold, Raise
from kiosk.games.hintaro.dice import Face, Throw
from kiosk.games.hintaro.game import HINTARO
from kiosk.games.hintaro.moves import DrawLot, Land, Reroll, RollDice, ThrowDie
from kiosk.games.hintaro.variants import Rules
from kiosk.games.protocol import Move
from kiosk.hw.controls import Control
from kiosk.ui.table.skin import Lesson, Scene, Step

_KK, _K, _TK, _T, _BLANK = Face
_KEEP = Reroll(None)

LESSON = Lesson(
    Setup(HINTARO, Rules(starting_credits=5), seat_table(1, 1)),
    (
        Step(DrawLot(0)),
        Step(
            RollDice(((_KK, _T), (_T, _K))),
            "Dice show angular Tukar and round Kulro. Only the four hands on the right can win."
            " Press {a} to roll.",
        ),
        Step(Check(), "Two Kulro and a Tukar. Only an exact match counts, so that is no rank yet."),
        Step(
            Raise(3),
            "Later, a shared die may cancel a symbol. The panel below shows what you would have."
            " Press {a} to bet all you have.",
        ),
        Step(Call()),
        Step(_KEEP),
        Step(
            Reroll(1), "You may reroll one die. Rerolling the Tukar gives the best odds. Press {a}."
        ),
        Step(Land(_K)),
        Step(
            ThrowDie(Throw.TARO),
            "Three Kulro is nothing, unless a Taro cancels one. As Hintaron, you throw the shared"
            " die. Press {a}.",
        ),
    ),
    "The Taro left you Kulro-Kulro, and the pot. That is Hintaro. Press START to play a real game.",
)

_FOUR, _FIVE = (Setup(HINTARO, Rules(), seat_table(1, droids)) for droids in (3, 4))
_DICE = ((_TK, _K), (_K, _BLANK), (_T, _T), (_T, _K), (_KK, _TK))
_ROLLED: tuple[Move, ...] = (DrawLot(3), RollDice(_DICE[:4]))
_BET = (*_ROLLED, Raise(2), Fold(), Call(), Call())
_KEPT = (*_BET, _KEEP, _KEEP, _KEEP)
_FIVE_KEPT = (DrawLot(4), RollDice(_DICE), *[Check()] * 5, *[_KEEP] * 5)

SCENES = {
    "roll": Scene(_FOUR, _ROLLED[:1], seconds=2),
    "bet": Scene(_FOUR, _ROLLED, presses=(Control.UP, Control.UP)),
    "reroll": Scene(_FOUR, _BET, presses=(Control.RIGHT,)),
    "throw": Scene(_FOUR, _KEPT, (ThrowDie(Throw.HIN),), seconds=3.15),
    "pot-won": Scene(_FOUR, _KEPT, (ThrowDie(Throw.HIN),), seconds=6.5),
    "pot-carries": Scene(
        _FOUR, (*_BET, _KEEP, Reroll(0), Land(_BLANK), _KEEP), (ThrowDie(Throw.BLANK),), seconds=6
    ),
    "five-seats": Scene(_FIVE, _FIVE_KEPT, (ThrowDie(Throw.TARO),), seconds=8),
    "friends-bet": Scene(Setup(HINTARO, Rules(), seat_table(2, 2)), _ROLLED),
}
