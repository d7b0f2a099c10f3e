"""What money buys. Money is a whole number of the currency's smallest unit."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Self

from kiosk.cabinet.config.pricing import Pricing, Unit


def format_money(amount: int, currency: Unit) -> str:
    """An amount as the cabinet shows it: "$0.50", or "2 TOKENS"."""
    if amount < 0:
        return "-" + format_money(-amount, currency)
    if currency == "tokens":
        return f"{amount:,} {'TOKEN' if amount == 1 else 'TOKENS'}"
    whole, part = divmod(amount, 10**currency.decimals)
    number = f"{whole:,}.{part:0{currency.decimals}}" if currency.decimals else f"{whole:,}"
    return currency.symbol + (" " if currency.symbol.isalpha() else "") + number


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
    """The plays already banked, and the money that has yet to be."""

    banked: int = 0
    money: int = 0
    offers: Offers = ()

    @property
    def plays(self) -> int:
        return self.banked + buy(self.money, self.offers)[0]

    @property
    def change(self) -> int:
        return buy(self.money, self.offers)[1]

    @property
    def due(self) -> int:
        """The money still needed for a play."""
        return 0 if self.plays or not self.offers else self.offers[0][0] - self.change

    def add(self, *, money: int = 0, plays: int = 0) -> Self:
        return replace(self, banked=self.banked + plays, money=self.money + money)

    def bank(self) -> Self:
        """Turn the money into plays for good, and carry the rest."""
        return replace(self, banked=self.plays, money=self.change)

    def reprice(self, offers: Offers) -> Self:
        """What was bought at the old price stays bought."""
        return self if offers == self.offers else replace(self.bank(), offers=offers)
