"""A page of the service menu. Each setting says where its value comes from, and can be reset."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kiosk.cabinet.config.settings import Layer
from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.kit.menu import MenuScreen, stacked
from kiosk.ui.kit.screen import Binding, Bindings, Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.rows import Choice, Row, including

BODY = Box(40, 92, 1840, 828)

_ORIGINS = {
    Layer.DEFAULT: "DEFAULT",
    Layer.FILE: "FILE",
    Layer.OPERATOR: "THIS MENU",
    Layer.GUEST: "A PLAYER",
}


@dataclass(frozen=True, slots=True)
class SettingRow(Row):
    keys: tuple[str, ...] = ()  # the settings that it shows


class OperatorScreen(Screen):
    for_operator = True


class ServicePage(OperatorScreen, MenuScreen):
    title: str

    def setting(
        self,
        key: str,
        label: str,
        help: str,
        choices: tuple[Choice, ...],
        then: Callable[[], object] = lambda: None,
    ) -> SettingRow:
        settings = self.host.office.settings

        def choose(value: Any) -> None:
            settings.set(key, value, Layer.OPERATOR)
            then()

        value = settings.get(key)
        return SettingRow(
            label, help, including(choices, Choice(value, str(value))), value, choose, keys=(key,)
        )

    def bindings(self) -> Bindings:
        bindings, row = super().bindings(), self.row
        if isinstance(row, SettingRow) and self._origin(row) in (Layer.OPERATOR, Layer.GUEST):
            bindings[Control.C] = Binding("RESET", lambda: self._reset(row), Cue.BACK)
        return bindings

    def draw(self, canvas: Canvas) -> None:
        rows = self.rows()
        sourced = any(isinstance(row, SettingRow) for row in rows)
        panels.heading(canvas, self.title, "SET BY" if sourced else "")
        panels.panel(canvas, BODY)
        height = min(68, (BODY.h - 28) // len(rows) - 4)
        boxes = stacked(
            Box(BODY.x + 16, BODY.y + 16, BODY.w - (232 if sourced else 32), height), len(rows)
        )
        for row, box in zip(rows, boxes, strict=True):
            if isinstance(row, SettingRow):
                origin = self._origin(row)
                ink = theme.DIM if origin is Layer.DEFAULT else theme.WHITE
                canvas.text(_ORIGINS[origin], box.right + 100, box.cy + 9, theme.LABEL, ink, CENTRE)
        self.draw_rows(canvas, boxes, 480)

    def _origin(self, row: SettingRow) -> Layer:
        return max(map(self.host.office.settings.origin, row.keys), key=list(Layer).index)

    def _reset(self, row: SettingRow) -> None:
        for key in row.keys:
            self.host.office.settings.reset(key, Layer.OPERATOR)
