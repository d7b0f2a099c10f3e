"""What the prompt holds: a claim being chosen, a challenge on offer, or the table's news."""

from collections.abc import Callable

from kiosk.games.rianza.tiles import Roll, Tile, Tiles
from kiosk.hw.controls import Control
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, Icon, Span, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.rianza import pieces, read
from kiosk.ui.rianza.covering import arranged, covers
from kiosk.ui.rianza.evidence import Change, Stakes
from kiosk.ui.rianza.prompts import ClaimPrompt
from kiosk.ui.table import answers
from kiosk.ui.table.answers import PROMPT, Answer
from kiosk.ui.table.words import counted

_AREA = answers.question_box()
_HALVES = _AREA.columns(2, 28)
_RULE_Y = _AREA.y + 78
_LONGEST_NAME = 100  # pixels; beside figures, a longer one becomes "They"

Key = Callable[[Control], str]


@retained
def news(canvas: Canvas, title: str, lines: tuple[str, ...], *buttons: Answer) -> None:
    """The last few things that happened, the newest brightest."""
    answers.prompt(canvas, PROMPT, title, buttons)
    room = _AREA.w if buttons else PROMPT.w - 56
    canvas.fill(Box(_AREA.x, _RULE_Y, _AREA.w, 2), theme.LINE)
    for index, line in enumerate(lines):
        ink = theme.WHITE if index == len(lines) - 1 else theme.DIM
        canvas.text(line, _AREA.x, _RULE_Y + 36 + 33 * index, color=ink, room=room)


def claim(canvas: Canvas, prompt: ClaimPrompt, roll: Roll, key: Key) -> None:
    labels = {control: binding.label for control, binding in prompt.bindings().items()}

    def answer(control: Control, detail: str) -> Answer:
        return Answer(control, key(control), labels[control], detail, control is Control.A)

    picked = tuple(prompt.picked)
    if not picked:
        last = len(prompt.hand) == 1
        aim = "Empty your hand to call DECIO." if last else "They go face down, so you may bluff."
        pick, sit_out = (
            answer(Control.A, str(prompt.cursor)),
            answer(Control.B, "Sit the round out"),
        )
        lines = ("Select 1-2 tiles to commit a claim.", aim)
        _opening(canvas, "YOUR LAST TILE" if last else "PICK YOUR CLAIM", lines, pick, sit_out)
        return
    if prompt.cursor:
        title, commit = "ADD A SECOND TILE?", answer(Control.C, f"{picked[0]} alone")
    else:
        title = "CLAIM THEM?" if picked[1:] else "CLAIM IT?"
        commit = answer(Control.A, " + ".join(map(str, picked)))
    answers.prompt(canvas, PROMPT, title, (commit, answer(Control.B, "Pick again")))
    _coverage(canvas, picked, roll, len(prompt.partners(roll)) if prompt.cursor else None)


@retained
def _opening(canvas: Canvas, title: str, lines: tuple[str, str], *buttons: Answer) -> None:
    answers.prompt(canvas, PROMPT, title, buttons)
    canvas.fill(Box(_AREA.x, _RULE_Y, _AREA.w, 2), theme.LINE)
    canvas.text(lines[0], _AREA.x, _RULE_Y + 46)
    canvas.text(lines[1], _AREA.x, _RULE_Y + 84, color=theme.DIM)


@retained
def _coverage(canvas: Canvas, picked: Tiles, roll: Roll, partners: int | None) -> None:
    """Each die, and what covers it. `partners` counts the tiles that would make a true pair."""
    canvas.fill(Box(_AREA.x, _RULE_Y, _AREA.w, 2), theme.LINE)
    canvas.fill(Box(_AREA.cx - 14, _RULE_Y + 16, 2, 88), theme.LINE)
    places: tuple[Tile | None, ...] = arranged(picked, roll)
    places += (None,) * (partners is not None)
    for number, cover, half in zip(roll, covers(places, roll), _HALVES, strict=True):
        x, y = half.x + 88, _RULE_Y + 54
        with canvas.at(half.x + 36, y + 2, alpha=1 if cover else 0.5):
            pieces.die(canvas, number, 0.44)
        if cover:
            canvas.row(x, y, Icon("tick", theme.HOT, 22), Span("COVERED", theme.LABEL, theme.HOT))
            canvas.text(f"by {places[cover.place]}", x, y + 32, color=theme.DIM)
            continue
        canvas.text(f"NEEDS {number} OR 0", x, y, theme.LABEL, theme.WHITE)
        if partners is not None:
            pairs = f"{counted(partners, 'tile')} pair{'s' * (partners == 1)}"
            canvas.text(pairs if partners else "No tile pairs", x, y + 32, color=theme.DIM)


def challenge(canvas: Canvas, name: str, size: int, stakes: Stakes, key: Key) -> None:
    turn = "Turn both over" if size == 2 else "Turn it over"
    last = size == stakes.if_true[1].before
    spared = "It could be DECIO" if last else f"They may shed {size}"
    buttons = (
        Answer(Control.A, key(Control.A), "CHALLENGE", turn, lit=True),
        Answer(Control.B, key(Control.B), "LET IT GO", spared),
    )
    answers.prompt(canvas, PROMPT, f"CHALLENGE {name}?", buttons)
    _stakes(canvas, name, stakes)


def _short(name: str) -> str:
    return name if metrics.width(name, theme.SENTENCE) <= _LONGEST_NAME else "They"


@retained
def _stakes(canvas: Canvas, name: str, stakes: Stakes) -> None:
    canvas.fill(Box(_AREA.x, _RULE_Y, _AREA.w, 2), theme.LINE)
    canvas.fill(Box(_AREA.cx - 1, _RULE_Y + 14, 2, 94), theme.LINE)
    for title, (own, theirs), half in zip(("IF A BLUFF", "IF TRUE"), stakes, _HALVES, strict=True):
        canvas.text(title, half.x, _RULE_Y + 35, theme.LABEL, theme.AMBER)
        _consequence(canvas, half, _RULE_Y + 69, "You", own)
        _consequence(canvas, half, _RULE_Y + 104, _short(name), theirs)


def _consequence(canvas: Canvas, half: Box, y: float, who: str, size: Change) -> None:
    ending = "" if who in ("You", "They") else "s"
    if not size.after:
        canvas.frame("chosen", Box(half.x - 6, y - 26, half.w + 12, 34))
        called = f"DECIO: {who} win{ending}".upper()
        canvas.text(called, half.cx, y, theme.LABEL, theme.WHITE, CENTRE, half.w)
        return
    moved = size.after - size.before
    words = f"{who} {'take' if moved > 0 else 'shed'}{ending} {abs(moved)}"
    canvas.text(words, half.x, y, color=theme.HOT if who == "You" else theme.DIM)
    read.change(canvas, half.right, y, size)
