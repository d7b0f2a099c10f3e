"""A run's tables in words and small pictures, for every screen that shows them."""

from kiosk.cabinet.play.circuit import Run
from kiosk.games.cast import Droid
from kiosk.games.protocol import Room
from kiosk.i18n import joined, msg, number
from kiosk.narration.circuit import games_won
from kiosk.narration.scores import LEVELS
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Span, retained
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.widgets import panels, pieces, tokens


def opponents(room: Room) -> str:
    return " + ".join(room.opponents)


def level(room: Room) -> str:
    return msg("House Champion") if Droid.CHAMPION in room.opponents else LEVELS[room.level]


def takings(run: Run, table: int) -> str:
    """Nothing, for a table whose score went with a continue."""
    score = run.scores[table - 1] if table <= len(run.scores) else 0
    return number(score, "+,") if score else ""


def last_winner(run: Run) -> str:
    """The droid that won the last game of a lost table."""
    return run.setup().seats[run.winners[-1]].name


def badge(canvas: Canvas, table: int, x: float, y: float, *, won: bool, lit: bool) -> None:
    canvas.sprite("hexagon-lit" if lit else "hexagon", x, y)
    if won:
        canvas.icon("tick", x, y, theme.HOT, 26)
    else:
        canvas.text(str(table), x, y + 11, theme.LEAD, theme.INK if lit else theme.HOT, CENTRE)


def draw_droids(
    canvas: Canvas,
    room: Room,
    x: float,
    floor: float,
    scale: float,
    mood: pieces.Mood = pieces.Mood.IDLE,
    lit: bool = True,
) -> None:
    """A room's droids standing side by side, the first in front."""
    xs = spread(x, len(room.opponents), 150 * scale)
    for order, droid in reversed(list(enumerate(room.opponents))):
        size = scale * (0.82 if order else 1)
        pieces.portrait(canvas, droid, xs[order], floor - 104 * size, size, lit, mood)


@retained
def draw_run(canvas: Canvas, run: Run, box: Box) -> None:
    """The tables from the bottom up, and the score."""
    title = msg("YOUR RUN")
    panels.panel(canvas, box, title)
    panels.title_aside(canvas, box, title, Span(run.game.upper(), theme.HEADING, theme.DIM))
    tables, foot = run.circuit.tables, box.bottom - 110
    pitch = (foot - box.y - 66) // len(tables)
    for table, room in enumerate(tables, 1):
        y = foot - 4 - pitch * (table - 0.5)
        won, here = table <= run.tables_won, table == run.table
        if here:
            canvas.fill(Box(box.x + 2, y - pitch / 2, box.w - 4, pitch), theme.AMBER, 0.13)
        if won:
            canvas.fill(Box(box.x + 55, y - pitch, 3, pitch), theme.AMBER)
        badge(canvas, table, box.x + 56, y, won=won, lit=here)
        mood = pieces.Mood.BEATEN if won else pieces.Mood.IDLE
        pieces.portrait(canvas, room.opponents[0], box.x + 138, y, 0.36, won or here, mood)
        ink = theme.WHITE if here else theme.HOT if won else theme.FINE
        names, story = Box(box.x + 192, y - 29, box.w - 202, 63).down(..., ...)
        canvas.write(opponents(room), names, theme.ITEM, ink)
        canvas.write(_story(run, table), story, color=ink if here else theme.DIM)
        if table in run.back_rooms and (twist := run.twist_at(table)):
            tokens.doorway(canvas, twist, box.right - 38, y - 14, 44)
    panels.rule(canvas, box, foot)
    label, total = box.band(-106, 100).inset(26, 0).across(140, ..., gap=8)
    canvas.write(msg("SCORE"), label.pad(top=6), theme.HEADING, theme.AMBER)
    canvas.write(number(run.score), total, theme.STAGE_NAME, theme.WHITE, RIGHT)


def _story(run: Run, table: int) -> str:
    if table > run.table:
        return LEVELS[run.circuit.tables[table - 1].level]
    if table <= run.tables_won:
        return takings(run, table) or msg("Won")
    yours, theirs = games_won(run)
    lost = msg("Lost {yours}-{theirs}", yours=yours, theirs=theirs)
    return joined((lost if run.room.games_to_win > 1 else msg("Lost"), takings(run, table)), ", ")
