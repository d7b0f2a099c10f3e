"""A knockout: names, drawn into heats whose winners meet in a final."""

import math
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from kiosk.cabinet.play.setup import Seat, Setup
from kiosk.games.protocol import BaseRules
from kiosk.games.registry import GAMES

FEWEST, MOST = 4, 16  # names
_A_HEAT = 4


@dataclass(frozen=True, slots=True)
class Knockout:
    """Entrants are known by their numbers. A walkover is not stored, so it can be undone."""

    day: str
    game: str
    entrants: tuple[Seat, ...] = ()
    heats: tuple[tuple[int, ...], ...] = ()  # none until the draw
    played: tuple[tuple[int, int], ...] = ()  # (heat, its winner)
    gone: frozenset[int] = frozenset()

    def number_of(self, name: str) -> int | None:
        return next((n for n, seat in enumerate(self.entrants) if seat.name == name), None)

    @property
    def has_room(self) -> bool:
        return not self.heats and len(self.entrants) < MOST

    def entering(self, seat: Seat) -> Self:
        fresh = self.has_room and self.number_of(seat.name) is None
        return replace(self, entrants=(*self.entrants, replace(seat, wins=0))) if fresh else self

    def renaming(self, name: str, person: Seat) -> Self:
        entrants = (seat.taken_by(person) if seat.name == name else seat for seat in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def without(self, name: str) -> Self:
        others = tuple(seat for seat in self.entrants if seat.name != name)
        return self if self.heats else replace(self, entrants=others)

    def drawn(self, rng: Random) -> Self:
        """Into as few heats as will hold them, but at least two, and as even as may be."""
        if self.heats or len(self.entrants) < FEWEST:
            return self
        order = rng.sample(range(len(self.entrants)), len(self.entrants))
        count = max(math.ceil(len(order) / _A_HEAT), 2)
        return replace(self, heats=tuple(tuple(order[heat::count]) for heat in range(count)))

    def going_or_coming(self, entrant: int) -> Self:
        return replace(self, gone=self.gone ^ {entrant})

    # The heats.

    @property
    def final(self) -> int:
        return len(self.heats)

    def drawn_in(self, heat: int) -> tuple[int, ...]:
        if heat < self.final:
            return self.heats[heat]
        return tuple(won for won in map(self.winner, range(self.final)) if won is not None)

    def players(self, heat: int) -> tuple[int, ...]:
        return tuple(entrant for entrant in self.drawn_in(heat) if entrant not in self.gone)

    def was_played(self, heat: int) -> bool:
        return heat in dict(self.played)

    def is_settled(self, heat: int) -> bool:
        """Whether it has been played, or has too few left to be."""
        due = heat < self.final or all(map(self.is_settled, range(self.final)))
        return self.was_played(heat) or (due and len(self.players(heat)) < 2)

    def winner(self, heat: int) -> int | None:
        walkover = next(iter(self.players(heat)), None) if self.is_settled(heat) else None
        return dict(self.played).get(heat, walkover)

    @property
    def up_next(self) -> int | None:
        return next((heat for heat in range(self.final + 1) if not self.is_settled(heat)), None)

    @property
    def is_over(self) -> bool:
        return bool(self.heats) and self.up_next is None

    @property
    def champion(self) -> Seat | None:
        winner = self.winner(self.final)
        return None if winner is None else self.entrants[winner]

    def table(self, rules: BaseRules) -> Setup:
        """The game that is up next."""
        assert self.up_next is not None
        seats = tuple(self.entrants[entrant] for entrant in self.players(self.up_next))
        return Setup(GAMES[self.game], rules, seats, heat=self.up_next)

    def after(self, setup: Setup, winner: int) -> Self:
        """Any game but the one that is up next changes nothing."""
        entrant = self.number_of(setup.seats[winner].name)
        if setup.heat is None or setup.heat != self.up_next or entrant is None:
            return self
        return replace(self, played=(*self.played, (setup.heat, entrant)))
