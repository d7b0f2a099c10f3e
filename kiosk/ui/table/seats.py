"""The header, the panels of the other seats, and their speech bubbles."""

from typing import NamedTuple

from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Icon, Span, retained
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.widgets import panels, pieces

_WIDE, _NARROW = 592, 445


class SeatCard(NamedTuple):
    name: str
    credits: int | None
    detail: str
    status: str
    role: str  # such as ROLLER
    acting: bool
    dimmed: bool


class SeatPlace(NamedTuple):
    """Where the parts of one seat's panel go."""

    box: Box

    @property
    def narrow(self) -> bool:
        return self.box.w == _NARROW

    @property
    def face(self) -> tuple[float, float, float]:
        """The portrait's centre and scale."""
        x, y = self.box.x, self.box.y
        return (x + 86, y + 104, 0.75) if self.narrow else (x + 112, y + 100, 0.79)

    @property
    def pieces(self) -> tuple[float, float]:
        return self.box.x + (378 if self.narrow else 482), self.box.y + 72


def places(count: int) -> list[SeatPlace]:
    width, pitch = (_NARROW, 465) if count > 3 else (_WIDE, 624)
    return [
        SeatPlace(Box(int(x - width / 2 + 0.5), 92, width, 184)) for x in spread(960, count, pitch)
    ]


@retained
def seat_panel(canvas: Canvas, place: SeatPlace, card: SeatCard) -> None:
    box = place.box
    x, baselines = (box.x + 168, (48, 90, 128)) if place.narrow else (box.x + 208, (50, 100, 152))
    name_y, credits_y, detail_y = (box.y + baseline for baseline in baselines)
    ink = theme.DIM if card.dimmed else theme.HOT
    panels.panel(canvas, box, lit=card.acting)
    pieces.portrait(canvas, card.name, *place.face, not card.dimmed)
    canvas.text(card.name, x, name_y, theme.NAME, theme.WHITE if card.acting else ink)
    if card.credits is not None:
        panels.credits(
            canvas, card.credits, x, credits_y, color=theme.DIM if card.dimmed else theme.AMBER
        )
    canvas.text(
        card.detail, x, detail_y if card.credits is not None else credits_y, theme.ITEM, ink
    )
    if place.narrow:
        canvas.text(card.status, box.x + 424, box.y + 166, theme.LABEL, ink, RIGHT, 240)
    else:
        canvas.text(card.status, place.pieces[0], box.y + 164, theme.LABEL, ink, CENTRE, 204)
    if card.role:
        panels.tag(
            canvas,
            card.role,
            box.x + 12 + max(panels.tag_width(card.role), 2 * (place.face[0] - box.x - 12)) / 2,
            box.bottom - 20,
        )


@retained
def bubble(canvas: Canvas, place: SeatPlace, line: str) -> None:
    quoted = f'"{line}"'
    width = round(metrics.width(quoted, theme.SENTENCE)) + 48
    box = Box(min(place.box.x + 14, 1880 - width), 296, width, 48)
    canvas.frame("plate-white", box)
    canvas.sprite("tail", place.face[0], box.y - 6)
    canvas.text(quoted, box.cx, box.y + 33, align=CENTRE)


@retained
def header(canvas: Canvas, game: str, phases: tuple[str, ...], current: int, round: int) -> None:
    """The game's name, the phase bar and the round."""
    panels.logo(canvas, game, 40 + 20.5 * len(game), 48, 0.3)
    widths = [int(metrics.width(phase, theme.LABEL)) + 98 for phase in phases]
    x = 960 - (sum(widths) - 8 * (len(phases) - 1)) // 2
    for index, (phase, width) in enumerate(zip(phases, widths, strict=True)):
        canvas.frame("step-lit" if index == current else "step", Box(x, 23, width, 48))
        name = Span(phase, theme.LABEL, theme.INK if index == current else theme.DIM)
        ticked = [Icon("tick", theme.DIM, 22)] if index < current else []
        canvas.row(x + width / 2 + 2, 56, *ticked, name, align=CENTRE)
        x += width - 8
    number = Span(str(max(round, 1)), theme.FIGURE, theme.HOT)
    canvas.row(1880, 62, Span("ROUND", theme.LABEL, theme.DIM), number, align=RIGHT)
