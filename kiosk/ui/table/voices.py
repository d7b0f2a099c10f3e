"""Gives the droids' banter its bubbles, babble and timing. Play never waits for it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, Protocol

from kiosk.cabinet.events import DroidSpoke
from kiosk.cabinet.play.setup import Setup
from kiosk.narration.banter.occasions import Act, Occasion
from kiosk.narration.banter.talk import Banter, Remark, greeting
from kiosk.synth.cues import babble_seconds
from kiosk.ui.kit.screen import Host
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Box, Point
from kiosk.ui.paint.timeline import Timeline
from kiosk.ui.table import speech
from kiosk.ui.table.faces import Faces

_REPLY_AFTER = 1.3  # seconds
_READING = (1.6, 0.04)  # a bubble's seconds: so many, and so many more a letter


class Venue(Protocol):
    """The screen that the droids speak on."""

    host: Host
    timeline: Timeline
    setup: Setup
    names: tuple[str, ...]
    humans: tuple[int, ...]
    audible: bool


class _Bubble(NamedTuple):
    seat: int
    line: str
    until: float


class Voices:
    def __init__(self, table: Venue, faces: Faces, where: Callable[[int], float | None]) -> None:
        """`where` says how far across the screen a seat is, from 0 to 1, if it is in view."""
        self._table, self._timeline, self._faces, self._where = table, table.timeline, faces, where
        self._banter = Banter(
            table.host.show_rng,
            table.setup.game.name,
            table.names,
            table.humans,
            table.host.language,
        )
        self._bubbles: dict[int, _Bubble] = {}  # by side of the screen
        self._from_below: _Bubble | None = None

    def recall(self, acts: Iterable[Act]) -> None:
        for act in acts:
            self._banter.recall(act)

    def remark_on(self, acts: Iterable[Act]) -> None:
        for act in acts:
            greetings = self._greetings() if act.occasion is Occasion.OPENS else []
            for turn, (seat, line) in enumerate(greetings or self._banter.remarks_on(act)):
                self._timeline.later(turn * _REPLY_AFTER, partial(self._say, seat, line))

    def _greetings(self) -> list[Remark]:
        """A droid for each regular. In the Circuit they have met on the map."""
        host, setup = self._table.host, self._table.setup
        droids = list(setup.droids) if setup.leg is None else []
        cards = filter(None, (host.office.cards.get(seat.card) for seat in setup.seats))
        return [
            Remark(seat, line)
            for seat, card in zip(droids, cards, strict=False)
            if (line := greeting(host.show_rng, setup.seats[seat].name, card, host.language))
        ]

    def interject(self, seat: int, line: str) -> None:
        """A person's words, at any seat."""
        bubble = self._bubble(seat, line)
        if (x := self._where(seat)) is None:
            self._from_below = bubble
        else:
            self._bubbles[round(x)] = bubble

    def hush(self) -> None:
        self._bubbles = {}

    def lines(self) -> dict[int, str]:
        """What each seat in view is saying, one to a side."""
        newest = {
            round(x): (seat, line)
            for seat, line, until in sorted(self._bubbles.values(), key=lambda each: each.until)
            if self._timeline.lasts(until) and (x := self._where(seat)) is not None
        }
        return dict(newest.values())

    def draw(self, canvas: Canvas, band: Box, own_point: Point, close_up: Box | None) -> None:
        """The seat at the bottom speaks from `own_point`, and a duel's rival in `close_up`."""
        if self._from_below and self._timeline.lasts(self._from_below.until):
            speech.beside(canvas, *own_point, self._from_below.line)
        for seat, line in self.lines().items():
            if close_up:
                speech.across_the_table(canvas, close_up, line)
            else:
                speech.in_lane(
                    canvas, band, round(band.x + band.w * (self._where(seat) or 0)), line
                )

    def _bubble(self, seat: int, line: str) -> _Bubble:
        seconds = (_READING[0] + _READING[1] * len(line)) * max(self._timeline.speed, 1)
        return _Bubble(seat, line, self._timeline.time + seconds)

    def _say(self, seat: int, line: str) -> None:
        if (x := self._where(seat)) is None:
            return
        table, timeline = self._table, self._timeline
        self._bubbles[round(x)] = self._bubble(seat, line)
        self._faces.speak(seat, babble_seconds(line) * timeline.speed)
        table.host.office.events.announce(DroidSpoke(table.names[seat], line))
        if table.audible:
            table.host.sound.babble(table.names[seat], line)
