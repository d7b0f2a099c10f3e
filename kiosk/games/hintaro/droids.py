"""The droids at Hintaro: a character's leanings, laid over a level's grasp of the odds."""

from dataclasses import dataclass
from functools import partial
from random import Random

from kiosk.games.betting import Call, Fold, Raise
from kiosk.games.cast import Droid
from kiosk.games.hintaro.judgement import Judgement
from kiosk.games.hintaro.moves import Reroll
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Difficulty, Move
from kiosk.games.yardsticks import stay


@dataclass(frozen=True, slots=True)
class Character:
    """Leanings, as fractions of the pot added to what a move is worth."""

    raising: float = 0
    folding: float = 0


@dataclass(frozen=True, slots=True)
class Level:
    misjudges: float  # the spread of the error in its odds, as a log
    reads_bets: bool  # takes a bet for a strong hand, unless that seat is always betting
    leans: float = 1  # how far it lets its character pull it from the best move


CHARACTERS = {
    Droid.STEADY: Character(raising=-0.04),
    Droid.AGGRESSIVE: Character(raising=0.12),
    Droid.LOOSE: Character(raising=-0.02, folding=-0.18),
    Droid.CAUTIOUS: Character(raising=-0.2, folding=0.14),
}

LEVELS = {
    Difficulty.EASY: Level(misjudges=0.9, reads_bets=False),
    Difficulty.NORMAL: Level(misjudges=0.3, reads_bets=True),
    Difficulty.HARD: Level(misjudges=0, reads_bets=True, leans=0.4),
}

_PER_CREDIT_RAISED = -0.03  # a leaning that all share, so that an all-in stays an event


def best_wager(judgement: Judgement, character: Character, leans: float, luck: float = 1) -> Move:
    """The move that is worth most, once a character's leanings are added."""
    view, stake = judgement.view, judgement.betting.stake
    worth = {stay(view): judgement.worth(stake, luck=luck)}
    if Call() in view.moves:
        worth[Fold()] = judgement.worth(stake, folding=True) + leans * character.folding * view.pot
    for to in _stakes(judgement):
        leaning = character.raising * view.pot + _PER_CREDIT_RAISED * (to - stake)
        worth[Raise(to)] = judgement.worth(to, luck=luck) + leans * leaning
    return max(worth, key=worth.__getitem__)


def _stakes(judgement: Judgement) -> list[int]:
    """The raises worth weighing: half the pot, the pot, and all that anyone could call."""
    betting, pot = judgement.betting, judgement.view.pot
    callable_ = max(betting.paid[seat] + betting.credits[seat] for seat in judgement.rivals)
    most = min(max(betting.raises(), default=0), callable_)
    wanted = {min(to, most) for to in (betting.stake + pot // 2, betting.stake + pot, most)}
    return sorted(to for to in wanted if to > betting.stake)


@dataclass(frozen=True, slots=True)
class HintaroDroid:
    character: Character
    level: Level

    def __call__(self, view: View, rng: Random) -> Move:
        judgement = Judgement(view, reads_bets=self.level.reads_bets)
        if view.phase is Phase.REROLL:
            shares = judgement.rerolls()
            return Reroll(max(shares, key=lambda die: shares[die] * self._luck(rng)))
        return best_wager(judgement, self.character, self.level.leans, self._luck(rng))

    def _luck(self, rng: Random) -> float:
        return rng.lognormvariate(0, self.level.misjudges)


def _droid(name: Droid, difficulty: Difficulty) -> HintaroDroid:
    return HintaroDroid(CHARACTERS[name], LEVELS[difficulty])


DROIDS = {name.value: partial(_droid, name) for name in Droid}
