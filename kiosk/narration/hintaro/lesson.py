"""The guided game of Hintaro: a small bet and a reroll, and then a hand worth keeping."""

from collections.abc import Iterator
from functools import cache

from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.betting import Call, Check, Raise
from kiosk.games.hintaro.dice import Face, Throw
from kiosk.games.hintaro.game import HINTARO
from kiosk.games.hintaro.moves import DrawLot, Land, Reroll, RollDice, ThrowDie
from kiosk.games.hintaro.variants import Rules
from kiosk.games.hintaro.view import View
from kiosk.i18n import msg
from kiosk.narration.narrator import Lesson, Step

_KK, _K, _TK, _T, _BLANK = Face
_KEEP = Reroll(None)


@cache
def lesson(button: str) -> Lesson:
    steps = (
        Step(DrawLot(0)),
        Step(
            RollDice(((_KK, _T), (_TK, _K))),
            msg(
                "Dice show angular Tukar and round Kulro. Only the four hands on the right can"
                " win. Press {a} to roll.",
                a=button,
            ),
        ),
        Step(Check()),
        Step(
            Raise(1),
            msg(
                "Two Kulro would rank, but the Tukar spoils them. It is worth a small bet: push"
                " up once, then press {a}.",
                a=button,
            ),
            msg("Push up until it says BET 1, then press {a}.", a=button),
        ),
        Step(Call()),
        Step(_KEEP),
        Step(
            Reroll(1),
            msg(
                "You may reroll one die. Be rid of that Tukar: push left to choose it, then"
                " press {a}.",
                a=button,
            ),
            msg("Put the cursor on the Tukar, the right-hand die, then press {a}.", a=button),
            opens_on=_KEEP,
        ),
        Step(Land(_K)),
        Step(
            ThrowDie(Throw.TARO),
            msg(
                "Three Kulro is nothing, unless a Taro cancels one. You are the Hintaron, so"
                " press {a} to throw.",
                a=button,
            ),
        ),
        Step(
            RollDice(((_T, _T), (_K, _BLANK))),
            msg(
                "The pot is yours, and the ante has taken ID-10T's last credits. Press {a} to"
                " roll.",
                a=button,
            ),
        ),
        Step(
            _KEEP,
            msg(
                "Two Tukar already rank, and only a Hin can spoil them. Press {a} to keep both.",
                a=button,
            ),
            msg("Put the cursor on KEEP, then press {a}.", a=button),
        ),
        Step(Reroll(1)),
        Step(Land(_KK)),
        Step(ThrowDie(Throw.TARO)),
    )
    return Lesson(
        Setup(HINTARO, Rules(starting_credits=5), seat_table(1, 1)),
        steps,
        msg(
            "Tukar-Tukar beats Kulro-Kulro, and you hold every credit. Press START to play a real"
            " game."
        ),
    )


def firsts(view: View) -> Iterator[str]:
    assert view.seat is not None and view.betting
    if view.credits[view.seat] <= view.betting.owed(view.seat):
        yield msg(
            "Whoever ends a round with no credits is out of the game, even if the pot carries."
        )
    if Call() in view.moves:
        yield msg("Fold to pay nothing more. You give up this pot, and play on in the next round.")
