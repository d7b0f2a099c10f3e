"""The guided game of Hintaro: a small bet and a reroll, and then a hand worth keeping."""

from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.betting import Call, Check, Raise
from kiosk.games.hintaro.dice import Face, Throw
from kiosk.games.hintaro.game import HINTARO
from kiosk.games.hintaro.moves import DrawLot, Land, Reroll, RollDice, ThrowDie
from kiosk.games.hintaro.variants import Rules
from kiosk.ui.table.skin import Lesson, Step

_KK, _K, _TK, _T, _BLANK = Face
_KEEP = Reroll(None)

LESSON = Lesson(
    Setup(HINTARO, Rules(starting_credits=5), seat_table(1, 1)),
    (
        Step(DrawLot(0)),
        Step(
            RollDice(((_KK, _T), (_TK, _K))),
            "Dice show angular Tukar and round Kulro. Only the four hands on the right can win."
            " Press {a} to roll.",
        ),
        Step(Check()),
        Step(
            Raise(1),
            "Two Kulro would rank, but the Tukar spoils them. It is worth a small bet: push up"
            " once, then press {a}.",
            "Push up until it says BET 1, then press {a}.",
        ),
        Step(Call()),
        Step(_KEEP),
        Step(
            Reroll(1),
            "You may reroll one die. Be rid of that Tukar: push left to choose it, then press {a}.",
            "Put the cursor on the Tukar, the right-hand die, then press {a}.",
            opens_on=_KEEP,
        ),
        Step(Land(_K)),
        Step(
            ThrowDie(Throw.TARO),
            "Three Kulro is nothing, unless a Taro cancels one. You are the Hintaron, so press {a}"
            " to throw.",
        ),
        Step(
            RollDice(((_T, _T), (_K, _BLANK))),
            "The pot is yours, and the ante has taken ID-10T's last credits. Press {a} to roll.",
        ),
        Step(
            _KEEP,
            "Two Tukar already rank, and only a Hin can spoil them. Press {a} to keep both.",
            "Put the cursor on KEEP, then press {a}.",
        ),
        Step(Reroll(1)),
        Step(Land(_KK)),
        Step(ThrowDie(Throw.TARO)),
    ),
    "Tukar-Tukar beats Kulro-Kulro, and you hold every credit. Press START to play a real game.",
)
