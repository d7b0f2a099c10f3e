"""The guided first game: a scripted match on the real table, with a coach. It costs no play."""

from collections import deque

from kiosk.cabinet.play.match import Match
from kiosk.games.protocol import Move
from kiosk.games.seats import Proceed
from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import ACTION_BUTTONS, Binding, Bindings, Host
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.timeline import Script, Scripted
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.skin import skin_for
from kiosk.ui.table.table import TableScreen
from kiosk.ui.widgets import panels

_COACH = Box(40, 92, 604, 184)


class GuideTable(TableScreen):
    name = "guide"
    badge = "GUIDE"

    def __init__(self, host: Host, game: str) -> None:
        self._lesson = lesson = skin_for(game).lesson
        super().__init__(host, Match(lesson.setup, host.show_rng))
        self._game, self._steps = game, deque(lesson.steps)
        self._says, self._strayed = "", False

    def next_move(self) -> Scripted[Move]:
        if self.match.actor is None and self.match.next_move() == Proceed():
            yield from self.lead_up()
            return Proceed()
        move, self._says = self._steps[0]
        if self._says and "{a}" not in self._says:  # nothing else would wait for it to be read
            yield from self.confirm("CONTINUE", 0)
        if not self.match.awaits_human:
            yield from self.lead_up()
        while self.match.awaits_human and (yield from self.ask()) != move:
            self._strayed = True
            self.cue(Cue.REFUSAL)
        self._says, self._strayed = "", False
        return self._steps.popleft().move

    def open_prompt(self) -> Prompt:
        prompt = super().open_prompt()
        prompt.lead(self._steps[0].move)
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
            panels.footnote(
                canvas, "In a real game you may. Here, follow the guide.", "GUIDE", lit=True
            )
        else:
            super().draw_footnote(canvas)


@retained
def _coach(canvas: Canvas, says: str) -> None:
    canvas.frame("button", _COACH)
    canvas.paragraph(says, _COACH.x + 26, _COACH.y + 48, _COACH.w - 48, theme.ITEM, theme.INK)
