"""Hintaro's Circuit."""

from kiosk.games.betting import Fold
from kiosk.games.cast import Droid
from kiosk.games.hintaro.odds import HANDS
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.variants import Rules
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Circuit, Difficulty, Move, Opposition


def _has_poor_dice(view: View, move: Move) -> bool | None:
    """A tell comes once a round, with a droid's first wager, unless that is a fold."""
    assert view.seat is not None and view.betting
    dice = view.dice[view.seat]
    if not dice or view.phase is not Phase.BET or not view.betting.open or move == Fold():
        return None
    return HANDS[view.rules.exact].are_poor(dice)


# With no limit, an opening all-in would make a heads-up game a coin toss.
STAKES = Rules(starting_credits=10, ante=1, ante_doubles_every=4, max_bet=2)

CIRCUIT = Circuit[View](
    rules=STAKES,
    tables=(
        Opposition((Droid.CAUTIOUS,), Difficulty.EASY, tell=85),
        Opposition((Droid.LOOSE,), Difficulty.EASY, tell=75),
        Opposition((Droid.AGGRESSIVE, Droid.LOOSE), Difficulty.NORMAL, tell=65),
        Opposition((Droid.STEADY,), Difficulty.HARD),
        Opposition((Droid.CHAMPION,), Difficulty.MASTER),
    ),
    is_weak=_has_poor_dice,
)
