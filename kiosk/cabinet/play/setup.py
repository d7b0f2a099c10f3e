"""Who sits down to which game, under which rules."""

from dataclasses import dataclass
from typing import Any

from kiosk.games.cast import Droid
from kiosk.games.protocol import AnyGame, BaseRules, Difficulty
from kiosk.games.registry import GAMES


@dataclass(frozen=True, slots=True)
class Seat:
    name: str  # a human's label, or one of the game's `players`
    human: bool = False


def seat_table(humans: int, droids: int) -> tuple[Seat, ...]:
    """The humans first, then the droids in their usual order."""
    names = ["YOU"] if humans == 1 else [f"P{number + 1}" for number in range(humans)]
    people = [Seat(name, human=True) for name in names]
    return (*people, *(Seat(droid.value) for droid in list(Droid)[:droids]))


@dataclass(frozen=True, slots=True)
class Setup:
    game: AnyGame
    rules: BaseRules
    seats: tuple[Seat, ...]
    difficulty: Difficulty = Difficulty.NORMAL

    @property
    def humans(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.human)

    def to_record(self) -> dict[str, Any]:
        return {
            "rules": self.rules.model_dump(mode="json"),
            "seats": [{"name": seat.name, "human": seat.human} for seat in self.seats],
            "difficulty": self.difficulty.value,
        }

    @classmethod
    def from_record(cls, name: str, version: int, record: dict[str, Any]) -> "Setup":
        """The set-up of a stored game. Raises ValueError if it can no longer be played."""
        game = GAMES.get(name)
        if game is None or game.version != version:
            raise ValueError(f"This release does not play version {version} of {name}.")
        try:
            seats = tuple(Seat(**seat) for seat in record["seats"])
            rules, difficulty = game.rules(**record["rules"]), Difficulty(record["difficulty"])
        except (KeyError, TypeError) as error:
            raise ValueError(f"The stored set-up is damaged: {error}") from error
        if strangers := [s.name for s in seats if not s.human and s.name not in game.players]:
            raise ValueError(f"{strangers[0]} does not play {name}.")
        return cls(game, rules, seats, difficulty)
