"""The seats' portraits, alive: moods, blinks, a lean, a shake, and a bob as they speak."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.timeline import Timeline
from kiosk.ui.widgets import people, pieces
from kiosk.ui.widgets.pieces import Mood

_SQUASH, _SHAKE, _BLINK, _BOB = 0.12, 0.36, 0.13, 0.085  # seconds
_BLINK_PERIODS = (3.7, 4.3, 5.9, 3.1, 5.1)  # by seat, so that no two blink together for long
_LEANS = {Mood.THINKING: -3.0, Mood.GLOATING: 2.5, Mood.TELL: 3.5}  # degrees
_BASE = 104  # how far below its centre a portrait stands, at full size


class _Feeling(NamedTuple):
    mood: Mood = Mood.IDLE
    began: float = -math.inf
    until: float = math.inf


class Faces:
    """A mood follows only what is public."""

    def __init__(self, timeline: Timeline, faces: Sequence[str], wins: Sequence[int] = ()) -> None:
        """In a series, each wears its `wins`."""
        self._timeline, self._faces, self._wins = timeline, faces, wins
        self._feelings = [_Feeling()] * len(faces)
        self._speaks_until = [-math.inf] * len(faces)

    def feel(self, seat: int, mood: Mood, seconds: float = math.inf) -> None:
        now = self._timeline.time
        self._feelings[seat] = _Feeling(mood, now, now + seconds)

    def mood(self, seat: int) -> Mood:
        feeling = self._feelings[seat]
        return feeling.mood if self._timeline.lasts(feeling.until) else Mood.IDLE

    def speak(self, seat: int, seconds: float) -> None:
        self._speaks_until[seat] = self._timeline.time + seconds

    def draw(
        self,
        canvas: Canvas,
        seat: int,
        x: float,
        y: float,
        scale: float,
        lit: bool = True,
        resting: Mood = Mood.IDLE,
        *,
        tallied: bool = True,
    ) -> None:
        """It wears its `resting` mood whenever it feels no other."""
        face, mood = self._faces[seat], self.mood(seat) or resting
        across, down, angle, squash = (
            (0, 0, 0, 1) if canvas.look.reduced_motion else self._pose(seat, mood)
        )
        base = _BASE * scale  # it leans and squashes about where it stands
        with canvas.at(
            x + across * scale, y + base + down * scale, angle=angle, zoom=1 / squash, squash=squash
        ):
            pieces.portrait(canvas, face, 0, -base, scale, lit, mood)
            if shut := self._lids(seat, mood):
                pieces.pulse_eyes(canvas, face, 0, -base, scale, shut, mood)
        if self._wins and tallied:
            people.wins(canvas, self._wins[seat], x - 62 * scale, y - 76 * scale)

    def _pose(self, seat: int, mood: Mood) -> tuple[float, float, float, float]:
        timeline, feeling = self._timeline, self._feelings[seat]
        swapped = feeling.began if mood is feeling.mood else feeling.until
        squash = 1 + 0.08 * (1 - timeline.since(swapped, _SQUASH))
        shaken = timeline.since(swapped, _SHAKE) if mood is Mood.HURT else 1
        across = 7 * (1 - shaken) * math.sin(shaken * 4 * math.tau)
        speaking = timeline.lasts(self._speaks_until[seat])
        down = (0, -2, -3, -1)[timeline.count(_BOB) % 4] if speaking else 0
        return across, down, _LEANS.get(mood, 0), squash

    def _lids(self, seat: int, mood: Mood) -> float:
        """How far the eyes are dimmed."""
        timeline = self._timeline
        if mood is Mood.THINKING:
            return 0.7 * timeline.wave(0.6, steps=8)
        if mood is not Mood.IDLE:
            return 0
        period = _BLINK_PERIODS[seat]
        blinks = timeline.count(period)
        return float(blinks > 0 and timeline.lasts(blinks * period + _BLINK))
