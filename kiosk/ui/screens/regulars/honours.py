"""Celebrates what is new on a card."""

from collections.abc import Callable, Iterable
from functools import partial

from kiosk.cabinet.regulars.card import Honours
from kiosk.games.badges import Badge
from kiosk.hw.controls import Control
from kiosk.i18n import msg, number, plural
from kiosk.narration.badges import BADGES
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, TOP, Canvas, retained
from kiosk.ui.paint.geometry import Box, ease_out
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.screens.regulars.card import CardRegions
from kiosk.ui.widgets import panels, people

_ON_A_PAGE = 4
_BETWEEN, _LAND, _BASK = 0.7, 0.3, 3.0  # seconds


def celebrate(host: Host, honours: Iterable[Honours], then: Callable[[], None]) -> None:
    """Each card that has anything new, in turn."""
    if pages := [each for each in honours if each.badges or each.best]:
        first, room = pages[0], _ON_A_PAGE - bool(pages[0].best)
        rest = (Honours(first.card, first.badges[room:]), *pages[1:])
        page = first._replace(badges=first.badges[:room])
        host.push(HonoursScreen(host, page, partial(celebrate, host, rest, then)))
    else:
        then()


class HonoursScreen(Screen):
    """It goes on by itself, since those who play from phones are not at the panel."""

    name = "honours"
    pulses_lamps = True

    def __init__(self, host: Host, honours: Honours, then: Callable[[], None]) -> None:
        super().__init__(host)
        self._honours, self._then = honours, then
        self._rows: list[Badge | int] = [*[honours.best] * bool(honours.best), *honours.badges]
        self.guard()
        self.timeline.run(self._celebrate())

    def bindings(self) -> Bindings:
        return {Control.A: Binding(msg("DONE"), self._then)}

    def draw(self, canvas: Canvas) -> None:
        at, (card, badges, _) = CardRegions.on(canvas), self._honours
        people.card(canvas, at.card, card, tuple(self.host.config.games))
        title, room = at.rest.down(150, ...)
        words = plural("A NEW BADGE!", "NEW BADGES!", len(badges)) if badges else msg("YOUR BEST!")
        canvas.write(words, title, theme.BANNER, align=CENTRE)
        count = len(self._rows)
        boxes = room.part(room.w, min(room.h, 300 * count)).down(*[...] * count, gap=14)
        for index, (row, box) in enumerate(zip(self._rows, boxes, strict=True)):
            landed = ease_out(self.timeline.since(_BETWEEN * index, _LAND))
            drop = 0 if canvas.look.reduced_motion else round(-50 * (1 - landed))
            if landed:
                with canvas.at(0, drop, alpha=landed):
                    _row(canvas, box, row)

    def _celebrate(self) -> Script:
        self.host.cue(Cue.HIGH_SCORE)
        for _ in self._rows:
            self.host.cue(Cue.STAMP)
            yield Wait(_BETWEEN)
        yield Wait(_BASK)
        self._then()


@retained
def _row(canvas: Canvas, box: Box, earned: Badge | int) -> None:
    panels.panel(canvas, box, lit=True)
    picture, words = box.inset(20, 14).across(box.h, ..., gap=20)
    name, deed = words.part(words.w, 140).down(66, ...)
    people.burst(canvas, picture)
    if isinstance(earned, Badge):
        people.shield(canvas, earned, picture.inset(picture.h / 14), earned=True, lit=True)
        title, sentence = BADGES[earned].name.upper(), BADGES[earned].deed
    else:
        canvas.icon("star", *picture.centre, theme.WHITE, picture.h * 0.7)
        title, sentence = number(earned), msg("The best score on your card.")
    canvas.write(title, name, theme.ASKING)
    canvas.write(sentence, deed, theme.BODY, theme.WHITE, down=TOP)
