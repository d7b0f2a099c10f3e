"""The strong move in Hintaro, and its reason."""

from enum import Enum, auto

from kiosk.games.betting import Call, Fold, Raise
from kiosk.games.hintaro.dice import chance_of_ranking
from kiosk.games.hintaro.judgement import Judgement
from kiosk.games.hintaro.moves import Reroll
from kiosk.games.hintaro.odds import REROLLS
from kiosk.games.hintaro.values import judge, weigh
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Hint, Move
from kiosk.games.review import best_of


class Why(Enum):
    # To reroll or keep, which rests on the chance of a rank.
    RANKS_MOST_OFTEN = auto()
    RANKS_HIGHER = auto()
    # To wager, which rests on the chance of winning.
    ONE_TELL = auto()
    EVERY_TELL = auto()
    SOME_TELLS = auto()
    KEPT_STILL = auto()
    STRONG_DICE = auto()
    OTHERS_MAY_FOLD = auto()
    WORTH_THE_PRICE = auto()
    NOT_WORTH_THE_PRICE = auto()
    FREE = auto()


def hint(view: View) -> Hint:
    judgement = judge(view)
    move = best_of(weigh(judgement))
    if isinstance(move, Reroll):
        return _reroll_hint(judgement, move)
    return Hint(move, _why_wager(judgement, move), judgement.pot_share())


def _reroll_hint(judgement: Judgement, move: Reroll) -> Hint:
    exact = judgement.view.rules.exact
    chances = {die: chance_of_ranking(judgement.dice, die, exact) for die in REROLLS}
    why = Why.RANKS_HIGHER if chances[move.die] < max(chances.values()) else Why.RANKS_MOST_OFTEN
    return Hint(move, why, float(chances[move.die]))


def _why_wager(judgement: Judgement, move: Move) -> Why:
    shown = [told.shown for seat, told in judgement.tells.items() if seat in judgement.rivals]
    if shown and all(shown):
        return Why.EVERY_TELL if shown[1:] else Why.ONE_TELL
    if shown:
        return Why.SOME_TELLS if any(shown) else Why.KEPT_STILL
    match move:
        case Raise():
            return Why.STRONG_DICE if judgement.above_average() else Why.OTHERS_MAY_FOLD
        case Call():
            return Why.WORTH_THE_PRICE
        case Fold():
            return Why.NOT_WORTH_THE_PRICE
    return Why.FREE
