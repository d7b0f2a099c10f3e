"""A builder's own sketch, which prints a word for each button or coin."""

import math
from typing import NamedTuple

from kiosk.hw.controls import Control
from kiosk.hw.driver import DriverStep, Outputs
from kiosk.hw.events import Status, Tally, Tap
from kiosk.hw.repeat import INTERVAL, StillDown
from kiosk.hw.specs import LinesSpec
from kiosk.hw.splitter import LineSplitter

# Spaces, and what a resetting board leaves on the wire: control codes, and bytes that are no text.
_PADDING = "".join(map(chr, range(33))) + "\N{REPLACEMENT CHARACTER}"


class _Run(NamedTuple):
    """A word, said again and again."""

    began: float
    heard: float
    told: float


class LinesDriver:
    """Acts on a line that is exactly a configured word, and lets any other pass."""

    def __init__(self, spec: LinesSpec, now: float) -> None:
        self._spec = spec
        self._lines = LineSplitter()
        self._runs: dict[str, _Run] = {}
        self.deadline = now

    def step(self, data: bytes, outputs: Outputs, now: float) -> DriverStep:
        step, spec = DriverStep(), self._spec
        if self.deadline < math.inf:
            self.deadline = math.inf
            step.events.append(Status(spec.port, True))  # silence says nothing of its health
        for line in self._lines.feed(data):
            word = line.decode(errors="replace").strip(_PADDING)
            if word in spec.buttons:
                self._button(word, step, now)
            if word in spec.coins:
                step.add_tally(Tally(f"lines:{spec.port}", (spec.coins[word],), itemised=True))
        return step

    def _button(self, word: str, step: DriverStep, now: float) -> None:
        """Many sketches print a word for as long as its button is down. That is one press."""
        port, control, run = self._spec.port, self._spec.buttons[word], self._runs.get(word)
        # Two coin words are two coins, however close together.
        if not run or control is Control.COIN or now - run.heard >= self._spec.repeat_ms / 1000:
            self._runs[word] = _Run(now, now, now)
            step.events.append(Tap(port, control))
        elif now - run.told >= INTERVAL * 0.8:
            self._runs[word] = _Run(run.began, now, now)
            step.events.append(StillDown(port, control, now - run.began))
        else:
            self._runs[word] = run._replace(heard=now)
