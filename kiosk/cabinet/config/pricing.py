"""The settings that say what a play costs."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from kiosk.cabinet.config.section import Section
from kiosk.hw.specs import Money


class Currency(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    symbol: Annotated[str, Field(max_length=4)] = "$"
    decimals: Annotated[int, Field(ge=0, le=3)] = 2


#: What the numbers in the books count.
Unit = Currency | Literal["tokens"]


class Pricing(Section):
    free_play: bool
    price: Money
    bundles: Annotated[dict[Money, Annotated[int, Field(ge=1, le=100)]], Field(max_length=8)]
    currency: Unit
    coin_key: Money | None
