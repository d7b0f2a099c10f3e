"""The PIN that guards the service menu: asking for it, and changing it."""

import string
from collections.abc import Callable

from kiosk.cabinet.config.pin import length_of, matches
from kiosk.cabinet.config.settings import Layer
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Bindings
from kiosk.ui.kit.wheels import WheelsScreen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Shape
from kiosk.ui.paint.regions import Page, Regions, UprightPage
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.service.host import OperatorHost
from kiosk.ui.service.page import ServicePage, SettingRow
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.rows import Row, named

_KEY = "cabinet.service_pin"
_PENALTY = 3  # seconds for which a wrong PIN blocks the next try
_LENGTHS = range(4, 9)


class _Regions(Regions):
    title, wheels = Page.body.pad(top=88, bottom=60).down(100, ..., gap=0)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    title, wheels = UprightPage.body.inset(0, 380).down(220, ...)


class PinScreen(WheelsScreen):
    """It hands on what is entered, and calls that wrong unless `accept` takes it."""

    name = "pin"
    for_operator = True

    def __init__(
        self, host: OperatorHost, title: str, length: int, accept: Callable[[str], bool]
    ) -> None:
        super().__init__(host, string.digits, length)
        self._title, self._accept = title, accept

    @classmethod
    def asking(
        cls, host: OperatorHost, title: str, pin: str, then: Callable[[], object]
    ) -> "PinScreen":
        def accept(entry: str) -> bool:
            if right := matches(entry, pin):
                host.pop()
                then()
            return right

        return cls(host, title, length_of(pin), accept)

    def bindings(self) -> Bindings:
        leave = dict.fromkeys((Control.B, Control.MENU), self.back(msg("CANCEL")))
        return {} if self.timeline.busy else leave | super().bindings()

    def submit(self) -> None:
        if not self._accept(self.entry):
            self.timeline.run(self._refuse())

    def draw(self, canvas: Canvas) -> None:
        at, title = _Regions.on(canvas), msg("WRONG PIN") if self.timeline.busy else self._title
        canvas.write(title, at.title, theme.BANNER, align=CENTRE)
        self.draw_wheels(canvas, at.wheels, secret=True)
        panels.footnote(canvas, msg("Up and down turn a digit."))

    def _refuse(self) -> Script:
        self.host.cue(Cue.REFUSAL)
        until = self.host.real_time + _PENALTY
        yield Until(lambda: self.host.real_time >= until)
        self.host.pop()


class PinPage(ServicePage):
    name = "service_new_pin"
    title = msg("SERVICE PIN")

    def __init__(self, host: OperatorHost) -> None:
        super().__init__(host)
        self._length = length_of(host.config.cabinet.service_pin or "") or _LENGTHS[0]
        self._news = ""

    def rows(self) -> list[Row]:
        is_set = self.host.config.cabinet.service_pin
        help = msg("If it is forgotten, a new PIN in the configuration file takes its place.")
        return [
            SettingRow(
                msg("Set a new PIN"),
                self._news or help,
                action=self._ask,
                note=msg("This menu asks for a PIN") if is_set else msg("There is no PIN"),
                keys=(_KEY,),
            ),
            Row(
                msg("Digits"),
                msg("How long the new PIN is."),
                named(_LENGTHS),
                self._length,
                self._resize,
            ),
        ]

    def _resize(self, length: int) -> None:
        self._length = length

    def _ask(self) -> None:
        self.host.push(PinScreen(self.host, msg("THE NEW PIN"), self._length, self._ask_again))

    def _ask_again(self, pin: str) -> bool:
        self.host.pop()
        self.host.push(PinScreen.asking(self.host, msg("ONCE MORE"), pin, lambda: self._keep(pin)))
        return True

    def _keep(self, pin: str) -> None:
        self.host.office.settings.set(_KEY, pin, Layer.OPERATOR)
        self._news = msg("The PIN is changed.")

    def _reset(self, row: SettingRow) -> None:
        """A locked cabinet with no PIN would keep its own operator out."""
        pin = self.host.config.cabinet.service_pin
        super()._reset(row)
        if pin and self.host.config.cabinet.shuts_service:
            self._keep(pin)
            self._news = msg("The file has no PIN, so this one stays.")
