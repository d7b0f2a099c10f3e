"""The chance of winning Hintaro after each answer. Hints and the review both rest on it."""

from typing import NamedTuple

import numpy as np

from kiosk.games.betting import Call, Fold, Raise
from kiosk.games.hintaro.dice import chance_of_ranking
from kiosk.games.hintaro.droids import stakes_to_weigh
from kiosk.games.hintaro.judgement import Judgement
from kiosk.games.hintaro.moves import Reroll
from kiosk.games.hintaro.odds import REROLLS
from kiosk.games.hintaro.solution import solution_for
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Move
from kiosk.games.yardsticks import stay


class _Temper(NamedTuple):
    lead: float  # what holding most of the credits adds, as a share of them all
    caution: float  # taken off for each credit raised: a good player's edge needs rounds to tell


_NO_LIMIT, _UNDER_A_LIMIT = _Temper(0.06, 0.09), _Temper(0.05, 0.05)
_RICH_GET_RICHER = 1.2  # the odds of winning are those of holding a credit, to this power


def judge(view: View) -> Judgement:
    solution = solution_for(view) if view.rules.max_bet else None
    return Judgement(view, reads_bets=True, reads_tells=True, solution=solution)


def values(view: View) -> dict[Move, float]:
    return weigh(judge(view))


def weigh(judgement: Judgement) -> dict[Move, float]:
    """A seat's chance is about its share of the credits. Of equal answers, the first is safer."""
    view = judgement.view
    temper = _UNDER_A_LIMIT if view.rules.max_bet else _NO_LIMIT
    worth = (_rerolls if view.phase is Phase.REROLL else _wagers)(judgement, temper)
    total, lead = sum(view.credits) + view.pot, 0 if judgement.solution else temper.lead
    shares = np.clip((np.array(list(worth.values())) / total + lead) / (1 + 2 * lead), 0, 1)
    power = 1 if judgement.solution else _RICH_GET_RICHER
    chances = shares**power / (shares**power + (1 - shares) ** power)
    return dict(zip(worth, chances.tolist(), strict=True))


def _rerolls(judgement: Judgement, temper: _Temper) -> dict[Move, float]:
    dice, exact, stake = judgement.dice, judgement.view.rules.exact, judgement.betting.stake
    return {
        Reroll(die): round(judgement.rerolling(die).worth(stake, temper.lead), 9)
        for die in sorted(REROLLS, key=lambda die: -chance_of_ranking(dice, die, exact))
    }


def _wagers(judgement: Judgement, temper: _Temper) -> dict[Move, float]:
    """A few stakes are worked out, and those between them lie on a line."""
    view, stake = judgement.view, judgement.betting.stake
    stakes = [stake, *stakes_to_weigh(judgement)]
    worths = [judgement.worth(to, temper.lead) - temper.caution * (to - stake) for to in stakes]
    folding = judgement.worth(stake, temper.lead, folding=True)
    found = {
        stay(view): worths[0],
        Fold(): folding if Call() in view.moves else min(folding, worths[0]),
    }
    raises = judgement.betting.raises()
    return found | dict(
        zip(map(Raise, raises), np.interp(raises, stakes, worths).tolist(), strict=True)
    )
