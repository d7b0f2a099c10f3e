"""A run's tables in words and small pictures, for every screen that shows them."""

from kiosk.cabinet.play.circuit import PLAYER, Run
from kiosk.games.cast import Droid
from kiosk.games.protocol import Rung
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.widgets import panels, pieces


def hosts(rung: Rung) -> str:
    return " + ".join(rung.opponents)


def level(rung: Rung) -> str:
    return "HOUSE CHAMPION" if Droid.CHAMPION in rung.opponents else rung.level.upper()


def earned(run: Run, table: int) -> int:
    return run.earnings[table - 1] if table <= len(run.earnings) else 0


def games_won(run: Run) -> tuple[int, int]:
    """At this table: by the player, and by the droid that has won most."""
    droids = (run.winners.count(seat) for seat in run.winners if seat != PLAYER)
    return run.winners.count(PLAYER), max(droids, default=0)


def conqueror(run: Run) -> str:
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
    panels.panel(canvas, box, "YOUR RUN")
    canvas.text(run.game.upper(), box.right - 26, box.y + 40, theme.HEADING, theme.DIM, RIGHT)
    rungs, foot = run.circuit.rungs, box.bottom - 110
    pitch = (foot - box.y - 66) // len(rungs)
    for table, rung in enumerate(rungs, 1):
        y = foot - 4 - pitch * (table - 0.5)
        won, here = table <= run.tables_won, table == run.table
        if here:
            canvas.fill(Box(box.x + 2, y - pitch / 2, box.w - 4, pitch), theme.AMBER, 0.13)
        if won:
            canvas.fill(Box(box.x + 55, y - pitch, 3, pitch), theme.AMBER)
        badge(canvas, table, box.x + 56, y, won=won, lit=here)
        mood = pieces.Mood.BEATEN if won else pieces.Mood.IDLE
        pieces.portrait(canvas, rung.opponents[0], box.x + 138, y, 0.36, won or here, mood)
        ink = theme.WHITE if here else theme.HOT if won else theme.FINE
        canvas.text(hosts(rung), box.x + 192, y - 4, theme.ITEM, ink)
        canvas.text(_story(run, table), box.x + 192, y + 27, color=ink if here else theme.DIM)
    panels.rule(canvas, box, foot)
    canvas.text("WINNINGS", box.x + 26, foot + 66, theme.HEADING, theme.AMBER)
    panels.credits(canvas, run.winnings, box.right - 26, foot + 76, theme.SHOUT, theme.WHITE, RIGHT)


def _story(run: Run, table: int) -> str:
    if table > run.table:
        return run.circuit.rungs[table - 1].level.title()
    credits = f"+{earned(run, table)} cr" if earned(run, table) else ""
    if table <= run.tables_won:
        return credits or "Won"
    games = " {}-{}".format(*games_won(run)) if run.circuit.games_to_win > 1 else ""
    return ", ".join(filter(None, (f"Lost{games}", credits)))
