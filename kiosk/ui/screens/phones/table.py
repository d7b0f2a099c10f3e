"""The table of a game whose hands are on phones. It shows only what is public."""

from kiosk.cabinet.party.turns import PATIENCE, PhoneTurn
from kiosk.cabinet.play.live_game import LiveGame
from kiosk.hw.controls import Control
from kiosk.i18n import joined, msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host, any_button
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.screens.phones.invitation import small_invitation
from kiosk.ui.screens.phones.seats import open_seats
from kiosk.ui.screens.play import PlayTable
from kiosk.ui.table.public import NOBODY, PublicBoard, PublicRegions

_AUDIBLE = 5  # the last seconds of a phone's turn


def table_for(host: Host, live: LiveGame) -> PlayTable:
    party = host.office.party
    on_phones = party.live is live and any(c.key or c.left for c in party.chairs)
    return (PhoneTable if on_phones else PlayTable)(host, live)


class PhoneTable(PlayTable):
    def __init__(self, host: Host, live: LiveGame) -> None:
        super().__init__(host, live, public=True)
        self._party = host.office.party
        self._last_turn: PhoneTurn | None = None
        self._choose_board()

    @property
    def _turn(self) -> PhoneTurn | None:
        """One that is answered stays on show until its move is stored, so nothing flickers."""
        return self._party.turn or self._last_turn

    def before_move(self) -> Script:
        party, seat = self._party, self.live.actor
        self.patience = 0 if party.expects_a_phone else 1
        if seat is not None and party.is_on_a_phone(seat) and self.live.awaits_human:
            self._hide_secrets()
            yield from self._hear_from(seat)
            if not self.live.awaits_human:
                return
        self._choose_board()
        if self.live.awaits_human:  # at the panel, where no droid would ever stand in
            self.patience = 1
        yield from super().before_move()

    def advances_itself(self) -> bool:
        return True  # nobody need be at the panel

    def call_out(self, label: str, seconds: float) -> Script:
        """The seat that has emptied its hand calls from its phone; or anyone does, at the panel."""
        party, left = self._party, [seat.pieces_left for seat in self.board.situation.seats]
        party.ask_to_call(left.index(0), label)
        if party.turn:
            self._awaited, self.pulses_lamps = any_button(party.end_call, label, None), True
            yield Until(lambda: not party.turn)
            self._go_on()
        else:
            yield from super().call_out(label, seconds)

    def bindings(self) -> Bindings:
        party = self._party
        bindings = self.extra_bindings() if self._turn and not self._awaited else super().bindings()
        if (party.guests.claims or party.unattended) and not (self.prompt or self._awaited):
            label = msg("ANSWER") if party.guests.claims else msg("SEAT")
            bindings[Control.START] = Binding(label, lambda: open_seats(self.host, self.names))
        return bindings

    def draw(self, canvas: Canvas) -> None:
        party, board = self._party, self.board
        while party.reactions:
            board.voices.interject(*party.reactions.popleft())
        super().draw(canvas)
        if isinstance(board, PublicBoard) and not board.stage:
            small_invitation(canvas, party.url, PublicRegions.on(canvas).invitation)
            if (turn := self._turn) and not turn.call:
                board.draw_clock(canvas, turn.seat, turn.seconds, PATIENCE)

    def draw_turn(self, canvas: Canvas) -> None:
        if not isinstance(self.board, PublicBoard):
            super().draw_turn(canvas)

    def draw_footnote(self, canvas: Canvas) -> None:
        party, turn = self._party, self._turn
        if party.guests.claims and not self.prompt:
            name = self.names[next(iter(party.guests.claims.values()))]
            asks = msg("A new phone says that it is {name}. Press START to answer.", name=name)
            self.footnote(canvas, asks, msg("WHO IS IT?"))
        elif turn and not turn.call:
            name, seconds = self.names[turn.seat], turn.seconds
            news = msg("{name}, look at your phone.", name=name)
            if not party.is_listening(turn.seat):
                news = msg("{name}'s phone has gone quiet.", name=name)
            warning = msg("A droid stands in after {seconds} s.", seconds=seconds)
            self.footnote(canvas, joined((news, warning)), msg("{name}'S TURN", name=name))
        elif party.away and not self.prompt:
            names = joined((self.names[seat] for seat in sorted(party.away)), ", ")
            away = msg("A droid stands in for {name}. START has other ways.", name=names)
            self.footnote(canvas, away, msg("AWAY"))
        else:
            super().draw_footnote(canvas)

    def _choose_board(self) -> None:
        """A seat at the panel needs the usual table, which has room for its hand."""
        public = None if any(c.on_panel for c in self._party.chairs) else self.skin.public_board
        if type(self.board) is not (public or self.skin.board) and not self.board.stage:
            self.viewer, anchor = None, NOBODY if public else self.humans[0]
            self.board = (public or self.skin.board)(self, self.live.view(None), anchor)

    def _hear_from(self, seat: int) -> Script:
        """Get an answer from the phone or its stand-in, unless the panel takes the seat."""
        live, party = self.live, self._party
        while live.awaits_human and party.is_on_a_phone(seat):
            self._choose_board()
            party.ask(seat)
            if party.turn:
                yield from self._wait_for_phone(seat)
            elif live.awaits_human:
                yield from self.lead_up()
                party.stand_in(seat, self.host.show_rng)

    def _wait_for_phone(self, seat: int) -> Script:
        party = self._party
        self.board.thinking = seat
        self.cue(Cue.YOUR_TURN)
        while party.turn:
            self._last_turn = party.turn
            if party.turn.seconds <= _AUDIBLE:
                self.cue(Cue.COUNTDOWN)
            yield self._until_the_clock_moves()
        yield Until(lambda: self.live.awaits_human or self.live.ready())
        self.board.thinking = self._last_turn = None

    def _until_the_clock_moves(self) -> Until:
        party, turn = self._party, self._party.turn
        assert turn
        shown = turn.seconds
        return Until(lambda: party.turn is not turn or turn.seconds != shown)
