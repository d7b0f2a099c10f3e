"""The small steps of saying who you are: a recent card, a portrait and a secret."""

from collections.abc import Callable, Collection, Hashable, Sequence
from functools import partial

from kiosk.cabinet.party.carding import LOCKED, WRONG_SECRET
from kiosk.cabinet.play.setup import PORTRAITS
from kiosk.cabinet.regulars.card import SECRET_LENGTH, Card
from kiosk.hw.controls import DIRECTIONS, Control
from kiosk.i18n import msg, plural
from kiosk.synth.cues import Cue
from kiosk.ui.kit.grid import GridScreen
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.regions import Page
from kiosk.ui.widgets import panels, people

_RECENT = 10
_NOBODY, _SPELL = msg("NO NAME"), msg("SPELL A NAME")


def _rows(canvas: Canvas) -> list[Box]:
    body = Page.on(canvas).body.pad(top=10)
    return body.part(body.w, min(body.h, 1000)).down(..., ..., ..., gap=16)


class WhoScreen(GridScreen):
    """The latest cards. The cursor starts on having no name."""

    name = "who"

    def __init__(
        self,
        host: Host,
        title: str,
        taken: Collection[str],
        pick: Callable[[Card | None], None],
        spell: Callable[[], None],
    ) -> None:
        super().__init__(host)
        self._title, self._taken, self._pick, self._spell = title, taken, pick, spell

    def cells(self) -> Sequence[Hashable]:
        recent = self.host.office.cards.recent(_RECENT + len(self._taken))
        free = [card for card in recent if card.name not in self._taken]
        return [_NOBODY, _SPELL, *[*free, *[None] * _RECENT][:_RECENT]]

    def bindings(self) -> Bindings:
        cell = self.cell
        pick = partial(self._pick, cell if isinstance(cell, Card) else None)
        select = Binding(msg("SELECT"), self._spell if cell is _SPELL else pick)
        return super().bindings() | {Control.A: select}

    def draw(self, canvas: Canvas) -> None:
        panels.heading(canvas, self._title)
        for cell, box in self.lay_out(canvas, _rows(canvas)).items():
            if isinstance(cell, Card):
                note = plural("{n} badge", "{n} badges", len(cell.badges))
                people.tile(canvas, box, cell.portrait, cell.name, note)
            else:
                panels.panel(canvas, box)
                icon, words = box.inset(12).down(..., 86)
                canvas.icon("star" if cell is _SPELL else "cross", *icon.centre, theme.AMBER, 72)
                canvas.write(_SPELL if cell is _SPELL else _NOBODY, words, theme.ITEM, align=CENTRE)
        panels.footnote(
            canvas, msg("Pick your card, or spell any name. A card is made after a game.")
        )


class PortraitScreen(GridScreen):
    name = "portrait"

    def __init__(self, host: Host, who: str, start: str, then: Callable[[str], None]) -> None:
        super().__init__(host)
        self._who, self._then, self.cursor = who, then, PORTRAITS.index(start)

    def cells(self) -> Sequence[Hashable]:
        return PORTRAITS

    def bindings(self) -> Bindings:
        select = Binding(msg("SELECT"), lambda: self._then(PORTRAITS[self.cursor]))
        return super().bindings() | {Control.A: select}

    def draw(self, canvas: Canvas) -> None:
        panels.heading(canvas, msg("A FACE FOR {name}", name=self._who))
        for cell, box in self.lay_out(canvas, _rows(canvas)).items():
            panels.panel(canvas, box, lit=cell == self.cell)
            people.face(canvas, str(cell), box.inset(14))


class SecretScreen(Screen):
    """Four moves of the stick, which are never shown. It asks for a card's, or for a new one."""

    name = "secret"

    def __init__(self, host: Host, then: Callable[[str], None], card: Card | None = None) -> None:
        super().__init__(host)
        self._then, self._card = then, card
        self._moves = self._first = self._refusal = ""

    def bindings(self) -> Bindings:
        moves = {
            way: Binding(msg("SECRET"), partial(self._move, way), Cue.CURSOR) for way in DIRECTIONS
        }
        without = Binding(msg("NO SECRET"), lambda: self._then(""))
        leave = self.back(msg("CANCEL")) if self._card else without
        return moves | {Control.A: leave, Control.B: self.back()}

    def draw(self, canvas: Canvas) -> None:
        box = Page.on(canvas).dialog.part(1000, 520)
        title, advice, moves = box.inset(30).down(110, 110, ...)
        panels.panel(canvas, box, lit=True)
        heading, words = msg("A SECRET?"), msg("Choose four moves, if you want a secret.")
        if self._card:
            heading, words = (
                msg("IS IT {name}?", name=self._card.name),
                msg("Enter the card's secret."),
            )
        elif self._first:
            words = msg("Now make the same four moves again.")
        canvas.write(heading, title, theme.CALLOUT, align=CENTRE)
        canvas.write(words, advice, theme.BODY, theme.WHITE, CENTRE)
        for index, slot in enumerate(moves.inset(150, 0).columns(SECRET_LENGTH, 0)):
            made = index < len(self._moves)
            canvas.icon("disc" if made else "ring", *slot.centre, theme.AMBER, 96)
        if self._refusal:
            panels.footnote(canvas, self._refusal, msg("TRY AGAIN"), lit=True)

    def _move(self, way: Control) -> None:
        self._moves, self._refusal = self._moves + way.name[0], ""
        if len(self._moves) < SECRET_LENGTH:
            return
        moves, self._moves, cards = self._moves, "", self.host.office.cards
        if cards.opens(self._card, moves) if self._card else moves == self._first:
            self._then(moves)
        elif self._card:
            self._refuse(LOCKED if cards.is_locked(self._card) else WRONG_SECRET)
        elif self._first:
            self._refuse(msg("Those were not the same four moves."))
        else:
            self._first = moves

    def _refuse(self, why: str) -> None:
        self._refusal, self._first = why, ""
        self.host.cue(Cue.REFUSAL)


def unlock(host: Host, card: Card, then: Callable[[], None]) -> None:
    """Go on at once, or once the card's secret has been given."""

    def opened(secret: str) -> None:
        host.pop()
        then()

    if card.secret:
        host.push(SecretScreen(host, opened, card))
    else:
        then()
