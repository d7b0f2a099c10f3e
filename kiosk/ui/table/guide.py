"""The guided first game: a scripted match on the real table, with a coach. It costs no play.

Each decision opens as it does in a real game, and only the move that is being taught goes on.
"""

from kiosk.cabinet.play.live_game import LiveGame
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.narration.narrator import Lesson, Step, narrator_type
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import TOP, Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.timeline import Script
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.staging import rehearsed
from kiosk.ui.table.table import TableScreen

_PLAY, _LEAVE, _TRY_AGAIN = msg("PLAY"), msg("LEAVE"), msg("TRY AGAIN")


class GuideTable(TableScreen):
    name = "guide"
    badge = msg("GUIDE")

    def __init__(self, host: Host, game: str) -> None:
        self._game, self._lesson_for = game, narrator_type(game).lesson
        match, self._places = rehearsed(self._lesson_for(""))
        super().__init__(host, LiveGame(match))
        self._place: int | None = None  # of the step that the coach is on
        self._strayed = self._finished = False

    @property
    def _lesson(self) -> Lesson:
        """It names the button as the pupil knows it now."""
        return self._lesson_for(self.host.inputs.name_of(Control.A))

    @property
    def _step(self) -> Step | None:
        return None if self._place is None else self._lesson.steps[self._place]

    def before_move(self) -> Script:
        live, seat = self.live, self.live.actor
        self._place = self._places.get(live.number)
        if (step := self._step) and step.pauses:
            yield from self.confirm(msg("CONTINUE"), 0)
        if step and seat is not None and live.awaits_human:
            while (yield from self.ask()) != step.move:
                self._strayed = True
                self.cue(Cue.REFUSAL)
            live.submit(seat, live.number, step.move)
        else:
            yield from self.lead_up()
        self._place, self._strayed = None, False

    def open_prompt(self) -> Prompt:
        prompt = super().open_prompt()
        if self._step and self._step.opens_on:
            prompt.focus(self._step.opens_on)
        return prompt

    def advances_itself(self) -> bool:
        return False  # the coach waits to be read

    def end(self) -> Script:
        self._finished = True
        yield from self.confirm(msg("FINISH"), 0)
        self.host.home(self._game)

    def extra_bindings(self) -> Bindings:
        return {
            Control.START: Binding(_PLAY, lambda: self.host.set_up(self._game)),
            Control.MENU: Binding(_LEAVE, lambda: self.host.home(self._game), Cue.BACK),
        }

    def draw_footnote(self, canvas: Canvas) -> None:
        step = self._step
        if says := self._lesson.farewell if self._finished else step and step.says:
            _coach(canvas, self.board.at.coach, says)
        if step and self._strayed:
            self.footnote(canvas, step.again, _TRY_AGAIN)
        else:
            super().draw_footnote(canvas)


@retained
def _coach(canvas: Canvas, box: Box, says: str) -> None:
    canvas.frame("button", box)
    canvas.write(says, box.pad(26, 16, 22, 10), theme.LABEL, theme.INK, down=TOP)
