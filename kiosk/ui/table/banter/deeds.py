"""The public moments of a game, and who may speak of each."""

from enum import Enum, auto
from typing import NamedTuple


class Deed(Enum):
    """Something that the whole table saw. It is done `by` a seat, and perhaps `to` another."""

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


class Topics(NamedTuple):
    """How often a deed draws a line, and each party's topic in `assets/lines`."""

    chance: float
    doer: str = ""
    target: str = ""
    onlooker: str = ""


# Routine deeds get a line only now and then, so that the table does not babble.
TOPICS = {
    Deed.OPENS: Topics(1, onlooker="opens"),
    Deed.DAWDLES: Topics(1, onlooker="waits"),
    Deed.CHECKS: Topics(0.08, "checks"),
    Deed.BETS: Topics(0.4, "bets", onlooker="sees_bet"),
    Deed.RAISES: Topics(0.6, "raises", onlooker="sees_bet"),
    Deed.CALLS: Topics(0.15, "calls"),
    Deed.ALL_IN: Topics(1, "all_in", onlooker="sees_all_in"),
    Deed.FOLDS: Topics(0.3, "folds", onlooker="sees_fold"),
    Deed.OUT: Topics(1, "out", onlooker="sees_out"),
    Deed.WINS: Topics(1, "wins", onlooker="loses"),
    Deed.CLAIMS: Topics(0.22, "claims", onlooker="sees_claim"),
    Deed.LAST_TILES: Topics(1, "last_tiles", onlooker="sees_last_tiles"),
    Deed.PASSES: Topics(0.4, "passes"),
    Deed.CHALLENGES: Topics(0.85, "challenges", "challenged"),
    Deed.LETS_GO: Topics(0.1, "lets_go"),
    Deed.SLIPS_BY: Topics(0.15, "slips_by"),
    Deed.CATCHES: Topics(1, "catches", "caught"),
    Deed.MISJUDGES: Topics(1, "misjudges", "cleared"),
    Deed.FULL_MATCH: Topics(1, "full_match", "pays_full_match"),
    Deed.REROLLS: Topics(0.15, "rerolls"),
    Deed.KEEPS: Topics(0.2, "keeps", onlooker="sees_keep"),
    Deed.THROWS: Topics(0.3, "throws"),
    Deed.SPOILED: Topics(0.7, "spoiled", onlooker="sees_spoiled"),
    Deed.SAVED: Topics(0.7, "saved"),
    Deed.TAKES_POT: Topics(0.7, "takes_pot", "loses_pot"),
    Deed.STEALS: Topics(0.5, "steals"),
    Deed.SPLITS: Topics(0.7, "splits", "splits"),
    Deed.CARRIES: Topics(0.4, onlooker="carries"),
}
