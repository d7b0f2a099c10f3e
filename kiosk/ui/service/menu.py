"""The service menu's first page."""

from collections.abc import Callable

from kiosk.cabinet.money.statements import free_play_line
from kiosk.hw.controls import Control
from kiosk.i18n import joined, msg
from kiosk.ui.kit.dialog import ConfirmScreen
from kiosk.ui.kit.screen import Bindings, Screen, stick
from kiosk.ui.paint.geometry import Box
from kiosk.ui.service.audit import AuditPage
from kiosk.ui.service.cards import CardsPage
from kiosk.ui.service.charts import ChartsPage
from kiosk.ui.service.coin_test import CoinTest
from kiosk.ui.service.collect import CollectionsPage, CollectPage
from kiosk.ui.service.controls import ButtonTest, RemapPage
from kiosk.ui.service.display import DisplayPage
from kiosk.ui.service.health import HealthPage
from kiosk.ui.service.host import OperatorHost
from kiosk.ui.service.hours import HoursPage
from kiosk.ui.service.ledger import CorrectionsPage, LedgerPage, in_hand
from kiosk.ui.service.page import ServicePage
from kiosk.ui.service.pin import PinPage, PinScreen
from kiosk.ui.service.power import PowerPage
from kiosk.ui.service.pricing import PricingPage
from kiosk.ui.service.scores import ScoresPage
from kiosk.ui.service.settings import DefaultsPage, GamesPage
from kiosk.ui.service.sound import SoundPage
from kiosk.ui.service.usb import UsbPage
from kiosk.ui.widgets.rows import Row

PAGES: tuple[tuple[str, str, Callable[[OperatorHost], Screen]], ...] = (
    (
        msg("Audits"),
        msg("Money, plays and games: in total, and by day, device and game."),
        AuditPage,
    ),
    (msg("Price and free play"), msg("What a play costs."), PricingPage),
    (msg("Sound and sound test"), msg("The volume, the attract tune, and every cue."), SoundPage),
    (msg("Games"), msg("Which are offered, and where their set-up opens."), GamesPage),
    (msg("Default options"), msg("The Table Options that each guest starts with."), DefaultsPage),
    (msg("Button and lamp test"), msg("See each press, and each lamp in turn."), ButtonTest),
    (msg("Remap controls"), msg("Give a control another key or button by pressing it."), RemapPage),
    (msg("Coin test"), msg("Try the acceptors without touching the takings."), CoinTest),
    (
        msg("Devices and faults"),
        msg("What is connected, and what has gone wrong lately."),
        HealthPage,
    ),
    (msg("Collect"), msg("Empty the cash box, and close the period."), CollectPage),
    (
        msg("Collections"),
        msg("What the box should have held each time, and what it did."),
        CollectionsPage,
    ),
    (msg("Charts"), msg("Takings by day and by hour, and play by title."), ChartsPage),
    (msg("Opening hours"), msg("When the cabinet is open, and when it is quiet."), HoursPage),
    (msg("Screen"), msg("Rotation, overscan and stretch, against a test card."), DisplayPage),
    (msg("Remove a score"), msg("Take one score off the tables."), ScoresPage),
    (msg("Shut down or restart"), msg("Stop the whole machine safely."), PowerPage),
    (msg("Ledger"), msg("The latest payments, refunds and corrections, one by one."), LedgerPage),
    (msg("USB stick"), msg("Back up, restore, and export the books."), UsbPage),
    (msg("Service PIN"), msg("Set or change the PIN that this menu asks for."), PinPage),
    (msg("Add or take plays"), msg("Put a guest's plays right, with a reason."), CorrectionsPage),
    (msg("Erase a card"), msg("Make the cabinet forget one regular."), CardsPage),
)
BOOKS_PAGES = (AuditPage, CollectPage, CollectionsPage, ChartsPage, LedgerPage)


def open_service(host: OperatorHost) -> None:
    cabinet = host.config.cabinet
    if pin := cabinet.service_pin:
        title = msg("OPERATOR'S PIN")
        host.push(PinScreen.asking(host, title, pin, lambda: host.push(ServiceMenu(host))))
    elif cabinet.shuts_service:
        host.office.health.announce(
            msg("The service menu is shut: set cabinet.service_pin."), host.real_time
        )
    else:
        host.push(ServiceMenu(host))


class ServiceMenu(ServicePage):
    name = "service"
    title = msg("SERVICE MENU")

    def rows(self) -> list[Row]:
        host, office = self.host, self.host.office
        pages = [self._opening(*page) for page in PAGES]
        return [
            *pages,
            Row(
                msg("Add a service play"),
                msg("A play on the house, counted apart from money."),
                action=office.till.grant_service_play,
                note=in_hand(office.till.plays),
            ),
            Row(
                msg("Clear the scores"),
                msg("Empty both games' tables."),
                action=self._asking(
                    msg("CLEAR SCORES?"),
                    msg("Every high score will be erased."),
                    msg("YES, CLEAR THEM"),
                    office.scores.clear,
                ),
            ),
            Row(msg("Close this menu"), msg("Back to the cabinet."), action=host.pop),
            Row(
                msg("Exit the kiosk"),
                msg("Stop the program."),
                action=self._asking(
                    msg("EXIT?"),
                    msg("A deployed cabinet starts again by itself."),
                    msg("YES, EXIT"),
                    host.quit,
                ),
            ),
        ]

    def bindings(self) -> Bindings:
        close = dict.fromkeys((Control.B, Control.MENU, Control.SERVICE), self.back(msg("CLOSE")))
        return super().bindings() | stick(msg("CHOOSE"), self._cross) | close

    def aside(self) -> str:
        return joined(
            (self.host.config.cabinet.name or "", free_play_line(self.host.office.till.free)), "   "
        )

    def row_boxes(self, room: Box, count: int) -> list[Box]:
        left, right = (
            ServicePage.row_boxes(self, half, self._column) for half in room.columns(2, 16)
        )
        return [*left, *right][:count]

    @property
    def _column(self) -> int:
        return (len(self.rows()) + 1) // 2

    def _cross(self, step: int) -> None:
        self.cursor = min(
            self.cursor % self._column + self._column * (step > 0), len(self.rows()) - 1
        )

    def _opening(self, label: str, help: str, page: Callable[[OperatorHost], Screen]) -> Row:
        unread = page is HealthPage and self.host.office.faults.notice
        note = msg("Read this") if unread else ""
        return Row(
            label,
            msg("The books may be incomplete.") if unread else help,
            action=lambda: self.host.push(page(self.host)),
            note=note,
        )

    def _asking(
        self, title: str, warning: str, yes: str, action: Callable[[], None]
    ) -> Callable[[], None]:
        return lambda: self.host.push(ConfirmScreen(self.host, title, warning, yes, action))
