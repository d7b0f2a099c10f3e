"""Who has which chair, in the lobby and from one game to the next."""

import secrets
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from kiosk.cabinet.play.setup import PORTRAITS, Seat
from kiosk.cabinet.rude_words import is_rude
from kiosk.games.cast import Droid
from kiosk.games.protocol import MAX_SEATS, MIN_SEATS
from kiosk.games.seats import with_seat

_CODE_LETTERS = "BDHJLMRTVWXZ"  # no vowels, and none that a blurred screen confuses


@dataclass(frozen=True, slots=True)
class Chair:
    """With no seat it is open. A human's is a phone's if it has a key, or else the panel's."""

    seat: Seat | None = None
    key: str | None = None  # the hash of the phone's token
    lent: bool = False  # the panel plays it for now, and the phone may have it back
    left: bool = False  # its guest went in mid-game, and a droid plays it out

    @property
    def is_guests(self) -> bool:
        """Whether a human has it, and means to stay."""
        return bool(self.seat and self.seat.human and not self.left)

    @property
    def on_panel(self) -> bool:
        return self.is_guests and (self.lent or not self.key)


Chairs = tuple[Chair, ...]


def new_code(used: Collection[str], blocked: Iterable[str]) -> str:
    while True:
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(4))
        if code not in used and not is_rude(code, blocked):
            return code


def free_portraits(chairs: Chairs) -> list[str]:
    """None is free once there are as many guests as seats."""
    guests = [chair.seat for chair in chairs if chair.seat and chair.is_guests]
    free = [each for each in PORTRAITS if all(seat.portrait != each for seat in guests)]
    return free if len(guests) < MAX_SEATS else []


def lay_out(seats: Iterable[Seat], earlier: Chairs) -> Chairs:
    """As many as fit of those who had joined, then open chairs, then set-up's droids."""
    guests = [replace(c, lent=False) for c in earlier if c.is_guests and _chose_a_face(c)]
    del guests[MAX_SEATS:]
    droids = [Chair(seat) for seat in seats if not seat.human][: MAX_SEATS - len(guests)]
    return (*guests, *[Chair()] * (MAX_SEATS - len(guests) - len(droids)), *droids)


def for_rematch(chairs: Chairs, newcomers: Chairs) -> Chairs:
    """The same table, without those who left and with as many as fit of those who waited."""
    chairs = tuple(Chair() if chair.left else chair for chair in chairs)
    chairs += (Chair(),) * (MAX_SEATS - len(chairs))
    for newcomer in newcomers[: MAX_SEATS - sum(chair.is_guests for chair in chairs)]:
        chairs = seated(chairs, newcomer)
    return chairs


def seated(chairs: Chairs, newcomer: Chair) -> Chairs:
    """A newcomer sits in the first open chair, or else in the last droid's."""
    unused = [index for index, chair in enumerate(chairs) if chair.seat is None]
    droids = [index for index, chair in enumerate(chairs) if chair.seat and not chair.seat.human]
    return with_seat(chairs, (unused or droids[::-1])[0], newcomer)


def alternatives(chairs: Chairs, index: int) -> list[Chair]:
    """What the panel may put in a chair: nobody, a friend with no phone, or a spare droid."""
    others = chairs[:index] + chairs[index + 1 :]
    taken = {chair.seat.name for chair in others if chair.seat}
    name = next(name for n in range(MAX_SEATS) if (name := _unnamed(index + n)) not in taken)
    friend = Seat(name, human=True, portrait=free_portraits(others)[0])
    return [Chair(), Chair(friend), *(Chair(Seat(d.value)) for d in Droid if d not in taken)]


def close_up(chairs: Chairs, planned: Iterable[Seat]) -> Chairs:
    """The table that plays. If nobody came, it is the one that set-up planned for the panel."""
    taken = [chair for chair in chairs if chair.seat]
    if not any(chair.is_guests for chair in taken):
        return tuple(map(Chair, planned))
    return (*taken, *[Chair(Seat(Droid.STEADY.value))] * (MIN_SEATS - len(taken)))


def _chose_a_face(chair: Chair) -> bool:
    """The humans that set-up plans have none: they only hold places."""
    return bool(chair.seat and chair.seat.portrait)


def _unnamed(index: int) -> str:
    return f"P{index % MAX_SEATS + 1}"
