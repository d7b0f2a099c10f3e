"""The score tables, as the public sees them."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from kiosk.cabinet.manners import is_rude
from kiosk.cabinet.play.scores import Score
from kiosk.games.registry import GAMES
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.widgets import panels

_PLACES = 10


def fit_to_show(scores: Iterable[Score], blocked_words: Iterable[str]) -> tuple[Score, ...]:
    """With any initials hidden that were stored before they were thought rude."""
    return tuple(
        replace(score, initials="---") if is_rude(score.initials, blocked_words) else score
        for score in scores
    )


@retained
def draw_scores(canvas: Canvas, box: Box, title: str, scores: tuple[Score, ...]) -> None:
    runs = scores[0].in_circuit
    panels.panel(canvas, box, title, "" if runs else "HEROES", lit=title == "TODAY")
    for heading, x in (("TABLES", 362), ("CONTINUES", 560)) if runs else ():
        canvas.text(heading, box.x + x, box.y + 40, theme.LABEL, theme.DIM, CENTRE)
    for place in range(_PLACES):
        y, color = box.y + 110 + 57 * place, theme.HOT if place else theme.WHITE
        canvas.text(str(place + 1), box.x + 86, y, theme.NAME, theme.DIM, RIGHT)
        if place >= len(scores):
            canvas.fill(Box(box.x + 120, y - 13, 60, 3), theme.LINE)
            continue
        score = scores[place]
        canvas.text(score.initials, box.x + 120, y, theme.NAME, color)
        if runs:
            _progress(canvas, score, box.x, y)
        else:
            canvas.text(f"{date.fromisoformat(score.day):%d %b}", box.x + 330, y, color=theme.DIM)
        canvas.text(f"{score.points:,}", box.right - 40, y, theme.NAME, color, RIGHT)


def _progress(canvas: Canvas, score: Score, left: float, y: float) -> None:
    """A mark for each table won, and a star for the champion's."""
    circuit, won = GAMES[score.game].circuit, score.tables_won or 0
    tables = len(circuit.rungs) if circuit else won
    for table in range(1, tables + 1):
        icon = "ring" if table > won else "star" if table == tables else "dot"
        ink = {"ring": theme.FINE, "star": theme.WHITE, "dot": theme.AMBER}[icon]
        canvas.icon(icon, left + 260 + 34 * table, y - 12, ink, 32 if icon == "star" else 24)
    canvas.text(str(score.continues), left + 560, y - 2, theme.ITEM, theme.DIM, CENTRE)
