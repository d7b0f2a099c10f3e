"""The latest payments, and putting a guest's plays right."""

from functools import partial

from kiosk.cabinet.money.audit import Extent
from kiosk.cabinet.money.ledger import Reason
from kiosk.cabinet.money.statements import LEDGER_HEADS, REASONS, ledger_line
from kiosk.i18n import msg, plural
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Bindings, stick
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.regions import Page
from kiosk.ui.service.page import ServicePage
from kiosk.ui.service.report import LINES, BooksReport, draw_table
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.rows import Row

_TO_ADD = (Reason.LOST_COIN, Reason.ON_THE_HOUSE, Reason.TESTING)
_TO_TAKE = (Reason.MISTAKE, Reason.MONEY_BACK, Reason.FALSE_COIN)


class LedgerPage(BooksReport):
    name = "service_ledger"
    _first = 0  # counting from the newest

    @property
    def extent(self) -> Extent:
        return Extent(entries=self._first + LINES + 1)

    def bindings(self) -> Bindings:
        return super().bindings() | stick(msg("NEWER / OLDER"), down=self._scroll)

    def draw(self, canvas: Canvas) -> None:
        if (audit := self.audit) is None:
            return
        panels.heading(canvas, msg("LEDGER"), in_hand(audit.plays_available))
        lines = [ledger_line(each, audit.currency) for each in audit.entries[::-1][self._first :]]
        draw_table(canvas, LEDGER_HEADS, lines, Page.on(canvas).body, (3, 2, 4, 2, 1))
        panels.footnote(canvas, msg("Newest first. A coin that is not here was never counted."))

    def _scroll(self, step: int) -> None:
        first = self._first + step * LINES
        if self.audit and 0 <= first < len(self.audit.entries):
            self._first = first
            self.read_again()


class CorrectionsPage(ServicePage):
    name = "service_corrections"
    title = msg("ADD OR TAKE PLAYS")

    def rows(self) -> list[Row]:
        till = self.host.office.till
        help = msg("The ledger keeps each change, with its reason.")
        add, take = msg("Add a play"), msg("Take a play away")
        changes = [(add, till.grant_service_play, _TO_ADD), (take, self._take, _TO_TAKE)]
        return [
            Row(label, help, action=partial(change, reason), note=REASONS[reason])
            for label, change, reasons in changes
            for reason in reasons
        ]

    def aside(self) -> str:
        return in_hand(self.host.office.till.plays)

    def _take(self, reason: Reason) -> None:
        if self.host.office.till.plays:
            self.host.office.till.take_play_away(reason)
        else:
            self.host.cue(Cue.REFUSAL)


def in_hand(plays: int) -> str:
    return plural("{n:,} play in hand", "{n:,} plays in hand", plays)
