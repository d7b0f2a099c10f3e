"""Who sits down to which game, under which rules."""

from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter, ValidationError

from kiosk.games.cast import Droid
from kiosk.games.protocol import AnyGame, BaseRules, Difficulty
from kiosk.games.registry import GAMES
from kiosk.games.seats import with_seat
from kiosk.games.tells import with_tells
from kiosk.games.terms import EVEN_TERMS, Terms

PORTRAITS = tuple(f"p{number}" for number in range(1, 13))
#: The stored name of a human who plays alone, and has given none.
UNNAMED = "YOU"


@dataclass(frozen=True, slots=True)
class Seat:
    name: str  # a human's label, or one of the game's `players`
    human: bool = False
    level: Difficulty | None = None  # a droid's own, in place of the table's
    tell: int | None = None  # how often its tell is right, per cent
    portrait: str | None = None  # a human's
    card: str | None = None  # the id of a regular's
    alone: bool = False  # whether it has the panel to itself, and no friend at the table
    wins: int = 0  # of the series' earlier games

    @property
    def is_named(self) -> bool:
        """Whether a guest chose its name."""
        return self.human and self.name != UNNAMED and self.name.lower() not in PORTRAITS

    def taken_by(self, person: "Seat") -> "Seat":
        """The same place at the table, under another name."""
        named = replace(self, name=person.name, portrait=person.portrait, card=person.card)
        return replace(named, alone=self.alone or self.name == UNNAMED)


_SEATS, _TERMS = TypeAdapter(tuple[Seat, ...]), TypeAdapter(Terms)


def seat_table(humans: int, droids: int) -> tuple[Seat, ...]:
    """The humans first, then the droids in their usual order."""
    names = [UNNAMED] if humans == 1 else [f"P{number + 1}" for number in range(humans)]
    people = [Seat(name, human=True) for name in names]
    return (*people, *(Seat(droid.value) for droid in list(Droid)[:droids]))


@dataclass(frozen=True, slots=True)
class Setup:
    game: AnyGame
    rules: BaseRules
    seats: tuple[Seat, ...]
    difficulty: Difficulty = Difficulty.NORMAL
    leg: int | None = None  # in the Circuit, the games already played at this table
    terms: Terms = EVEN_TERMS
    heat: int | None = None  # of the knockout, from 0; the final follows the last

    @property
    def humans(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.human)

    @property
    def lone_player(self) -> int | None:
        """The seat that the big screen addresses directly, if there is one."""
        seats = enumerate(self.seats)
        return next((n for n, s in seats if s.human and (s.alone or s.name == UNNAMED)), None)

    @property
    def droids(self) -> dict[int, Difficulty]:
        """The level of each seat that is not a human's."""
        seats = enumerate(self.seats)
        return {index: seat.level or self.difficulty for index, seat in seats if not seat.human}

    @property
    def faces(self) -> tuple[str, ...]:
        """Each seat's portrait: one of `PORTRAITS`, or a droid's name."""
        return tuple(
            (seat.portrait or PORTRAITS[index]) if seat.human else seat.name
            for index, seat in enumerate(self.seats)
        )

    @property
    def in_series(self) -> bool:
        """Friends who play on at the same table keep a tally."""
        return len(self.humans) > 1 and self.heat is None

    @property
    def tally(self) -> tuple[int, ...]:
        """Each seat's wins, once any has one."""
        wins = tuple(seat.wins for seat in self.seats)
        return wins if self.in_series and any(wins) else ()

    def after(self, winner: int) -> "Setup":
        """The same table, as it sits down again."""
        seat = self.seats[winner]
        return self.seating(winner, replace(seat, wins=seat.wins + 1)) if self.in_series else self

    def seating(self, index: int, seat: Seat) -> "Setup":
        return replace(self, seats=with_seat(self.seats, index, seat))

    def as_played(self) -> AnyGame:
        """The game on these terms, with any tells that these seats have."""
        game, terms = self.game, self.terms
        if circuit := game.circuit if terms != EVEN_TERMS else None:
            game = replace(game, start=lambda rules, seats: circuit.start(rules, seats, terms))
        tells = {index: seat.tell for index, seat in enumerate(self.seats) if seat.tell}
        return with_tells(game, tells) if tells else game

    def to_record(self) -> dict[str, Any]:
        return {
            "rules": self.rules.model_dump(mode="json"),
            "seats": _SEATS.dump_python(self.seats, mode="json", exclude_defaults=True),
            "difficulty": self.difficulty.value,
            "leg": self.leg,
            "heat": self.heat,
            "terms": _TERMS.dump_python(self.terms, mode="json", exclude_defaults=True),
        }

    @classmethod
    def from_record(cls, name: str, version: int, record: dict[str, Any]) -> "Setup":
        """The set-up of a stored game. Raises ValueError if it cannot be played."""
        game = GAMES[name].as_of(version) if name in GAMES else None
        if game is None:
            raise ValueError(f"This release does not play version {version} of {name}.")
        try:
            seats = _SEATS.validate_python(record["seats"])
            rules, difficulty = game.rules(**record["rules"]), Difficulty(record["difficulty"])
            terms = _TERMS.validate_python(record.get("terms", {}))
        except (KeyError, TypeError, ValidationError) as error:
            raise ValueError(f"The stored set-up is damaged: {error}") from error
        if strangers := [s.name for s in seats if not s.human and s.name not in game.players]:
            raise ValueError(f"{strangers[0]} does not play {name}.")
        return cls(game, rules, seats, difficulty, record.get("leg"), terms, record.get("heat"))
