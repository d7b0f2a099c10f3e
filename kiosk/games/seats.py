"""Going round the table, and what each seat has seen on the way."""

from dataclasses import dataclass
from typing import TypeVar

from kiosk.games.protocol import MAX_SEATS, MIN_SEATS, Event, Move

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Proceed(Move):
    """The table takes the one step that the rules call for."""


def clockwise(first: int, seats: int) -> tuple[int, ...]:
    """Every seat once, starting with `first`."""
    return tuple((first + step) % seats for step in range(seats))


def with_seat(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """`values` with one seat's replaced."""
    return (*values[:seat], value, *values[seat + 1 :])


def plus(credits: tuple[int, ...], seat: int, amount: int) -> tuple[int, ...]:
    """`credits` with `amount` added to one seat's."""
    return with_seat(credits, seat, credits[seat] + amount)


@dataclass(frozen=True, slots=True, eq=False)
class History:
    """The events so far as each seat saw them and, last, as an onlooker did.

    A history shares its lists with those that follow from it, and reads only its own `length` of
    them. So it never changes, and an event costs the same however long the game has been.
    """

    _accounts: tuple[list[Event], ...]
    length: int = 0

    @classmethod
    def begin(cls, seats: int) -> "History":
        if not MIN_SEATS <= seats <= MAX_SEATS:
            raise ValueError(f"A table has {MIN_SEATS} to {MAX_SEATS} seats, not {seats}.")
        return cls(tuple([] for _ in range(seats + 1)))

    def after(self, event: Event) -> "History":
        accounts = self._accounts
        if len(accounts[0]) > self.length:  # the game has already gone another way from here
            accounts = tuple(account[: self.length] for account in accounts)
        witnesses = (*range(len(accounts) - 1), None)
        for seat, account in zip(witnesses, accounts, strict=True):
            account.append(event.seen_by(seat))
        return History(accounts, self.length + 1)

    def seen_by(self, seat: int | None) -> tuple[Event, ...]:
        return tuple(self._accounts[-1 if seat is None else seat][: self.length])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History) and self._told() == other._told()

    def __hash__(self) -> int:
        return hash(self._told())

    def _told(self) -> tuple[tuple[Event, ...], ...]:
        return tuple(map(self.seen_by, range(len(self._accounts))))
