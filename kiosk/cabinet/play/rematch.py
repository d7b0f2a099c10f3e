"""A coin should buy more than a moment, so a game that is soon lost is played once more."""

import json
from dataclasses import dataclass

from kiosk.cabinet.play.setup import Setup

SOON = 90  # seconds of play


@dataclass(frozen=True, slots=True)
class Rematch:
    """It is stored where a run would be, since it too is what the last play still covers."""

    setup: Setup

    @classmethod
    def earned(cls, setup: Setup, winner: int, seconds: float) -> "Rematch | None":
        lost_alone = setup.humans == (setup.lone_player,) and winner != setup.lone_player
        return cls(setup) if lost_alone and seconds <= SOON else None

    def to_record(self) -> str:
        game, setup = self.setup.game, self.setup.to_record()
        return json.dumps(
            {"game": game.name, "version": game.version, "paid": True, "rematch": setup}
        )

    @classmethod
    def from_record(cls, text: str) -> "Rematch | None":
        """None if the record is not of a rematch. Raises ValueError if it cannot be played."""
        match json.loads(text):
            case {"game": str(game), "version": int(version), "rematch": dict(setup)}:
                return cls(Setup.from_record(game, version, setup))
        return None
