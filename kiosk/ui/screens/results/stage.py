"""The victory stage: the cabinet's one bright screen."""

import math
from random import Random
from typing import NamedTuple

from kiosk.i18n import msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import BOTTOM, CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box, Shape, ease_out, progress
from kiosk.ui.paint.regions import Page, Regions
from kiosk.ui.paint.timeline import Script, Timeline, Wait
from kiosk.ui.screens.paying import StartButton
from kiosk.ui.screens.results.score_count import ScoreCount
from kiosk.ui.widgets import panels, pieces
from kiosk.ui.widgets.pieces import Mood

_FADE, _DROP, _POUR = 0.5, 0.4, 7  # seconds
# Whatever moves here repaints half the screen, so it moves on every other frame, and the slow
# rays on every fourth.
_FRAME = 1 / 30
_LAMP_STEP = 4 * _FRAME  # four steps a cycle, so each lamp lights about twice a second
_RAYS, _TURN = 7, 70  # how many sweep round, and through how many degrees
_TITLE = theme.BANNER._replace(size=150)

# The lamps, about the marquee's middle.
_SIDE = ((716, -103), (740, -67), (740, -22), (740, 23), (740, 68), (716, 103))
_HALF = (tuple((x, -127) for x in range(-680, 681, 40)), _SIDE)
#: The marquee's four edges, clockwise. Each is repainted alone.
_EDGES = (*_HALF, *(tuple((-x, -y) for x, y in edge) for edge in _HALF))


class StageRegions(Regions):
    marquee = Box(220, 50, 1480, 254)
    hero = Box.around(520, 640, 960, 640)  # the backdrop's rays meet in its middle
    start = Box(90, 896, 860, 68)
    panel = Box(1036, 358, 846, 608)


class _UprightStage(StageRegions, shape=Shape.UPRIGHT):
    marquee = Box.around(540, 170, 1036, 178)
    hero = Box.around(540, 620, 960, 640)
    start = Box(60, 876, 960, 68)
    panel = Box(40, 980, 1000, 730)


class _Chip(NamedTuple):
    x: float  # from the winner
    sets_off: float
    seconds: float
    spin: float
    sprite: str


def _shower() -> list[_Chip]:
    """Thick at first, then thinning out; and clear of the winner's face."""
    rng, chips = Random(45), []
    for index in range(72):
        x = rng.choice((-1, 1)) * rng.uniform(190, 440)
        sets_off, sprite = _FADE + (_POUR - 2.4) * (index / 72) ** 1.4, rng.choice(("1", "5"))
        spin, side = rng.uniform(-260, 260), rng.choice(("", "-slant"))
        chips.append(_Chip(x, sets_off, rng.uniform(1.2, 1.8), spin, f"chip-{sprite}{side}"))
    return chips


_SHOWER = _shower()


class Triumph(NamedTuple):
    """What the stage proclaims."""

    title: str | None  # None when the one player has won
    face: str
    label: str  # on the plate at the winner's feet
    credits: int  # heaped at the sides
    beaten: tuple[str, ...] = ()  # slumped there instead


def celebrate(screen: Screen, count: ScoreCount) -> Script:
    """The fanfare and the button lamps, for as long as the score takes to count."""
    screen.pulses_lamps = True
    screen.host.cue(Cue.FANFARE)
    yield Wait(_FADE)
    screen.host.cue(Cue.POUR)
    yield Wait(_DROP)
    yield from count.count()
    screen.pulses_lamps = False


def draw_stage(canvas: Canvas, timeline: Timeline, triumph: Triumph) -> None:
    """All but the panel on the right."""
    canvas.backdrop, still, at = "victory", canvas.look.reduced_motion, StageRegions.on(canvas)
    moving = timeline.lasts(_POUR) and not still
    now = timeline.count(_FRAME) * _FRAME if moving else _POUR
    if not still:
        turned = progress(round(now / _FRAME) // 2 * 2 * _FRAME, _FADE, _POUR - _FADE)
        _rays(canvas, round(_TURN * math.sin(turned * math.pi / 2), 1))
    for chip in _SHOWER:
        if 0 < (fallen := progress(now, chip.sets_off, chip.seconds)) < 1:
            y = at.hero.y - 70 + at.hero.h * fallen * (0.45 + 0.55 * fallen)
            with canvas.at(at.hero.cx + chip.x, y, angle=chip.spin * fallen):
                canvas.sprite(chip.sprite, scale=0.72)
    _hero(canvas, at.hero, triumph)
    with canvas.at(0, round(-340 * (1 - ease_out(progress(now, 0.1, _DROP))))):
        _marquee(canvas, at.marquee, triumph.title)
        step = 0 if still else timeline.count(_LAMP_STEP) % 4
        for edge in range(len(_EDGES)):
            _lamps(canvas, at.marquee, edge, step)


@retained
def draw_beaten(canvas: Canvas, rivals: tuple[tuple[str, str], ...]) -> None:
    """The panel, with each rival's face and name in its foot."""
    panel = StageRegions.on(canvas).panel
    canvas.frame("pill", panel.inset(-6), theme.VOID)
    panels.panel(canvas, panel)
    pitch = min(400 // len(rivals), 140)
    for index, (face, name) in enumerate(rivals):
        x, scale = panel.x + 18 + pitch * (index + 0.5), pitch / 235
        pieces.portrait(canvas, face, x, panel.bottom - 62 - 104 * scale, scale, mood=Mood.BEATEN)
        foot = Box.around(x, panel.bottom - 35, pitch, 32)
        canvas.write(pieces.shown_name(name), foot, color=theme.DIM, align=CENTRE)


def draw_rematch(canvas: Canvas, start: StartButton) -> None:
    """Over the plate, with a dark edge to stand out from the light."""
    box = StageRegions.on(canvas).start
    canvas.frame("pill", box.inset(-8), theme.VOID)
    start.draw(canvas, box)


def fade_up(canvas: Canvas, timeline: Timeline) -> None:
    """The lights come up over everything drawn so far."""
    if timeline.lasts(_FADE):
        step = 2 * _FRAME
        canvas.fill(
            Page.on(canvas).whole, theme.VOID, 1 - progress(timeline.count(step) * step, 0, _FADE)
        )


@retained
def _rays(canvas: Canvas, turn: float) -> None:
    for ray in range(_RAYS):
        with canvas.at(*StageRegions.on(canvas).hero.centre, angle=turn + 360 * ray / _RAYS):
            canvas.sprite("ray", 340, 0, 1.05)


@retained
def _marquee(canvas: Canvas, box: Box, title: str | None) -> None:
    scale = box.w / StageRegions.marquee.w
    canvas.sprite("victory-marquee", *box.centre, scale)
    if title is None:
        panels.logo(canvas, "you-win", box.cx, box.cy - 5, scale, msg("YOU WIN"), 1400 * scale)
    else:
        room, styles = (
            box.pad(50, 2, 50),
            (_TITLE._replace(size=round(n * scale)) for n in (150, 120)),
        )
        canvas.write(title, room, panels.fitting(title, room.w, *styles), align=CENTRE)


@retained
def _lamps(canvas: Canvas, box: Box, edge: int, step: int) -> None:
    first, scale = sum(map(len, _EDGES[:edge])), box.w / StageRegions.marquee.w
    for index, (x, y) in enumerate(_EDGES[edge], first):
        if (index - step) % 4 < 2:
            canvas.sprite("lamp", box.cx + x * scale, box.cy + y * scale, scale)


@retained
def _hero(canvas: Canvas, box: Box, triumph: Triumph) -> None:
    with canvas.at(*box.centre):
        for x, y, size in ((-190, -170, 60), (210, -160, 76), (-234, 50, 40), (252, -20, 36)):
            canvas.icon("sparkle", x, y, theme.WHITE, size)
        canvas.sprite("table-disc", 0, 228, 0.86)
        pieces.portrait(canvas, triumph.face, 0, -18, 2.35)
        for droid, x in zip(triumph.beaten, (-390, -224, 224, 390), strict=False):
            pieces.portrait(canvas, droid, x, 166, 0.76, mood=Mood.BEATEN)
        for x in () if triumph.beaten else (-324, 324):
            pieces.chips(canvas, min(triumph.credits, 90) // 2, x, 228, 1, 270)
    plate = box.pad(bottom=2).part(560, 56, down=BOTTOM)
    canvas.frame("plate-lit", plate)
    canvas.write(triumph.label, plate.inset(15, 0), theme.LEAD, theme.WHITE, CENTRE)
