"""The strong move in Hintaro, and its reason in one sentence."""

from dataclasses import replace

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
from kiosk.games.wording import how_often, name_wager

# As exact as a Hard droid, but slower to stake a newcomer's whole game on a slight edge.
_ADVISER = replace(LEVELS[Difficulty.HARD], lead=0.06, caution=0.09)
_UNDER_A_LIMIT = replace(_ADVISER, lead=0.05, caution=0.05)
_REROLL_NAMES = {None: "Keep both dice", 0: "Reroll the left die", 1: "Reroll the right die"}


def hint(view: View) -> Hint:
    limited = view.rules.max_bet is not None
    solution = solution_for(view) if limited else None
    judgement = Judgement(view, reads_bets=True, reads_tells=True, solution=solution)
    if view.phase is Phase.REROLL:
        return _reroll_hint(judgement)
    move = best_wager(judgement, Character(), _UNDER_A_LIMIT if limited else _ADVISER)
    return Hint(move, f"{name_wager(judgement.betting, move)}: {_why_wager(judgement, move)}.")


def _reroll_hint(judgement: Judgement) -> Hint:
    exact = judgement.view.rules.exact
    chances = {die: chance_of_ranking(judgement.dice, die, exact) for die in REROLLS}
    die = judgement.best_reroll()
    if chances[die] < max(chances.values()):
        reason = "you will rank less often, but high enough to win more"
    else:
        reason = f"that is your best chance of a rank, {float(chances[die]):.0%}"
    return Hint(Reroll(die), f"{_REROLL_NAMES[die]}: {reason}.")


def _read_tells(judgement: Judgement) -> str:
    """What this round's tells say of the rivals who are still in, if they say anything."""
    shown = [told.shown for seat, told in judgement.tells.items() if seat in judgement.rivals]
    if not shown:
        return ""
    if all(shown):
        return f"{'those tells point' if shown[1:] else 'that tell points'} to poor dice"
    if any(shown):
        return "only one rival's tell points to poor dice"
    return "a droid that keeps still usually has good dice"


def _why_wager(judgement: Judgement, move: Move) -> str:
    wins = f"your dice win {how_often(judgement.pot_share())}"
    if tell := _read_tells(judgement):
        return f"{tell}, so {wins.replace('your dice', 'yours')}"
    match move:
        case Raise() if judgement.above_average():
            return f"{wins}, and are better than most"
        case Raise():
            return "your dice are weak, but the others may well fold"
        case Call():
            return f"{wins}, and the pot is worth that price"
        case Fold():
            return f"{wins}, too seldom for that price"
    return f"{wins}, so see the throw for free"
