"""The guided game of Rianza: a true claim, a bet, a bluff caught, and a bluff to win."""

from collections.abc import Iterator
from functools import cache

from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.betting import Call, Check, Raise
from kiosk.games.rianza.game import RIANZA
from kiosk.games.rianza.moves import Challenge, Claim, Deal, Draw, LetGo, RollDice
from kiosk.games.rianza.state import Phase
from kiosk.games.rianza.tiles import Tile, Tiles, is_full_match
from kiosk.games.rianza.variants import Rules
from kiosk.games.rianza.view import View
from kiosk.i18n import msg
from kiosk.narration.narrator import Lesson, Step

_LAST_CREDITS = 3


def tiles(text: str) -> Tiles:
    """Tiles written as pairs of digits, S first: "14 25"."""
    return tuple(Tile(int(pair[0]), int(pair[1])) for pair in text.split())


@cache
def lesson(button: str) -> Lesson:
    steps = (
        Step(Deal((tiles("11 13 14 22 25 66"), tiles("12 16 23 26 33 36")), 0)),
        Step(
            RollDice((4, 5)),
            msg(
                "Be first to get rid of all your tiles. The dice say which may go: press {a} to"
                " roll.",
                a=button,
            ),
        ),
        Step(
            Claim(tiles("14 25")),
            msg(
                "Find the two tiles that cover a 4 and a 5. Move to each and pick it with {a}."
                " Then {a} claims them.",
                a=button,
            ),
            msg("Move right, and pick both tiles that have a tick: S1T4 and S2T5."),
        ),
        Step(Claim(tiles("12 33"))),
        Step(Check()),
        Step(
            Raise(2),
            msg(
                "A wager swells the pot, and may scare off a bluffer. Push up twice, then press"
                " {a} to bet 2.",
                a=button,
            ),
            msg("Push up until it says BET 2, and then press {a}.", a=button),
        ),
        Step(Call()),
        Step(
            LetGo(), msg("If nobody challenges a claim, its tiles are gone for good."), pauses=True
        ),
        Step(
            Challenge(),
            msg(
                "Claims go face down, so this may be a lie. Press {a} to challenge. Whoever is"
                " wrong gets more tiles.",
                a=button,
            ),
            msg("This one is worth a look: press {a} to challenge.", a=button),
        ),
        Step(Draw(tiles("11 66"))),
        Step(RollDice((3, 6))),
        Step(Claim()),
        Step(
            Claim(tiles("13 22")),
            msg(
                "These two do not cover the 6. But ID-10T made no claim, so it cannot challenge."
                " Bluff: claim both!"
            ),
            msg("Both tiles would empty your hand. Pick each with {a}, and claim them.", a=button),
        ),
    )
    return Lesson(
        Setup(RIANZA, Rules(hand_size=6), seat_table(1, 1)),
        steps,
        msg("You won! That is Rianza: claim, bluff, call DECIO. Press START to play a real game."),
    )


def firsts(view: View) -> Iterator[str]:
    assert view.seat is not None and view.roll
    if view.phase is Phase.CLAIM and any(is_full_match(tile, view.roll) for tile in view.hand):
        if view.rules.wagering:
            yield msg(
                "A Full Match is one tile for both dice. If it is challenged, you win the pot."
            )
        else:
            yield msg("A Full Match is one tile for both dice. Claimed alone, it is always true.")
    if Call() in view.moves:
        yield msg(
            "Fold to pay nothing more. Your claim comes back, and you cannot challenge this round."
        )
    owed = view.betting.owed(view.seat) if view.betting and view.phase is Phase.WAGER else 0
    if view.rules.wagering and view.credits[view.seat] - owed <= _LAST_CREDITS:
        yield msg("Mind your credits: if only one player can still ante, that player wins.")
