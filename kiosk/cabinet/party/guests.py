"""Who is in the party: the code, the chairs, the queue, and why each who has gone went."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from kiosk.cabinet.party import seating
from kiosk.cabinet.party.seating import Chair, Chairs
from kiosk.cabinet.party.turns import PATIENCE_IF_GONE
from kiosk.games.seats import with_seat

_CODES_KEPT, _FAREWELLS_KEPT = 8, 20


class Guests:
    def __init__(self, codes: Iterable[str], chairs: Chairs, queue: Chairs) -> None:
        #: Each of these lets a phone in. The big screen shows the last.
        self.codes = deque(filter(None, codes), _CODES_KEPT)
        #: Those of parties that have ended. A page that still asks after one is not guessing.
        self.closed_codes: deque[str] = deque(maxlen=2 * _CODES_KEPT)
        self.chairs = chairs
        #: Those who came during a game, and will sit down at the next.
        self.queue = queue
        #: The phones that say that a seat in this game is theirs, until the table answers.
        self.claims: dict[str, int] = {}
        #: What each phone that has lost its place is told.
        self.farewells: dict[str, str] = {}
        #: The keys of the phones that are listening.
        self.connected: set[str] = set()
        self._silent_for: dict[str, float] = {}

    @property
    def code(self) -> str:
        return self.codes[-1] if self.codes else ""

    @property
    def everyone(self) -> Chairs:
        return (*self.chairs, *self.queue)

    @property
    def keys(self) -> list[str]:
        return [chair.key for chair in self.everyone if chair.key]

    def draw_code(self, blocked: Iterable[str]) -> None:
        if not self.codes:  # a new party, to which the last one's farewells mean nothing
            self.farewells = {}
        self.codes.append(seating.new_code({*self.codes, *self.closed_codes}, blocked))

    def seat_of(self, key: str) -> int | None:
        return next((seat for seat, chair in enumerate(self.chairs) if chair.key == key), None)

    def named(self, name: str) -> Chair | None:
        return next((c for c in self.everyone if c.seat and c.seat.name == name), None)

    def has_gone(self, chair: Chair) -> bool:
        """Whether its phone's page has been closed for longer than is waited."""
        return self._silent_for.get(chair.key or "", 0) >= PATIENCE_IF_GONE

    def hear_from(self, key: str) -> None:
        self._silent_for.pop(key, None)

    def wait_afresh(self) -> None:
        self._silent_for = {}

    def pass_time(self, seconds: float) -> None:
        silent = (key for key in self.keys if key not in self.connected)
        self._silent_for = {key: self._silent_for.get(key, 0) + seconds for key in silent}

    def put(self, seat: int, chair: Chair, why: str) -> None:
        """`why` is for the phone that had it."""
        if (before := self.chairs[seat].key) and before != chair.key:
            self.dismiss(before, why)
        self.chairs = with_seat(self.chairs, seat, chair)

    def hand_over(self, seat: int, key: str, why: str) -> None:
        self.claims.pop(key, None)
        self.put(seat, replace(self.chairs[seat], key=key, lent=False, left=False), why)

    def dismiss(self, key: str, why: str) -> None:
        """Take a phone out of the queue, or drop its claim, and tell it why."""
        self.queue = tuple(chair for chair in self.queue if chair.key != key)
        self.claims.pop(key, None)
        self.connected.discard(key)
        self.farewells = dict([*self.farewells.items(), (key, why)][-_FAREWELLS_KEPT:])

    def close(self, why: str) -> None:
        for key in (*self.keys, *self.claims):
            self.dismiss(key, why)
        self.closed_codes.extend(self.codes)
        self.codes.clear()
        self.chairs = ()
