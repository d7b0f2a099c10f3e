"""Everything about a game of Rianza at one moment, secrets included."""

from dataclasses import dataclass
from enum import Enum, auto

from kiosk.games.betting import Betting
from kiosk.games.rianza.events import Challenged
from kiosk.games.rianza.tiles import ALL_TILES, Roll, Tiles, Verdict
from kiosk.games.rianza.variants import STARTING_CREDITS, Rules
from kiosk.games.seats import History
from kiosk.games.terms import EVEN_TERMS, Terms


class Phase(Enum):
    """What happens next. Players act in CLAIM, WAGER and CHALLENGE; the table in the rest."""

    DEAL = auto()
    NEW_ROUND = auto()
    ANTE = auto()
    ROLL = auto()
    CLAIM = auto()
    WAGER = auto()
    CHALLENGE = auto()
    DISCARD = auto()
    TRANSFER = auto()
    PAYOUT = auto()
    RE_ANTE = auto()
    DECIO = auto()
    OVER = auto()


class Standing(Enum):
    """Where a seat stands in this round."""

    WAITING = auto()
    NO_CLAIM = auto()
    CLAIMED = auto()
    FOLDED = auto()
    RESOLVED = auto()


@dataclass(frozen=True, slots=True)
class Unchallenged:
    """A claim that went to the Boneyard, kept for the recap once the game is over."""

    round: int
    seat: int
    tiles: Tiles
    roll: Roll
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class State:
    rules: Rules
    hands: tuple[Tiles, ...]  # sorted, and without the tiles in a claim
    claims: tuple[Tiles, ...]  # those not yet resolved
    standings: tuple[Standing, ...]
    credits: tuple[int, ...]
    history: History
    phase: Phase = Phase.DEAL
    boneyard: Tiles = ALL_TILES
    pot: int = 0
    round: int = 0
    roller: int = 0
    roll: Roll | None = None
    queue: tuple[int, ...] = ()  # those still to claim, or to be offered a challenge
    betting: Betting | None = None
    claimant: int | None = None  # whose claim is being resolved
    showdown: Challenged | None = None
    unchallenged: tuple[Unchallenged, ...] = ()
    winner: int | None = None
    terms: Terms = EVEN_TERMS

    @property
    def seats(self) -> int:
        return len(self.hands)

    def tiles_left(self, seat: int) -> int:
        """Tiles in an unresolved claim still count as their owner's."""
        return len(self.hands[seat]) + len(self.claims[seat])


def start(rules: Rules, seats: int, terms: Terms = EVEN_TERMS) -> State:
    return State(
        rules,
        hands=((),) * seats,
        claims=((),) * seats,
        standings=(Standing.WAITING,) * seats,
        credits=terms.stacks or (STARTING_CREDITS if rules.wagering else 0,) * seats,
        history=History.begin(seats),
        terms=terms,
    )
