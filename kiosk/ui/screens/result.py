"""After a game: who won, the scores, and the way to a rematch."""

from collections.abc import Callable

from kiosk.cabinet.play.results import Result
from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas
from kiosk.ui.paint.geometry import Box, ease_out, spread
from kiosk.ui.screens.initials import InitialsScreen
from kiosk.ui.screens.paying import StartButton
from kiosk.ui.table.skin import Picture, skin_for
from kiosk.ui.table.words import does
from kiosk.ui.widgets import panels, pieces


class ResultScreen(Screen):
    name = "result"

    def __init__(self, host: Host, result: Result) -> None:
        super().__init__(host)
        assert result.view.winner is not None
        self._setup = setup = result.setup
        self._game, self._skin = setup.game.name, skin_for(setup.game.name)
        self._view, self._winner = result.view, result.view.winner
        self._names = tuple(seat.name for seat in setup.seats)
        self._points = {seat: card.total for seat, card in result.standings.cards.items()}
        self._unsigned = list(result.standings.listed.values())
        self._start = StartButton(self, Box(460, 880, 1000, 72), "FOR A REMATCH")
        self.guard()

    def bindings(self) -> Bindings:
        if self.timeline.busy:
            return {}
        return {
            Control.A: Binding("CONTINUE", self._recap),
            Control.START: self._start.binding("REMATCH", self._setup),
        }

    def draw(self, canvas: Canvas) -> None:
        winner = self._names[self._winner]
        panels.logo(canvas, self._game, 960, 60, 0.42)
        canvas.text(f"{does(winner, 'win').upper()}!", 960, 200, theme.BANNER, align=CENTRE)
        canvas.sprite("table-disc", 380, 690, 0.62)
        with canvas.at(380, 510, zoom=0.8 + 0.2 * ease_out(self.timeline.since(0, 0.4))):
            pieces.portrait(canvas, winner, 0, 0, 1.6)
        pieces.chips(canvas, self._view.credits[self._winner], 380, 730, 0.8, 480)
        self._draw_standings(canvas, Box(760, 260, 1080, 580))
        self._start.draw(canvas)

    def _draw_standings(self, canvas: Canvas, box: Box) -> None:
        title = f"ROUND {self._view.round} · {self._setup.difficulty.upper()}"
        panels.panel(canvas, box, title)
        canvas.text("SCORE", box.right - 40, box.y + 40, theme.HEADING, theme.AMBER, RIGHT)
        standings = [self._skin.standing(self._view, seat) for seat in range(len(self._names))]
        seats = sorted(
            range(len(standings)), key=lambda s: (s != self._winner, standings[s].behind)
        )
        how = "Points come from winning, harder and more droids, and sharp play."
        canvas.text(how, box.cx, box.bottom - 22, color=theme.DIM, align=CENTRE)
        counted = ease_out(self.timeline.since(0.3, 1))
        for seat, y in zip(seats, spread(box.cy + 2, len(seats), 92), strict=True):
            won = seat == self._winner
            if won:
                canvas.fill(Box(box.x + 3, y - 44, box.w - 6, 88), theme.AMBER, 0.13)
                canvas.icon("star", box.x + 44, y, theme.WHITE, 34)
            pieces.portrait(canvas, self._names[seat], box.x + 124, y, 0.4)
            canvas.text(
                self._names[seat],
                box.x + 190,
                y + 12,
                theme.NAME,
                theme.WHITE if won else theme.HOT,
            )
            standing = standings[seat].text
            canvas.text(
                standing, box.x + 380, y + 10, theme.BODY, theme.HOT if won else theme.DIM, room=470
            )
            if seat in self._points:
                points = f"{round(self._points[seat] * counted):,}"
                canvas.text(points, box.right - 40, y + 12, theme.NAME, theme.WHITE, RIGHT)

    def _recap(self) -> None:
        if page := self._skin.recap(self._view, self._names):
            self.host.push(RecapScreen(self.host, page, self._sign))
        else:
            self._sign()

    def _sign(self) -> None:
        if self._unsigned:
            self.host.cue(Cue.HIGH_SCORE)
            self.host.push(InitialsScreen(self.host, self._unsigned.pop(0), self._sign))
        else:
            self.host.home(self._game)


class RecapScreen(Screen):
    name = "recap"

    def __init__(self, host: Host, page: Picture, then: Callable[[], None]) -> None:
        super().__init__(host)
        self._page, self._then = page, then

    def bindings(self) -> Bindings:
        return {Control.A: Binding("CONTINUE", self._then), Control.B: self.back()}

    def draw(self, canvas: Canvas) -> None:
        self._page(canvas)
