"""A seat's chance of winning Rianza, now and after each thing that might happen next."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import exp
from pathlib import Path

from kiosk.games.rianza.tiles import WILD, Tiles
from kiosk.games.seats import clockwise, plus, with_seat

TABLE_FILE = Path(__file__).with_name("win_chances.json")
MOST_TILES, MOST_WILDS = 12, 2  # the table treats more as so many

#: Log-odds by number of seats: "tiles" by place after the roller and hand size, and "wilds".
_TABLE = json.loads(TABLE_FILE.read_text(encoding="utf-8"))


def wilds_in(hand: Tiles) -> int:
    return min(sum(tile.s == WILD for tile in hand), MOST_WILDS)


@dataclass(frozen=True, slots=True)
class Outlook:
    """A round in outline, as one seat sees it."""

    seat: int
    wilds: int  # in this seat's hand
    roller: int
    hands: tuple[int, ...]  # tiles, without those in a claim
    claims: tuple[int, ...]  # tiles
    truth: tuple[float, ...]  # the chance that each claim is true
    in_play: tuple[int, ...]  # those who may challenge
    credits: tuple[int, ...]

    def discarded(self, claimant: int) -> "Outlook":
        return replace(self, claims=with_seat(self.claims, claimant, 0))

    def folded(self, seat: int) -> "Outlook":
        return replace(
            self.discarded(seat),
            hands=plus(self.hands, seat, self.claims[seat]),
            in_play=tuple(other for other in self.in_play if other != seat),
        )

    def challenged(self, claimant: int, challenger: int, *, true: bool) -> "Outlook":
        giver, taker = (claimant, challenger) if true else (challenger, claimant)
        drawn = min(self.claims[claimant], self.hands[giver])
        hands = plus(plus(self.hands, giver, -drawn), taker, drawn + self.claims[claimant])
        return replace(self.discarded(claimant), hands=hands)

    def win_chance(self) -> float:
        """Supposes that a claim is challenged only if it would win the game."""
        order = clockwise(self.roller, len(self.hands))
        going_out = [seat for seat in order if not self.hands[seat]]
        if not going_out:
            return self._next_round()
        seat = min(going_out, key=lambda seat: self.claims[seat] > 0)
        rivals = [other for other in self.in_play if other != seat]
        if not self.claims[seat] or not rivals:
            return float(seat == self.seat)
        catcher = min(rivals, key=lambda other: (other - seat) % len(order))
        caught = self.challenged(seat, catcher, true=False).win_chance()
        return self.truth[seat] * (seat == self.seat) + (1 - self.truth[seat]) * caught

    def _next_round(self) -> float:
        *_, second, most = sorted(self.credits)
        if most == second:
            return self._race()
        # The richest wins unless someone calls DECIO while another can still ante.
        rounds_short = min(self.hands) / 2 - second
        elimination = 1 / (1 + exp(-2 * rounds_short)) if second else 1
        return elimination * (self.credits[self.seat] == most) + (1 - elimination) * self._race()

    def _race(self) -> float:
        wilds = [self.wilds if seat == self.seat else None for seat in range(len(self.hands))]
        return race(self.roller, self.hands, wilds)[self.seat]


def race(roller: int, hands: Sequence[int], wilds: Sequence[int | None]) -> list[float]:
    """Each seat's chance of going out first, after this roller's round. Wilds may be unknown."""
    table = _TABLE[str(len(hands))]
    odds = [
        exp(
            table["tiles"][(seat - roller - 1) % len(hands)][min(size, MOST_TILES) - 1]
            + (0 if held is None else table["wilds"][held])
        )
        for seat, (size, held) in enumerate(zip(hands, wilds, strict=True))
    ]
    total = sum(odds)
    return [each / total for each in odds]
