"""A builder's own sketch, which prints a word for each button or coin."""

import math

from kiosk.hw.driver import Step, Wishes
from kiosk.hw.events import Status, Tally, Tap
from kiosk.hw.specs import LinesSpec
from kiosk.hw.splitter import LineSplitter

# Spaces, and what a resetting board leaves on the wire: control codes, and bytes that are no text.
_PADDING = "".join(map(chr, range(33))) + "\N{REPLACEMENT CHARACTER}"


class LinesDriver:
    """Acts on a line that is exactly a configured word, and lets any other pass."""

    def __init__(self, spec: LinesSpec, now: float) -> None:
        self._spec = spec
        self._lines = LineSplitter()
        self.deadline = now

    def step(self, data: bytes, wishes: Wishes, now: float) -> Step:
        step, spec = Step(), self._spec
        if self.deadline < math.inf:
            self.deadline = math.inf
            step.events.append(Status(spec.port, True))  # silence says nothing of its health
        for line in self._lines.feed(data):
            word = line.decode(errors="replace").strip(_PADDING)
            if word in spec.buttons:
                step.events.append(Tap(spec.port, spec.buttons[word]))
            if word in spec.coins:
                step.add_tally(Tally(f"lines:{spec.port}", (spec.coins[word],)))
        return step
