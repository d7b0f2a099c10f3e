"""The settings that say what a play costs."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from kiosk.cabinet.config.currencies import check_code, meanings
from kiosk.cabinet.config.section import Section
from kiosk.hw.specs import Money
from kiosk.hw.tender import Tender

MOST_BUNDLES, LARGEST_BUNDLE = 8, 100

_Code = Annotated[str, AfterValidator(check_code)]
_Plays = Annotated[int, Field(ge=1, le=LARGEST_BUNDLE)]


class Currency(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    symbol: Annotated[str, Field(max_length=4)] = "$"
    decimals: Annotated[int, Field(ge=0, le=3)] = 2
    #: ISO 4217. With none, the field is left out of the store and of every export.
    code: _Code | None = Field(default=None, exclude_if=lambda code: code is None)

    @property
    def candidates(self) -> tuple[str, ...]:
        """The codes that it may have."""
        return (self.code,) if self.code else meanings(self.symbol)

    @property
    def iso_code(self) -> str | None:
        """The code as given, or as the symbol settles it."""
        return self.candidates[0] if len(self.candidates) == 1 else None


#: What the numbers in the books count.
Unit = Currency | Literal["tokens"]


class Pricing(Section):
    free_play: bool
    price: Money
    bundles: Annotated[dict[Money, _Plays], Field(max_length=MOST_BUNDLES)]
    currency: Unit
    coin_key: Money | None

    @property
    def tender(self) -> Tender:
        if self.currency == "tokens":
            return Tender(settled=True)  # a coin of 50 cents is not 50 tokens
        # A currency's code begins with its country's, and ccTalk calls the euro's country EU.
        countries = frozenset(code[:2] for code in self.currency.candidates)
        return Tender(countries, settled=len(countries) == 1)

    def is_giveaway(self, cost: int, plays: int) -> bool:
        """Whether a bundle costs less than one play, or sells plays at under a quarter price."""
        return cost < self.price or 4 * cost < plays * self.price
