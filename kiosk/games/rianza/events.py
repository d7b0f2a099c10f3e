"""What happens in Rianza. Hidden tiles are left out of an event before a seat sees it."""

from dataclasses import dataclass, replace

from kiosk.games.protocol import Event
from kiosk.games.rianza.tiles import Roll, Tiles, Verdict


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    hands: tuple[Tiles, ...]
    roller: int

    def seen_by(self, seat: int | None) -> Event:
        hands = tuple(hand if owner == seat else () for owner, hand in enumerate(self.hands))
        return replace(self, hands=hands)


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    round: int
    roller: int


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    roll: Roll


@dataclass(frozen=True, slots=True)
class _FaceDown(Event):
    seat: int
    size: int
    tiles: Tiles

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else replace(self, tiles=())


@dataclass(frozen=True, slots=True)
class Claimed(_FaceDown):
    """A claim was laid down; or, with a size of 0, none was made."""


@dataclass(frozen=True, slots=True)
class Discarded(_FaceDown):
    """Nobody challenged a claim, so it went to the Boneyard."""


@dataclass(frozen=True, slots=True)
class Declined(Event):
    seat: int
    claimant: int


@dataclass(frozen=True, slots=True)
class Challenged(Event):
    """A claim is turned face up for all to see."""

    challenger: int
    claimant: int
    tiles: Tiles
    verdict: Verdict

    @property
    def giver(self) -> int:
        return self.challenger if self.verdict is Verdict.BLUFF else self.claimant

    @property
    def taker(self) -> int:
        return self.claimant if self.verdict is Verdict.BLUFF else self.challenger


@dataclass(frozen=True, slots=True)
class Transferred(Event):
    """Whoever was wrong takes the claim, and `count` random tiles that only the two see."""

    showdown: Challenged
    count: int
    drawn: Tiles

    def seen_by(self, seat: int | None) -> Event:
        involved = seat in (self.showdown.giver, self.showdown.taker)
        return self if involved else replace(self, drawn=())


@dataclass(frozen=True, slots=True)
class PotWon(Event):
    """A challenged Full Match takes the pot."""

    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class Won(Event):
    seat: int
    pot: int
    decio: bool  # otherwise by credit elimination
