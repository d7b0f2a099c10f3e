"""The four seat cards of set-up. Each holds a droid, a friend or nobody."""

from dataclasses import dataclass, replace
from typing import Self

from kiosk.cabinet.play.setup import PORTRAITS, UNNAMED, Seat
from kiosk.games.cast import Droid
from kiosk.games.protocol import MAX_SEATS, Difficulty

FRIEND, EMPTY = "friend", "empty"
CARDS = MAX_SEATS - 1
_STEPS = (*(droid.value for droid in Droid), FRIEND, EMPTY)


@dataclass(frozen=True, slots=True)
class SeatCards:
    cards: tuple[str, ...]  # clockwise from the player's left
    people: tuple[Seat | None, ...] = (None,) * MAX_SEATS  # who has a name, from the player on

    @classmethod
    def of(cls, opponents: int, friends: int = 0) -> Self:
        """So many opponents: the friends among them, and then the droids in their usual order."""
        seated = [*[FRIEND] * friends, *_STEPS][:opponents]
        return cls((*seated, *[EMPTY] * (CARDS - len(seated))))

    def stepped(self, card: int) -> Self:
        """With a card's next occupant. No droid sits twice, and somebody always stays."""
        others = [each for index, each in enumerate(self.cards) if index != card]
        barred = set(others) - {FRIEND, EMPTY} if set(others) != {EMPTY} else {EMPTY}
        at = _STEPS.index(self.cards[card]) + 1
        new = next(step for step in (*_STEPS[at:], *_STEPS[:at]) if step not in barred)
        return replace(self, cards=(*self.cards[:card], new, *self.cards[card + 1 :]))

    def seat(self, card: int) -> Seat | None:
        """A friend is named and drawn by their card, whoever else comes and goes."""
        occupant = self.cards[card]
        if occupant == FRIEND:
            unnamed = Seat(f"P{card + 2}", human=True, portrait=PORTRAITS[card + 1])
            return self.people[card + 1] or unnamed
        level = Difficulty.MASTER if occupant == Droid.CHAMPION else None
        return None if occupant == EMPTY else Seat(occupant, level=level)

    def seats(self) -> tuple[Seat, ...]:
        player = Seat("P1" if FRIEND in self.cards else UNNAMED, human=True)
        player = player.taken_by(self.people[0]) if self.people[0] else player
        return (player, *filter(None, map(self.seat, range(CARDS))))
