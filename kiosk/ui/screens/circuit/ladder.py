"""A run's tables in words and small pictures, for every screen that shows them."""

from kiosk.cabinet.play.circuit import PLAYER, Run
from kiosk.games.cast import Droid
from kiosk.games.protocol import Opposition
from kiosk.i18n import joined, msg
from kiosk.narration.scores import LEVELS
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Span, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.widgets import panels, pieces


def opponents(opposition: Opposition) -> str:
    return " + ".join(opposition.opponents)


def level(opposition: Opposition) -> str:
    return (
        msg("House Champion")
        if Droid.CHAMPION in opposition.opponents
        else LEVELS[opposition.level]
    )


def earned(run: Run, table: int) -> int:
    return run.earnings[table - 1] if table <= len(run.earnings) else 0


def games_won(run: Run) -> tuple[int, int]:
    """At this table: by the player, and by the droid that has won most."""
    droids = (run.winners.count(seat) for seat in run.winners if seat != PLAYER)
    return run.winners.count(PLAYER), max(droids, default=0)


def last_winner(run: Run) -> str:
    """The droid that won the last game of a lost table."""
    return run.setup().seats[run.winners[-1]].name


def badge(canvas: Canvas, table: int, x: float, y: float, *, won: bool, lit: bool) -> None:
    canvas.sprite("hexagon-lit" if lit else "hexagon", x, y)
    if won:
        canvas.icon("tick", x, y, theme.HOT, 26)
    else:
        canvas.text(str(table), x, y + 11, theme.LEAD, theme.INK if lit else theme.HOT, CENTRE)


@retained
def draw_run(canvas: Canvas, run: Run, box: Box) -> None:
    """The tables from the bottom up, and the winnings."""
    title = msg("YOUR RUN")
    panels.panel(canvas, box, title)
    panels.title_aside(canvas, box, title, Span(run.game.upper(), theme.HEADING, theme.DIM))
    tables, foot = run.circuit.tables, box.bottom - 110
    pitch = (foot - box.y - 66) // len(tables)
    for table, opposition in enumerate(tables, 1):
        y = foot - 4 - pitch * (table - 0.5)
        won, here = table <= run.tables_won, table == run.table
        if here:
            canvas.fill(Box(box.x + 2, y - pitch / 2, box.w - 4, pitch), theme.AMBER, 0.13)
        if won:
            canvas.fill(Box(box.x + 55, y - pitch, 3, pitch), theme.AMBER)
        badge(canvas, table, box.x + 56, y, won=won, lit=here)
        mood = pieces.Mood.BEATEN if won else pieces.Mood.IDLE
        pieces.portrait(canvas, opposition.opponents[0], box.x + 138, y, 0.36, won or here, mood)
        ink = theme.WHITE if here else theme.HOT if won else theme.FINE
        names, story = Box(box.x + 192, y - 29, box.w - 202, 63).down(..., ...)
        canvas.write(opponents(opposition), names, theme.ITEM, ink)
        canvas.write(_story(run, table), story, color=ink if here else theme.DIM)
    panels.rule(canvas, box, foot)
    label, total = box.band(-106, 100).inset(26, 0).across(180, ..., gap=8)
    canvas.write(msg("WINNINGS"), label.pad(top=6), theme.HEADING, theme.AMBER)
    panels.credits_in(canvas, run.winnings, total, theme.SHOUT, theme.WHITE, RIGHT)


def earnings_label(run: Run, table: int) -> str:
    return msg("+{n} cr", n=earned(run, table)) if earned(run, table) else ""


def _story(run: Run, table: int) -> str:
    if table > run.table:
        return LEVELS[run.circuit.tables[table - 1].level]
    if table <= run.tables_won:
        return earnings_label(run, table) or msg("Won")
    yours, theirs = games_won(run)
    lost = msg("Lost {yours}-{theirs}", yours=yours, theirs=theirs)
    return joined(
        (lost if run.circuit.games_to_win > 1 else msg("Lost"), earnings_label(run, table)), ", "
    )
