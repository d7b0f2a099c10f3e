"""The settings that say what a play costs."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from kiosk.cabinet.config.section import Section
from kiosk.cabinet.spelling import quote
from kiosk.hw.specs import Money


def _currency_code(text: str) -> str:
    if not re.fullmatch("[A-Za-z]{3}", text):
        raise ValueError(f"{quote(text)} is not a currency code. Write three letters, such as USD.")
    return text.upper()


_Code = Annotated[str, AfterValidator(_currency_code)]


class Currency(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    symbol: Annotated[str, Field(max_length=4)] = "$"
    decimals: Annotated[int, Field(ge=0, le=3)] = 2
    #: ISO 4217. With none, the field is left out of the store and of every export.
    code: _Code | None = Field(default=None, exclude_if=lambda code: code is None)


#: What the numbers in the books count.
Unit = Currency | Literal["tokens"]


class Pricing(Section):
    free_play: bool
    price: Money
    bundles: Annotated[dict[Money, Annotated[int, Field(ge=1, le=100)]], Field(max_length=8)]
    currency: Unit
    coin_key: Money | None
