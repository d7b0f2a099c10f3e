"""The settings that say what a play costs."""

from typing import Annotated

from pydantic import Field

from kiosk.cabinet.config.currencies import Unit
from kiosk.cabinet.config.section import Section
from kiosk.hw.specs import Money
from kiosk.hw.tender import Tender

MOST_BUNDLES, LARGEST_BUNDLE = 8, 100

_Plays = Annotated[int, Field(ge=1, le=LARGEST_BUNDLE)]


class Pricing(Section):
    free_play: bool
    price: Money
    bundles: Annotated[dict[Money, _Plays], Field(max_length=MOST_BUNDLES)]
    currency: Unit
    coin_key: Money | None

    @property
    def tender(self) -> Tender:
        currency = self.currency
        if currency == "tokens" or currency.decimals != currency.own_decimals:
            return Tender(settled=True)  # a coin of 50 cents is not 50 tokens, nor 50 whole euros
        # A currency's code begins with its country's, and ccTalk calls the euro's country EU.
        countries = frozenset(code[:2] for code in currency.candidates)
        return Tender(countries, settled=len(countries) == 1)

    def is_giveaway(self, cost: int, plays: int) -> bool:
        """Whether a bundle costs less than one play, or sells plays at under a quarter price."""
        return cost < self.price or 4 * cost < plays * self.price
