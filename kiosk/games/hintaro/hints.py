"""The strong move in Hintaro, and its reason."""

from dataclasses import replace
from enum import Enum, auto

from kiosk.games.betting import Call, Fold, Raise
from kiosk.games.hintaro.dice import chance_of_ranking
from kiosk.games.hintaro.droids import LEVELS, Character, best_wager
from kiosk.games.hintaro.judgement import Judgement
from kiosk.games.hintaro.moves import Reroll
from kiosk.games.hintaro.odds import REROLLS
from kiosk.games.hintaro.solution import solution_for
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Difficulty, Hint, Move

# As exact as a Hard droid, but slower to stake a newcomer's whole game on a slight edge.
_ADVISER = replace(LEVELS[Difficulty.HARD], lead=0.06, caution=0.09)
_UNDER_A_LIMIT = replace(_ADVISER, lead=0.05, caution=0.05)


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
    limited = view.rules.max_bet is not None
    solution = solution_for(view) if limited else None
    judgement = Judgement(view, reads_bets=True, reads_tells=True, solution=solution)
    if view.phase is Phase.REROLL:
        return _reroll_hint(judgement)
    move = best_wager(judgement, Character(), _UNDER_A_LIMIT if limited else _ADVISER)
    return Hint(move, _why_wager(judgement, move), judgement.pot_share())


def _reroll_hint(judgement: Judgement) -> Hint:
    exact = judgement.view.rules.exact
    chances = {die: chance_of_ranking(judgement.dice, die, exact) for die in REROLLS}
    die = judgement.best_reroll()
    why = Why.RANKS_HIGHER if chances[die] < max(chances.values()) else Why.RANKS_MOST_OFTEN
    return Hint(Reroll(die), why, float(chances[die]))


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
