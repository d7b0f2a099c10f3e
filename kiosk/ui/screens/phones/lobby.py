"""The lobby: friends scan the code, and the seats fill."""

from collections.abc import Hashable

from kiosk.cabinet.party import seating
from kiosk.cabinet.party.seating import Chair
from kiosk.cabinet.play.setup import Setup
from kiosk.games.protocol import MAX_SEATS
from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen, stick
from kiosk.ui.kit.sound import Music
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.screens.paying import StartButton
from kiosk.ui.screens.phones.invitation import QR_BOX, invitation
from kiosk.ui.widgets import panels, pieces

_WAYS_IN = Box(730, 92, 1150, 300)
_CARDS = Box(730, 416, 1150, 342).columns(MAX_SEATS, 14)
_NO_INTERNET = (
    "Page will not open? If this Wi-Fi has no internet, tell your phone to stay connected, or"
    " turn its mobile data off."
)


def offers_lobby(host: Host) -> bool:
    return bool(host.office.party.line)


class LobbyScreen(Screen):
    name = "lobby"
    patience = 3

    def __init__(self, host: Host, planned: Setup) -> None:
        super().__init__(host)
        self._party, self._game = host.office.party, planned.game.name
        self._party.open_lobby(planned)
        self._cursor, self._beginning = 0, False
        self._start = StartButton(self, Box(730, 850, 1150, 76), "WHEN ALL ARE IN")
        self.timeline.run(self._wait_for_guests())

    def bindings(self) -> Bindings:
        if self._start.spending:
            return {}
        joined = self._party.chairs[self._cursor].key
        return {
            **stick("PICK SEAT", self._move),
            Control.A: Binding("FREE THE SEAT" if joined else "CHANGE SEAT", self._change),
            Control.B: Binding("BACK", lambda: self.host.set_up(self._game), Cue.BACK),
            Control.START: Binding("BEGIN", self._begin, None),
        }

    def focus(self, token: Hashable) -> None:
        assert isinstance(token, int)
        self._cursor = token

    def music(self) -> Music:
        return Music("attract", 0.3 + 0.14 * self._guests)

    def draw(self, canvas: Canvas) -> None:
        panels.heading(canvas, f"{self._game.upper()} WITH FRIENDS", "No app, and no account.")
        invitation(canvas, self._party.url, _WAYS_IN)
        for index, (chair, box) in enumerate(zip(self._party.chairs, _CARDS, strict=False)):
            _card(canvas, chair, box)
            canvas.hotspot(box, Control.A, index)
        panels.cursor(canvas, self.timeline, _CARDS[self._cursor].inset(-5))
        rest = "A phone takes an open seat, or a droid's. No phone? Give a seat to the panel."
        canvas.text(rest, _WAYS_IN.cx, 810, align=CENTRE, room=_WAYS_IN.w)
        canvas.paragraph(_NO_INTERNET, QR_BOX.x, 810, QR_BOX.w, color=theme.DIM, plain=True)
        self._start.draw(canvas)

    @property
    def _guests(self) -> int:
        return sum(bool(chair.key) for chair in self._party.chairs)

    def _move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % MAX_SEATS

    def _change(self) -> None:
        chairs = self._party.chairs
        choices, chair = seating.alternatives(chairs, self._cursor), chairs[self._cursor]
        names = [each.seat and each.seat.name for each in choices]
        after = 0 if chair.key else names.index(chair.seat and chair.seat.name) + 1
        self._party.put(self._cursor, choices[after % len(choices)])

    def _begin(self) -> None:
        self._beginning = True

    def _until_news(self) -> Until:
        party = self._party
        seen = (party.version, party.url)
        return Until(lambda: self._beginning or (party.version, party.url) != seen)

    def _wait_for_guests(self) -> Script:
        party, url = self._party, None
        while True:
            if party.url != url:
                url = party.url
                party.announce_lobby()
            guests = self._guests
            yield self._until_news()
            if self._guests != guests:
                self.host.cue(Cue.JOIN if self._guests > guests else Cue.LEAVE)
            if self._beginning:
                self._beginning = False
                if (yield from self._start.spend(lambda: party.session.begin(party.table()))):
                    return self.host.play()


@retained
def _card(canvas: Canvas, chair: Chair, box: Box) -> None:
    seat = chair.seat
    panels.panel(canvas, box, lit=bool(chair.key))
    if seat is None:
        canvas.icon("ring", box.cx, box.y + 130, theme.LINE, 110)
        name, holder = "OPEN", "Scan to sit"
    else:
        pieces.portrait(canvas, seat.portrait or seat.name, box.cx, box.y + 130, 0.85)
        name, holder = seat.name, "Phone" if chair.key else "Panel" if seat.human else "Droid"
    ink = theme.WHITE if chair.key else theme.HOT if seat else theme.DIM
    canvas.text(name, box.cx, box.bottom - 62, theme.ITEM, ink, CENTRE, box.w - 16, plain=True)
    canvas.text(holder, box.cx, box.bottom - 26, color=theme.DIM, align=CENTRE)
