"""Guests as the screens show them: a name, a tile, a card and its badges."""

from kiosk.cabinet.regulars.card import Card
from kiosk.games.badges import Badge
from kiosk.games.registry import GAMES
from kiosk.i18n import msg, number
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas, Icon, Span, retained
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.paint.theme import Color, Type
from kiosk.ui.widgets import panels, pieces

_STYLES = (theme.HUGE, theme.STAGE_NAME, theme.FIGURE, theme.NAME, theme.ANSWER, theme.LABEL)
_PORTRAIT, _SHIELD = 224, 176  # how high each is, at full size


def name(
    canvas: Canvas,
    text: str,
    box: Box,
    largest: Type = theme.NAME,
    color: Color = theme.WHITE,
    align: float = LEFT,
) -> None:
    """As large as fits, since eight letters may be narrow or wide."""
    style = panels.fitting(text, box.w, *_STYLES[_STYLES.index(largest) :])
    canvas.write(text, box, style, color, align)


def face(canvas: Canvas, portrait: str, box: Box, *, lit: bool = True) -> None:
    pieces.portrait(canvas, portrait, *box.centre, min(box.w, box.h) / _PORTRAIT, lit)


def burst(canvas: Canvas, box: Box) -> None:
    canvas.sprite("burst", *box.centre, min(box.w, box.h) / 330, theme.AMBER)


@retained
def wins(canvas: Canvas, count: int, x: float, y: float) -> None:
    """A seat's tally in a series, pinned to its portrait."""
    box, ink = Box.around(x, y, 48 + 20 * len(str(count)), 36), theme.INK if count else theme.DIM
    canvas.frame("focused" if count else "plate", box)
    figure = Span(str(count), theme.LABEL, ink)
    canvas.line(box, Icon("star", ink, 20), figure, align=CENTRE, plain=True)


@retained
def tile(canvas: Canvas, box: Box, portrait: str, who: str, note: str = "") -> None:
    """A portrait with its name beside it, or beneath it if the box is tall."""
    canvas.frame("card", box)
    if box.w >= 1.7 * box.h:
        picture, words = box.inset(10, 6).across(min(box.h - 12, box.w / 3), ..., gap=10)
        align = LEFT
    else:
        (picture, words), align = box.inset(10).down(..., 76, gap=6), CENTRE
    face(canvas, portrait, picture)
    first, second = words.part(words.w, min(words.h, 76)).down(..., 32 if note else 0)
    name(canvas, who, first, align=align)
    canvas.write(note, second, color=theme.DIM, align=align)


@retained
def shield(canvas: Canvas, badge: Badge, box: Box, *, earned: bool, lit: bool = False) -> None:
    scale, state = box.h / _SHIELD, "-lit" * (lit and earned)
    canvas.sprite(f"shield{state}" if earned else "shield-idle", *box.centre, scale)
    canvas.sprite(f"badge-{badge}{state}", *box.centre, scale * 0.9, alpha=1 if earned else 0.25)


@retained
def card(canvas: Canvas, box: Box, held: Card, games: tuple[str, ...]) -> None:
    """Its face, with the bests beneath the name, or beside it if the box is wide."""
    panels.panel(canvas, box, lit=True)
    front, bests = box.down(..., 310) if box.h > box.w else box.across(440, ...)
    picture, plate = front.inset(8).down(..., 116)
    burst(canvas, picture)
    face(canvas, held.portrait, picture.pad(top=44, bottom=-14))
    canvas.write(msg("REGULAR"), picture.inset(26, 0).band(14, 32), theme.HEADING)
    canvas.frame("button", plate)
    name(canvas, held.name, plate.inset(20, 0), theme.HUGE, theme.INK, CENTRE)
    for game, room in zip(
        games, bests.inset(30, 0).part(bests.w - 60, 280).down(..., ...), strict=False
    ):
        _best(canvas, room, held, game)


def _best(canvas: Canvas, box: Box, held: Card, game: str) -> None:
    upper, lower = box.inset(0, 8).down(..., ...)
    label, figure = upper.across(..., 220)
    canvas.write(msg("{game} BEST", game=game.upper()), label, theme.LABEL, theme.DIM)
    best = number(held.bests[game]) if game in held.bests else "-"
    canvas.write(
        best, figure, panels.fitting(best, 220, theme.FIGURE, theme.NAME), theme.WHITE, RIGHT
    )
    if circuit := GAMES[game].circuit:
        label, steps = lower.across(..., 54 * len(circuit.tables))
        canvas.write(msg("Furthest table"), label, color=theme.DIM)
        furthest = held.furthest.get(game, 0)
        for table, x in enumerate(spread(steps.cx, len(circuit.tables), 54), 1):
            sprite = "hexagon-lit" if table == furthest else "hexagon"
            canvas.sprite(sprite, x, steps.cy, 0.82, alpha=1 if table <= furthest else 0.3)
            ink = theme.INK if table == furthest else theme.HOT if table < furthest else theme.FINE
            canvas.text(str(table), x, steps.cy + 9, theme.LABEL, ink, CENTRE)
