"""The lobby: friends scan the code, and the seats fill."""

from collections.abc import Hashable

from kiosk.cabinet.party import seating
from kiosk.cabinet.party.seating import Chair
from kiosk.cabinet.play.setup import Seat, Setup
from kiosk.games.protocol import MAX_SEATS
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen, stick
from kiosk.ui.kit.sound import Music
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, TOP, Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.screens.paying import Purpose, StartButton
from kiosk.ui.screens.phones.invitation import LobbyRegions, invitation
from kiosk.ui.screens.regulars.ways import choose_player
from kiosk.ui.widgets import panels, pieces

_NO_INTERNET = msg(
    "Page will not open? If this Wi-Fi has no internet, tell your phone to stay connected, or"
    " turn its mobile data off."
)


class LobbyScreen(Screen):
    name = "lobby"
    patience = 3

    def __init__(self, host: Host, planned: Setup) -> None:
        super().__init__(host)
        self._party, self._game = host.office.party, planned.game.name
        self._party.open_lobby(planned)
        self._planned = planned
        self._cursor, self._beginning = 0, False
        self._start = StartButton(self, planned.game.name, Purpose.LOBBY)
        self.timeline.run(self._wait_for_guests())

    def bindings(self) -> Bindings:
        if self._start.spending:
            return {}
        chair = self._party.chairs[self._cursor]
        joined = chair.key
        return {
            **({Control.C: Binding(msg("NAME"), self._name)} if chair.on_panel else {}),
            **stick(msg("PICK SEAT"), self._move),
            Control.A: Binding(
                msg("FREE THE SEAT") if joined else msg("CHANGE SEAT"), self._change
            ),
            Control.B: Binding(msg("BACK"), lambda: self.host.set_up(self._game), Cue.BACK),
            Control.START: Binding(msg("BEGIN"), self._begin, None),
        }

    def focus(self, token: Hashable) -> None:
        assert isinstance(token, int)
        self._cursor = token

    def music(self) -> Music:
        return Music("attract", 0.3 + 0.14 * self._guests)

    def draw(self, canvas: Canvas) -> None:
        panels.heading(
            canvas,
            msg("{game} WITH FRIENDS", game=self._game.upper()),
            msg("No app, and no account."),
        )
        invitation(canvas, self._party.url)
        at = LobbyRegions.on(canvas)
        cards = at.seats.columns(MAX_SEATS, 14)
        for index, (chair, box) in enumerate(zip(self._party.chairs, cards, strict=False)):
            _card(canvas, chair, box, self._party.is_listening(index))
            canvas.hotspot(box, Control.A, index)
        panels.cursor(canvas, self.timeline, cards[self._cursor].inset(-5))
        rest = msg("A phone takes an open seat, or a droid's. No phone? Give a seat to the panel.")
        canvas.write(rest, at.seat_advice, align=CENTRE)
        canvas.write(_NO_INTERNET, at.wifi_advice, color=theme.DIM, down=TOP, plain=True)
        self._start.draw(canvas, at.start)

    @property
    def _guests(self) -> int:
        return sum(bool(chair.key) for chair in self._party.chairs)

    def _move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % MAX_SEATS

    def _change(self) -> None:
        chairs = self._party.chairs
        choices, chair = seating.alternatives(chairs, self._cursor), chairs[self._cursor]
        names = [each.seat and each.seat.name for each in choices]
        name = names[1] if chair.on_panel else chair.seat and chair.seat.name
        after = 0 if chair.key else names.index(name) + 1
        self._party.put(self._cursor, choices[after % len(choices)])

    def _name(self) -> None:
        party, own = self._party, self._party.chairs[self._cursor].seat

        def sit(person: Seat | None) -> None:
            if own and person and not party.guests.named(person.name):  # a phone may have come
                party.reseat(own, person)

        others = [c.seat for c in party.guests.everyone if c.seat and c.seat != own]
        choose_player(self.host, msg("WHO SITS HERE?"), others, sit)

    def _begin(self) -> None:
        self._beginning = True

    def _until_news(self) -> Until:
        def news() -> object:
            return self._party.chairs, len(self._party.guests.connected), self._party.url

        seen = news()
        return Until(lambda: self._beginning or news() != seen)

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
                if (yield from self._start.spend(lambda: party.begin(self._planned))):
                    return self.host.play()


@retained
def _card(canvas: Canvas, chair: Chair, box: Box, listening: bool) -> None:
    seat = chair.seat
    panels.panel(canvas, box, lit=listening)
    if seat is None:
        canvas.icon("ring", box.cx, box.y + 130, theme.LINE, 110)
        holder = msg("Scan to sit")
    else:
        pieces.portrait(canvas, seat.portrait or seat.name, box.cx, box.y + 130, 0.85)
        phone = msg("Phone") if listening else msg("No signal")
        holder = phone if chair.key else msg("Panel") if seat.human else msg("Droid")
    name = seat.name if seat else msg("OPEN")
    ink = theme.WHITE if chair.key else theme.HOT if seat else theme.DIM
    canvas.write(name, box.inset(8).band(-81, 36), theme.ITEM, ink, CENTRE, plain=True)
    canvas.write(holder, box.inset(8).band(-45, 36), color=theme.DIM, align=CENTRE)
