"""Three letters for the score table, entered on the stick."""

import string
from collections.abc import Callable

from kiosk import languages
from kiosk.cabinet.play.scores import Score
from kiosk.cabinet.play.setup import UNNAMED
from kiosk.cabinet.rude_words import is_rude
from kiosk.hw.controls import Control
from kiosk.i18n import msg, number
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host
from kiosk.ui.kit.wheels import WheelsScreen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Regions
from kiosk.ui.screens.results.placing import PlacingScreen
from kiosk.ui.widgets import panels

_LENGTH = 3


class _Regions(Regions):
    title, points = Box(40, 100, 1840, 266).down(120, ...)
    wheels = Box(560, 390, 800, 480)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    title, points = Box(40, 330, 1000, 400).down(230, ...)
    wheels = Box(140, 780, 800, 480)


class InitialsScreen(WheelsScreen):
    name = "initials"

    def __init__(
        self,
        host: Host,
        score: Score,
        then: Callable[[], None],
        make_card: Callable[[], None] | None = None,
    ) -> None:
        alphabet = languages.letters(host.language) + string.digits
        super().__init__(host, alphabet, _LENGTH)
        self._score, self._then, self._make_card = score, then, make_card
        self._refused = False
        # The wheels start on something allowed, so that pressing A alone always gets past.
        allowed = (symbol for symbol in alphabet if not self._is_rude(symbol * _LENGTH))
        self._blank = next(allowed, alphabet[0]) * _LENGTH
        self.start_at(self._blank)

    def bindings(self) -> Bindings:
        card = {Control.C: Binding(msg("MAKE A CARD"), self._make_card)} if self._make_card else {}
        return super().bindings() | card

    def submit(self) -> None:
        if self.entry != self._blank and self._is_rude(self.entry):
            self._refused = True
            self.host.cue(Cue.REFUSAL)
            self.start_at(self._blank)
            return
        signed = self.host.office.scores.sign(self._score, self.entry)
        self.host.push(PlacingScreen(self.host, signed, self._then))

    def draw(self, canvas: Canvas) -> None:
        at, name = _Regions.on(canvas), self._score.initials
        title = msg("HIGH SCORE") if name == UNNAMED else msg("HIGH SCORE FOR {name}", name=name)
        canvas.write(title, at.title, theme.BANNER, align=CENTRE)
        canvas.write(number(self._score.points), at.points, theme.HUGE, theme.WHITE, CENTRE)
        panels.panel(canvas, at.wheels, msg("YOUR INITIALS"), "HERO", lit=True)
        self.draw_wheels(canvas, panels.body_box(at.wheels))
        if self._refused:
            panels.footnote(
                canvas, msg("The house won't put that on its wall."), msg("TRY AGAIN"), lit=True
            )
        else:
            panels.footnote(
                canvas, msg("Up and down turn a letter. Scores are for glory: they buy nothing.")
            )

    def _is_rude(self, initials: str) -> bool:
        return is_rude(initials, self.host.config.scores.blocked_words)
