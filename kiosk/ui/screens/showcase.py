"""What the attract loop shows between marquees. Any button wakes it."""

from collections.abc import Callable
from datetime import date

from kiosk.cabinet.events import GameOver, GameStarted
from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.scores import Score
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.cabinet.play.sitting import Sitting
from kiosk.games.registry import GAMES
from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen, any_button, stick
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, retained
from kiosk.ui.paint.geometry import CANVAS, Box, ease_out
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.screens.paying import invitation
from kiosk.ui.table.skin import skin_for
from kiosk.ui.table.table import TableScreen
from kiosk.ui.widgets import panels

_LONGEST_DEMO = 300  # seconds


def neighbour(host: Host, game: str, step: int) -> str:
    """The game that is offered before or after this one."""
    offered = host.config.games
    return offered[(offered.index(game) + step) % len(offered)] if game in offered else offered[0]


def _waking(host: Host, game: str) -> Bindings:
    return {
        **any_button(lambda: host.home(game), "WAKE"),
        **stick("PICK GAME", lambda step: host.home(neighbour(host, game, step))),
        Control.START: Binding("PLAY", lambda: host.set_up(neighbour(host, game, 0))),
    }


class _Poster(Screen):
    """A page with no strip, so that no part of the screen stays lit all through the loop."""

    patience = 0
    shows_strip = False
    seconds: float

    def __init__(self, host: Host, game: str, then: Callable[[], None]) -> None:
        super().__init__(host)
        self.game = game
        self.timeline.run(self._linger(then))

    def bindings(self) -> Bindings:
        return _waking(self.host, self.game)

    def coin(self, value: int) -> None:
        self.host.home(self.game)

    def frame(self, canvas: Canvas, subtitle: str) -> None:
        canvas.hotspot(CANVAS, Control.A)
        panels.logo(canvas, self.game, 960, 96, 0.72)
        canvas.text(subtitle, 960, 200, theme.LEAD, align=CENTRE)
        call, breath = "  ·  ".join(invitation(self.host)), self.timeline.wave(1.6)
        panels.start_button(canvas, Box(440, 962, 1040, 76), call, breath)

    def _linger(self, then: Callable[[], None]) -> Script:
        yield Wait(self.seconds)
        then()


class HowToScreen(_Poster):
    name = "howto"
    seconds = 14

    def draw(self, canvas: Canvas) -> None:
        self.frame(canvas, "HOW TO PLAY")
        tips = skin_for(self.game).tips
        for index, box in enumerate(Box(40, 250, 1840, 660).columns(len(tips), 32)):
            shown = ease_out(self.timeline.since(0.7 * index, 0.4))
            with canvas.at(0, round(40 * (1 - shown)), alpha=shown):
                _tip(canvas, self.game, index, box)


@retained
def _tip(canvas: Canvas, game: str, index: int, box: Box) -> None:
    tip = skin_for(game).tips[index]
    panels.panel(canvas, box)
    canvas.text(f"{index + 1}  {tip.title}", box.cx, box.y + 84, theme.TITLE, align=CENTRE)
    with canvas.at(box.cx, box.y + 290):
        tip.picture(canvas)
    canvas.paragraph(tip.text, box.cx, box.y + 520, box.w - 70, theme.BODY, align=CENTRE)


class ScoresScreen(_Poster):
    name = "scores"
    seconds = 9

    def draw(self, canvas: Canvas) -> None:
        self.frame(canvas, "HIGH SCORES")
        for today, box in enumerate(Box(200, 250, 1520, 660).columns(2, 40)):
            scores = self.host.office.scores.top(self.game, today=bool(today))
            _score_table(canvas, box, "TODAY" if today else "ALL TIME", tuple(scores))


@retained
def _score_table(canvas: Canvas, box: Box, title: str, scores: tuple[Score, ...]) -> None:
    panels.panel(canvas, box, title, "HEROES", lit=title == "TODAY")
    for place in range(10):
        y, color = box.y + 110 + 57 * place, theme.HOT if place else theme.WHITE
        canvas.text(str(place + 1), box.x + 96, y, theme.NAME, theme.DIM, RIGHT)
        if place >= len(scores):
            canvas.fill(Box(box.x + 140, y - 13, 60, 3), theme.LINE)
            continue
        score = scores[place]
        canvas.text(score.initials, box.x + 140, y, theme.NAME, color)
        canvas.text(f"{date.fromisoformat(score.day):%d %b}", box.x + 330, y, color=theme.DIM)
        canvas.text(f"{score.points:,}", box.right - 40, y, theme.NAME, color, RIGHT)


class DemoTable(TableScreen):
    """Four droids play a short game by the real rules, seen over the shoulder of the first."""

    name = "demo"
    patience = 0
    badge = "DEMO"
    demo = True

    def __init__(self, host: Host, game: str, then: Callable[[], None], *, heard: bool) -> None:
        setup = Setup(GAMES[game], skin_for(game).demo_rules, seat_table(0, 4))
        super().__init__(host, Sitting(Match(setup, host.show_rng)))
        self._game, self._then, self._heard = game, then, heard
        self.announce(GameStarted(game, demo=True))

    def bindings(self) -> Bindings:
        return _waking(self.host, self._game)

    def coin(self, value: int) -> None:
        self.host.home(self._game)

    def cue(self, cue: Cue) -> None:
        if self._heard:  # a demo that nobody asked for does not chatter at an empty room
            super().cue(cue)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.hotspot(CANVAS, Control.A)

    def draw_footnote(self, canvas: Canvas) -> None:
        call, detail = invitation(self.host)
        panels.footnote(canvas, detail, call, lit=True, plain=True)

    def is_over(self) -> bool:
        return super().is_over() or self.timeline.time > _LONGEST_DEMO

    def end(self) -> Script:
        if (winner := self.sitting.winner) is not None:
            self.announce(GameOver(self._game, True, self.names[winner]))
        yield Wait(1)
        self._then()
