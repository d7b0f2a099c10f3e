"""Three letters for the score table, entered on the stick."""

import string
from collections.abc import Callable

from kiosk.cabinet.play.scores import Score
from kiosk.ui.kit.screen import Host
from kiosk.ui.kit.wheels import WheelsScreen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.widgets import panels


class InitialsScreen(WheelsScreen):
    name = "initials"

    def __init__(self, host: Host, score: Score, then: Callable[[], None]) -> None:
        super().__init__(host, string.ascii_uppercase + string.digits, 3)
        self._score, self._then = score, then

    def submit(self) -> None:
        self.host.office.scores.sign(self._score, self.entry)
        self.host.pop()
        self._then()

    def draw(self, canvas: Canvas) -> None:
        whose = "" if self._score.initials == "YOU" else f" FOR {self._score.initials}"
        canvas.text(f"HIGH SCORE{whose}", 960, 190, theme.BANNER, align=CENTRE)
        canvas.text(f"{self._score.points:,}", 960, 320, theme.HUGE, theme.WHITE, CENTRE)
        panels.panel(canvas, Box(560, 390, 800, 480), "YOUR INITIALS", "HERO", lit=True)
        self.draw_wheels(canvas, 656)
        panels.footnote(
            canvas, "Up and down turn a letter. Scores are for glory: they buy nothing."
        )
