"""What money buys. Money is a whole number of the currency's smallest unit."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Self

from kiosk.cabinet.config.pricing import Pricing

#: Every (cost, plays) on offer, cheapest first.
Offers = tuple[tuple[int, int], ...]


def offers_of(pricing: Pricing) -> Offers:
    """The single play and the bundles."""
    return tuple(sorted([(pricing.price, 1), *pricing.bundles.items()]))


@lru_cache(maxsize=64)
def buy(money: int, offers: Offers) -> tuple[int, int]:
    """The most plays that any mix of offers gives, and the change when they cost the least."""
    if not offers:
        return 0, money
    best_cost, best_plays = min(offers, key=lambda offer: Fraction(*offer))
    # Among any `best_plays` other purchases, some could be swapped for best-value ones. So all
    # but a bounded part of a large sum goes on that offer, and only that part needs a search.
    bulk = max(money // best_cost - max(plays for _, plays in offers), 0)
    money -= bulk * best_cost
    least = {0: 0}  # the least cost of each number of plays within reach
    for total in range(1, money * best_plays // best_cost + 1):
        costs = [least[total - plays] + cost for cost, plays in offers if total - plays in least]
        if costs and min(costs) <= money:
            least[total] = min(costs)
    most = max(least)
    return bulk * best_plays + most, money - least[most]


@dataclass(frozen=True, slots=True)
class Purse:
    """Plays that are banked for good, and money that a bundle may yet make worth more."""

    banked: int = 0
    money: int = 0
    offers: Offers = ()
    spent: int = 0  # since the money was last banked

    @property
    def plays(self) -> int:
        return self.banked + buy(self.money, self.offers)[0] - self.spent

    @property
    def change(self) -> int:
        return buy(self.money, self.offers)[1]

    @property
    def due(self) -> int:
        """The money still needed for a play."""
        return 0 if self.plays or not self.offers else self.offers[0][0] - self.change

    def pay(self, money: int, mid_payment: bool = False) -> Self:
        """Spending a play ends the chance of a bundle, but never for part of one payment."""
        purse = self.bank() if self.spent and not mid_payment else self
        return replace(purse, money=purse.money + money)

    def add_play(self) -> Self:
        return replace(self, banked=self.banked + 1)

    def spend(self, plays: int) -> Self:
        return replace(self, spent=self.spent + plays)

    def bank(self) -> Self:
        """Turn the money into plays for good, and carry the rest."""
        return replace(self, banked=self.plays, money=self.change, spent=0)

    def reprice(self, offers: Offers) -> Self:
        """What was bought at the old price stays bought."""
        return self if offers == self.offers else replace(self.bank(), offers=offers)
