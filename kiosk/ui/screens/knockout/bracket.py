"""The knockout as it stands: the heats, who is up next, and the final."""

from functools import partial

from kiosk.cabinet.regulars.knockout import Knockout
from kiosk.hw.controls import Control
from kiosk.i18n import msg, msg_as
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import BACK, Binding, Bindings, Host
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Page, Regions, UprightPage
from kiosk.ui.paint.timeline import Script
from kiosk.ui.screens.knockout.champion import ChampionScreen
from kiosk.ui.screens.knockout.common import KnockoutPage, trophy
from kiosk.ui.screens.knockout.names import EntryScreen, GoneHomeScreen
from kiosk.ui.screens.paying import Purpose, StartButton
from kiosk.ui.screens.phones.invitation import small_invitation
from kiosk.ui.widgets import panels, people

_A_HEAT, _A_FINALIST = 96, 104  # their rows' heights


class _Regions(Regions):
    heats, lines, final = Page.body.pad(top=6, bottom=-44).across(1160, ..., 540)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    heats, final = UprightPage.body.pad(top=20, bottom=-74).down(..., 500, gap=24)
    lines = Box(0, 0, 0, 0)


def show_knockout(host: Host) -> None:
    """Go to tonight's, at whatever stage it is; or to attract, if its day has ended."""
    if host.office.knockouts.tonight is None:
        return host.home()
    host.office.party.gather_for_knockout()
    knockout = host.office.knockouts.tonight
    assert knockout
    if not knockout.heats:
        return host.show(EntryScreen(host, knockout, partial(show_knockout, host)))
    if not knockout.is_over:
        return host.show(BracketScreen(host, knockout))
    return host.show(ChampionScreen(host, knockout)) if knockout.champion else host.home()


class BracketScreen(KnockoutPage):
    name = "knockout"

    def __init__(self, host: Host, knockout: Knockout) -> None:
        super().__init__(host, knockout)
        self._start = StartButton(self, knockout.game, Purpose.BEGIN)

    def bindings(self) -> Bindings:
        host, knockout = self.host, self.knockout
        if self._start.spending or knockout.is_over:
            return {}
        gone = partial(GoneHomeScreen, host, knockout)
        return {
            Control.A: Binding(msg("LATER"), self.leave_for_later),
            Control.B: Binding(BACK, partial(host.set_up, knockout.game), Cue.BACK),
            Control.C: Binding(msg("GONE HOME"), lambda: host.push(gone())),
            Control.START: Binding(msg("BEGIN"), lambda: self.timeline.run(self._begin()), None),
        }

    def follow(self) -> Script:
        for beat in super().follow():
            if self.knockout.is_over:  # all the others have gone home
                return show_knockout(self.host)
            yield beat
        return None

    def draw(self, canvas: Canvas) -> None:
        knockout, at, party = self.knockout, _Regions.on(canvas), self.host.office.party
        game, names, heats = knockout.game.upper(), len(knockout.entrants), knockout.final
        about = msg(
            "{game}: {names} names, {heats} heats and a final", game=game, names=names, heats=heats
        )
        panels.heading(canvas, msg("KNOCKOUT"), about)
        shown = range(max(heats, (knockout.up_next or 0) + 1))
        rows = at.heats.down(*(... if h == knockout.up_next else _A_HEAT for h in shown), gap=12)
        slots = _slots(at.final, heats)
        _final(canvas, at.final, knockout, party.url if party.line.enabled else None)
        for heat, row in enumerate(rows):
            if heat < heats and at.lines.w:
                _line(canvas, at.lines, heat, row.cy, slots[heat].cy, knockout.is_settled(heat))
            if heat != knockout.up_next:
                _heat(canvas, row, knockout, heat)
                continue
            players = [knockout.entrants[entrant] for entrant in knockout.players(heat)]
            where = tuple(self.whereabouts(seat.name) for seat in players)
            _stage(canvas, row, knockout, heat, where)
            self._start.draw(canvas, row.inset(16, 0).band(-76, 62))

    def _begin(self) -> Script:
        host, knockout = self.host, self.knockout
        table = knockout.table(host.config.rules_for(knockout.game))
        if (yield from self._start.spend(partial(host.office.party.begin, table))):
            host.play()
        else:
            yield from self.follow()


@retained
def _heat(canvas: Canvas, box: Box, knockout: Knockout, heat: int) -> None:
    panels.panel(canvas, box)
    label, names = box.pad(24, 12, 12, 12).across(170, ...)
    title, state = label.down(..., ...)
    settled = knockout.is_settled(heat)
    done = msg("Played") if knockout.was_played(heat) else msg("Walkover")
    canvas.write(msg("HEAT {n}", n=heat + 1), title, theme.LABEL)
    canvas.write(done if settled else msg("To come"), state, color=theme.DIM)
    winner = knockout.winner(heat)
    entrants = sorted(knockout.drawn_in(heat), key=lambda entrant: entrant == winner)
    for entrant, cell in zip(entrants, names.columns(4, 6)[-len(entrants) :], strict=True):
        fate = msg("Winner") if entrant == winner else msg_as("knockout", "Out") if settled else ""
        fate = msg("Went home") if entrant in knockout.gone else fate
        if entrant == winner:
            canvas.frame("chosen", cell)
        name, note = cell.inset(8, 3).down(..., 30 * bool(fate))
        ink = theme.WHITE if entrant == winner else theme.DIM if fate else theme.HOT
        people.name(canvas, knockout.entrants[entrant].name, name, theme.ANSWER, ink, CENTRE)
        canvas.write(fate, note, color=ink, align=CENTRE)


@retained
def _stage(canvas: Canvas, box: Box, knockout: Knockout, heat: int, where: tuple[str, ...]) -> None:
    panels.panel(canvas, box, lit=True)
    title, line_up, _ = box.inset(16, 8).down(72, ..., 76)
    is_final = heat == knockout.final
    words = msg("UP NEXT: THE FINAL") if is_final else msg("UP NEXT: HEAT {n}", n=heat + 1)
    canvas.write(words, title, theme.TITLE, align=CENTRE)
    places = line_up.columns(len(where), 8)
    for entrant, note, place in zip(knockout.players(heat), where, places, strict=True):
        seat, (picture, name, beneath) = knockout.entrants[entrant], place.down(..., 52, 34)
        people.burst(canvas, picture)
        people.face(canvas, seat.portrait or "", picture.part(min(picture.w, 340), picture.h))
        people.name(canvas, seat.name, name, theme.FIGURE, align=CENTRE)
        canvas.write(note, beneath, color=theme.DIM, align=CENTRE)


def _slots(final: Box, count: int) -> list[Box]:
    room, height = final.inset(22), count * (_A_FINALIST + 10) - 10
    room = room.band(-height, height) if final.h > final.w else room.part(470, height, 1)
    return room.down(*[...] * count, gap=10)


@retained
def _final(canvas: Canvas, box: Box, knockout: Knockout, url: str | None) -> None:
    panels.panel(canvas, box)
    slots, top = _slots(box, knockout.final), box.inset(22)
    top = top._replace(h=slots[0].y - top.y) if box.h > box.w else top.pad(right=490)
    picture, title = top.down(..., 90)
    if url:
        picture, corner = picture.across(..., 190)
        small_invitation(canvas, url, corner.part(190, 230))
    trophy(canvas, picture)
    canvas.write(msg("THE FINAL"), title, theme.TITLE, align=CENTRE)
    for heat, slot in enumerate(slots):
        if (winner := knockout.winner(heat)) is not None:
            seat, won = knockout.entrants[winner], msg("Won heat {n}", n=heat + 1)
            note = msg("Went home") if winner in knockout.gone else won
            people.tile(canvas, slot, seat.portrait or "", seat.name, note)
        else:
            canvas.frame("choice", slot)
            due = msg("Winner of heat {n}", n=heat + 1)
            words = msg("Went home") if knockout.is_settled(heat) else due
            canvas.write(words, slot.inset(16, 4), theme.LABEL, theme.DIM, CENTRE)


def _line(canvas: Canvas, lane: Box, heat: int, start: float, end: float, lit: bool) -> None:
    """From a heat to its winner's place. The upper ones turn later, so that none cross."""
    x, ink = lane.right - 26 * (heat + 1), theme.AMBER if lit else theme.LINE
    canvas.fill(Box(lane.x, start - 2, x - lane.x, 4), ink)
    canvas.fill(Box(x - 2, min(start, end) - 2, 4, abs(end - start) + 4), ink)
    canvas.fill(Box(x, end - 2, lane.right - x + 22, 4), ink)
