"""The droids at Hintaro: a character's leanings, laid over a level's grasp of the odds."""

from dataclasses import dataclass
from functools import partial
from random import Random

from kiosk.games.betting import Call, Fold, Raise
from kiosk.games.cast import Droid
from kiosk.games.hintaro.judgement import Judgement
from kiosk.games.hintaro.moves import Reroll
from kiosk.games.hintaro.reading import bullies
from kiosk.games.hintaro.solution import solved_move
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
    fumbles: float  # how often it chooses a reroll other than the best
    reads_bets: bool  # takes a bet for a strong hand, unless that seat is always betting
    lead: float  # how much it prizes holding most of the credits
    caution: float  # counted against each credit raised, so that an all-in stays an event
    leans: float  # how far it lets its character pull it from the best move
    solved: bool = False  # plays the solution, at the tables that have one


CHARACTERS = {
    Droid.STEADY: Character(raising=-0.04),
    Droid.AGGRESSIVE: Character(raising=0.16),
    Droid.LOOSE: Character(raising=-0.02, folding=-0.18),
    Droid.CAUTIOUS: Character(raising=-0.2, folding=0.14),
    Droid.CHAMPION: Character(),
}

LEVELS = {
    Difficulty.EASY: Level(
        misjudges=0.7, fumbles=0.85, reads_bets=False, lead=0, caution=0.2, leans=1.3
    ),
    Difficulty.NORMAL: Level(
        misjudges=0.35, fumbles=0.25, reads_bets=True, lead=0.04, caution=0.09, leans=1
    ),
    Difficulty.HARD: Level(
        misjudges=0, fumbles=0, reads_bets=True, lead=0.18, caution=0.012, leans=0.4
    ),
    Difficulty.MASTER: Level(
        misjudges=0, fumbles=0, reads_bets=True, lead=0.1, caution=0.012, leans=0.15, solved=True
    ),
}


def best_wager(judgement: Judgement, character: Character, level: Level, luck: float = 1) -> Move:
    """The move that is worth most, once a character's leanings are added."""
    view, stake = judgement.view, judgement.betting.stake
    worth = {stay(view): judgement.worth(stake, level.lead, luck=luck)}
    if Call() in view.moves:
        worth[Fold()] = (
            judgement.worth(stake, level.lead, folding=True)
            + level.leans * character.folding * view.pot
        )
    for to in stakes_to_weigh(judgement):
        leaning = level.leans * character.raising * view.pot - level.caution * (to - stake)
        worth[Raise(to)] = judgement.worth(to, level.lead, luck=luck) + leaning
    return max(worth, key=worth.__getitem__)


def stakes_to_weigh(judgement: Judgement) -> list[int]:
    """The raises worth weighing: half the pot, the pot, and all that anyone could call."""
    betting, pot = judgement.betting, judgement.view.pot
    deepest = max(betting.paid[seat] + betting.credits[seat] for seat in judgement.rivals)
    most = min(max(betting.raises(), default=0), deepest)
    wanted = {min(to, most) for to in (betting.stake + pot // 2, betting.stake + pot, most)}
    if judgement.solution:
        return list(range(betting.stake + 1, most + 1))
    return sorted(to for to in wanted if to > betting.stake)


@dataclass(frozen=True, slots=True)
class HintaroDroid:
    """A careless one plays its best against a bully, so that betting the most is no trick."""

    character: Character
    level: Level

    def __call__(self, view: View, rng: Random) -> Move:
        if self.level.solved and (move := solved_move(view, rng)):
            return move
        level = self.level
        if level.fumbles and bullies(view).intersection(view.contenders) - {view.seat}:
            level = LEVELS[Difficulty.HARD]
        judgement = Judgement(view, reads_bets=level.reads_bets)
        if view.phase is Phase.REROLL:
            best = Reroll(judgement.best_reroll())
            others = [move for move in view.moves if move != best]
            return rng.choice(others) if rng.random() < level.fumbles else best
        luck = rng.lognormvariate(-(level.misjudges**2) / 2, level.misjudges)  # 1 on average
        return best_wager(judgement, self.character, level, luck)


def _droid(name: Droid, difficulty: Difficulty) -> HintaroDroid:
    return HintaroDroid(CHARACTERS[name], LEVELS[difficulty])


DROIDS = {name.value: partial(_droid, name) for name in Droid}
