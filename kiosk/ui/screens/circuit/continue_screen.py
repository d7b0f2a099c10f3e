"""CONTINUE: fifteen seconds in which a play buys the lost table again."""

from kiosk.cabinet.play.circuit import Run
from kiosk.cabinet.play.results import Result
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.narration.circuit import games_won
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Page, Regions
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.screens.circuit import ladder
from kiosk.ui.screens.paying import Purpose, StartButton, next_step, refusal
from kiosk.ui.screens.results.runs import RunOverScreen
from kiosk.ui.screens.review.button import ReviewButton, downfall
from kiosk.ui.screens.speech import Speech
from kiosk.ui.widgets import panels, pieces

_SECONDS, _LATE = 15, 0.25
_REVIEW_SECONDS = 60  # the longest that a review holds the count
_DIAL_RADIUS = 222
_TITLE, _NUMERAL = theme.BANNER._replace(size=130), theme.BANNER._replace(size=230)


class _Regions(Regions):
    title = Box(40, 34, 1840, 150)
    run = Box(40, 200, 500, 650)
    dial = Box(710, 190, 500, 500)
    call = Box(600, 716, 720, 124)
    terms = Box(550, 856, 820, 74)
    bubble, gloater, gloater_name = Box(1380, 200, 480, 696).down(96, ..., 78)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    title = Box(40, 34, 1000, 150)
    dial = Box(290, 190, 500, 500)
    call = Box(180, 716, 720, 124)
    terms = Box(40, 856, 1000, 74)
    run = Box(40, 960, 500, 650)
    bubble, gloater, gloater_name = Box(560, 950, 480, 696).down(96, ..., 78)


class ContinueScreen(Screen):
    """It counts real seconds, as the idle countdown does, since finding a coin takes them."""

    name = "continue"
    patience = 0  # the count is its own time-out
    pulses_lamps = True

    def __init__(self, host: Host, run: Run, last: Result | None = None) -> None:
        """`last` is how the last game ended, unless a power cut came between."""
        super().__init__(host)
        self._run, self._downfall, self._winner = run, downfall(last), ladder.last_winner(run)
        self._last, self._review = last, ReviewButton(self, last, _REVIEW_SECONDS)
        self._start, self._speech = StartButton(self, run.game, Purpose.CONTINUE), Speech(self)
        self._left, self._next_at = _SECONDS, host.real_time + 1
        self._wanted = False
        self.guard()
        self.timeline.run(self._count())

    def bindings(self) -> Bindings:
        if self._start.spending:
            return {}
        return {
            Control.A: Binding(msg("HURRY"), self._hurry, None),
            Control.START: Binding(msg("CONTINUE"), self._want, None),
        } | self._review.bindings()

    def coin(self, value: int) -> None:
        self._left, self._next_at = _SECONDS, self.host.real_time + 1

    def draw(self, canvas: Canvas) -> None:
        run, winner, at = self._run, self._winner, _Regions.on(canvas)
        canvas.write(msg("CONTINUE?"), at.title, _TITLE, align=CENTRE)
        ladder.draw_run(canvas, run, at.run)
        _dial(canvas, at.dial, self._left)
        with canvas.at(self._start.shake(canvas), 0):
            panels.call_plate(canvas, at.call, *self._call())
        replay, cost = at.terms.down(..., ...)
        canvas.write(_replay(run), replay, theme.BODY, theme.WHITE, CENTRE)
        canvas.write(
            msg("Your favours stay. Your score starts again."), cost, theme.BODY, align=CENTRE
        )
        x, y = at.gloater.centre
        canvas.sprite("table-disc", x, y + 195, 0.48)
        y -= 17 + self._speech.bob(winner)
        pieces.portrait(canvas, winner, x, y, 2, mood=pieces.Mood.GLOATING)
        self._speech.draw(canvas, at.bubble, x)
        name, how = at.gloater_name.down(..., ...)
        canvas.write(winner, name, theme.NAME, theme.WHITE, CENTRE)
        yours, theirs = games_won(run)
        games = msg("won {theirs} games to {yours}", theirs=theirs, yours=yours)
        canvas.write(games if theirs > 1 else msg("took the table"), how, align=CENTRE)
        canvas.write(self._downfall, Page.on(canvas).notice, color=theme.DIM, align=CENTRE)

    def _call(self) -> tuple[str, str]:
        if reason := refusal(self.host, self._run.game):
            return reason, msg("NO MORE GAMES")
        call = msg("INSERT COIN") if self.host.office.till.due else msg("PRESS START")
        return call, next_step(self.host, Purpose.CONTINUE)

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
        return self.host.real_time >= self._next_at and self.host.office.health.playable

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
        return host.show(RunOverScreen(host, self._run, session.abandon(), self._last))


def _replay(run: Run) -> str:
    if run.room.games_to_win > 1:
        return msg("Replay table {table} from its first game.", table=run.table)
    return msg("Replay table {table}.", table=run.table)


@retained
def _dial(canvas: Canvas, box: Box, left: int) -> None:
    canvas.sprite("dial-face", *box.centre)
    for second in range(1, _SECONDS + 1):
        with canvas.at(*box.centre, angle=(second - 0.5) * 360 / _SECONDS):
            if second > left:
                canvas.sprite("dial-segment-idle", 0, -_DIAL_RADIUS)
            else:
                ink = theme.WHITE if second == left else theme.AMBER
                canvas.sprite("dial-segment", 0, -_DIAL_RADIUS, color=ink)
    canvas.write(str(left), box, _NUMERAL, align=CENTRE, plain=True)
