"""Hintaro's stakes and house rules."""

from typing import Annotated, Literal

from pydantic import Field

from kiosk.games.protocol import BaseRules

# Past this the ante is more than any table holds, so doubling further changes nothing.
_HIGHEST_ANTE = 100


class Rules(BaseRules):
    starting_credits: Literal[5, 10, 20] = 20
    ante: Literal[1, 2, 5] = 2
    matching: Literal["exact", "at_least"] = "exact"
    open_dice: bool = False
    max_bet: Annotated[int, Field(ge=1, le=100)] | None = None  # in antes
    ante_doubles_every: Annotated[int, Field(ge=1, le=100)] | None = None  # rounds

    @property
    def exact(self) -> bool:
        return self.matching == "exact"

    def ante_in(self, round_number: int) -> int:
        """The ante of a round, counted from 1."""
        if self.ante_doubles_every is None:
            return self.ante
        doublings = max(round_number - 1, 0) // self.ante_doubles_every
        return min(self.ante << doublings, _HIGHEST_ANTE)
