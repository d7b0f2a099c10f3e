"""The betting that both games share: one open pass, then one pass of call or fold."""

from dataclasses import dataclass, replace
from enum import StrEnum

from kiosk.games.protocol import Event, Move
from kiosk.games.seats import plus


@dataclass(frozen=True, slots=True)
class Check(Move):
    pass


@dataclass(frozen=True, slots=True)
class Call(Move):
    """Match the stake, or go all-in trying."""


@dataclass(frozen=True, slots=True)
class Raise(Move):
    """Bet or raise, so that the stake becomes `to`."""

    to: int


@dataclass(frozen=True, slots=True)
class Fold(Move):
    pass


BETTING_MOVES = (Check, Call, Raise, Fold)


class Action(StrEnum):
    CHECK = "check"
    BET = "bet"
    CALL = "call"
    RAISE = "raise"
    FOLD = "fold"


@dataclass(frozen=True, slots=True)
class Anted(Event):
    paid: tuple[int, ...]  # by seat


@dataclass(frozen=True, slots=True)
class Wagered(Event):
    seat: int
    action: Action
    paid: int  # by this move
    total: int  # by this seat, in this round's betting
    all_in: bool


@dataclass(frozen=True, slots=True)
class Betting:
    """A round of betting. All of it is public."""

    contenders: tuple[int, ...]  # those who have not folded, in betting order
    credits: tuple[int, ...]  # by seat
    paid: tuple[int, ...]  # by seat
    queue: tuple[int, ...]  # those still to act in this pass
    limit: int | None
    open: bool = True  # the first pass, when raising is allowed

    @classmethod
    def begin(
        cls, contenders: tuple[int, ...], credits: tuple[int, ...], limit: int | None
    ) -> "Betting":
        queue = tuple(seat for seat in contenders if credits[seat])
        return cls(contenders, credits, (0,) * len(credits), queue, limit)

    @property
    def actor(self) -> int | None:
        return self.queue[0] if self.queue else None

    @property
    def stake(self) -> int:
        return max(self.paid)

    def owed(self, seat: int) -> int:
        """What a call would cost: the rest of the stake, or all that the seat has."""
        return min(self.stake - self.paid[seat], self.credits[seat])

    def raises(self) -> range:
        """The stakes that the actor may bet or raise to."""
        seat = self.queue[0]
        if not self.open or len(self.contenders) == 1:
            return range(0)
        most = self.paid[seat] + self.credits[seat]
        return range(self.stake + 1, min(most, self.limit or most) + 1)

    def legal_moves(self) -> tuple[Move, ...]:
        stay = Call() if self.owed(self.queue[0]) else Check()
        return (stay, *map(Raise, self.raises()), Fold())

    def apply(self, move: Move) -> tuple["Betting", Wagered]:
        seat = self.queue[0]
        action, cost = self._price(seat, move)
        after = replace(
            self,
            contenders=tuple(s for s in self.contenders if s != seat or action is not Action.FOLD),
            credits=plus(self.credits, seat, -cost),
            paid=plus(self.paid, seat, cost),
            queue=self.queue[1:],
        )
        if after.open and not after.queue:
            after = replace(after, open=False, queue=tuple(filter(after.owed, after.contenders)))
        return after, Wagered(seat, action, cost, after.paid[seat], not after.credits[seat])

    def _price(self, seat: int, move: Move) -> tuple[Action, int]:
        match move:
            case Raise(to):
                return Action.RAISE if self.stake else Action.BET, to - self.paid[seat]
            case Call():
                return Action.CALL, self.owed(seat)
            case Check():
                return Action.CHECK, 0
        return Action.FOLD, 0


def betting_habits(moves: tuple[Move, ...], move: Move) -> dict[str, bool]:
    """Whether a decision bet or raised when it could, and folded when credits were owed."""
    habits = {}
    if any(isinstance(option, Raise) for option in moves):
        habits["bet_rate"] = isinstance(move, Raise)
    if Call() in moves:
        habits["fold_rate"] = isinstance(move, Fold)
    return habits
