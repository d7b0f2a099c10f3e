"""Covers the table while the panel passes to the next friend."""

from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.ui.kit.screen import ACTION_BUTTONS, Binding, Bindings, Host, Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Regions
from kiosk.ui.table.guard import SkipGuard
from kiosk.ui.widgets import panels, pieces


class _Regions(Regions):
    card = Box.around(960, 490, 1200, 760)
    portrait, title, warning, instruction = card.pad(30, 40, 30).down(380, 120, 88, 64)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    card = Box.around(540, 860, 1000, 760)
    portrait, title, warning, instruction = card.pad(30, 40, 30).down(380, 120, 88, 64)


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
        accept = Binding(msg("I AM {name}", name=self._player), self._accept)
        return {Control.A: accept, Control.MENU: self._pause}

    def draw(self, canvas: Canvas) -> None:
        at, name, key = _Regions.on(canvas), self._player, self.host.inputs.name_of(Control.A)
        panels.panel(canvas, at.card, lit=True)
        pieces.portrait(canvas, self._face, at.portrait.cx, at.portrait.cy, 1.3)
        canvas.write(msg("PASS TO {name}", name=name), at.title, theme.BANNER, align=CENTRE)
        canvas.write(msg("Everyone else: look away."), at.warning, theme.NAME, theme.WHITE, CENTRE)
        ready = msg("{name}, press {a} when only you can see.", name=name, a=key)
        canvas.write(ready, at.instruction, theme.BODY, align=CENTRE)
        canvas.hotspot(at.card, Control.A)

    def _accept(self) -> None:
        self.accepted = True
        self.host.pop()
