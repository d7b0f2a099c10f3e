"""The guided first game: a scripted match on the real table, with a coach. It costs no play.

Each decision opens as it does in a real game, and only the move that is being taught goes on.
"""

from kiosk.cabinet.play.sitting import Sitting
from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import ACTION_BUTTONS, Binding, Bindings, Host
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.timeline import Script
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.skin import skin_for
from kiosk.ui.table.staging import rehearsed
from kiosk.ui.table.table import TableScreen

_COACH = Box(40, 79, 604, 161)


class GuideTable(TableScreen):
    name = "guide"
    badge = "GUIDE"

    def __init__(self, host: Host, game: str) -> None:
        self._lesson = lesson = skin_for(game).lesson
        match, self._steps = rehearsed(lesson)
        super().__init__(host, Sitting(match))
        self._game = game
        self._says, self._strayed = "", False

    def before_move(self) -> Script:
        sitting, seat = self.sitting, self.sitting.actor
        if sitting.number not in self._steps:
            yield from self.lead_up()
            return
        move, self._says, *_ = self._steps[sitting.number]
        if self._says and "{a}" not in self._says and not sitting.awaits_human:
            yield from self.confirm("CONTINUE", 0)  # nothing else would wait for it to be read
        if seat is not None and sitting.awaits_human:
            while (yield from self.ask()) != move:
                self._strayed = True
                self.cue(Cue.REFUSAL)
            sitting.submit(seat, sitting.number, move)
        else:
            yield from self.lead_up()
        self._says, self._strayed = "", False

    def open_prompt(self) -> Prompt:
        prompt = super().open_prompt()
        if opening := self._steps[self.sitting.number].opens_on:
            prompt.focus(opening)
        return prompt

    def advances_itself(self) -> bool:
        return False  # the coach waits to be read

    def end(self) -> Script:
        self._says = self._lesson.farewell
        yield from self.confirm("FINISH", 0)
        self.host.home(self._game)

    def extra_bindings(self) -> Bindings:
        return {
            Control.START: Binding("PLAY", lambda: self.host.set_up(self._game)),
            Control.MENU: Binding("LEAVE", lambda: self.host.home(self._game), Cue.BACK),
        }

    def draw_footnote(self, canvas: Canvas) -> None:
        buttons = {c.value: self.host.inputs.name_of(c) for c in ACTION_BUTTONS}
        if self._says:
            _coach(canvas, self._says.format(**buttons))
        if self._strayed:
            again = self._steps[self.sitting.number].again.format(**buttons)
            self.footnote(canvas, again, "TRY AGAIN")
        else:
            super().draw_footnote(canvas)


@retained
def _coach(canvas: Canvas, says: str) -> None:
    canvas.frame("button", _COACH)
    canvas.paragraph(says, _COACH.x + 26, _COACH.y + 41, _COACH.w - 48, theme.LABEL, theme.INK)
