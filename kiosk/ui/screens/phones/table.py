"""The table of a game whose hands are on phones. It shows only what is public."""

from kiosk.cabinet.events import DecisionMade, DecisionShown
from kiosk.cabinet.play.sitting import Sitting
from kiosk.games.cast import Droid
from kiosk.games.protocol import Difficulty
from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.screens.phones.absent import AbsentScreen
from kiosk.ui.screens.play import PlayTable

# Real seconds before a droid stands in: for a phone that is there, and for one that has gone.
_PATIENCE, _PATIENCE_IF_GONE, _AUDIBLE = 45, 20, 5


def table_for(host: Host, sitting: Sitting) -> PlayTable:
    party = host.office.party
    on_phones = party.sitting is sitting and any(chair.key for chair in party.chairs)
    return (PhoneTable if on_phones else PlayTable)(host, sitting)


class PhoneTable(PlayTable):
    def __init__(self, host: Host, sitting: Sitting) -> None:
        super().__init__(host, sitting, public=True)
        self._party = host.office.party

    def before_move(self) -> Script:
        self._party.changed()  # the phones catch up as each move has been acted out
        seat = self.sitting.actor
        if seat is not None and self._is_on_a_phone(seat) and self.sitting.awaits_human:
            self._hide_secrets()
            yield from self._hear_from(seat)
            if not self.sitting.awaits_human:
                return
        yield from super().before_move()

    def end(self) -> Script:
        self._party.changed()
        yield from super().end()

    def advances_itself(self) -> bool:
        return True  # nobody need be at the panel

    def bindings(self) -> Bindings:
        bindings = self.extra_bindings() if self._party.turn else super().bindings()
        if self._party.away and not self.prompt:
            seat = min(self._party.away)
            bindings[Control.START] = Binding(
                "SEAT", lambda: self.host.push(AbsentScreen(self.host, seat, self.names[seat]))
            )
        return bindings

    def draw(self, canvas: Canvas) -> None:
        while self._party.reactions:
            self.board.voices.interject(*self._party.reactions.popleft())
        super().draw(canvas)

    def draw_footnote(self, canvas: Canvas) -> None:
        party = self._party
        if turn := party.turn:
            name, gone = self.names[turn.seat], not self._is_listening(turn.seat)
            news = f"{name}'s phone has gone quiet." if gone else f"{name}, look at your phone."
            standing_in = f"{news} A droid stands in after {turn.seconds} s."
            self.footnote(canvas, standing_in, f"{name}'S TURN")
        elif party.away and not self.prompt:
            away = f"A droid stands in for {self.names[min(party.away)]}. START has other ways."
            self.footnote(canvas, away, "AWAY")
        else:
            super().draw_footnote(canvas)

    def _is_on_a_phone(self, seat: int) -> bool:
        return self._party.chairs[seat].key is not None

    def _is_listening(self, seat: int) -> bool:
        return self._party.chairs[seat].key in self._party.connected

    def _hear_from(self, seat: int) -> Script:
        """Get an answer from the phone or its stand-in, unless the panel takes the seat."""
        sitting, party = self.sitting, self._party
        if (forced := self.open_prompt().answer) is not None:
            sitting.submit(seat, sitting.number, forced)
        while sitting.awaits_human and self._is_on_a_phone(seat):
            if seat not in party.away:
                yield from self._ask_phone(seat)
                continue
            yield from self.lead_up()
            if seat in party.away:
                droid = self.setup.game.players[Droid.STEADY](Difficulty.NORMAL)
                sitting.submit(seat, sitting.number, droid(sitting.view(seat), self.host.show_rng))

    def _ask_phone(self, seat: int) -> Script:
        sitting, party = self.sitting, self._party
        turn = party.ask(seat, sitting.number, _PATIENCE)
        self.board.thinking = seat
        self.cue(Cue.YOUR_TURN)
        self.announce(DecisionShown(seat, self.setup.game.decision(sitting.view(seat))))
        listening = self._is_listening(seat)
        while sitting.awaits_human and turn.seconds > 0:
            if not self._is_listening(seat):
                turn.seconds = min(turn.seconds, _PATIENCE_IF_GONE)
            elif not listening:  # it is back, and needs time to read
                turn.seconds = max(turn.seconds, _PATIENCE_IF_GONE)
            listening = self._is_listening(seat)
            party.changed()
            if turn.seconds <= _AUDIBLE:
                self.cue(Cue.COUNTDOWN)
            yield self._a_second()
            turn.seconds -= 1
        self.board.thinking = None
        party.end_turn(missed=sitting.awaits_human)
        if not sitting.awaits_human:
            self.announce(DecisionMade(seat))

    def _a_second(self) -> Until:
        """It passes only while the table is on top, so a pause stops the countdown."""
        end = self.host.real_time + 1
        return Until(lambda: self.host.real_time >= end or not self.sitting.awaits_human)
