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


@dataclass(frozen=True, slots=True)
class History:
    """The events so far as each seat saw them and, last, as an onlooker did."""

    accounts: tuple[tuple[Event, ...], ...]

    @classmethod
    def begin(cls, seats: int) -> "History":
        if not MIN_SEATS <= seats <= MAX_SEATS:
            raise ValueError(f"A table has {MIN_SEATS} to {MAX_SEATS} seats, not {seats}.")
        return cls(((),) * (seats + 1))

    def after(self, event: Event) -> "History":
        witnesses = (*range(len(self.accounts) - 1), None)
        return History(
            tuple(
                (*account, event.seen_by(seat))
                for seat, account in zip(witnesses, self.accounts, strict=True)
            )
        )

    def seen_by(self, seat: int | None) -> tuple[Event, ...]:
        return self.accounts[-1 if seat is None else seat]
