"""Fixed moments at the Rianza table."""

from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.betting import Call, Fold, Raise
from kiosk.games.protocol import Move
from kiosk.games.rianza.game import RIANZA
from kiosk.games.rianza.moves import Challenge, Claim, Deal, Draw, LetGo, RollDice
from kiosk.games.rianza.tiles import ALL_TILES
from kiosk.games.rianza.variants import Rules
from kiosk.hw.controls import Control
from kiosk.narration.rianza.lesson import lesson, tiles
from kiosk.ui.table.skin import Scene


def _deal(roller: int, *hands: str) -> Deal:
    return Deal(tuple(map(tiles, hands)), roller)


def _claim(text: str) -> Claim:
    return Claim(tiles(text))


def _table(humans: int, droids: int, **rules: object) -> Setup:
    return Setup(RIANZA, Rules.model_validate(rules), seat_table(humans, droids))


_LESSON = lesson("")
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
_LAST_TILE = tuple(step.move for step in _LESSON.steps)

#: The four states of the table, for the phase preview.
PHASES = ("roll", "claim", "wager", "challenge")

#: The demo looks over ID-10T's shoulder as it catches 4Q-2.
TEASER = Scene(_table(0, 4), _WAGERED, (Challenge(),))

_A, _RIGHT = Control.A, Control.RIGHT
_FULL_MATCH = Scene(_FOUR, (*_WAGERED, LetGo(), LetGo()), (Challenge(),))
SCENES = {
    "roll": Scene(_FOUR, (Deal(_DEALT.hands, 0),), seconds=1.5),
    "claim": Scene(_FOUR, _ROLLED, presses=(_RIGHT,) * 3 + (_A,)),
    "claim-pair": Scene(_FOUR, _ROLLED, presses=(_RIGHT,) * 3 + (_A, _RIGHT, _A)),
    "claim-five-seats": Scene(_FIVE, _FIVE_CLAIMED[:5]),
    "claim-fourteen": Scene(_TWO, (_HALVES, RollDice((3, 6))), presses=(_RIGHT, _A)),
    "claim-large-hand": Scene(_TWO, _SWOLLEN, presses=(_RIGHT,) * 12 + (_A,)),
    "wager": Scene(_FOUR, _CLAIMED, presses=(Control.UP,) * 3),
    "wager-all-in": Scene(_FOUR, _CLAIMED, presses=(_RIGHT,) * 4 + (Control.UP, _A)),
    "challenge": Scene(_FOUR, _WAGERED, seconds=2),
    "challenge-five-seats": Scene(_FIVE, _FIVE_CLAIMED),
    "showdown": Scene(_FOUR, _WAGERED, presses=(_A,), seconds=1.3),
    "bluff": Scene(_FOUR, _WAGERED, presses=(_A,), seconds=3.3),
    "truthful": Scene(_FIVE, _FIVE_CLAIMED, presses=(_A,), seconds=3.6),
    "showdown-quick": Scene(_FOUR, _WAGERED[:-2], (Challenge(),), seconds=0.8),
    "full-match": _FULL_MATCH._replace(seconds=3),
    "pot-won": _FULL_MATCH._replace(seconds=4.8),
    "decio-call": Scene(_LESSON.setup, _LAST_TILE, seconds=2.5),
    "decio": Scene(_LESSON.setup, _LAST_TILE, seconds=4.5),
    "hand-over": Scene(_table(2, 2), (Deal(_DEALT.hands, 0), RollDice((4, 5)))),
    "friends-wager": Scene(_table(2, 2), _CLAIMED),
    "friends-challenge": Scene(_table(2, 2), (*_CLAIMED, Call(), Call(), LetGo())),
}
