"""Your Read: the verdict on your own claim or, in a challenge, the evidence on a rival's."""

from kiosk.games.rianza.tiles import Verdict
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import RIGHT, Canvas, Icon, Span, retained
from kiosk.ui.rianza.evidence import Case, Change, Prospects
from kiosk.ui.rianza.narration import VERDICT_ICONS
from kiosk.ui.rianza.panels import READ
from kiosk.ui.table.words import counted
from kiosk.ui.widgets import panels

_LEFT, _RIGHT = READ.x + panels.PADDING, READ.right - panels.PADDING
_WITH_A_NUMBER = 7  # tiles
_RECORD_SHOWN = 4


def change(canvas: Canvas, right: float, y: float, size: Change) -> None:
    """A hand's size, and what it becomes."""
    before = Span(str(size.before), theme.LABEL, theme.DIM)
    after = Span(str(size.after), theme.ANSWER, theme.WHITE)
    canvas.row(right, y, before, Icon("arrow", theme.DIM, 16), after, align=RIGHT, plain=True)


@retained
def nothing(canvas: Canvas, title: str, sentence: str) -> None:
    panels.panel(canvas, READ, title, "READ", quiet=True, in_backdrop=True)
    canvas.paragraph(sentence, _LEFT, READ.y + 96, _RIGHT - _LEFT, color=theme.DIM)


@retained
def own_claim(canvas: Canvas, read: Prospects) -> None:
    panels.panel(canvas, READ, "YOUR READ", "READ", in_backdrop=True)
    verdict = Span(read.verdict.value.upper(), theme.NAME, theme.WHITE)
    canvas.row(_LEFT, READ.y + 100, Icon(VERDICT_ICONS[read.verdict], theme.WHITE, 34), verdict)
    canvas.text(read.reason, _LEFT, READ.y + 137, room=_RIGHT - _LEFT)
    ways = (("IF CHALLENGED", read.challenged, read.wins_pot), ("IF NOT", read.unchallenged, False))
    for index, (title, size, wins_pot) in enumerate(ways):
        y = READ.y + 158 + 94 * index
        panels.rule(canvas, READ, y)
        canvas.text(title, _LEFT, y + 38, theme.LABEL, theme.AMBER)
        canvas.text(_outcome(size, wins_pot), _LEFT, y + 74)
        change(canvas, _RIGHT, y + 75, size)


def _outcome(size: Change, wins_pot: bool) -> str:
    if not size.after:
        return "DECIO: you win"
    moved = abs(size.after - size.before)
    if wins_pot:
        return f"Win pot, shed {moved}"
    return f"You {'take' if size.after > size.before else 'shed'} {moved}"


@retained
def rival_claim(canvas: Canvas, title: str, name: str, case: Case) -> None:
    panels.panel(canvas, READ, title, "READ", in_backdrop=True)
    heading = f"Tiles {name} could hold"
    fits = metrics.width(heading, theme.LABEL) <= _RIGHT - _LEFT
    canvas.text(heading if fits else "Tiles they could hold", _LEFT, READ.y + 86, theme.LABEL)
    for index, (number, count) in enumerate(case.could_hold):
        _tiles_with(canvas, READ.y + 117 + 43 * index, number, count)
    canvas.text("Struck: seen elsewhere", _LEFT, READ.y + 252, color=theme.DIM)
    panels.rule(canvas, READ, READ.y + 270)
    caught = sum(verdict is Verdict.BLUFF for verdict in case.record)
    canvas.text("Caught bluffing", _LEFT, READ.y + 304, theme.LABEL)
    for index, verdict in enumerate(reversed(case.record[-_RECORD_SHOWN:])):
        ink = theme.WHITE if verdict is Verdict.BLUFF else theme.DIM
        canvas.icon(VERDICT_ICONS[verdict], _RIGHT - 11 - 28 * index, READ.y + 295, ink, 23)
    shown = f"{caught} of {counted(len(case.record), 'claim')} shown"
    summary = shown if case.record else "No claim shown yet"
    canvas.text(summary, _LEFT, READ.y + 336, color=theme.DIM)


def _tiles_with(canvas: Canvas, y: float, number: int, count: int) -> None:
    canvas.sprite(f"spike-{number}-amber", _LEFT + 14, y, 0.32)
    canvas.text(str(number), _LEFT + 38, y + 9, theme.LABEL, theme.WHITE, plain=True)
    for index in range(_WITH_A_NUMBER):
        mark, ink = ("mark", theme.AMBER) if index < count else ("mark-struck", theme.FINE)
        canvas.sprite(mark, _LEFT + 80 + 24 * index, y, color=ink)
    figure = Span(str(count), theme.LABEL, theme.WHITE)
    canvas.row(_RIGHT, y + 9, figure, Span("of 7", theme.SENTENCE, theme.DIM), align=RIGHT)
