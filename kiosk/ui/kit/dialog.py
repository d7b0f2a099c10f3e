"""A small menu over the screen beneath, and the question that guards a loss."""

from collections.abc import Callable
from dataclasses import replace

from kiosk.i18n import msg
from kiosk.ui.kit.menu import MenuScreen, stacked
from kiosk.ui.kit.screen import Host
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.rows import Row


class Dialog(MenuScreen):
    see_through = True
    patience = 3
    title: str
    warning = ""

    def draw(self, canvas: Canvas) -> None:
        count, top = len(self.rows()), 190 if self.warning else 136
        box = panels.dialog(canvas, 960 if self.warning else 640, top + 76 * count + 28)
        words = box.inset(30, 0)
        canvas.write(self.title, words.band(32, 80), theme.CALLOUT, align=CENTRE)
        canvas.write(self.warning, words.band(112, 60), theme.BODY, theme.WHITE, CENTRE)
        self.draw_rows(canvas, stacked(box.inset(40, 0).band(top, 68), count, 8))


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
            Row(msg("NO, GO BACK"), msg("Nothing changes."), action=self.host.pop, icon="cross"),
            Row(self._yes, msg("This cannot be undone."), action=self._go_ahead, icon="tick"),
        ]

    def _go_ahead(self) -> None:
        self.host.pop()
        self._action()


class QuitScreen(ConfirmScreen):
    """Its cursor does not wrap, so the presses that reach a Quit row cannot also say yes."""

    def __init__(self, host: Host) -> None:
        super().__init__(
            host, msg("QUIT?"), msg("Any game in progress is kept."), msg("YES, QUIT"), host.quit
        )

    def rows(self) -> list[Row]:
        no, yes = super().rows()
        return [replace(no, plain=True), replace(yes, help=msg("Close the program."), plain=True)]

    def _move(self, step: int) -> None:
        self.cursor = max(step, 0)
