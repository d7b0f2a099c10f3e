"""A regular's card, and what a game adds to it."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from kiosk.cabinet.play.setup import Seat
from kiosk.games.badges import Badge
from kiosk.games.cast import Droid

#: A secret is this many of these moves of the stick.
SECRET_LENGTH, SECRET_MOVES = 4, "UDLR"
_ACCURACIES_KEPT, _A_ROLL = 10, 5


@dataclass(frozen=True, slots=True)
class Outing:
    """One guest's part in a finished game, or the score of a run that has ended."""

    game: str
    points: int = 0
    table: int = 0  # of the Circuit
    won: bool = False
    droids: tuple[str, ...] = ()  # those that were beaten, or the one that won
    accuracy: int | None = None
    badges: frozenset[Badge] = frozenset()


class Rivalry(NamedTuple):
    """A guest's games against one droid."""

    won: int = 0
    lost: int = 0
    won_last: bool = False


@dataclass(frozen=True, slots=True)
class Card:
    id: str  # never used again, so that no score or seat passes to a later card
    name: str
    portrait: str
    secret: str = field(default="", repr=False)
    used_at: float = 0
    phones: tuple[str, ...] = ()  # the hashes of the tokens of those that remember it
    bests: dict[str, int] = field(default_factory=dict, hash=False)  # by game
    furthest: dict[str, int] = field(default_factory=dict, hash=False)
    rivalries: dict[str, Rivalry] = field(default_factory=dict, hash=False)  # by droid
    last_met: str = ""
    streak: int = 0  # of wins against droids
    accuracies: tuple[int, ...] = ()  # the latest last
    badges: tuple[Badge, ...] = ()

    @property
    def seat(self) -> Seat:
        return Seat(self.name, human=True, portrait=self.portrait, card=self.id)

    def against(self, droid: str) -> Rivalry:
        return self.rivalries.get(droid, Rivalry())

    def after(self, outing: Outing) -> Self:
        card = self
        for droid in outing.droids:
            won, lost, _ = self.against(droid)
            rivalry = Rivalry(won + outing.won, lost + (not outing.won), outing.won)
            card = replace(card, rivalries=card.rivalries | {droid: rivalry}, last_met=droid)
        if outing.droids:
            card = replace(card, streak=(self.streak + 1) * outing.won)
        if outing.accuracy is not None:
            card = replace(card, accuracies=(*self.accuracies, outing.accuracy)[-_ACCURACIES_KEPT:])
        badges = {*self.badges, *outing.badges}
        if card.streak >= _A_ROLL:
            badges.add(Badge.ON_A_ROLL)
        if all(card.against(droid).won for droid in Droid):
            badges.add(Badge.ROLL_CALL)
        return replace(
            card,
            bests=_raised(self.bests, outing.game, outing.points),
            furthest=_raised(self.furthest, outing.game, outing.table),
            badges=tuple(badge for badge in Badge if badge in badges),
        )


class Honours(NamedTuple):
    """What is new on a card."""

    card: Card
    badges: tuple[Badge, ...] = ()
    best: int = 0

    @classmethod
    def between(cls, before: Card, after: Card) -> Self:
        badges = tuple(badge for badge in after.badges if badge not in before.badges)
        bests = (best for game, best in after.bests.items() if best > before.bests.get(game, 0))
        return cls(after, badges, max(bests, default=0))


def _raised(figures: dict[str, int], game: str, figure: int) -> dict[str, int]:
    return figures | {game: figure} if figure > figures.get(game, 0) else figures
