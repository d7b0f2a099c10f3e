"""What the knockout's screens share."""

from kiosk.cabinet.regulars.knockout import Knockout
from kiosk.i18n import msg
from kiosk.ui.kit.dialog import Dialog
from kiosk.ui.kit.screen import Host, Screen
from kiosk.ui.kit.sound import Music
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.widgets import people
from kiosk.ui.widgets.rows import Row

ABOUT = msg("From 4 to 16 names are drawn into heats, and the winners meet in a final.")


class KnockoutPage(Screen):
    """It is drawn again as phones come and go, and closes when the business day ends."""

    patience = 3

    def __init__(self, host: Host, knockout: Knockout) -> None:
        super().__init__(host)
        self._seen = knockout
        self.guard()
        self.timeline.run(self.follow())

    @property
    def knockout(self) -> Knockout:
        self._seen = self.host.office.knockouts.tonight or self._seen
        return self._seen

    def music(self) -> Music:
        return Music("attract", 0.6)

    def follow(self) -> Script:
        party, url = self.host.office.party, None
        while party.knockout:
            if party.url != url:
                url = party.url
                party.announce_lobby()
            yield self._until_news()
        self.host.home()

    def whereabouts(self, name: str) -> str:
        guests = self.host.office.party.guests
        if not ((chair := guests.named(name)) and chair.key):
            return msg("Panel")
        return msg("Phone") if chair.key in guests.connected else msg("No signal")

    def leave_for_later(self) -> None:
        if self.host.office.party.is_on:
            self.host.push(_LaterScreen(self.host))
        else:
            self.host.home(self.knockout.game)

    def _until_news(self) -> Until:
        party = self.host.office.party

        def news() -> object:
            return party.knockout, party.url, party.guests.queue, len(party.guests.connected)

        seen = news()
        return Until(lambda: news() != seen)


class _LaterScreen(Dialog):
    name = "later"
    title = msg("LATER?")
    warning = msg("The knockout waits. Phones must join it again.")

    def rows(self) -> list[Row]:
        free = msg("The phones are told, and the cabinet is free for others.")
        return [
            Row(msg("YES, LATER"), free, action=self.host.home, icon="tick"),
            Row(msg("NO, GO BACK"), msg("Nothing changes."), action=self.host.pop, icon="cross"),
        ]


def trophy(canvas: Canvas, box: Box) -> None:
    people.burst(canvas, box)
    canvas.sprite("badge-last-standing", *box.centre, min(box.w, box.h, 320) / 124)
