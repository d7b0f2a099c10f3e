"""The phones at a table, from the lobby to the last rematch. They are clients of the session."""

import logging
import secrets
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from random import Random
from sqlite3 import Connection
from typing import Protocol

from pydantic import TypeAdapter, ValidationError

from kiosk.cabinet.events import (
    Announcement,
    Announcer,
    DecisionMade,
    DecisionShown,
    GameStarted,
    LobbyOpened,
    PhoneUsed,
)
from kiosk.cabinet.party import requests, seating
from kiosk.cabinet.party.seating import Chair, Chairs, RefusedError
from kiosk.cabinet.party.turns import PhoneTurn, stand_ins_move
from kiosk.cabinet.play.results import Result
from kiosk.cabinet.play.session import Session
from kiosk.cabinet.play.setup import Seat, Setup
from kiosk.cabinet.play.sitting import Sitting
from kiosk.cabinet.store.writer import Writer, replacing
from kiosk.games.seats import with_seat
from kiosk.i18n import msg

_log = logging.getLogger(__name__)
_TOO_LATE = msg("That turn is over.")


@dataclass(frozen=True, slots=True)
class _Stored:
    code: str
    chairs: Chairs


_STORED = TypeAdapter(_Stored)


class PhoneLine(Protocol):
    """The way to the phones. No call waits."""

    enabled: bool

    def url_for(self, code: str) -> str | None:
        """Such as http://192.168.1.20:8045/ABCD, once a phone that opened it would be let in."""

    def look_again(self) -> None:
        """Follow the machine to a new address, if it has one."""

    def take(self) -> list[tuple[int, str, object]]:
        """A few waiting requests, each with its ticket and its phone's key."""

    def publish(self, party: "Party") -> None:
        """Send each phone its page."""

    def reply(self, ticket: int, refusal: str | None) -> None: ...
    def start(self) -> None: ...
    def close(self) -> None: ...


class NoPhones:
    """The line of a cabinet that does not offer them."""

    enabled = False

    def url_for(self, code: str) -> str | None:
        return None

    def take(self) -> list[tuple[int, str, object]]:
        return []

    def look_again(self) -> None: ...
    def publish(self, party: "Party") -> None: ...
    def reply(self, ticket: int, refusal: str | None) -> None: ...
    def start(self) -> None: ...
    def close(self) -> None: ...


class Party:
    def __init__(
        self,
        db: Connection,
        writer: Writer,
        session: Session,
        events: Announcer,
        blocked_words: Callable[[], tuple[str, ...]],
        line: PhoneLine,
    ) -> None:
        self._writer, self._session, self._events = writer, session, events
        self._blocked_words = blocked_words
        stored = _read(db) if session.interrupted else _Stored("", ())
        self.code, self.chairs = stored.code, stored.chairs
        #: What set-up planned, while the lobby is open.
        self.lobby: Setup | None = None
        self._starting: Chairs = ()  # the lobby's, closed up, once START is pressed
        self.turn: PhoneTurn | None = None
        #: The keys of the phones that are listening.
        self.connected: set[str] = set()
        #: Seats for which a droid stands in, and those of them that a new phone may take.
        self.away: set[int] = set()
        self.offered: set[int] = set()
        #: Each (seat, words) that the table has yet to show.
        self.reactions: deque[tuple[int, str]] = deque(maxlen=5)
        #: Goes up with each change that a phone or the big screen should show.
        self.version = 0
        self._published: object = None
        self.line = line
        events.subscribe(self._hear)

    @property
    def url(self) -> str | None:
        return self.line.url_for(self.code) if self.code else None

    @property
    def sitting(self) -> Sitting | None:
        """The game that these phones are in."""
        sitting = self._session.sitting
        seats = tuple(chair.seat for chair in self.chairs)
        ours = self.line.enabled and sitting and not self.lobby and sitting.setup.seats == seats
        return sitting if ours else None

    @property
    def result(self) -> Result | None:
        return self._session.result

    def open_lobby(self, planned: Setup) -> None:
        self.line.look_again()
        self.code, self.lobby = seating.new_code(self.code, self._blocked_words()), planned
        self.chairs = seating.lay_out(planned.seats, self.chairs)
        self._clear_table()

    def announce_lobby(self) -> None:
        if self.url:
            self._events.announce(LobbyOpened(self.url))

    def put(self, index: int, chair: Chair) -> None:
        self.chairs = with_seat(self.chairs, index, chair)
        self.away.discard(index)
        self.offered.discard(index)
        self._changed()
        if not self.lobby:
            self._store(self.chairs)

    def table(self) -> Setup:
        """The game that the lobby would begin. Its seats are stored first, for a restart."""
        assert self.lobby
        self._starting = seating.close_up(self.chairs, self.lobby.seats)
        self._store(self._starting)
        return replace(self.lobby, seats=tuple(c.seat for c in self._starting if c.seat))

    def begin(self) -> Future[bool]:
        """Spend one play on the lobby's whole table."""
        return self._session.begin(self.table())

    def is_on_a_phone(self, seat: int) -> bool:
        return self.chairs[seat].key is not None

    def is_listening(self, seat: int) -> bool:
        return self.chairs[seat].key in self.connected

    def give_to_panel(self, seat: int) -> None:
        self.put(seat, replace(self.chairs[seat], key=None))

    def ask(self, seat: int) -> None:
        """The table is showing this seat's decision. It is the `turn` until answered or missed."""
        sitting = self.sitting
        assert sitting
        self.turn = PhoneTurn(seat, sitting.number, secrets.token_hex(4))
        self._events.announce(DecisionShown(seat, sitting.setup.game.decision(sitting.view(seat))))
        self._follow(self.turn)

    def pass_second(self) -> None:
        """The table has been in view for another second. Nothing else runs a phone's clock."""
        if turn := self.turn:
            turn.seconds -= 1
            if turn.seconds <= 0:
                self.away.add(turn.seat)
                self.turn = None
            self._follow(turn)

    def stand_in(self, seat: int, rng: Random) -> None:
        """A droid answers for this seat, if its phone is still away."""
        if (sitting := self.sitting) and seat in self.away:
            sitting.submit(seat, sitting.number, stand_ins_move(sitting, seat, rng))

    def end(self) -> None:
        """The guests have gone, so their code and their seats are forgotten."""
        if self.code:
            self.code, self.chairs, self.lobby = "", (), None
            self._clear_table()
            self._writer.submit(replacing("parties", []))

    def offer(self, seat: int | None) -> None:
        """Let the next phone that has the code take this seat; or, with None, no seat."""
        self.offered = set() if seat is None else {seat}
        self._changed()

    def poll(self) -> None:
        """Take the phones' requests, and publish any change, once a frame."""
        if not self.line.enabled:
            return
        replies = [(ticket, self.handle(key, asked)) for ticket, key, asked in self.line.take()]
        sitting = self.sitting
        if (
            news := (self.version, sitting, sitting and sitting.revealed[-1].number)
        ) != self._published:
            self._published = news
            self.line.publish(self)
        for reply in replies:  # after the state, which a new phone's stream needs at once
            self.line.reply(*reply)

    def handle(self, key: str, asked: object) -> str | None:
        """Do what a phone asks, or say why not."""
        try:
            self._obey(key, requests.REQUEST.validate_python(asked))
        except ValidationError:
            return msg("The cabinet did not understand that.")
        except RefusedError as refusal:
            return refusal.reason
        self._changed()
        return None

    def _obey(self, key: str, request: requests.Request) -> None:
        seat = next((index for index, chair in enumerate(self.chairs) if chair.key == key), None)
        match request:
            case requests.Presence(act="disconnected"):
                return self.connected.discard(key)
            case requests.Join() if seat is None:
                self._join(key, request)
            case _ if seat is None:
                raise RefusedError(msg("You have no seat at this table."))
            case requests.Presence(act="connected"):
                self.connected.add(key)
                return self._welcome_back(seat)
            case requests.Presence(act="leave") if self.lobby:
                self.put(seat, Chair())
            case requests.Choose() | requests.AskHint():
                self._decide(seat, request)
            case requests.React(reaction=reaction):
                self.reactions.append((seat, requests.REACTIONS[reaction]))
        if seat is not None:
            self._welcome_back(seat)
        return self._events.announce(PhoneUsed())

    def _welcome_back(self, seat: int) -> None:
        self.away.discard(seat)
        self.offered.discard(seat)

    def _join(self, key: str, join: requests.Join) -> None:
        if not self.code or join.code.upper() != self.code:
            raise RefusedError(msg("That is not the code on the big screen."))
        if self.offered:
            index = min(self.offered)
            return self.put(index, replace(self.chairs[index], key=key))
        if not self.lobby or self._session.busy:
            raise RefusedError(msg("The game has begun. You can join at the next lobby."))
        if (free := seating.room(self.chairs)) is None:
            raise RefusedError(msg("The table is full."))
        name = seating.checked_name(join.name, self.chairs, self._blocked_words())
        portraits = seating.free_portraits(self.chairs)
        portrait = join.portrait if join.portrait in portraits else portraits[0]
        return self.put(free, Chair(Seat(name, human=True, portrait=portrait), key))

    def _decide(self, seat: int, request: requests.Choose | requests.AskHint) -> None:
        turn, sitting = self.turn, self.sitting
        if not (turn and sitting and (turn.seat, turn.name) == (seat, request.turn)):
            raise RefusedError(_TOO_LATE)
        if isinstance(request, requests.AskHint):
            turn.hint = turn.hint or sitting.hint(seat, turn.number)
            return
        chosen = sitting.view(seat).moves[request.answer :][:1]
        if not (chosen and self._session.submit(seat, turn.number, chosen[0])):
            raise RefusedError(msg("That move is not allowed now."))
        self.turn = None
        self._events.announce(DecisionMade(seat))

    def _follow(self, turn: PhoneTurn) -> None:
        turn.follow(listening=self.is_listening(turn.seat))
        self._changed()

    def _hear(self, announcement: Announcement) -> None:
        if isinstance(announcement, GameStarted) and not announcement.demo:
            if self.lobby and self._starting:
                self.chairs = self._starting
            self.lobby = None
            self._clear_table()

    def _changed(self) -> None:
        self.version += 1

    def _clear_table(self) -> None:
        self._starting = ()
        self.turn, self.away, self.offered = None, set(), set()
        self.reactions.clear()
        self._changed()

    def _store(self, chairs: Chairs) -> None:
        text = _STORED.dump_json(_Stored(self.code, chairs)).decode()
        self._writer.submit(replacing("parties", [(text,)]))


def _read(db: Connection) -> _Stored:
    for (text,) in db.execute("SELECT party FROM parties"):
        try:
            return _STORED.validate_json(text)
        except ValidationError:
            _log.warning("The phones' seats could not be read, so the panel plays them.")
    return _Stored("", ())
