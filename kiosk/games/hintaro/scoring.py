"""What is counted in Hintaro: a player's score, and the habits that `simulate` reports."""

from kiosk.games.betting import betting_habits
from kiosk.games.hintaro.dice import Rank
from kiosk.games.hintaro.events import PotWon, Rolled
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Difficulty, Move
from kiosk.games.scoring import points

_PAR_ROUNDS = 10
_POT_WON_WITH = {
    Rank.TUKAR_KULRO: 220,
    Rank.QUADRO_KULRO: 170,
    Rank.TUKAR_TUKAR: 130,
    Rank.KULRO_KULRO: 90,
    None: 55,  # all the others folded
}


def rounds_played(view: View) -> int:
    """The rounds that the view's seat has rolled in."""
    assert view.seat is not None
    return sum(isinstance(event, Rolled) and bool(event.dice[view.seat]) for event in view.history)


def score(view: View, difficulty: Difficulty) -> int:
    pots = [event for event in view.history if isinstance(event, PotWon)]
    skill = sum(_POT_WON_WITH[pot.rank] for pot in pots if view.seat in dict(pot.shares))
    return points(view, difficulty, skill, rounds_played(view), _PAR_ROUNDS)


def habits(view: View, move: Move) -> dict[str, bool]:
    return betting_habits(view.moves, move)
