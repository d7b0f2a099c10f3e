"""Covers the table while the panel passes to the next friend."""

from kiosk.hw.controls import Control
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.widgets import panels, pieces


class HandOverScreen(Screen):
    name = "handover"

    def __init__(self, host: Host, player: str, pause: Binding) -> None:
        super().__init__(host)
        self.accepted = False
        self._player, self._pause = player, pause
        self.guard()  # or the last player's press could uncover the next one's secrets

    def bindings(self) -> Bindings:
        return {Control.A: Binding(f"I AM {self._player}", self._accept), Control.MENU: self._pause}

    def draw(self, canvas: Canvas) -> None:
        box = Box.around(960, 490, 1200, 760)
        panels.panel(canvas, box, lit=True)
        pieces.portrait(canvas, self._player, 960, 340, 1.3)
        canvas.text(f"PASS TO {self._player}", 960, 620, theme.BANNER, align=CENTRE)
        canvas.text("Everyone else: look away.", 960, 706, theme.NAME, theme.WHITE, CENTRE)
        ready = (
            f"{self._player}, press {self.host.inputs.name_of(Control.A)} when only you can see."
        )
        canvas.text(ready, 960, 780, theme.BODY, align=CENTRE)
        canvas.hotspot(box, Control.A)

    def _accept(self) -> None:
        self.accepted = True
        self.host.pop()
