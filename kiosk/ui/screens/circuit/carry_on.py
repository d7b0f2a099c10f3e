"""CONTINUE: fifteen seconds in which a play buys the lost table again."""

from kiosk.cabinet.play.circuit import Run
from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.screens.circuit import ladder
from kiosk.ui.screens.paying import StartButton, obstacle, refusal
from kiosk.ui.screens.results.runs import RunOverScreen
from kiosk.ui.screens.speech import Speech
from kiosk.ui.widgets import pieces

_SECONDS, _LATE = 15, 0.25
_DIAL_X, _DIAL_Y, _DIAL_RADIUS = 960, 440, 222
_PLATE, _GLOATER_X = Box(600, 716, 720, 124), 1620
_TITLE, _NUMERAL = theme.BANNER._replace(size=130), theme.BANNER._replace(size=230)


class ContinueScreen(Screen):
    """It counts real seconds, as the idle countdown does, since finding a coin takes them."""

    name = "continue"
    patience = 0  # the count is its own time-out
    pulses_lamps = True

    def __init__(self, host: Host, run: Run, downfall: str = "") -> None:
        """`downfall` says what decided the last game, unless a power cut came between."""
        super().__init__(host)
        self._run, self._downfall, self._winner = run, downfall, ladder.conqueror(run)
        self._start, self._speech = StartButton(self, _PLATE, run.game, ""), Speech(self)
        self._left, self._next_at = _SECONDS, host.real_time + 1
        self._wanted = False
        self.guard()
        self.timeline.run(self._count())

    def bindings(self) -> Bindings:
        if self._start.spending:
            return {}
        return {
            Control.A: Binding("HURRY", self._hurry, None),
            Control.START: Binding("CONTINUE", self._want, None),
        }

    def coin(self, value: int) -> None:
        self._left, self._next_at = _SECONDS, self.host.real_time + 1

    def draw(self, canvas: Canvas) -> None:
        run, winner = self._run, self._winner
        canvas.text("CONTINUE?", 960, 156, _TITLE, align=CENTRE)
        ladder.draw_run(canvas, run, Box(40, 200, 500, 650))
        _dial(canvas, self._left)
        with canvas.at(self._start.shake(canvas), 0):
            _plate(canvas, *self._call())
        canvas.text(
            f"Replay table {run.table}{_from_where(run)}.",
            960,
            884,
            theme.BODY,
            theme.WHITE,
            CENTRE,
        )
        canvas.text("Your winnings start again from zero.", 960, 920, theme.BODY, align=CENTRE)
        canvas.sprite("table-disc", _GLOATER_X, 752, 0.48)
        y = 540 - self._speech.bob(winner)
        pieces.portrait(canvas, winner, _GLOATER_X, y, 2, mood=pieces.Mood.GLOATING)
        self._speech.draw(canvas, Box(1380, 200, 480, 96), _GLOATER_X)
        canvas.text(winner, _GLOATER_X, 850, theme.NAME, theme.WHITE, CENTRE)
        yours, theirs = ladder.games_won(run)
        how = f"won {theirs} games to {yours}" if theirs > 1 else "took the table"
        canvas.text(how, _GLOATER_X, 886, align=CENTRE)
        canvas.text(self._downfall, 960, 968, color=theme.DIM, align=CENTRE, room=1840)

    def _call(self) -> tuple[str, str]:
        till, due = self.host.office.till, obstacle(self.host, self._run.game)
        if refused := refusal(self.host, self._run.game):
            return refused, "NO MORE GAMES"
        if not due:
            return "PRESS START", "FREE PLAY" if till.free_play else "SPENDS 1 PLAY"
        return "INSERT COIN", f"{due} TO CONTINUE"

    def _want(self) -> None:
        self._wanted = True

    def _hurry(self) -> None:
        self._next_at = self.host.real_time
        self._tick()

    def _tick(self) -> None:
        # A late frame does not stretch the count, and time spent in the service menu is not lost.
        self._next_at = max(self._next_at, self.host.real_time - _LATE) + 1
        self._left -= 1
        self.host.sound.play(Cue.COUNTDOWN, _SECONDS - self._left)

    def _is_due(self) -> bool:
        return self.host.real_time >= self._next_at and self.host.health.playable

    def _count(self) -> Script:
        host, session = self.host, self.host.office.session
        host.cue(Cue.CONTINUE)
        self.timeline.later(0.6, lambda: self._speech.say(self._winner, "gloats"))
        while self._left > 0:
            yield Until(lambda: self._wanted or self._left <= 0 or self._is_due())
            if self._wanted:
                self._wanted = False
                if (yield from self._start.spend(session.continue_run)):
                    return host.play()
            elif self._left > 0:
                self._tick()
        return host.show(RunOverScreen(host, self._run, session.abandon()))


def _from_where(run: Run) -> str:
    return " from its first game" if run.circuit.games_to_win > 1 else ""


@retained
def _dial(canvas: Canvas, left: int) -> None:
    canvas.sprite("dial-face", _DIAL_X, _DIAL_Y)
    for second in range(1, _SECONDS + 1):
        with canvas.at(_DIAL_X, _DIAL_Y, angle=(second - 0.5) * 360 / _SECONDS):
            if second > left:
                canvas.sprite("dial-segment-idle", 0, -_DIAL_RADIUS)
            else:
                ink = theme.WHITE if second == left else theme.AMBER
                canvas.sprite("dial-segment", 0, -_DIAL_RADIUS, color=ink)
    canvas.text(str(left), _DIAL_X, _DIAL_Y + 83, _NUMERAL, align=CENTRE, plain=True)


@retained
def _plate(canvas: Canvas, call: str, detail: str) -> None:
    canvas.frame("button", _PLATE)
    canvas.text(call, _PLATE.cx, _PLATE.y + 70, theme.SHOUT, theme.INK, CENTRE, plain=True)
    room = _PLATE.w - 40
    canvas.text(
        detail, _PLATE.cx, _PLATE.y + 107, theme.HEADING, theme.INK, CENTRE, room, plain=True
    )
    canvas.hotspot(_PLATE, Control.START)
