"""A small menu over the screen beneath, and the question that guards a loss."""

from collections.abc import Callable
from dataclasses import replace

from kiosk.ui.kit.menu import MenuScreen, stacked
from kiosk.ui.kit.screen import Host
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.rows import Row


class Dialog(MenuScreen):
    see_through = True
    patience = 3
    title: str
    warning = ""

    def draw(self, canvas: Canvas) -> None:
        count, top = len(self.rows()), 190 if self.warning else 136
        box = Box.around(960, 490, 960 if self.warning else 640, top + 76 * count + 28)
        panels.shade(canvas)
        panels.panel(canvas, box, lit=True)
        canvas.text(self.title, 960, box.y + 94, theme.CALLOUT, align=CENTRE, room=box.w - 60)
        canvas.text(self.warning, 960, box.y + 152, theme.BODY, theme.WHITE, CENTRE, box.w - 60)
        self.draw_rows(canvas, stacked(Box(box.x + 40, box.y + top, box.w - 80, 68), count, 8))


class ConfirmScreen(Dialog):
    """It opens on the safe answer."""

    name = "confirm"

    def __init__(
        self, host: Host, title: str, warning: str, yes: str, action: Callable[[], None]
    ) -> None:
        super().__init__(host)
        self.title, self.warning = title, warning
        self._yes, self._action = yes, action

    def rows(self) -> list[Row]:
        return [
            Row("NO, GO BACK", "Nothing changes.", action=self.host.pop, icon="cross"),
            Row(self._yes, "This cannot be undone.", action=self._go_ahead, icon="tick"),
        ]

    def _go_ahead(self) -> None:
        self.host.pop()
        self._action()


class QuitScreen(ConfirmScreen):
    """Its cursor does not wrap, so the presses that reach a Quit row cannot also say yes."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, "QUIT?", "Any game in progress is kept.", "YES, QUIT", host.quit)

    def rows(self) -> list[Row]:
        no, yes = super().rows()
        return [replace(no, plain=True), replace(yes, help="Close the program.", plain=True)]

    def _move(self, step: int) -> None:
        self.cursor = max(step, 0)
