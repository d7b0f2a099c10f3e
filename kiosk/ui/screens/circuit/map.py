"""The map between games: the beaten droid yields, the token moves on, and a room is chosen."""

from collections.abc import Hashable

from kiosk.cabinet.play.circuit import Run
from kiosk.cabinet.play.results import Result
from kiosk.games.rooms import FORKS
from kiosk.games.terms import PLAYER
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.narration.circuit import standing
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host, skip, stick
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.timeline import Script, Until, Wait
from kiosk.ui.screens.circuit import scenery
from kiosk.ui.screens.circuit.favours import FavoursScreen
from kiosk.ui.screens.circuit.stop import RunStop
from kiosk.ui.screens.review.button import ReviewButton
from kiosk.ui.screens.speech import Speech
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.pieces import Mood

_ROLL, _ROLL_TICKS, _TRAVEL, _ENTRANCE = 1.0, 8, 1.4, 0.8  # seconds, but the ticks
_READING = 7  # seconds before auto-advance sits down


class CircuitMap(RunStop):
    name = "circuit"

    def __init__(self, host: Host, run: Run, last: Result | None = None) -> None:
        """`last` is the game that has just ended."""
        super().__init__(host, run)
        before, self._review = last.run_before if last else None, ReviewButton(self, last)
        self._speech, self._score = Speech(self), (before or run).score
        self._rooms = {False: run}  # the run in each room that it may enter, by whether at the back
        if run.at_fork:
            self._rooms = {back: run.entering(back=back) for back in (False, True)}
        self._back = False
        self._climbed = before is not None and before.table < run.table
        self._arrived = not self._climbed and bool(run.winners or run.replaying or run.tables_won)
        self._travel, self._set_off_at = _TRAVEL if self._climbed else _ENTRANCE, self.timeline.time
        self.timeline.run(self._show())

    def bindings(self) -> Bindings:
        return super().bindings() | self._review.bindings() | self._onward()

    def _onward(self) -> Bindings:
        if not self._arrived:
            return {Control.A: skip(self._skip)}
        if not self.run.at_fork:
            return {Control.A: Binding(msg("SIT DOWN"), self._go_in)}
        enter = Binding(msg("BACK ROOM") if self._back else msg("FRONT ROOM"), self._go_in)
        choose = stick(msg("ROOM"), down=lambda step: self.focus(step < 0))
        return choose | {Control.A: enter}

    def focus(self, token: Hashable) -> None:
        self._back = bool(token) and self.run.at_fork

    def draw(self, canvas: Canvas) -> None:
        run, room, at = self.run, self._rooms[self._back], scenery.MapRegions.on(canvas)
        canvas.backdrop, box = "circuit", scenery.only_room(canvas)
        title = standing(run) or (
            msg("THE CHAMPION") if run.table > FORKS[-1] else msg("YOUR TABLE")
        )
        if run.at_fork:
            boxes, title = scenery.room_boxes(canvas, back=self._back), msg("PICK YOUR ROOM")
            box, other = boxes[self._back], boxes[not self._back]
            scenery.draw_other_room(canvas, self._rooms[not self._back], other)
            canvas.hotspot(other, None, not self._back)
        scenery.draw_road(canvas, run, box)
        scenery.draw_heading(canvas, room, title)
        scenery.draw_score(canvas, self._score)
        bob = self._speech.bob(run.room.opponents[0]) if self._arrived else 0
        scenery.draw_room(canvas, room, box, self._mood(), bob)
        canvas.hotspot(box, Control.A)
        scenery.draw_terms(canvas, room)
        travelling = not (self._arrived or canvas.look.reduced_motion)
        travelled = self.timeline.since(self._set_off_at, self._travel) if travelling else 1
        scenery.draw_token(canvas, self.setup.faces[PLAYER], run, travelled)
        if not self._arrived:
            self._speech.draw(canvas, at.farewell, scenery.last_stop(canvas, run))
            return
        self._speech.draw(canvas, at.greeting, at.greeting.x + 120)
        if run.at_fork:
            panels.cursor(canvas, self.timeline, box.inset(-10))

    def _mood(self) -> Mood:
        if not self.run.winners:
            return Mood.IDLE
        return Mood.HURT if self.run.winners[-1] == PLAYER else Mood.GLOATING

    def _show(self) -> Script:
        if self._climbed:
            self._speech.say(self.run.circuit.tables[self.run.table - 2].opponents[0], "yields")
        if not self._arrived:
            self.host.cue(Cue.TRAVEL if self._climbed else Cue.WHOOSH)
            yield from self._roll_score()
            yield Wait(self._travel)
        yield from self._arrive()

    def _arrive(self) -> Script:
        run, self._arrived = self.run, True
        self.guard()
        topic = "greets"
        if run.winners:
            topic = "leads" if run.winners[-1] == PLAYER + 1 else "trails"
        elif run.table == len(run.circuit.tables):
            self.host.cue(Cue.CHAMPION)
        card = self.host.office.cards.get(self.setup.seats[PLAYER].card)
        if card and not (run.winners or run.replaying):
            self._speech.greet(run.room.opponents[0], card)
        else:
            self._speech.say(run.room.opponents[0], topic)
        yield from self._roll_score()
        yield Wait(_READING)
        yield Until(lambda: self.host.config.options.auto_advance and not run.at_fork)
        self._go_in()

    def _roll_score(self) -> Script:
        start, gain = self._score, self.run.score - self._score
        for tick in range(1, _ROLL_TICKS + 1) if gain else ():
            yield Wait(_ROLL / _ROLL_TICKS)
            self._score = start + gain * tick // _ROLL_TICKS
            self.host.sound.play(Cue.COUNT, tick)

    def _skip(self) -> None:
        self._score = self.run.score
        self.timeline.run(self._arrive())

    def _go_in(self) -> None:
        run = self._rooms[self._back]
        self.host.office.session.enter_room(back=self._back)
        if run.offer:
            self.host.show(FavoursScreen(self.host, run))
        else:
            self.sit_down()
