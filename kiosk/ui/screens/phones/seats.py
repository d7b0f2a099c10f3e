"""What the panel may do with a seat that no phone is playing."""

from functools import partial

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

_BACK = msg("Back to the table.")


def open_seats(host: Host, names: tuple[str, ...]) -> None:
    """A phone that asks for a seat is answered first."""
    party = host.office.party
    if claims := party.guests.claims:
        key, seat = next(iter(claims.items()))
        host.push(ClaimScreen(host, key, names[seat]))
    elif (seats := party.unattended)[1:]:
        host.push(WhoseSeatScreen(host, {seat: names[seat] for seat in seats}))
    elif seats:
        host.push(AbsentScreen(host, seats[0], names[seats[0]]))


class WhoseSeatScreen(Dialog):
    name = "seats"
    title = msg("WHOSE SEAT?")

    def __init__(self, host: Host, players: dict[int, str]) -> None:
        super().__init__(host)
        self._players = players

    def rows(self) -> list[Row]:
        help = msg("Choose who plays this seat.")
        return [
            Row(name, help, action=partial(self._open, seat), icon="arrow", plain=True)
            for seat, name in self._players.items()
        ]

    def _open(self, seat: int) -> None:
        self.host.pop()
        self.host.push(AbsentScreen(self.host, seat, self._players[seat]))


class AbsentScreen(Dialog):
    name = "absent"

    def __init__(self, host: Host, seat: int, player: str) -> None:
        super().__init__(host)
        self._party, self._seat, self._player = host.office.party, seat, player
        self._chair = self._party.chairs[seat]
        if self._chair.on_panel:
            self.title = msg("{name}'S SEAT", name=player)
            self.warning = msg("This seat is played from the panel.")
        else:
            self.title = msg("{name} IS AWAY", name=player)
            self.warning = msg("A droid plays this seat until the phone is back.")
        self.timeline.run(self._until_back())

    def rows(self) -> list[Row]:
        on_panel, offer = (
            self._chair.on_panel,
            msg("Whoever scans the code takes this seat, and its pieces."),
        )
        stay = msg("KEEP IT AT THE PANEL") if on_panel else msg("LEAVE IT TO THE DROID")
        rows = [Row(stay, _BACK, action=self.host.pop, icon="arrow")]
        if not on_panel:
            help = msg("The others look away when its pieces are shown.")
            rows.append(Row(msg("PLAY IT FROM THE PANEL"), help, action=self._lend, icon="ring"))
        elif self._chair.key:
            help = msg("The phone that had it plays on.")
            rows.append(Row(msg("GIVE IT BACK"), help, action=self._lend, icon="ring"))
        return [*rows, Row(msg("GIVE IT TO ANOTHER PHONE"), offer, action=self._offer, icon="star")]

    def _lend(self) -> None:
        self._party.lend(self._seat, to_panel=not self._chair.on_panel)
        self.host.pop()

    def _offer(self) -> None:
        self.host.pop()
        self.host.push(OfferScreen(self.host, self._seat, self._player))

    def _until_back(self) -> Script:
        yield Until(lambda: self._seat not in self._party.unattended)
        self.host.pop()


class ClaimScreen(Dialog):
    """It opens on the safe answer, since the seat comes with its hand."""

    name = "claim"

    def __init__(self, host: Host, key: str, player: str) -> None:
        super().__init__(host)
        self._key = key
        self.title = msg("IS IT {name}?", name=player)
        self.warning = msg("A new phone asks for this seat and its pieces.")

    def rows(self) -> list[Row]:
        no, yes = (partial(self._answer, granted=granted) for granted in (False, True))
        return [
            Row(msg("NO, IT IS NOT"), msg("Nothing changes."), action=no, icon="cross"),
            Row(msg("YES, LET THEM IN"), msg("That phone plays on."), action=yes, icon="tick"),
        ]

    def _answer(self, *, granted: bool) -> None:
        self.host.office.party.answer_claim(self._key, granted=granted)
        self.host.pop()


class OfferScreen(Screen):
    name = "offer"

    def __init__(self, host: Host, seat: int, player: str) -> None:
        super().__init__(host)
        self._party, self._player = host.office.party, player
        self._party.offered = seat
        self.timeline.run(self._until_taken())

    def bindings(self) -> Bindings:
        return dict.fromkeys((Control.A, Control.B), self.back(msg("CANCEL")))

    def leave(self) -> None:
        self._party.offered = None

    def draw(self, canvas: Canvas) -> None:
        panels.heading(canvas, msg("TAKE {name}'S SEAT", name=self._player))
        invitation(canvas, self._party.url)
        waiting = msg("The game goes on when a phone has joined.")
        canvas.write(waiting, LobbyRegions.on(canvas).seats.band(0, 108), theme.BODY, align=CENTRE)

    def _until_taken(self) -> Script:
        yield Until(lambda: self._party.offered is None)
        self.host.pop()
