"""Spelling a name on the stick, with the cards that begin so beneath the letters."""

import math
from collections.abc import Callable, Hashable, Sequence

from kiosk import languages
from kiosk.cabinet.party.names import LONGEST
from kiosk.cabinet.regulars.card import Card
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.grid import GridScreen
from kiosk.ui.kit.screen import Binding, Bindings, Host
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Regions
from kiosk.ui.widgets import panels, people

_DONE, _ROWS, _SUGGESTED = "done", 3, 3


class _Regions(Regions):
    name = Box(460, 120, 1000, 150)
    rows = Box(260, 310, 1400, 590).down(130, 130, 130, ..., gap=18)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    name = Box(40, 380, 1000, 150)
    rows = Box(24, 600, 1032, 740).down(140, 140, 140, ..., gap=24)


class NameScreen(GridScreen):
    """The cursor starts on the way out, so that pressing A again and again makes no name."""

    name = "name"

    def __init__(
        self, host: Host, title: str, submit: Callable[[str], str | None], start: str = ""
    ) -> None:
        """`submit` may answer with why the name will not do."""
        super().__init__(host)
        self._title, self._submit, self._refusal = title, submit, ""
        self._letters = languages.letters(host.language)
        self.columns = math.ceil((len(self._letters) + 3) / _ROWS)
        self._keys = [*self._letters, *[_DONE] * (self.columns * _ROWS - len(self._letters))]
        self._spell(start)
        self.cursor = len(self._keys) - 1

    def cells(self) -> Sequence[Hashable]:
        found = [*self._found, *[None] * _SUGGESTED]
        return [*self._keys, *(found[n * _SUGGESTED // self.columns] for n in range(self.columns))]

    def bindings(self) -> Bindings:
        bindings, cell = super().bindings(), self.cell
        done = Binding(msg("DONE"), lambda: self._finish(self.entry))
        if self.entry:
            rub_out = Binding(msg("RUB OUT"), lambda: self._spell(self.entry[:-1]), Cue.BACK)
            bindings |= {Control.B: rub_out, Control.C: done}
        if isinstance(cell, Card):
            bindings[Control.A] = Binding(msg("SELECT"), lambda: self._finish(cell.name))
        elif cell == _DONE:
            bindings[Control.A] = done if self.entry else self.back(msg("CANCEL"))
        else:
            bindings[Control.A] = Binding(msg("LETTER"), lambda: self._spell(f"{self.entry}{cell}"))
        return bindings

    def draw(self, canvas: Canvas) -> None:
        at = _Regions.on(canvas)
        panels.heading(canvas, self._title)
        _entry(canvas, at.name, self.entry)
        for cell, box in self.lay_out(canvas, at.rows, 12).items():
            if isinstance(cell, Card):
                people.tile(canvas, box, cell.portrait, cell.name)
            else:
                done = msg("DONE") if self.entry else msg("CANCEL")
                _key(canvas, box, done if cell == _DONE else str(cell), cell == self.cell)
        if self._refusal:
            panels.footnote(canvas, self._refusal, msg("TRY AGAIN"), lit=True)
        else:
            panels.footnote(canvas, msg("Up to eight letters. Cards that begin so appear below."))

    def _spell(self, entry: str) -> None:
        self.entry, self._refusal = entry[:LONGEST], ""
        cards = self.host.office.cards
        self._found = (
            cards.recent(_SUGGESTED, self.entry, rude_too=self.for_operator) if entry else []
        )
        if len(self.entry) == LONGEST:
            self.cursor = len(self._keys) - 1

    def _finish(self, name: str) -> None:
        if refusal := self._submit(name):
            self.host.cue(Cue.REFUSAL)
            self._spell("")
            self._refusal, self.cursor = refusal, len(self._keys) - 1


@retained
def _entry(canvas: Canvas, box: Box, entry: str) -> None:
    panels.panel(canvas, box, lit=True)
    for index, slot in enumerate(box.inset(30, 16).columns(LONGEST, 12)):
        canvas.write(entry[index : index + 1], slot, theme.HUGE, theme.WHITE, CENTRE, plain=True)
        canvas.fill(slot.band(-6, 4), theme.WHITE if index == len(entry) else theme.LINE)


@retained
def _key(canvas: Canvas, box: Box, label: str, lit: bool) -> None:
    canvas.frame("focused" if lit else "card", box)
    style, ink = theme.NAME if label[1:] else theme.FIGURE, theme.INK if lit else theme.HOT
    canvas.write(label, box.inset(4), style, ink, CENTRE, plain=True)
