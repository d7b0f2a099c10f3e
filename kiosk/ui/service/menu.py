"""The service menu's first page."""

from collections.abc import Callable

from kiosk.hw.controls import Control
from kiosk.ui.kit.dialog import ConfirmScreen
from kiosk.ui.kit.screen import Bindings, Host, Screen
from kiosk.ui.service.audit import AuditPage
from kiosk.ui.service.charts import ChartsPage
from kiosk.ui.service.coin_test import CoinTest
from kiosk.ui.service.collect import CollectionsPage, CollectPage
from kiosk.ui.service.controls import ButtonTest, RemapPage
from kiosk.ui.service.display import DisplayPage
from kiosk.ui.service.health import HealthPage
from kiosk.ui.service.hours import HoursPage
from kiosk.ui.service.page import ServicePage
from kiosk.ui.service.power import PowerPage
from kiosk.ui.service.pricing import PricingPage
from kiosk.ui.service.scores import ScoresPage
from kiosk.ui.service.settings import DefaultsPage, GamesPage
from kiosk.ui.service.sound import SoundPage
from kiosk.ui.widgets.rows import Row

PAGES: tuple[tuple[str, str, Callable[[Host], Screen]], ...] = (
    ("Audits", "Money, plays and games: in total, and by day, device and game.", AuditPage),
    ("Price and free play", "What a play costs.", PricingPage),
    ("Sound and sound test", "The volume, the attract tune, and every cue.", SoundPage),
    ("Games", "Which are offered, and where their set-up opens.", GamesPage),
    ("Default options", "The Table Options that each guest starts with.", DefaultsPage),
    ("Button and lamp test", "See each press, and each lamp in turn.", ButtonTest),
    ("Remap controls", "Give a control another key or button by pressing it.", RemapPage),
    ("Coin test", "Try the acceptors without touching the takings.", CoinTest),
    ("Devices and faults", "What is connected, and what has gone wrong lately.", HealthPage),
    ("Collect", "Empty the cash box, and close the period.", CollectPage),
    ("Collections", "What the box should have held each time, and what it did.", CollectionsPage),
    ("Charts", "Takings by day and by hour, and play by title.", ChartsPage),
    ("Opening hours", "When the cabinet is open, and when it is quiet.", HoursPage),
    ("Screen", "Rotation, overscan and stretch, against a test card.", DisplayPage),
    ("Remove a score", "Take one score off the tables.", ScoresPage),
    ("Shut down or restart", "Stop the whole machine safely.", PowerPage),
)


class ServiceMenu(ServicePage):
    name = "service"
    title = "SERVICE MENU"

    def rows(self) -> list[Row]:
        host, office = self.host, self.host.office
        pages = [self._opening(*page) for page in PAGES]
        return [
            *pages,
            Row(
                "Add a service play",
                "A play on the house, counted apart from money.",
                action=office.till.grant_service_play,
                note=f"{office.till.plays} available",
            ),
            Row(
                "Clear the scores",
                "Empty both games' tables.",
                action=self._asking(
                    "CLEAR SCORES?",
                    "Every high score will be erased.",
                    "YES, CLEAR THEM",
                    office.scores.clear,
                ),
            ),
            Row("Close this menu", "Back to the cabinet.", action=host.pop),
            Row(
                "Exit the kiosk",
                "Stop the program.",
                action=self._asking(
                    "EXIT?", "A deployed cabinet starts again by itself.", "YES, EXIT", host.quit
                ),
            ),
        ]

    def bindings(self) -> Bindings:
        return super().bindings() | dict.fromkeys(
            (Control.B, Control.MENU, Control.SERVICE), self.back("CLOSE")
        )

    def _opening(self, label: str, help: str, page: Callable[[Host], Screen]) -> Row:
        unread = page is HealthPage and self.host.office.faults.notice
        note = "The store was restored: read this" if unread else help
        return Row(label, "", action=lambda: self.host.push(page(self.host)), note=note)

    def _asking(
        self, title: str, warning: str, yes: str, action: Callable[[], None]
    ) -> Callable[[], None]:
        return lambda: self.host.push(ConfirmScreen(self.host, title, warning, yes, action))
