"""The score tables, as the public sees them."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from kiosk.cabinet.play.scores import Score
from kiosk.cabinet.rude_words import is_rude
from kiosk.games.registry import GAMES
from kiosk.i18n import day_and_month, msg, number
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas, retained
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.pieces import shown_name

_PLACES = 10


def fit_to_show(scores: Iterable[Score], blocked_words: Iterable[str]) -> tuple[Score, ...]:
    """With any initials hidden that were stored before they were thought rude."""
    return tuple(
        replace(score, initials="---") if is_rude(score.initials, blocked_words) else score
        for score in scores
    )


@retained
def draw_scores(
    canvas: Canvas, box: Box, today: bool, scores: tuple[Score, ...], own: int | None = None
) -> None:
    """`own` is the place of a score that has just been signed."""
    runs, title = scores[0].in_circuit, msg("TODAY") if today else msg("ALL TIME")
    panels.panel(canvas, box, title, "" if runs else "HEROES", lit=today)
    if runs:
        *_, tables, continues, _ = _columns(box.band(15, 32))
        canvas.write(msg("TABLES"), tables, theme.LABEL, theme.DIM, CENTRE)
        canvas.write(msg("CONTINUES"), continues, theme.LABEL, theme.DIM, CENTRE)
    for place in range(_PLACES):
        rank, initials, tables, continues, points = _columns(box.band(70 + 57 * place, 56))
        if place == own:
            canvas.frame("chosen", box.band(70 + 57 * place, 56).inset(12, 0))
            panels.arrow(canvas, box.x + 30, rank.cy, 0)
        canvas.write(str(place + 1), rank, theme.NAME, theme.DIM, RIGHT)
        if place >= len(scores):
            canvas.fill(initials.pad(34, 1).part(60, 3, LEFT), theme.LINE)
            continue
        score, color = scores[place], theme.WHITE if place == (own or 0) else theme.HOT
        canvas.write(shown_name(score.initials), initials.pad(34), theme.NAME, color)
        if runs:
            _progress(canvas, score, tables)
            canvas.write(str(score.continues), continues, theme.ITEM, theme.DIM, CENTRE)
        else:
            day = day_and_month(date.fromisoformat(score.day))
            canvas.write(day, tables.pad(66, 7, -100), color=theme.DIM)
        canvas.write(number(score.points), points, theme.NAME, color, RIGHT)


def _columns(row: Box) -> list[Box]:
    return row.pad(right=40).across(86, 178, 196, 200, ...)


def _progress(canvas: Canvas, score: Score, box: Box) -> None:
    """A mark for each table won, and a star for the champion's."""
    circuit, won = GAMES[score.game].circuit, score.tables_won or 0
    tables = len(circuit.tables) if circuit else won
    for table, x in enumerate(spread(box.cx, tables, 34), 1):
        icon = "ring" if table > won else "star" if table == tables else "dot"
        ink = {"ring": theme.FINE, "star": theme.WHITE, "dot": theme.AMBER}[icon]
        canvas.icon(icon, x, box.cy, ink, 32 if icon == "star" else 24)
