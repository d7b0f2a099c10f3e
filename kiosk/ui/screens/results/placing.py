"""After initials: the score, lit, in its place on the tables."""

from collections.abc import Callable

from kiosk.cabinet.play.scores import Score
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Regions
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.screens.score_tables import draw_scores, fit_to_show

_SECONDS = 8


class _Regions(Regions):
    game, title = Box(40, 40, 1840, 190).down(50, ...)
    tables = tuple(Box(45, 250, 1830, 660).columns(2, 30))


class _Upright(_Regions, shape=Shape.UPRIGHT):
    game, title = Box(40, 20, 1000, 280).down(50, ...)
    tables = tuple(Box(40, 310, 1000, 1360).down(660, 660, gap=40))


class PlacingScreen(Screen):
    name = "placing"

    def __init__(self, host: Host, score: Score, then: Callable[[], None]) -> None:
        super().__init__(host)
        self._then, self._game = then, score.game
        listed = [
            host.office.scores.top(score.game, day, score.in_circuit) for day in (False, True)
        ]
        self._tables = [fit_to_show(host, table) for table in listed]
        self._places = [next((n for n, s in enumerate(t) if s is score), None) for t in listed]
        self.guard()
        self.timeline.run(self._linger())

    def bindings(self) -> Bindings:
        return {Control.A: Binding(msg("DONE"), self._then)}

    def draw(self, canvas: Canvas) -> None:
        at, (ever, today) = _Regions.on(canvas), self._places
        title = msg("HIGH SCORES") if today is None else msg("NUMBER {n} TODAY", n=today + 1)
        if ever is not None:
            title = msg("NUMBER {n} OF ALL TIME", n=ever + 1)
        canvas.write(self._game.upper(), at.game, theme.NAME, theme.DIM, CENTRE)
        canvas.write(title, at.title, theme.BANNER, align=CENTRE)
        for day, (box, table) in enumerate(zip(at.tables, self._tables, strict=True)):
            if table:
                draw_scores(canvas, box, bool(day), table, self._places[day])

    def _linger(self) -> Script:
        yield Wait(_SECONDS)
        self._then()
