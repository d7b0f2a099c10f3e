"""The knockout's names: entering them, and saying who has gone home."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from kiosk.cabinet.play.setup import Seat
from kiosk.cabinet.regulars.knockout import FEWEST, MOST, Knockout
from kiosk.hw.controls import Control
from kiosk.i18n import msg, plural
from kiosk.synth.cues import Cue
from kiosk.ui.kit.dialog import ConfirmScreen
from kiosk.ui.kit.grid import GridScreen
from kiosk.ui.kit.screen import BACK, Binding, Bindings, Host
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Page, Regions, UprightPage
from kiosk.ui.screens.knockout.common import ABOUT, KnockoutPage, trophy
from kiosk.ui.screens.phones.invitation import draw_qr_code
from kiosk.ui.screens.regulars.ways import choose_player
from kiosk.ui.widgets import panels, people

_ADD, _CALL_OFF = msg("ADD A NAME"), msg("CALL IT OFF")
_LATER, _DONE = msg("LATER"), msg("DONE")


class _Regions(Regions):
    side, rest = Page.body.pad(top=8, bottom=-40).across(440, ..., gap=24)
    names, start = rest.down(..., 72, gap=24)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    side, names, start = UprightPage.body.pad(top=8, bottom=-70).down(400, ..., 84, gap=24)


class _NamesScreen(KnockoutPage, GridScreen):
    """A cell for each entrant, by number, and beneath them the ways out."""

    way_out: str

    def cells(self) -> Sequence[Hashable]:
        knockout = self.knockout
        names = [*range(len(knockout.entrants)), *[_ADD] * knockout.has_room, *[None] * MOST]
        return [*names[:MOST], self.way_out, self.way_out, _CALL_OFF, _CALL_OFF]

    def bindings(self) -> Bindings:
        return super().bindings() | {Control.A: Binding(_CALL_OFF, self._ask)}

    def draw_names(self, canvas: Canvas) -> None:
        knockout, at = self.knockout, _Regions.on(canvas)
        _side(canvas, at.side, self.host.office.party.url if self._invites else None)
        rows = at.names.down(..., ..., ..., ..., 76, gap=16)
        for slot in [box for row in rows[:-1] for box in row.columns(4, 16)][
            len(knockout.entrants) :
        ]:
            canvas.frame("card", slot, alpha=0.4)
        for cell, box in self.lay_out(canvas, rows).items():
            if isinstance(cell, int):
                seat, gone = knockout.entrants[cell], cell in knockout.gone
                note = msg("Went home") if gone else self.whereabouts(seat.name)
                with canvas.at(0, 0, alpha=0.5 if gone else 1):
                    people.tile(canvas, box, seat.portrait or "", seat.name, note)
            elif isinstance(cell, str):
                panels.panel(canvas, box, lit=cell is _ADD)
                canvas.write(cell, box.inset(16, 8), theme.ITEM, align=CENTRE)

    @property
    def _invites(self) -> bool:
        return self.host.office.party.line.enabled

    def _ask(self) -> None:
        host, warning = self.host, msg("Every name and result of this knockout will be lost.")

        def call_off() -> None:
            host.office.knockouts.call_off()
            host.home()

        host.push(
            ConfirmScreen(host, msg("CALL IT OFF?"), warning, msg("YES, CALL IT OFF"), call_off)
        )


class EntryScreen(_NamesScreen):
    name = "entrants"
    way_out = _LATER

    def __init__(self, host: Host, knockout: Knockout, drawn: Callable[[], None]) -> None:
        super().__init__(host, knockout)
        self._drawn, self.cursor = drawn, len(self.knockout.entrants)

    def bindings(self) -> Bindings:
        host, cell, knockout = self.host, self.cell, self.knockout
        bindings = super().bindings()
        bindings[Control.B] = Binding(BACK, partial(host.set_up, knockout.game), Cue.BACK)
        if isinstance(cell, int):
            strike = partial(self._strike, knockout.entrants[cell].name)
            bindings[Control.A] = Binding(msg("TAKE OUT"), strike, Cue.BACK)
        elif cell is _ADD:
            bindings[Control.A] = Binding(_ADD, self._add)
        elif cell is _LATER:
            bindings[Control.A] = Binding(_LATER, self.leave_for_later)
        if len(knockout.entrants) >= FEWEST:
            bindings[Control.START] = Binding(msg("THE DRAW"), self._draw_lots, Cue.DICE)
        return bindings

    def draw(self, canvas: Canvas) -> None:
        panels.heading(canvas, msg("KNOCKOUT"), self.knockout.game.upper())
        self.draw_names(canvas)
        wanted = FEWEST - len(self.knockout.entrants)
        more = plural("ADD {n} MORE NAME", "ADD {n} MORE NAMES", wanted)
        call = more if wanted > 0 else msg("PRESS START FOR THE DRAW")
        panels.start_button(canvas, _Regions.on(canvas).start, call)

    def _add(self) -> None:
        def enter(person: Seat | None) -> None:
            if person:
                self.host.office.knockouts.amend(partial(Knockout.entering, seat=person))
            self.cursor = len(self.knockout.entrants) if person else MOST

        choose_player(self.host, _ADD, self.knockout.entrants, enter)

    def _strike(self, name: str) -> None:
        self.host.office.party.strike(name)
        self.cursor = len(self.knockout.entrants)

    def _draw_lots(self) -> None:
        self.host.office.knockouts.draw()
        self._drawn()


class GoneHomeScreen(_NamesScreen):
    name = "gone_home"
    way_out = _DONE
    cursor = MOST

    def bindings(self) -> Bindings:
        bindings, cell = super().bindings(), self.cell
        if isinstance(cell, int):
            label = msg("BACK AGAIN") if cell in self.knockout.gone else msg("GONE HOME")
            change = partial(Knockout.going_or_coming, entrant=cell)
            bindings[Control.A] = Binding(label, partial(self.host.office.knockouts.amend, change))
        elif cell is _DONE:
            bindings[Control.A] = self.back(_DONE)
        return bindings

    def draw(self, canvas: Canvas) -> None:
        panels.heading(canvas, msg("WHO HAS GONE HOME?"))
        self.draw_names(canvas)
        rule = msg("A heat goes on without them. Anyone left alone in a heat wins it.")
        canvas.write(rule, _Regions.on(canvas).start, theme.BODY, align=CENTRE)


@retained
def _side(canvas: Canvas, box: Box, url: str | None) -> None:
    panels.panel(canvas, box)
    room = box.inset(24)
    picture, words = (
        room.down(room.w, ..., gap=16) if box.h > box.w else room.across(room.h, ..., gap=24)
    )
    if url is None:
        trophy(canvas, picture)
        canvas.write(ABOUT, words, theme.BODY, align=CENTRE)
        return
    draw_qr_code(canvas, url, picture)
    how, address, code = words.down(..., 60, 90)
    where, _, letters = url.removeprefix("http://").partition("/")
    scan = msg("To enter or play from your phone, join this Wi-Fi and scan the square.")
    canvas.write(scan, how, theme.BODY, align=CENTRE, plain=True)
    canvas.write(where, address, theme.ITEM, theme.WHITE, CENTRE, plain=True)
    canvas.write(letters, code, theme.CALLOUT, align=CENTRE, plain=True)
