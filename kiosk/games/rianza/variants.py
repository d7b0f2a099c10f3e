"""Rianza's variants and house rules."""

from typing import Annotated

from pydantic import Field

from kiosk.games.protocol import BaseRules

TILE_COUNT = 28
STARTING_CREDITS = 20


class Rules(BaseRules):
    wagering: bool = True
    hand_size: Annotated[int, Field(ge=5, le=14)] | None = None
    max_bet: Annotated[int, Field(ge=1, le=100)] | None = None  # credits a player, a round

    def dealt(self, seats: int) -> int:
        """Tiles a hand: seven or the house's number, and never more than go round."""
        return min(self.hand_size or 7, TILE_COUNT // seats)
