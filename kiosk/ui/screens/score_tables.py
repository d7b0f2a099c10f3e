"""The score tables, as the public sees them."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from kiosk.cabinet.play.scores import Score
from kiosk.cabinet.rude_words import is_rude
from kiosk.games.registry import GAMES
from kiosk.i18n import day_and_month, msg, number
from kiosk.ui.kit.screen import Host
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas, retained
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.widgets import panels, people
from kiosk.ui.widgets.pieces import shown_name

_PLACES = 10


class Listing(NamedTuple):
    score: Score
    name: str
    portrait: str = ""  # of its card


def fit_to_show(host: Host, scores: Iterable[Score]) -> tuple[Listing, ...]:
    """Under their cards' names, and with any hidden that were stored before they were rude."""
    listings = []
    for score in scores:
        card = host.office.cards.get(score.card)
        name, portrait = (card.name, card.portrait) if card else (score.initials, "")
        rude = is_rude(name, host.config.scores.blocked_words)
        listings.append(Listing(score, "---" if rude else shown_name(name), portrait))
    return tuple(listings)


@retained
def draw_scores(
    canvas: Canvas, box: Box, today: bool, scores: tuple[Listing, ...], own: int | None = None
) -> None:
    """`own` is the place of a score that has just been signed."""
    runs, title = scores[0].score.in_circuit, msg("TODAY") if today else msg("ALL TIME")
    panels.panel(canvas, box, title, "" if runs else "HEROES", lit=today)
    if runs:
        *_, tables, continues, _ = _columns(box.band(15, 32))
        canvas.write(msg("TABLES"), tables, theme.LABEL, theme.DIM, CENTRE)
        canvas.write(msg("CONTINUES"), continues._replace(w=240), theme.LABEL, theme.DIM)
    for place in range(_PLACES):
        rank, initials, tables, continues, points = _columns(box.band(70 + 57 * place, 56))
        if place == own:
            canvas.frame("chosen", box.band(70 + 57 * place, 56).inset(12, 0))
            panels.arrow(canvas, box.x + 30, rank.cy, 0)
        canvas.write(str(place + 1), rank, theme.NAME, theme.DIM, RIGHT)
        if place >= len(scores):
            canvas.fill(initials.pad(76, 1).part(60, 3, LEFT), theme.LINE)
            continue
        (score, name, portrait), color = (
            scores[place],
            theme.WHITE if place == (own or 0) else theme.HOT,
        )
        if portrait:
            people.face(canvas, portrait, initials.pad(12)._replace(w=54))
        people.name(canvas, name, initials.pad(76), color=color)
        if runs:
            _progress(canvas, score, tables)
            canvas.write(str(score.continues), continues, theme.ITEM, theme.DIM, CENTRE)
        else:
            day = day_and_month(date.fromisoformat(score.day))
            canvas.write(day, tables.pad(40, 7, -60), color=theme.DIM)
        canvas.write(number(score.points), points, theme.NAME, color, RIGHT)


def _columns(row: Box) -> list[Box]:
    return row.pad(right=40).across(86, 316, 190, 70, ...)


def _progress(canvas: Canvas, score: Score, box: Box) -> None:
    """A mark for each table won, and a star for the champion's."""
    circuit, won = GAMES[score.game].circuit, score.tables_won or 0
    tables = len(circuit.tables) if circuit else won
    for table, x in enumerate(spread(box.cx, tables, 34), 1):
        icon = "ring" if table > won else "star" if table == tables else "dot"
        ink = {"ring": theme.FINE, "star": theme.WHITE, "dot": theme.AMBER}[icon]
        canvas.icon(icon, x, box.cy, ink, 32 if icon == "star" else 24)
