"""The public moments of a game, and who may speak of each."""

from enum import Enum, auto
from typing import NamedTuple


class Occasion(Enum):
    """The kinds of thing that the whole table sees."""

    OPENS = auto()  # the game begins; by nobody
    DAWDLES = auto()  # a human is slow to answer
    CHECKS = auto()
    BETS = auto()
    RAISES = auto()
    CALLS = auto()
    ALL_IN = auto()
    FOLDS = auto()
    OUT = auto()
    WINS = auto()

    CLAIMS = auto()
    LAST_TILES = auto()  # a claim that would empty the hand
    PASSES = auto()  # makes no claim
    CHALLENGES = auto()  # to the claimant, before the tiles turn
    LETS_GO = auto()  # declines to challenge; to the claimant
    SLIPS_BY = auto()  # a claim goes unchallenged to the Boneyard
    CATCHES = auto()  # by the challenger, to a bluffer
    MISJUDGES = auto()  # by the challenger, to a truthful claimant
    FULL_MATCH = auto()  # by the claimant, to the challenger

    REROLLS = auto()
    KEEPS = auto()
    THROWS = auto()  # the Hintaron, before the die lands
    SPOILED = auto()  # the throw cost this seat its rank
    SAVED = auto()  # the throw gave this seat a rank
    TAKES_POT = auto()  # with a rank; to the best of the beaten
    STEALS = auto()  # takes the pot because the others folded
    SPLITS = auto()  # by and to two who share the pot
    CARRIES = auto()  # nobody ranks; by nobody


class Act(NamedTuple):
    """It is done `by` a seat, and perhaps `to` another."""

    occasion: Occasion
    by: int | None = None
    to: int | None = None

    def kind(self) -> "Act":
        """What must be the same for another act to count as this one again."""
        if self.occasion is Occasion.CATCHES:  # the bluffer's habit, whoever caught it
            return self._replace(by=None)
        return self if self.occasion is Occasion.CHALLENGES else self._replace(to=None)


class Topics(NamedTuple):
    """How often an act draws a line, and each party's topic in `assets/lines`."""

    chance: float
    doer: str = ""
    target: str = ""
    onlooker: str = ""


# Routine acts get a line only now and then, so that the table does not babble.
TOPICS = {
    Occasion.OPENS: Topics(1, onlooker="opens"),
    Occasion.DAWDLES: Topics(1, onlooker="waits"),
    Occasion.CHECKS: Topics(0.08, "checks"),
    Occasion.BETS: Topics(0.4, "bets", onlooker="sees_bet"),
    Occasion.RAISES: Topics(0.6, "raises", onlooker="sees_bet"),
    Occasion.CALLS: Topics(0.15, "calls"),
    Occasion.ALL_IN: Topics(1, "all_in", onlooker="sees_all_in"),
    Occasion.FOLDS: Topics(0.3, "folds", onlooker="sees_fold"),
    Occasion.OUT: Topics(1, "out", onlooker="sees_out"),
    Occasion.WINS: Topics(1, "wins", onlooker="loses"),
    Occasion.CLAIMS: Topics(0.22, "claims", onlooker="sees_claim"),
    Occasion.LAST_TILES: Topics(1, "last_tiles", onlooker="sees_last_tiles"),
    Occasion.PASSES: Topics(0.4, "passes"),
    Occasion.CHALLENGES: Topics(0.85, "challenges", "challenged"),
    Occasion.LETS_GO: Topics(0.1, "lets_go"),
    Occasion.SLIPS_BY: Topics(0.15, "slips_by"),
    Occasion.CATCHES: Topics(1, "catches", "caught"),
    Occasion.MISJUDGES: Topics(1, "misjudges", "cleared"),
    Occasion.FULL_MATCH: Topics(1, "full_match", "pays_full_match"),
    Occasion.REROLLS: Topics(0.15, "rerolls"),
    Occasion.KEEPS: Topics(0.2, "keeps", onlooker="sees_keep"),
    Occasion.THROWS: Topics(0.3, "throws"),
    Occasion.SPOILED: Topics(0.7, "spoiled", onlooker="sees_spoiled"),
    Occasion.SAVED: Topics(0.7, "saved"),
    Occasion.TAKES_POT: Topics(0.7, "takes_pot", "loses_pot"),
    Occasion.STEALS: Topics(0.5, "steals"),
    Occasion.SPLITS: Topics(0.7, "splits", "splits"),
    Occasion.CARRIES: Topics(0.4, onlooker="carries"),
}
