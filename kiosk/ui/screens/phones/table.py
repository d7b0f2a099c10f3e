"""The table of a game whose hands are on phones. It shows only what is public."""

from kiosk.cabinet.play.sitting import Sitting
from kiosk.hw.controls import Control
from kiosk.i18n import joined, msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.screens.phones.absent import AbsentScreen
from kiosk.ui.screens.play import PlayTable

_AUDIBLE = 5  # the last seconds of a phone's turn


def table_for(host: Host, sitting: Sitting) -> PlayTable:
    party = host.office.party
    on_phones = party.sitting is sitting and any(chair.key for chair in party.chairs)
    return (PhoneTable if on_phones else PlayTable)(host, sitting)


class PhoneTable(PlayTable):
    def __init__(self, host: Host, sitting: Sitting) -> None:
        super().__init__(host, sitting, public=True)
        self._party = host.office.party

    def before_move(self) -> Script:
        seat = self.sitting.actor
        if seat is not None and self._party.is_on_a_phone(seat) and self.sitting.awaits_human:
            self._hide_secrets()
            yield from self._hear_from(seat)
            if not self.sitting.awaits_human:
                return
        yield from super().before_move()

    def advances_itself(self) -> bool:
        return True  # nobody need be at the panel

    def bindings(self) -> Bindings:
        bindings = self.extra_bindings() if self._party.turn else super().bindings()
        if self._party.away and not self.prompt:
            seat = min(self._party.away)
            bindings[Control.START] = Binding(
                msg("SEAT"), lambda: self.host.push(AbsentScreen(self.host, seat, self.names[seat]))
            )
        return bindings

    def draw(self, canvas: Canvas) -> None:
        while self._party.reactions:
            self.board.voices.interject(*self._party.reactions.popleft())
        super().draw(canvas)

    def draw_footnote(self, canvas: Canvas) -> None:
        party = self._party
        if turn := party.turn:
            name, seconds = self.names[turn.seat], turn.seconds
            news = msg("{name}, look at your phone.", name=name)
            if not party.is_listening(turn.seat):
                news = msg("{name}'s phone has gone quiet.", name=name)
            warning = msg("A droid stands in after {seconds} s.", seconds=seconds)
            self.footnote(canvas, joined((news, warning)), msg("{name}'S TURN", name=name))
        elif party.away and not self.prompt:
            name = self.names[min(party.away)]
            away = msg("A droid stands in for {name}. START has other ways.", name=name)
            self.footnote(canvas, away, msg("AWAY"))
        else:
            super().draw_footnote(canvas)

    def _hear_from(self, seat: int) -> Script:
        """Get an answer from the phone or its stand-in, unless the panel takes the seat."""
        sitting, party = self.sitting, self._party
        if (forced := self.open_prompt().answer) is not None:
            sitting.submit(seat, sitting.number, forced)
        while sitting.awaits_human and party.is_on_a_phone(seat):
            if seat in party.away:
                yield from self.lead_up()
                party.stand_in(seat, self.host.show_rng)
            else:
                yield from self._ask_phone(seat)

    def _ask_phone(self, seat: int) -> Script:
        party = self._party
        party.ask(seat)
        self.board.thinking = seat
        self.cue(Cue.YOUR_TURN)
        while party.turn:
            if party.turn.seconds <= _AUDIBLE:
                self.cue(Cue.COUNTDOWN)
            yield self._a_second()
            party.pass_second()
        self.board.thinking = None

    def _a_second(self) -> Until:
        """It passes only while the table is on top, so a pause stops the countdown."""
        end = self.host.real_time + 1
        return Until(lambda: self.host.real_time >= end or not self._party.turn)
