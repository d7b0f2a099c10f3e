"""What is counted in Hintaro: a player's score, and the habits that `simulate` reports."""

from collections.abc import Collection
from enum import Enum, auto

from kiosk.games.betting import betting_habits
from kiosk.games.hintaro.dice import Rank
from kiosk.games.hintaro.events import Eliminated, PotWon, Rolled
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Feat, Move
from kiosk.games.scoring import within_par

_PAR_ROUNDS = 10
_POT_WON_WITH = {
    Rank.TUKAR_KULRO: 220,
    Rank.QUADRO_KULRO: 170,
    Rank.TUKAR_TUKAR: 130,
    Rank.KULRO_KULRO: 90,
    None: 55,  # all the others folded
}


class Skill(Enum):
    WINNING_HANDS = auto()
    RIVALS_FOLDED = auto()


def rounds_played(view: View) -> int:
    """The rounds that the view's seat has rolled in."""
    assert view.seat is not None
    return sum(isinstance(event, Rolled) and bool(event.dice[view.seat]) for event in view.history)


def feats(view: View, droids: Collection[int]) -> list[Feat]:
    """Only pots won while a droid was still in the game count."""
    ranked = folded = 0
    rivals = set(droids)
    for event in view.history:
        if isinstance(event, Eliminated):
            rivals -= set(event.seats)
        elif isinstance(event, PotWon) and rivals and view.seat in dict(event.shares):
            if event.rank:
                ranked += _POT_WON_WITH[event.rank]
            else:
                folded += _POT_WON_WITH[None]
    earned = [Feat(Skill.WINNING_HANDS, ranked), Feat(Skill.RIVALS_FOLDED, folded)]
    return within_par(earned, rounds_played(view), _PAR_ROUNDS)


def habits(view: View, move: Move) -> dict[str, bool]:
    return betting_habits(view.moves, move)
