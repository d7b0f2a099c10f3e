"""Rianza's Circuit."""

from dataclasses import replace

from kiosk.games.cast import Droid
from kiosk.games.protocol import Circuit, Difficulty, Move, Opposition
from kiosk.games.rianza.moves import Claim, Deal
from kiosk.games.rianza.reading import is_true
from kiosk.games.rianza.variants import Rules
from kiosk.games.rianza.view import View


def _is_bluff(view: View, move: Move) -> bool | None:
    if isinstance(move, Claim) and move.tiles and view.roll:
        return not is_true(move.tiles, view.roll)
    return None


def _pass_the_roll(deal: Move, seats: int, played: int) -> Move:
    """The seat after the first roller is the best. The player has it first, and then it passes."""
    assert isinstance(deal, Deal)
    return replace(deal, roller=(played - 1) % seats)


CIRCUIT = Circuit[View](
    rules=Rules(),
    tables=(
        Opposition((Droid.CAUTIOUS,), Difficulty.EASY, tell=85),
        Opposition((Droid.LOOSE,), Difficulty.EASY, tell=75),
        Opposition((Droid.AGGRESSIVE, Droid.LOOSE), Difficulty.NORMAL, tell=65),
        Opposition((Droid.STEADY,), Difficulty.HARD),
        Opposition((Droid.CHAMPION,), Difficulty.MASTER),
    ),
    games_to_win=2,
    is_weak=_is_bluff,
    opening=_pass_the_roll,
)
