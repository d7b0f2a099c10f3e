"""Scripted games of Rianza: the guided game, and fixed moments at the table."""

from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.betting import Call, Check, Fold, Raise
from kiosk.games.protocol import Move
from kiosk.games.rianza.game import RIANZA
from kiosk.games.rianza.moves import Challenge, Claim, Deal, Draw, LetGo, RollDice
from kiosk.games.rianza.tiles import ALL_TILES, Tile, Tiles
from kiosk.games.rianza.variants import Rules
from kiosk.hw.controls import Control
from kiosk.ui.table.skin import Lesson, Scene, Step


def tiles(text: str) -> Tiles:
    """Tiles written as pairs of digits, S first: "14 25"."""
    return tuple(Tile(int(pair[0]), int(pair[1])) for pair in text.split())


def _deal(roller: int, *hands: str) -> Deal:
    return Deal(tuple(map(tiles, hands)), roller)


def _claim(text: str) -> Claim:
    return Claim(tiles(text))


def _table(humans: int, droids: int, **rules: object) -> Setup:
    return Setup(RIANZA, Rules.model_validate(rules), seat_table(humans, droids))


LESSON = Lesson(
    _table(1, 1, hand_size=5),
    (
        Step(_deal(0, "11 14 22 25 66", "12 13 23 26 33")),
        Step(
            RollDice((4, 5)),
            "Be first to get rid of all your tiles. The dice say which may go: press {a} to roll.",
        ),
        Step(
            _claim("14 25"),
            "A 4 and a 5. Two of your tiles cover both. Press {a} to pick each, and again to"
            " claim them.",
        ),
        Step(_claim("12 33")),
        Step(Check()),
        Step(
            Raise(2),
            "Now a wager. It swells the pot and may scare a bluffer off. Press {a} to bet 2.",
        ),
        Step(Call()),
        Step(LetGo(), "If nobody challenges a claim, its tiles are gone for good."),
        Step(
            Challenge(),
            "Claims go face down, so this may be a lie. Press {a} to challenge. Whoever is wrong"
            " gets more tiles.",
        ),
        Step(
            Draw(tiles("11 66")),
        ),
        Step(
            RollDice((3, 6)),
        ),
        Step(Claim()),
        Step(
            _claim("22"),
            "Your last tile has no 3 or 6. But ID-10T made no claim, so it cannot challenge."
            " Bluff! Press {a} twice.",
        ),
    ),
    "You won! That is Rianza: claim, bluff, call DECIO. Press START to play a real game.",
)

_FOUR = _table(1, 3)
_DEALT = _deal(
    1,
    "02 13 22 34 45 56 66",
    "00 11 14 16 23 33 55",
    "01 03 12 24 25 36 44",
    "04 05 06 15 26 35 46",
)
_ROLLED: tuple[Move, ...] = (_DEALT, RollDice((4, 5)), _claim("14"), _claim("12 36"), Claim())
_CLAIMED = (*_ROLLED, _claim("45"), Raise(2))
_WAGERED = (*_CLAIMED, Call(), Call(), LetGo(), LetGo())

_FIVE = _table(1, 4)
_FIVE_CLAIMED = (
    _deal(
        2, "02 13 34 45 66", "00 11 14 16 23", "01 03 12 24 25", "04 05 06 15 26", "22 33 35 44 55"
    ),
    RollDice((2, 5)),
    *(_claim("24 25"), _claim("04"), Claim(), _claim("13 66"), _claim("23")),
    *(Fold(), Raise(3), Call(), Call()),
)

# Hands of fourteen, and then a bluff that is caught in each round, make the largest hand that fits.
_TWO = _table(1, 1, hand_size=14, wagering=False)
_HALVES = Deal((ALL_TILES[14:], ALL_TILES[:14]), 0)
_SWOLLEN = (
    _HALVES,
    RollDice((1, 1)),
    *(
        _claim("55 66"),
        _claim("00"),
        Challenge(),
        Draw(tiles("01 02")),
        Challenge(),
        Draw(tiles("03")),
    ),
    RollDice((3, 3)),
    _claim("04"),
)
_LAST_TILE = tuple(step.move for step in LESSON.steps)

#: The four states of the table, for the phase preview.
PHASES = ("roll", "claim", "wager", "challenge")

_A, _RIGHT = Control.A, Control.RIGHT
SCENES = {
    "roll": Scene(_FOUR, (Deal(_DEALT.hands, 0),), seconds=1.5),
    "claim": Scene(_FOUR, _ROLLED, presses=(_RIGHT,) * 4 + (_A,)),
    "claim-five-seats": Scene(_FIVE, _FIVE_CLAIMED[:5], presses=(_RIGHT, _A)),
    "claim-large-hand": Scene(_TWO, _SWOLLEN, presses=(_RIGHT,) * 12 + (_A,)),
    "wager": Scene(_FOUR, _CLAIMED, presses=(Control.UP,) * 3),
    "wager-all-in": Scene(_FOUR, _CLAIMED, presses=(_RIGHT,)),
    "challenge": Scene(_FOUR, _WAGERED, seconds=2),
    "challenge-five-seats": Scene(_FIVE, _FIVE_CLAIMED),
    "bluff": Scene(_FOUR, _WAGERED, presses=(_A,), seconds=2),
    "full-match": Scene(_FOUR, (*_WAGERED, LetGo(), LetGo()), (Challenge(),), seconds=5),
    "decio-call": Scene(LESSON.setup, _LAST_TILE, seconds=2.5),
    "decio": Scene(LESSON.setup, _LAST_TILE, seconds=5.5),
    "hand-over": Scene(_table(2, 2), (Deal(_DEALT.hands, 0), RollDice((4, 5)))),
    "friends-wager": Scene(_table(2, 2), _CLAIMED),
}
