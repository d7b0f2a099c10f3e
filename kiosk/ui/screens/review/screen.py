"""One guest's review. The stick steps through its moments."""

import math
from functools import partial

from kiosk.cabinet.play.results import Result
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.narration.narrator import narrator_for
from kiosk.narration.review import debrief
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen, stick
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Regions
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.screens.review import graph, moment
from kiosk.ui.table.skin import Picture, skin_for
from kiosk.ui.widgets import panels, pieces

_DRAW, _FILL, _TURN = 0.9, 0.5, 0.9  # seconds: the graph, the figures, and until a rival's hand
_STEPS = 12


class _Regions(Regions):
    verdict, result, face = Box(40, 14, 1840, 110).across(..., 290, 120, gap=16)
    graph, figures = Box(40, 134, 1840, 426).across(..., 440, gap=20)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    verdict = Box(40, 20, 1000, 170)
    graph = Box(40, 200, 1000, 440)
    figures, ending = Box(40, 656, 1000, 400).across(620, ..., gap=20)
    face, result = ending.inset(0, 70).down(150, ...)


class ReviewScreen(Screen):
    name = "review"

    def __init__(self, host: Host, result: Result, seat: int, until: float = math.inf) -> None:
        """It closes itself at `until`, in the host's real time."""
        super().__init__(host)
        self._until = until
        self.timeline.run(_close_at(host, until))
        setup, review = result.setup, result.reviews[seat]
        self._told = debrief(setup.game, review, narrator_for(setup, seat))
        self._skin, self._face = skin_for(setup.game.name), setup.faces[review.end.winner]
        self._recap = self._skin.recap(result.view, setup)
        self._chosen, self._chosen_at = 0, _DRAW

    def bindings(self) -> Bindings:
        bindings = {Control.A: Binding(msg("CONTINUE"), self.host.pop), Control.B: self.back()}
        if recap := self._recap:
            claims = partial(RecapScreen, self.host, recap, self._until)
            bindings[Control.C] = Binding(msg("ALL CLAIMS"), lambda: self.host.push(claims()))
        return bindings | (stick(msg("MOMENT"), self._step) if self._told.highlights[1:] else {})

    def draw(self, canvas: Canvas) -> None:
        told, at = self._told, _Regions.on(canvas)
        canvas.write(told.verdict, at.verdict, theme.CALLOUT)
        canvas.write(told.result, at.result, color=theme.DIM, align=CENTRE)
        pieces.portrait(canvas, self._face, *at.face.centre, 0.5)
        graph.axes(canvas, at.graph, told)
        graph.curve(canvas, at.graph, told.chances, drawn := self._eased(canvas, 0, _DRAW))
        graph.figures(canvas, at.figures, told, self._eased(canvas, _DRAW, _FILL))
        if drawn == 1:
            graph.markers(canvas, at.graph, told, self._chosen)
        self._draw_moment(canvas)

    def _draw_moment(self, canvas: Canvas) -> None:
        told, at = self._told, moment.MomentRegions.on(canvas)
        if not told.highlights:
            panels.panel(canvas, at.panel)
            canvas.write(told.sentence, at.panel.inset(40), theme.NAME, align=CENTRE)
            return
        shown, piece = told.highlights[self._chosen], self._skin.piece
        count = msg("Moment {n} of {count}", n=self._chosen + 1, count=len(told.highlights))
        moment.moment(canvas, shown, count, piece)
        if not self.timeline.lasts(self._chosen_at + _TURN):
            moment.hand(canvas, at.theirs, shown.rival, shown.theirs, piece)

    def _eased(self, canvas: Canvas, begins: float, seconds: float) -> float:
        if canvas.look.reduced_motion:
            return 1
        return round(self.timeline.since(begins, seconds) * _STEPS) / _STEPS

    def _step(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self._told.highlights)
        self._chosen_at = self.timeline.time


class RecapScreen(Screen):
    name = "recap"

    def __init__(self, host: Host, page: Picture, until: float) -> None:
        super().__init__(host)
        self.timeline.run(_close_at(host, until))
        self._page = page

    def bindings(self) -> Bindings:
        return {Control.A: Binding(msg("CONTINUE"), self.host.pop), Control.B: self.back()}

    def draw(self, canvas: Canvas) -> None:
        self._page(canvas)


def _close_at(host: Host, until: float) -> Script:
    yield Until(lambda: host.real_time >= until)
    host.pop()
