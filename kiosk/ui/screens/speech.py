"""A droid's word to the player, away from the table."""

import math

from kiosk.cabinet.events import DroidSpoke
from kiosk.cabinet.regulars.card import Card
from kiosk.narration.banter.talk import aside, greeting
from kiosk.synth.cues import babble_seconds
from kiosk.ui.kit.screen import Screen
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, MIDDLE, Canvas, Paragraph, retained
from kiosk.ui.paint.geometry import Box

_BOB, _BOB_PERIOD = 5, 0.36  # pixels, seconds


class Speech:
    def __init__(self, screen: Screen) -> None:
        self._host, self._timeline = screen.host, screen.timeline
        self.droid, self.line = "", ""
        self._ends_at = -math.inf

    def say(self, droid: str, topic: str) -> None:
        self._speak(droid, aside(self._host.show_rng, droid, topic, self._host.language))

    def greet(self, droid: str, card: Card) -> None:
        self._speak(droid, greeting(self._host.show_rng, droid, card, self._host.language))

    def _speak(self, droid: str, line: str) -> None:
        self.droid, self.line = droid, line
        if self.line:
            self._ends_at = self._timeline.time + babble_seconds(self.line)
            self._host.office.events.announce(DroidSpoke(droid, self.line))
            self._host.sound.babble(droid, self.line)

    def bob(self, droid: str) -> int:
        """How far to lift a droid's portrait, so that it moves to its babble."""
        if droid != self.droid or self._host.config.options.reduced_motion:
            return 0
        talking = self._timeline.lasts(self._ends_at)
        return round(_BOB * self._timeline.wave(_BOB_PERIOD, steps=6)) if talking else 0

    def draw(self, canvas: Canvas, box: Box, tail: float) -> None:
        """The bubble, pointing down from `tail` across the screen."""
        if self.line:
            bubble(canvas, self.line, box, tail)


@retained
def bubble(canvas: Canvas, line: str, box: Box, tail: float) -> None:
    canvas.frame("plate-white", box)
    with canvas.at(tail, box.bottom + 6, angle=180):
        canvas.sprite("tail")
    width, room = metrics.width(line, theme.BODY), box.w - 36
    if width > room:  # two lines of much the same length
        room = min(width * 0.66, room)
    words = Paragraph(line, theme.BODY, theme.WHITE, leading=1.3)
    canvas.flow(box.part(room, box.h), words, align=CENTRE, down=MIDDLE)
