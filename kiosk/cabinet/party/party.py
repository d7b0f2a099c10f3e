"""The phones at a table, from the lobby to the last rematch. They are clients of the session."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from random import Random
from sqlite3 import Connection

from kiosk.cabinet.config.schema import Config
from kiosk.cabinet.events import (
    Announcement,
    Announcer,
    DecisionMade,
    DecisionShown,
    GameOver,
    GameStarted,
    LobbyOpened,
    PhoneUsed,
)
from kiosk.cabinet.party import requests, seating
from kiosk.cabinet.party.admission import MOVED
from kiosk.cabinet.party.guests import Guests
from kiosk.cabinet.party.handling import obey
from kiosk.cabinet.party.line import PhoneLine
from kiosk.cabinet.party.requests import RefusedError
from kiosk.cabinet.party.seating import Chair, Chairs
from kiosk.cabinet.party.stored import StoredParty, read_party
from kiosk.cabinet.party.turns import PhoneTurn, stand_ins_move
from kiosk.cabinet.play.live_game import LiveGame
from kiosk.cabinet.play.results import Result
from kiosk.cabinet.play.session import Session
from kiosk.cabinet.play.setup import Seat, Setup
from kiosk.cabinet.regulars.cards import Cards
from kiosk.cabinet.regulars.knockout import Knockout
from kiosk.cabinet.regulars.knockouts import Knockouts
from kiosk.cabinet.store.writer import Writer
from kiosk.games.seats import with_seat
from kiosk.i18n import msg

_FREED = msg("Your seat was freed at the cabinet.")
_DROPPED = msg("Your page was closed, so your seat was freed. You can join again.")
_ENDED = msg("The party is over. Thanks for playing!")
_PLAYED_WITHOUT = msg("The cabinet has begun a game without phones, so this table has closed.")


class Party:
    def __init__(
        self,
        db: Connection,
        writer: Writer,
        session: Session,
        cards: Cards,
        knockouts: Knockouts,
        events: Announcer,
        config: Callable[[], Config],
        line: PhoneLine,
    ) -> None:
        self._writer, self._session, self._events = writer, session, events
        self._config, self.line, self.cards = config, line, cards
        self.knockouts = knockouts
        self._reseated: object = None  # the finished game whose seats the chairs have moved on from
        self._stored = stored = read_party(db)
        self.guests = Guests((*stored.earlier_codes, stored.code), stored.chairs, stored.queue)
        self._at_knockout = stored.at_knockout
        #: The table that the last lobby set.
        self.plan = stored.planned()
        #: What set-up planned, while the lobby is open.
        self.lobby: Setup | None = None
        self._playing = session.interrupted
        self._starting: Chairs = ()  # the next game's, once START is pressed
        self.turn: PhoneTurn | None = None
        self.paused = False
        #: Seats for which a droid stands in, and whether each one's page was open when that began.
        self.away = {seat: True for seat, chair in enumerate(self.chairs) if chair.left}
        #: The seat that the next phone with the code takes.
        self.offered: int | None = None
        #: Each (seat, words) that the table has yet to show.
        self.reactions: deque[tuple[int, str]] = deque(maxlen=5)
        self._published: object = None
        events.subscribe(self._hear)

    @property
    def config(self) -> Config:
        return self._config()

    @property
    def chairs(self) -> Chairs:
        return self.guests.chairs

    @property
    def url(self) -> str | None:
        return self.line.url_for(self.guests.code) if self.guests.code else None

    @property
    def is_on(self) -> bool:
        """Whether any phone has a seat, or waits for one."""
        return self.line.enabled and bool(self.guests.keys)

    @property
    def live(self) -> LiveGame | None:
        """The game that these phones are in, or have just finished."""
        live, seats = self._session.live, tuple(chair.seat for chair in self.chairs)
        same = live and (live is self._reseated or live.setup.seats == seats)
        ours = self.line.enabled and self._playing and same
        return live if ours else None

    @property
    def in_game(self) -> bool:
        live = self.live
        return not live.over if live else self._playing and self._session.interrupted

    @property
    def is_seating(self) -> bool:
        return bool(self.lobby) and not self._session.busy

    @property
    def is_starting(self) -> bool:
        return bool(self._starting)

    @property
    def result(self) -> Result | None:
        return self._session.result

    @property
    def knockout(self) -> Knockout | None:
        """The one that these phones are at. Between their heats they wait in the queue."""
        return self.knockouts.tonight if self._at_knockout else None

    # Between games.

    def gather_for_knockout(self) -> None:
        """Those who are here already are entered, if there is still room."""
        guests = self.guests
        self.line.look_again()
        self.leave_table()
        if not (guests.keys or self._at_knockout):
            guests.draw_code(self.config.scores.blocked_words)
        phones = ((replace(c.seat, wins=0), c.key) for c in guests.everyone if c.seat and c.key)
        guests.chairs, guests.queue = (), tuple(Chair(*phone) for phone in phones)
        self._at_knockout, self.plan = True, None
        for seat in (chair.seat for chair in guests.queue if chair.seat):
            self.knockouts.amend(partial(Knockout.entering, seat=seat))

    def strike(self, name: str) -> None:
        """Take a name out of the knockout before its draw."""
        self.knockouts.amend(lambda knockout: knockout.without(name))
        if (chair := self.guests.named(name)) and chair.key:
            self.guests.dismiss(chair.key, _FREED)

    def open_lobby(self, planned: Setup) -> None:
        """A party keeps its code. One that nobody has joined has a new one, as well as the old."""
        guests = self.guests
        self.line.look_again()
        self.leave_table()
        if not guests.keys:
            guests.chairs = ()
            guests.draw_code(self.config.scores.blocked_words)
        guests.chairs = seating.lay_out(planned.seats, guests.everyone)
        guests.queue = tuple(chair for chair in guests.queue if chair not in guests.chairs)
        guests.wait_afresh()
        self.lobby = self.plan = planned
        self._at_knockout = False

    def announce_lobby(self) -> None:
        if self.url:
            self._events.announce(LobbyOpened(self.url))

    def leave_table(self) -> None:
        """The cabinet is choosing a game. Everyone keeps their place."""
        self._clear_table()
        self._playing = False

    def put(self, seat: int, chair: Chair) -> None:
        self.guests.put(seat, chair, _FREED)

    def reseat(self, old: Seat, new: Seat) -> None:
        """Between games, a guest keeps their chair under another name or with a card."""
        guests, self._reseated = self.guests, self.live
        guests.chairs, guests.queue = (
            tuple(
                replace(c, seat=c.seat.taken_by(new)) if c.seat and c.seat.name == old.name else c
                for c in chairs
            )
            for chairs in (guests.chairs, guests.queue)
        )
        if self.knockout:
            self.knockouts.amend(lambda knockout: knockout.renaming(old.name, new))

    def table(self, setup: Setup) -> Setup:
        """This game, with the party seated at it. The seats are stored first, for a restart."""
        self.plan = setup
        if setup.heat is None:
            chairs = seating.for_rematch(self.chairs, self.guests.queue)
            self._starting = seating.close_up(chairs, setup.seats)
        else:
            self._starting = tuple(self.guests.named(s.name) or Chair(s) for s in setup.seats)
        self._store()
        return replace(setup, seats=tuple(chair.seat for chair in self._starting if chair.seat))

    def begin(self, setup: Setup) -> Future[bool]:
        """Spend one play on the whole table."""
        return self._session.begin(self.table(setup))

    @property
    def is_all_here(self) -> bool:
        """Whether a rematch can do without a lobby, in which a missing guest would be seen."""
        guests = self.guests
        walked_off = any(self.chairs[seat].key for seat in self.away)
        return self.is_on and not (walked_off or any(map(guests.has_gone, guests.everyone)))

    def end(self, why: str = _ENDED) -> None:
        """The guests have gone, so their code and their seats are forgotten."""
        self.guests.close(why)
        self._at_knockout = False
        self.leave_table()
        self._store()

    # In a game.

    def is_on_a_phone(self, seat: int) -> bool:
        chair = self.chairs[seat]
        return chair.left or (chair.is_guests and not chair.on_panel)

    def is_listening(self, seat: int) -> bool:
        return self.chairs[seat].key in self.guests.connected

    @property
    def unattended(self) -> list[int]:
        """The humans' seats that no phone is playing just now."""
        return [
            seat
            for seat, chair in enumerate(self.chairs)
            if seat in self.away or chair.on_panel or (chair.key and not self.is_listening(seat))
        ]

    @property
    def expects_a_phone(self) -> bool:
        """Whether someone has yet to miss a turn, so that the game is not to be called idle."""
        seats = range(len(self.chairs))
        return any(self.is_on_a_phone(seat) and seat not in self.away for seat in seats)

    def lend(self, seat: int, *, to_panel: bool) -> None:
        self.put(seat, replace(self.chairs[seat], lent=to_panel, left=False))
        self.take_up(seat)

    def hand_over(self, seat: int, key: str) -> None:
        self.guests.hand_over(seat, key, MOVED)
        self.take_up(seat)

    def take_up(self, seat: int) -> None:
        """The seat is in other hands, or its own again, so the table asks afresh."""
        self.away.pop(seat, None)
        self.offered = None if self.offered == seat else self.offered
        self.turn = None if self.turn and self.turn.seat == seat else self.turn

    def answer_claim(self, key: str, *, granted: bool) -> None:
        if granted and key in self.guests.claims:
            self.hand_over(self.guests.claims[key], key)
        elif key in self.guests.claims:
            self.guests.dismiss(key, msg("The table said no. You can join the next game."))

    def ask(self, seat: int) -> None:
        """The table is showing this seat's decision. It is the `turn` until answered or missed."""
        live = self.live
        assert live
        game, view = live.setup.game, live.view(seat)
        if forced := game.forced(view):
            live.submit(seat, live.number, forced)
        elif seat not in self.away:
            self.turn = PhoneTurn.of(seat, live.number)
            self.turn.follow(listening=self.is_listening(seat))
            self._events.announce(DecisionShown(seat, game.decision(view)))

    def answer(self, turn: PhoneTurn, choice: int) -> bool:
        """Make the legal move that has this place among them, if there is one."""
        assert self.live
        chosen = self.live.view(turn.seat).moves[choice:][:1]
        if made := bool(chosen) and self._session.submit(turn.seat, turn.number, chosen[0]):
            self.turn = None
            self._events.announce(DecisionMade(turn.seat))
        return made

    def ask_to_call(self, seat: int, call: str) -> None:
        """Give the seat a button to call out with, if it is there to press it."""
        if self.live and seat not in self.unattended:
            self.turn = PhoneTurn.of(seat, self.live.number, call)

    def end_call(self) -> None:
        self.turn = None

    def stand_in(self, seat: int, rng: Random) -> None:
        """A droid answers for this seat, if its phone is still away."""
        if (live := self.live) and seat in self.away:
            live.stand_in(seat, stand_ins_move(live, seat, rng))

    # On every frame.

    def pass_time(self, seconds: float) -> None:
        """Real seconds. A turn's clock stands still while the table is `paused`."""
        guests = self.guests
        guests.pass_time(seconds)
        for seat, chair in enumerate(self.chairs if self.is_seating else ()):
            if guests.has_gone(chair):
                guests.put(seat, Chair(), _DROPPED)
        if turn := self.turn:
            turn.follow(listening=self.is_listening(turn.seat))
            turn.left -= 0 if self.paused else seconds
            if turn.left <= 0:
                self.turn = None
                self.away |= {} if turn.call else {turn.seat: turn.listening}

    def poll(self) -> None:
        """Take the phones' requests, and publish and store any change."""
        if not self.line.enabled:
            return
        guests, session = self.guests, self._session
        if guests.code and session.run:
            self.end(_PLAYED_WITHOUT)
        replies = [(ticket, self.handle(key, asked)) for ticket, key, asked in self.line.take()]
        if not session.busy:
            self._starting = ()  # the play was not spent
        for key in () if self.in_game else list(guests.claims):
            guests.dismiss(key, msg("That game is over. Join again for the next one."))
        obeyed = any(refusal is None for _, refusal in replies)  # a flood of refusals costs little
        if (news := self._news()) != self._published or obeyed:
            self._published = news
            self.line.publish(self)
            self._store()
        for reply in replies:  # after the state, which a new phone's stream needs at once
            self.line.reply(*reply)

    def handle(self, key: str, asked: object) -> str | None:
        """Do what a phone asks, or say why not."""
        try:
            if obey(self, key, requests.understood(asked)):
                self._events.announce(PhoneUsed())
        except RefusedError as refusal:
            return refusal.reason
        return None

    def _hear(self, announcement: Announcement) -> None:
        if isinstance(announcement, GameOver) and not announcement.demo:
            self._count_win()
        if not isinstance(announcement, GameStarted) or announcement.demo or announcement.resumed:
            return
        is_heat = self._at_knockout and self._starting
        if not (is_heat or any(chair.key for chair in self._starting)):
            self.end(_PLAYED_WITHOUT)
            return
        guests = self.guests
        guests.chairs, guests.queue = self._starting, self._left_waiting()
        self._clear_table()
        self._playing = True

    def _count_win(self) -> None:
        """The chairs carry the series' tally to the next game."""
        if (live := self.live) and (winner := live.winner) is not None:
            chair = replace(self.chairs[winner], seat=live.setup.after(winner).seats[winner])
            self._reseated, self.guests.chairs = live, with_seat(self.chairs, winner, chair)

    def _left_waiting(self) -> Chairs:
        return tuple(chair for chair in self.guests.queue if chair not in self._starting)

    def _clear_table(self) -> None:
        self._starting, self.lobby, self.turn, self.away, self.offered = (), None, None, {}, None
        self.reactions.clear()

    def _news(self) -> object:
        """All that a phone's page depends on, but for what a phone has just asked."""
        guests, live, turn = self.guests, self.live, self.turn
        return (
            (guests.code, guests.everyone, *guests.claims, *self.unattended, self.offered),
            (self.lobby, self.paused, turn and (turn.name, turn.seconds), *self.away),
            live and (live, live.number, live.revealed[-1].number, live.over),
            self.config.cabinet,
            self.knockout,
        )

    def _store(self) -> None:
        guests, plan = self.guests, self.plan
        party = StoredParty(
            guests.code,
            self._starting or self.chairs,
            self._left_waiting(),
            (plan.game.name, plan.to_record()) if plan and guests.code else None,
            tuple(guests.codes)[:-1],
            self._at_knockout,
        )
        if party != self._stored:
            self._stored = party
            self._writer.submit(party.change())
