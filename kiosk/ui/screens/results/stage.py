"""The victory stage: the cabinet's one bright screen."""

import math
from random import Random
from typing import NamedTuple

from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import CANVAS, Box, ease_out, progress
from kiosk.ui.paint.timeline import Script, Timeline, Wait
from kiosk.ui.screens.paying import StartButton
from kiosk.ui.screens.results.count import ScoreCount
from kiosk.ui.widgets import panels, pieces
from kiosk.ui.widgets.pieces import Mood

PANEL, START_BOX = Box(1036, 358, 846, 608), Box(90, 896, 860, 68)
_HERO_X, _HERO_Y = 520, 640  # where the backdrop's rays meet
_FADE, _DROP, _POUR = 0.5, 0.4, 7  # seconds
# Whatever moves here repaints half the screen, so it moves on every other frame, and the slow
# rays on every fourth.
_FRAME = 1 / 30
_LAMP_STEP = 4 * _FRAME  # four steps a cycle, so each lamp lights about twice a second
_RAYS, _TURN = 7, 70  # how many sweep round, and through how many degrees
_TITLE = theme.BANNER._replace(size=150)
_TITLE_ROOM = 1380

_SIDE = ((1676, 74), (1700, 110), (1700, 155), (1700, 200), (1700, 245), (1676, 280))
_TOP = tuple((x, 50) for x in range(280, 1641, 40))
_HALF = (_TOP, _SIDE)
#: The marquee's four edges, clockwise. Each is repainted alone.
_EDGES = (*_HALF, *(tuple((1920 - x, 354 - y) for x, y in edge) for edge in _HALF))


class _Chip(NamedTuple):
    x: float
    sets_off: float
    seconds: float
    spin: float
    sprite: str


def _shower() -> list[_Chip]:
    """Thick at first, then thinning out; and clear of the winner's face."""
    rng, chips = Random(45), []
    for index in range(72):
        x = _HERO_X + rng.choice((-1, 1)) * rng.uniform(190, 440)
        sets_off, sprite = _FADE + (_POUR - 2.4) * (index / 72) ** 1.4, rng.choice(("1", "5"))
        spin, side = rng.uniform(-260, 260), rng.choice(("", "-slant"))
        chips.append(_Chip(x, sets_off, rng.uniform(1.2, 1.8), spin, f"chip-{sprite}{side}"))
    return chips


_SHOWER = _shower()


class Triumph(NamedTuple):
    """What the stage proclaims."""

    title: str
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
    canvas.backdrop, still = "victory", canvas.look.reduced_motion
    moving = timeline.lasts(_POUR) and not still
    now = timeline.count(_FRAME) * _FRAME if moving else _POUR
    if not still:
        turned = progress(round(now / _FRAME) // 2 * 2 * _FRAME, _FADE, _POUR - _FADE)
        _rays(canvas, round(_TURN * math.sin(turned * math.pi / 2), 1))
    for chip in _SHOWER:
        if 0 < (fallen := progress(now, chip.sets_off, chip.seconds)) < 1:
            y = 250 + 640 * fallen * (0.45 + 0.55 * fallen)
            with canvas.at(chip.x, y, angle=chip.spin * fallen):
                canvas.sprite(chip.sprite, scale=0.72)
    _hero(canvas, triumph)
    with canvas.at(0, round(-340 * (1 - ease_out(progress(now, 0.1, _DROP))))):
        _marquee(canvas, triumph.title)
        step = 0 if still else timeline.count(_LAMP_STEP) % 4
        for edge in range(len(_EDGES)):
            _lamps(canvas, edge, step)


@retained
def draw_beaten(canvas: Canvas, rivals: tuple[tuple[str, str], ...]) -> None:
    """The panel, with each rival's face and name in its foot."""
    canvas.frame("pill", PANEL.inset(-6), theme.VOID)
    panels.panel(canvas, PANEL)
    pitch = min(400 // len(rivals), 140)
    for index, (face, name) in enumerate(rivals):
        x, scale = PANEL.x + 18 + pitch * (index + 0.5), pitch / 235
        pieces.portrait(canvas, face, x, PANEL.bottom - 62 - 104 * scale, scale, mood=Mood.BEATEN)
        canvas.text(name, x, PANEL.bottom - 26, theme.SENTENCE, theme.DIM, CENTRE, pitch)


def draw_rematch(canvas: Canvas, start: StartButton) -> None:
    """Over the plate, with a dark edge to stand out from the light."""
    canvas.frame("pill", START_BOX.inset(-8), theme.VOID)
    start.draw(canvas)


def fade_up(canvas: Canvas, timeline: Timeline) -> None:
    """The lights come up over everything drawn so far."""
    if timeline.lasts(_FADE):
        step = 2 * _FRAME
        canvas.fill(CANVAS, theme.VOID, 1 - progress(timeline.count(step) * step, 0, _FADE))


@retained
def _rays(canvas: Canvas, turn: float) -> None:
    for ray in range(_RAYS):
        with canvas.at(_HERO_X, _HERO_Y, angle=turn + 360 * ray / _RAYS):
            canvas.sprite("ray", 340, 0, 1.05)


@retained
def _marquee(canvas: Canvas, title: str) -> None:
    canvas.sprite("victory-marquee", 960, 177)
    if title == "YOU WIN!":
        panels.logo(canvas, "you-win", 960, 172, 1)
    else:
        canvas.text(title, 960, 232, _TITLE, align=CENTRE, room=_TITLE_ROOM)


@retained
def _lamps(canvas: Canvas, edge: int, step: int) -> None:
    first = sum(map(len, _EDGES[:edge]))
    for index, (x, y) in enumerate(_EDGES[edge], first):
        if (index - step) % 4 < 2:
            canvas.sprite("lamp", x, y)


@retained
def _hero(canvas: Canvas, triumph: Triumph) -> None:
    for x, y, size in ((330, 470, 60), (730, 480, 76), (286, 690, 40), (772, 620, 36)):
        canvas.icon("sparkle", x, y, theme.WHITE, size)
    canvas.sprite("table-disc", _HERO_X, 868, 0.86)
    pieces.portrait(canvas, triumph.face, _HERO_X, 622, 2.35)
    if triumph.beaten:
        places = (130, 296, 744, 910)
        for droid, x in zip(triumph.beaten, places, strict=False):
            pieces.portrait(canvas, droid, x, 806, 0.76, mood=Mood.BEATEN)
    else:
        heap = min(triumph.credits, 90) // 2
        for x in (196, 844):
            pieces.chips(canvas, heap, x, 868, 1, 270)
    plate = Box(_HERO_X - 280, 902, 560, 56)
    canvas.frame("plate-lit", plate)
    canvas.text(
        triumph.label, plate.cx, plate.cy + 11, theme.LEAD, theme.WHITE, CENTRE, plate.w - 30
    )
