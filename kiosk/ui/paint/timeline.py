"""A screen's own time: the script that it follows, and the motion that it draws."""

import math
from collections.abc import Callable, Collection, Generator, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import ease_out, mix, progress


class Wait(NamedTuple):
    """Let time pass. `paint` draws over the screen meanwhile, given the seconds gone."""

    seconds: float
    paint: Callable[[Canvas, float], None] | None = None


class Until(NamedTuple):
    """Wait for a press or for the disk; or, if sooner, for `seconds`."""

    done: Callable[[], bool]
    seconds: float = math.inf


T = TypeVar("T")
#: A script that ends with a result.
Scripted = Generator[Wait | Until, None, T]
Script = Scripted[None]


class _Glide(NamedTuple):
    start: float
    target: float
    began: float


class _Aside(NamedTuple):
    beat: Wait
    began: float
    carries: Collection[Hashable]


class Timeline:
    """Runs only while its screen is on top, so pausing a game needs nothing more."""

    def __init__(self) -> None:
        self.time = 0.0
        self.steady_time = 0.0  # the same, had `speed` always been 1
        self.speed = 1.0
        self.skipping = False  # every Wait ends at once
        self._script: Script | None = None
        self._beat: Wait | Until = Wait(0)
        self._began = 0.0
        self._redraw_at = 0.0
        self._asides: list[_Aside] = []
        self._tasks: list[tuple[float, Callable[[], object]]] = []
        self._glides: dict[Hashable, _Glide] = {}
        self._drawn_glides: dict[Hashable, _Glide] = {}

    @property
    def busy(self) -> bool:
        return self._script is not None

    @property
    def elapsed(self) -> float:
        """Seconds since the script last yielded."""
        return self.time - self._began

    @property
    def still_for(self) -> float:
        """The seconds until a beat ends, a task falls due or the picture changes."""
        ends = self._began + self._beat.seconds if self._script else math.inf
        return (min(self._redraw_at, ends, *(at for at, _ in self._tasks)) - self.time) / self.speed

    def run(self, script: Script) -> None:
        self._script, self._beat, self._began = script, Wait(0), self.time

    def next_frame(self) -> Until:
        now = self.time
        return Until(lambda: self.time > now)

    def alongside(self, beat: Wait, carries: Collection[Hashable] = ()) -> None:
        """Paint a beat while the script goes on. `carries` names what is in the air meanwhile."""
        if not self.skipping:
            self._asides.append(_Aside(beat, self.time, carries))

    def in_air(self, thing: Hashable) -> bool:
        return any(thing in aside.carries for aside in self._asides)

    def settle(self) -> None:
        """End whatever runs alongside the script."""
        self._asides = []

    def later(self, seconds: float, task: Callable[[], object]) -> None:
        if seconds:
            self._tasks.append((self.time + seconds, task))
        else:
            task()

    @contextmanager
    def unseen(self) -> Iterator[None]:
        """What is drawn in the block is at rest, and asks for no redraw."""
        kept = self._redraw_at, self._glides, self._drawn_glides, self._asides, self._beat
        self._glides, self._drawn_glides, self._asides, self._beat = {}, {}, [], Wait(0)
        try:
            yield
        finally:
            self._redraw_at, self._glides, self._drawn_glides, self._asides, self._beat = kept

    def advance(self, seconds: float, speed: float = 1) -> bool:
        """Move time on, and say whether the screen needs drawing again."""
        if seconds:
            self.speed = speed
        self.time += seconds * speed
        self.steady_time += seconds
        self._asides = [
            aside
            for aside in self._asides
            if self.time < aside.began + aside.beat.seconds and not self.skipping
        ]
        for due in [due for due in self._tasks if due[0] <= self.time]:
            self._tasks.remove(due)
            self._redraw_at = 0
            due[1]()
        while self._script and (ended := self._end_of_beat()) is not None:
            # The next beat starts when this one ended, so a slow frame does not stretch a scene.
            self._began, self._redraw_at = ended, 0
            try:
                self._beat = next(self._script)
            except StopIteration:
                self._script, self._beat = None, Wait(0)
        return self.time >= self._redraw_at

    def _end_of_beat(self) -> float | None:
        beat = self._beat
        if self.elapsed >= beat.seconds:
            return self._began + beat.seconds
        return self.time if (beat.done() if isinstance(beat, Until) else self.skipping) else None

    def begin_drawing(self) -> None:
        self._redraw_at = math.inf
        self._drawn_glides, self._glides = self._glides, {}

    def paint(self, canvas: Canvas) -> None:
        for beat, began, _ in (*self._asides, (self._beat, self._began, ())):
            if isinstance(beat, Wait) and beat.paint:
                self._redraw_at = 0
                beat.paint(canvas, self.time - began)

    def since(self, moment: float, seconds: float) -> float:
        """Progress, from 0 to 1, of something that began at `moment`."""
        share = progress(self.time, moment, seconds)
        if share < 1:
            self._redraw_at = 0
        return share

    def lasts(self, until: float) -> bool:
        """Whether `until` is still to come. The screen is drawn again when it has passed."""
        if self.time < until:
            self._redraw_at = min(self._redraw_at, until)
        return self.time < until

    def count(self, period: float) -> int:
        """How many periods have passed. The screen is drawn again at the next."""
        periods = int(self.time // period)
        self._redraw_at = min(self._redraw_at, (periods + 1) * period)
        return periods

    def wave(self, period: float, steps: int = 24) -> float:
        """Swings between 0 and 1, in few enough steps that every one can be retained."""
        return (1 - math.cos(self.count(period / steps) % steps / steps * math.tau)) / 2

    def glide(self, key: Hashable, target: float, seconds: float) -> float:
        """A value that eases to `target` whenever that changes."""

        def value(glide: _Glide) -> float:
            return mix(glide.start, glide.target, ease_out(self.since(glide.began, seconds)))

        glide = self._drawn_glides.get(key)
        if glide is None or self.skipping:
            glide = _Glide(target, target, -math.inf)
        elif glide.target != target:
            glide = _Glide(value(glide), target, self.time)
        self._glides[key] = glide
        return value(glide) if self.time < glide.began + seconds else target
