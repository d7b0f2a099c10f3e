"""What the panel may do with the seat of a phone that has gone."""

from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.ui.kit.dialog import Dialog
from kiosk.ui.kit.screen import Bindings, Host, Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.screens.phones.invitation import LobbyRegions, invitation
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.rows import Row


class AbsentScreen(Dialog):
    name = "absent"
    warning = msg("A droid plays this seat until the phone is back.")

    def __init__(self, host: Host, seat: int, player: str) -> None:
        super().__init__(host)
        self._party, self._seat, self._player = host.office.party, seat, player
        self.title = msg("{name} IS AWAY", name=player)
        self.timeline.run(_until_back(host, seat))

    def rows(self) -> list[Row]:
        host = self.host
        return [
            Row(
                msg("LEAVE IT TO THE DROID"),
                msg("Back to the table."),
                action=host.pop,
                icon="arrow",
            ),
            Row(
                msg("PLAY IT FROM THE PANEL"),
                msg("The others look away when its pieces are shown."),
                action=self._take_over,
                icon="ring",
            ),
            Row(
                msg("GIVE IT TO ANOTHER PHONE"),
                msg("Whoever scans the code takes this seat, and its pieces."),
                action=self._offer,
                icon="star",
            ),
        ]

    def _take_over(self) -> None:
        self._party.give_to_panel(self._seat)
        self.host.pop()

    def _offer(self) -> None:
        self.host.pop()
        self.host.push(OfferScreen(self.host, self._seat, self._player))


class OfferScreen(Screen):
    name = "offer"

    def __init__(self, host: Host, seat: int, player: str) -> None:
        super().__init__(host)
        self._party, self._player = host.office.party, player
        self._party.offer(seat)
        self.timeline.run(_until_back(host, seat))

    def bindings(self) -> Bindings:
        return dict.fromkeys((Control.A, Control.B), self.back(msg("CANCEL")))

    def leave(self) -> None:
        self._party.offer(None)

    def draw(self, canvas: Canvas) -> None:
        panels.heading(canvas, msg("TAKE {name}'S SEAT", name=self._player))
        invitation(canvas, self._party.url)
        waiting = msg("The game goes on when a phone has joined.")
        canvas.write(waiting, LobbyRegions.on(canvas).seats.band(0, 108), theme.BODY, align=CENTRE)


def _until_back(host: Host, seat: int) -> Script:
    yield Until(lambda: seat not in host.office.party.away)
    host.pop()
