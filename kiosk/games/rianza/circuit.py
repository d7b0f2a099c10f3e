"""Rianza's Circuit."""

from dataclasses import replace

from kiosk.games.cast import Droid
from kiosk.games.protocol import Circuit, Difficulty, Move, Rung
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
    rungs=(
        Rung((Droid.CAUTIOUS,), Difficulty.EASY, tell=85),
        Rung((Droid.LOOSE,), Difficulty.EASY, tell=75),
        Rung((Droid.AGGRESSIVE, Droid.LOOSE), Difficulty.NORMAL, tell=65),
        Rung((Droid.STEADY,), Difficulty.HARD),
        Rung((Droid.CHAMPION,), Difficulty.MASTER),
    ),
    games_to_win=2,
    is_weak=_is_bluff,
    opening=_pass_the_roll,
)
