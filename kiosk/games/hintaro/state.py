"""Everything about a game of Hintaro at one moment, secrets included."""

from dataclasses import dataclass
from enum import Enum, auto

from kiosk.games.betting import Betting
from kiosk.games.hintaro.dice import Dice, Throw
from kiosk.games.hintaro.variants import Rules
from kiosk.games.seats import History
from kiosk.games.terms import EVEN_TERMS, Terms


class Phase(Enum):
    """What happens next. Players act in BET and REROLL; the table in the rest."""

    LOT = auto()
    NEW_ROUND = auto()
    ANTE = auto()
    ROLL = auto()
    BET = auto()
    REFUND = auto()
    REROLL = auto()
    LAND = auto()
    REVEAL = auto()
    THROW = auto()
    SETTLE = auto()
    ELIMINATE = auto()
    WIN = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class State:
    rules: Rules
    credits: tuple[int, ...]
    put_in: tuple[int, ...]  # this round, antes included
    dice: tuple[Dice | None, ...]
    alive: tuple[int, ...]
    history: History
    phase: Phase = Phase.LOT
    pot: int = 0
    round: int = 0
    hintaron: int = 0
    contenders: tuple[int, ...] = ()  # those who have not folded, from the Hintaron's left
    betting: Betting | None = None
    queue: tuple[int, ...] = ()  # those still to reroll or keep
    rerolling: int | None = None  # which die is in the air
    revealed: bool = False
    throw: Throw | None = None
    winner: int | None = None
    terms: Terms = EVEN_TERMS
    redeals: int = 0  # still to come

    @property
    def seats(self) -> int:
        return len(self.credits)


def start(rules: Rules, seats: int, terms: Terms = EVEN_TERMS) -> State:
    return State(
        rules,
        credits=terms.stacks or (rules.starting_credits,) * seats,
        put_in=(0,) * seats,
        dice=(None,) * seats,
        alive=tuple(range(seats)),
        history=History.begin(seats),
        terms=terms,
        redeals=terms.redeals,
    )
