"""The dice in motion: rolling, turning up, the throw, and the pips that it cancels."""

import math
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from kiosk.games.hintaro.dice import CHAZWA_DIE, Throw, target
from kiosk.games.hintaro.view import View
from kiosk.games.terms import Favour
from kiosk.ui.hintaro import pieces, targeting
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Point, spread
from kiosk.ui.paint.timeline import Timeline
from kiosk.ui.table import motion
from kiosk.ui.widgets import tokens

ROLL_SECONDS, SETTLE_SECONDS, TEETER_SECONDS = 0.55, 0.15, 0.36
_FLIP_STAGGER = 0.12
_THROWS = tuple(Throw)


class Lie(NamedTuple):
    """Where a seat's two dice lie."""

    x: float
    y: float
    scale: float
    pitch: float

    @property
    def centres(self) -> list[Point]:
        return [(x, self.y) for x in spread(self.x, 2, self.pitch)]


class _Flight(Enum):
    """How far the Hintaro die has got. The view has the throw only once it lands."""

    AT_REST = auto()
    TUMBLING = auto()
    TEETERING = auto()
    LANDED = auto()
    TARGETING = auto()


class DiceInPlay:
    """Each motion is timed from when it began, so that play can go on meanwhile."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._rolled: dict[tuple[int, int], float] = {}  # by seat and die
        self._turned: dict[int, float] = {}  # by seat
        self._flight, self._began, self._seconds = _Flight.AT_REST, -math.inf, 1.0
        self._leaning = Throw.BLANK

    def roll(self, dice: Iterable[tuple[int, int]]) -> None:
        self._rolled |= dict.fromkeys(dice, self._timeline.time)

    def cover(self, seats: Iterable[int]) -> None:
        """Keep these hands face down until `turn_up`, though the view shows them."""
        self._turned = dict.fromkeys(seats, math.inf)

    def turn_up(self) -> float:
        """Turn the covered hands, one after another. Returns the seconds that it takes."""
        now = self._timeline.time
        self._turned = {seat: now + n * _FLIP_STAGGER for n, seat in enumerate(self._turned)}
        return max(self._turned.values(), default=now) - now + motion.FLIP_SECONDS

    def throw(self, seconds: float) -> None:
        self._begin(_Flight.TUMBLING, seconds)

    def teeter(self, towards: Throw) -> None:
        self._leaning = towards
        self._begin(_Flight.TEETERING, TEETER_SECONDS)

    def land(self) -> None:
        self._begin(_Flight.LANDED, SETTLE_SECONDS)

    def aim(self) -> None:
        self._begin(_Flight.TARGETING, targeting.SECONDS)

    def rest(self) -> None:
        """End every motion."""
        self._rolled, self._turned, self._flight = {}, {}, _Flight.AT_REST

    @property
    def all_up(self) -> bool:
        return not any(self._timeline.lasts(began) for began in self._turned.values())

    def rolling(self, seat: int) -> bool:
        began = max(self._rolled.get((seat, die), -math.inf) for die in (0, 1))
        return self._timeline.lasts(began + ROLL_SECONDS)

    def judged(self, view: View) -> bool:
        """Whether the throw is over, so that the ranks may be told."""
        return view.throw is not None and self._flight is _Flight.AT_REST

    def showing(self, view: View) -> Throw | None:
        """The face of the Hintaro die that can be read."""
        return self._leaning if self._flight is _Flight.TEETERING else view.throw

    def draw_hintaro_die(self, canvas: Canvas, view: View, at: Point, scale: float) -> None:
        face, angle, lift, calm = self.showing(view), 0.0, 0.0, canvas.look.reduced_motion
        share = self._timeline.since(self._began, self._seconds)
        if self._flight is _Flight.TUMBLING:
            turn, angle, lift = motion.tumble(share * self._seconds, self._seconds, 0, calm=calm)
            face = _THROWS[(turn or 0) % len(_THROWS)]
        elif self._flight is _Flight.TEETERING and not calm:
            angle, lift = 16 * math.sin(share * math.tau), 10 * math.sin(share * math.pi)
        elif self._flight is _Flight.LANDED and not calm:
            scale *= 1 + round(0.18 * (1 - share), 2)
        with canvas.at(at[0], at[1] - lift, angle=angle, alpha=1 if face else 0.45):
            pieces.hintaro_die(canvas, face, scale)

    def draw_hands(self, canvas: Canvas, view: View, lies: Mapping[int, Lie]) -> None:
        for seat, lie in lies.items():
            self._draw_hand(canvas, view, seat, lie)

    def _draw_hand(self, canvas: Canvas, view: View, seat: int, lie: Lie) -> None:
        calm, aimed = canvas.look.reduced_motion, targets(view).get(seat)
        turned = self._turned.get(seat, -math.inf)
        flip = 0 if turned == math.inf else self._timeline.since(turned, motion.FLIP_SECONDS)
        dice = view.dice[seat] if flip > 0.5 else None
        for die, (x, y) in enumerate(lie.centres):
            if view.betting is None or (seat not in view.alive and not dice):
                canvas.sprite("slot-die", x, y, lie.scale * 1.6, theme.LINE)
                continue
            whole = ROLL_SECONDS + SETTLE_SECONDS
            elapsed = whole * self._timeline.since(self._rolled.get((seat, die), -math.inf), whole)
            turn, angle, lift = motion.tumble(elapsed, ROLL_SECONDS, die + seat, calm=calm)
            face = dice and (dice[die] if turn is None else CHAZWA_DIE[turn % len(CHAZWA_DIE)])
            glimpse = view.glimpses[seat] if not (dice or die) and turn is None else None
            struck = die == aimed and self._since_beam(view) > targeting.STRUCK_AT
            lost = view.throw.cancels if struck and view.throw else None
            alpha = 1 if seat in view.contenders else 0.4
            width = 1 if calm else motion.flip_width(flip)
            with canvas.at(x, y - lift * lie.scale / 2, angle=angle, alpha=alpha, squash=width):
                pieces.chazwa(canvas, face or glimpse, lie.scale, lost)
                if glimpse:
                    corner = -72 * lie.scale
                    tokens.coaster(canvas, Favour.MIRROR, corner, corner, 70 * lie.scale, True)

    def draw_targets(self, canvas: Canvas, view: View, die: Point, lies: Mapping[int, Lie]) -> None:
        """The beams from the Hintaro die, and the badges that they leave."""
        for seat, index in targets(view).items():
            dice, lie = view.dice[seat], lies[seat]
            assert dice and view.throw and view.throw.cancels
            aim = targeting.Target(dice[index], view.throw.cancels, lie.centres[index], lie.scale)
            targeting.draw(canvas, aim, die, self._since_beam(view))

    def _begin(self, flight: _Flight, seconds: float) -> None:
        self._flight, self._began, self._seconds = flight, self._timeline.time, seconds

    def _since_beam(self, view: View) -> float:
        if self._flight is _Flight.TARGETING:
            return self._timeline.since(self._began, self._seconds) * self._seconds
        return math.inf if self.judged(view) else 0


def targets(view: View) -> dict[int, int]:
    """For each seat that loses a pip, which die."""
    hands = ((seat, view.dice[seat]) for seat in view.contenders)
    found = ((seat, target(dice, view.throw)) for seat, dice in hands if dice and view.throw)
    return {seat: die for seat, die in found if die is not None}
