"""The bar, where one of three favours is taken before each table."""

import math
from collections.abc import Hashable

from kiosk.cabinet.play.circuit import Run
from kiosk.games.terms import Favour
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.narration.circuit import FAVOURS, TWISTS, kind_of, words_for
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host, stick
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, TOP, Canvas, retained
from kiosk.ui.paint.geometry import Box, Shape, ease_out, mix
from kiosk.ui.paint.regions import Regions
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.screens import speech
from kiosk.ui.screens.circuit.stop import RunStop
from kiosk.ui.widgets import panels, tokens

_DROP, _SAVOUR = 0.45, 0.35  # seconds
_COASTER, _HELD = 200, 70  # pixels across, on a card and in its slot


class _Regions(Regions):
    bubble, barkeep = Box(40, 96, 540, 696).down(108, ...)
    title, subtitle = Box(640, 24, 1240, 126).down(84, ...)
    cards = Box(642, 222, 1236, 546)
    next, held = Box(40, 838, 1840, 136).across(520, ..., gap=40)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    title, subtitle = Box(40, 24, 1000, 126).down(84, ...)
    bubble, barkeep = Box(40, 170, 540, 696).down(108, ...)
    next = Box(620, 690, 420, 136)
    cards = Box(36, 960, 1008, 546)
    held = Box(40, 1520, 1000, 210)


class FavoursScreen(RunStop):
    name = "favours"

    def __init__(self, host: Host, run: Run) -> None:
        super().__init__(host, run)
        self._offer = run.offer
        self._index, self._taken_at = len(self._offer) // 2, math.inf

    def bindings(self) -> Bindings:
        if self.timeline.busy:
            return {}
        take = Binding(msg("TAKE IT"), self._take, Cue.MULTIPLIER)
        return super().bindings() | stick(msg("CHOOSE"), self._move) | {Control.A: take}

    def focus(self, token: Hashable) -> None:
        if isinstance(token, int) and not self.timeline.busy:
            self._index = token

    def draw(self, canvas: Canvas) -> None:
        at, run, chosen = _Regions.on(canvas), self.run, self._offer[self._index]
        canvas.backdrop = "bar"
        _bar(canvas, run)
        boxes = at.cards.columns(len(self._offer), at.cards.w // 28)
        boxes[self._index] = lit = boxes[self._index].pad(-16, -44, -16)
        for index, (favour, box) in enumerate(zip(self._offer, boxes, strict=True)):
            _card(canvas, run.game, favour, box, favour is chosen)
            canvas.hotspot(box, Control.A if favour is chosen else None, index)
        panels.cursor(canvas, self.timeline, lit.inset(-12))
        x, y = _slots(canvas, run)[len(run.favours)][0].centre
        if not self.timeline.busy:
            with canvas.at(0, 0, alpha=0.45):
                tokens.coaster(canvas, chosen, x, y, _HELD)
            return
        fallen = (
            1
            if canvas.look.reduced_motion
            else ease_out(self.timeline.since(self._taken_at, _DROP))
        )
        x, y = mix(lit.cx, x, fallen), mix(_coaster_y(lit), y, fallen)
        with canvas.at(round(x), round(y), zoom=round(mix(1, _HELD / _COASTER, fallen), 2)):
            tokens.coaster(canvas, chosen, 0, 0, _COASTER, lit=True)

    def _move(self, step: int) -> None:
        self._index = (self._index + step) % len(self._offer)

    def _take(self) -> None:
        self.host.office.session.take_favour(self._offer[self._index])
        self._taken_at = self.timeline.time
        self.timeline.run(self._leave_the_bar())

    def _leave_the_bar(self) -> Script:
        yield Wait(_DROP + _SAVOUR)
        self.sit_down()


def _coaster_y(card: Box) -> float:
    return card.y + 72 + _COASTER / 2


def _slots(canvas: Canvas, run: Run) -> list[list[Box]]:
    """For each favour of a run, the place of its coaster and of its name."""
    row = _Regions.on(canvas).held.pad(top=44)
    lines = row.down(*[...] * int(row.h // 80))
    slots = (
        slot
        for line in lines
        for slot in line.columns(-(-len(run.circuit.tables) // len(lines)), 8)
    )
    return [slot.across(_HELD, ..., gap=10) for slot in slots][: len(run.circuit.tables)]


def _patter(run: Run) -> str:
    if run.twist:
        return msg("{twist}, is it? Then have one on the house.", twist=TWISTS[run.twist])
    if run.table == len(run.circuit.tables):
        return msg("The champion, no less. Make this one a double.")
    if run.favours:
        return msg("Still standing? That calls for another.")
    return msg("A new face! The first one is on the house.")


@retained
def _bar(canvas: Canvas, run: Run) -> None:
    at = _Regions.on(canvas)
    canvas.sprite("barkeep", at.barkeep.cx, at.barkeep.bottom - 110 * 2.3, 2.3)
    speech.bubble(canvas, _patter(run), at.bubble, at.bubble.x + 190)
    canvas.write(msg("TAKE A FAVOUR"), at.title, theme.CALLOUT, align=CENTRE)
    canvas.write(
        msg("It is yours for the rest of the run."), at.subtitle, color=theme.DIM, align=CENTRE
    )
    title, name, worth = at.next.down(44, 44, 36)
    canvas.write(msg("NEXT: TABLE {table}", table=run.table), title, theme.HEADING, theme.DIM)
    room, indent = msg("Front room, x{n}", n=run.multiplier), 0
    if run.twist:
        room, indent = msg("Back room, x{n}", n=run.multiplier), 86
        tokens.doorway(canvas, run.twist, name.x + 36, name.bottom, 74)
    heading = TWISTS[run.twist].upper() if run.twist else " + ".join(run.room.opponents)
    canvas.write(heading, name.pad(indent, 10), theme.LABEL)
    canvas.write(room, worth.pad(indent), color=theme.DIM)
    canvas.fill(Box(at.held.x - 22, at.held.y + 10, 2, at.held.h - 20), theme.LINE)
    canvas.write(msg("YOU HOLD"), at.held.band(0, 44), theme.HEADING, theme.DIM)
    for place, (slot, label) in enumerate(_slots(canvas, run)):
        favour = run.favours[place] if place < len(run.favours) else None
        tokens.coaster(canvas, favour, *slot.centre, _HELD)
        canvas.write(FAVOURS[favour] if favour else "", label)


@retained
def _card(canvas: Canvas, game: str, favour: Favour, box: Box, lit: bool) -> None:
    canvas.frame("button" if lit else "panel", box)
    y = _coaster_y(box)
    canvas.sprite("burst", box.cx, y, 0.86, theme.WHITE if lit else theme.DEEP)
    kind, _, name, sentence = box.pad(16, 18, 16, 10).down(46, _COASTER + 14, 96, ...)
    canvas.write(kind_of(favour), kind, theme.HEADING, theme.INK if lit else theme.DIM, CENTRE)
    tokens.coaster(canvas, favour, box.cx, y, _COASTER)
    title = theme.NAME if lit else theme.LEAD
    canvas.write(FAVOURS[favour].upper(), name, title, theme.INK if lit else theme.AMBER, CENTRE)
    style, ink = (theme.ITEM._replace(size=28), theme.INK) if lit else (theme.BODY, theme.HOT)
    canvas.write(words_for(game).favours[favour], sentence.pad(top=6), style, ink, CENTRE, TOP)
