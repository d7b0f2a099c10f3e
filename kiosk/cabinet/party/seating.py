"""Who has which chair in the lobby."""

import re
import secrets
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from kiosk.cabinet.play.setup import PORTRAITS, UNNAMED, Seat
from kiosk.cabinet.rude_words import is_rude
from kiosk.games.cast import Droid
from kiosk.games.protocol import MAX_SEATS, MIN_SEATS
from kiosk.i18n import msg

_CODE_LETTERS = "BDHJLMRTVWXZ"  # no vowels, and none that a blurred screen confuses
_LONGEST_NAME = 8
_NAME = re.compile("[A-ZÀ-ÏÑ-ÖÙ-Ý0-9]+([ '-][A-ZÀ-ÏÑ-ÖÙ-Ý0-9]+)*")  # what our type can draw
_RESERVED = {UNNAMED, *Droid, *(portrait.upper() for portrait in PORTRAITS)}


class RefusedError(Exception):
    """Says to a guest why not."""

    def __init__(self, reason: str) -> None:
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Chair:
    """With no seat it is open. A human's is a phone's if it has a key, or else the panel's."""

    seat: Seat | None = None
    key: str | None = None  # the hash of the phone's token


Chairs = tuple[Chair, ...]


def new_code(old: str, blocked: Iterable[str]) -> str:
    while True:
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(4))
        if code != old and not is_rude(code, blocked):
            return code


def checked_name(text: str, chairs: Chairs, blocked: Iterable[str]) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).replace("\u2019", "'").upper().split())
    if not (_NAME.fullmatch(name) and len(name) <= _LONGEST_NAME):
        raise RefusedError(msg("A name is one to eight letters, from A to Z."))
    if is_rude(name, blocked):
        raise RefusedError(msg("Not that name, please. Try another."))
    if name in _RESERVED or any(chair.seat and chair.seat.name == name for chair in chairs):
        raise RefusedError(msg("That name is taken. Try another."))
    return name


def free_portraits(chairs: Chairs) -> list[str]:
    taken = {chair.seat.portrait for chair in chairs if chair.seat}
    return [portrait for portrait in PORTRAITS if portrait not in taken]


def lay_out(seats: Iterable[Seat], earlier: Chairs) -> Chairs:
    """Those who had joined already, then open chairs, then set-up's droids."""
    guests = [chair for chair in earlier if chair.key]
    droids = [Chair(seat) for seat in seats if not seat.human][: MAX_SEATS - len(guests)]
    return (*guests, *[Chair()] * (MAX_SEATS - len(guests) - len(droids)), *droids)


def room(chairs: Chairs) -> int | None:
    """Where a newcomer sits: in the first open chair, or else in the last droid's."""
    unused = [index for index, chair in enumerate(chairs) if chair.seat is None]
    droids = [index for index, chair in enumerate(chairs) if chair.seat and not chair.seat.human]
    return next(iter(unused or droids[::-1]), None)


def alternatives(chairs: Chairs, index: int) -> list[Chair]:
    """What the panel may put in a chair: nobody, a friend with no phone, or a spare droid."""
    others = chairs[:index] + chairs[index + 1 :]
    seated = {chair.seat.name for chair in others if chair.seat}
    friend = Seat(f"P{index + 1}", human=True, portrait=free_portraits(others)[0])
    return [Chair(), Chair(friend), *(Chair(Seat(d.value)) for d in Droid if d not in seated)]


def close_up(chairs: Chairs, planned: Iterable[Seat]) -> Chairs:
    """The table that plays. If nobody came, it is the one that set-up planned for the panel."""
    taken = [chair for chair in chairs if chair.seat]
    if not any(chair.seat and chair.seat.human for chair in taken):
        return tuple(map(Chair, planned))
    return (*taken, *[Chair(Seat(Droid.STEADY.value))] * (MIN_SEATS - len(taken)))
