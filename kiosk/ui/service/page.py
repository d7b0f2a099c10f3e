"""A page of the service menu. Each setting says where its value comes from, and can be reset."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kiosk.cabinet.config.settings import Layer
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.menu import MenuScreen, stacked
from kiosk.ui.kit.screen import Binding, Bindings, Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.regions import Page
from kiosk.ui.service.host import OperatorHost
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.rows import Choice, Row, including

_ORIGINS = {
    Layer.DEFAULT: msg("DEFAULT"),
    Layer.FILE: msg("FILE"),
    Layer.OPERATOR: msg("THIS MENU"),
    Layer.GUEST: msg("A PLAYER"),
}


@dataclass(frozen=True, slots=True)
class SettingRow(Row):
    keys: tuple[str, ...] = ()  # the settings that it shows


class OperatorScreen(Screen):
    for_operator = True
    host: OperatorHost

    def __init__(self, host: OperatorHost) -> None:
        super().__init__(host)


class ServicePage(OperatorScreen, MenuScreen):
    label_share = 0.5  # of a narrow row, before its values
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
            bindings[Control.C] = Binding(msg("RESET"), lambda: self._reset(row), Cue.BACK)
        return bindings

    def aside(self) -> str:
        return msg("SET BY") if any(isinstance(row, SettingRow) for row in self.rows()) else ""

    def row_boxes(self, room: Box, count: int) -> list[Box]:
        return stacked(room.band(0, min(room.h // 11.7, 104, (room.h + 4) // count - 4)), count)

    def draw(self, canvas: Canvas) -> None:
        rows, body = self.rows(), Page.on(canvas).body
        panels.heading(canvas, self.title, self.aside())
        panels.panel(canvas, body)
        room = body.inset(16)
        if any(isinstance(row, SettingRow) for row in rows):
            room, origins = room.across(..., 200)
        boxes = self.row_boxes(room, len(rows))
        for row, box in zip(rows, boxes, strict=True):
            if isinstance(row, SettingRow):
                origin, cell = self._origin(row), origins._replace(y=box.y, h=box.h).pad(8)
                ink = theme.DIM if origin is Layer.DEFAULT else theme.WHITE
                canvas.write(_ORIGINS[origin], cell, theme.LABEL, ink, CENTRE)
        self.draw_rows(canvas, boxes, min(480, room.w * self.label_share))

    def _origin(self, row: SettingRow) -> Layer:
        return max(map(self.host.office.settings.origin, row.keys), key=list(Layer).index)

    def _reset(self, row: SettingRow) -> None:
        for key in row.keys:
            self.host.office.settings.reset(key, Layer.OPERATOR)
