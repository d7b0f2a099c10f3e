"""The kinds of money, and whose coins a cabinet takes."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class MoneyKind(StrEnum):
    COIN = "coin"
    NOTE = "note"
    CARD = "card"


@dataclass(frozen=True, slots=True)
class Tender:
    """The countries whose coins the cabinet's currency may be, as ccTalk spells them: US, EU."""

    countries: frozenset[str] = frozenset()
    settled: bool = False  # if not, the countries are only a guess from a sign such as $

    def choose(self, known: Iterable[str]) -> frozenset[str]:
        """Whose coins to take, of those that an acceptor knows. A guess never shuts the slot."""
        known = frozenset(known)
        ours = known & self.countries
        return ours if ours or self.settled else known


ANY_TENDER = Tender()
