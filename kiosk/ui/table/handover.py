"""Covers the table while the panel passes to the next friend."""

from kiosk.hw.controls import Control
from kiosk.ui.kit.screen import ACTION_BUTTONS, Binding, Bindings, Host, Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.table.guard import SkipGuard
from kiosk.ui.widgets import panels, pieces


class HandOverScreen(Screen):
    name = "handover"

    def __init__(
        self, host: Host, player: str, face: str, pause: Binding, *, skipping: bool
    ) -> None:
        """`skipping` says that a run of skips is under way at the table."""
        super().__init__(host)
        self.accepted = False
        self._player, self._pause, self._face = player, pause, face
        self._skips = SkipGuard()  # or the last player's press could uncover the next one's secrets
        self._skips.open(0)
        if skipping:
            self._skips.skipped(0)

    def ignores(self, control: Control) -> bool:
        return control in ACTION_BUTTONS and self._skips.ignores(self.timeline.steady_time)

    def bindings(self) -> Bindings:
        return {Control.A: Binding(f"I AM {self._player}", self._accept), Control.MENU: self._pause}

    def draw(self, canvas: Canvas) -> None:
        box = Box.around(960, 490, 1200, 760)
        panels.panel(canvas, box, lit=True)
        pieces.portrait(canvas, self._face, 960, 340, 1.3)
        canvas.text(f"PASS TO {self._player}", 960, 620, theme.BANNER, align=CENTRE, room=1140)
        canvas.text("Everyone else: look away.", 960, 706, theme.NAME, theme.WHITE, CENTRE)
        ready = (
            f"{self._player}, press {self.host.inputs.name_of(Control.A)} when only you can see."
        )
        canvas.text(ready, 960, 780, theme.BODY, align=CENTRE)
        canvas.hotspot(box, Control.A)

    def _accept(self) -> None:
        self.accepted = True
        self.host.pop()
