"""Backing up, restoring and exporting, with a USB stick."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from kiosk.cabinet.backup.errands import Offer
from kiosk.cabinet.money.statements import when
from kiosk.errors import UserError
from kiosk.i18n import msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.dialog import ConfirmScreen
from kiosk.ui.kit.screen import Bindings
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, MIDDLE, Canvas, Paragraph
from kiosk.ui.paint.geometry import Shape
from kiosk.ui.paint.regions import Page, Regions, UprightPage
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.service.host import OperatorHost
from kiosk.ui.service.page import ServicePage
from kiosk.ui.widgets.rows import Row

_T = TypeVar("_T")


class _Regions(Regions):
    news = Page.body.band(-400, 380).inset(120, 0)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    news = UprightPage.body.band(-800, 700).inset(40, 0)


class _StickPage(ServicePage):
    """It says how the last errand went, and takes no press while one is under way."""

    def __init__(self, host: OperatorHost, *news: str) -> None:
        super().__init__(host)
        self._news = news

    def bindings(self) -> Bindings:
        return {} if self.timeline.busy else super().bindings()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        lines = (Paragraph(line, theme.BODY, theme.WHITE, gap=12) for line in self._news)
        canvas.flow(_Regions.on(canvas).news, *lines, align=CENTRE, down=MIDDLE)

    def run(self, errand: Callable[[], Future[_T]], then: Callable[[_T], object]) -> None:
        self.timeline.run(self._await(errand(), then))

    @property
    def _parting(self) -> str:
        if self.host.office.stick.unmounted:
            return msg("You can pull the stick out.")
        return msg("This disk is still in use. Leave it in, or eject it from the desktop.")

    def _await(self, errand: Future[_T], then: Callable[[_T], object]) -> Script:
        self._news = (msg("Working. Leave the stick in."),)
        yield Until(errand.done)
        try:
            self._news = (self._parting,)
            then(errand.result())
        except UserError as error:
            self._news = (error.message,)
            self.host.cue(Cue.REFUSAL)


class UsbPage(_StickPage):
    name = "service_usb"
    title = msg("USB STICK")

    def __init__(self, host: OperatorHost) -> None:
        super().__init__(host, msg("Plug in a USB stick, and then choose."))

    def rows(self) -> list[Row]:
        stick = self.host.office.stick
        return [
            Row(
                msg("Back up to the stick"),
                msg("One file holds the books, scores, settings and configuration."),
                action=partial(self.run, stick.back_up, self._written),
            ),
            Row(
                msg("Export the books"),
                msg("A workbook of the days, collections, games and payments."),
                action=partial(self.run, stick.export, self._written),
            ),
            Row(
                msg("Restore from the stick"),
                msg("It says what would change, and asks first."),
                action=partial(self.run, stick.offers, self._found),
            ),
        ]

    def _written(self, file: str) -> None:
        self._news = (msg("{file} is on the stick.", file=file), self._parting)

    def _found(self, offers: list[Offer]) -> None:
        if offers:
            self.host.push(_ChoicePage(self.host, offers))
        else:
            self._news = (msg("There is no backup on this stick."), self._parting)


class _ChoicePage(_StickPage):
    name = "service_backups"
    title = msg("WHICH BACKUP?")

    def __init__(self, host: OperatorHost, offers: list[Offer]) -> None:
        super().__init__(host)
        self._offers = offers

    def rows(self) -> list[Row]:
        help, fetch = msg("Nothing changes yet."), self.host.office.stick.fetch
        return [
            Row(
                when(each.written_at),
                help,
                action=partial(self.run, partial(fetch, each), self._ask),
                note=each.path,
            )
            for each in self._offers
        ]

    def _ask(self, changes: list[str]) -> None:
        self.host.push(_RestorePage(self.host, *changes, self._parting))


class _RestorePage(_StickPage):
    name = "service_restore"
    title = msg("RESTORE")

    def rows(self) -> list[Row]:
        words = (msg("RESTORE?"), msg("The kiosk starts again."), msg("YES, RESTORE"))
        return [
            Row(msg("Go back"), msg("Nothing changes."), action=self.host.pop),
            Row(
                msg("Restore this backup"),
                msg("What it replaces is kept."),
                action=lambda: self.host.push(ConfirmScreen(self.host, *words, self._restore)),
            ),
        ]

    def _restore(self) -> None:
        self.host.office.stick.restore_at_next_start()
        self.host.quit()
