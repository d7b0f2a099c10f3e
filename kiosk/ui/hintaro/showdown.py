"""Draws the throw on the stage: one hand in the spotlight, and its rivals in the far wing."""

from collections.abc import Callable

from kiosk.games.hintaro.view import View
from kiosk.hw.controls import Control
from kiosk.ui.hintaro import outcomes, pieces
from kiosk.ui.hintaro.dice import DiceInPlay, Lie
from kiosk.ui.hintaro.outcomes import Fate, Prospect
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Icon, Span, retained
from kiosk.ui.paint.geometry import Box, Point
from kiosk.ui.table.board import Board
from kiosk.ui.table.stage import FOOTLIGHTS, Billing, Spot, Wing
from kiosk.ui.widgets import panels

DIE_POINT = (960, 178)
_CARDS = Box(603, 282, 714, 150).columns(3, 9)
_SPOTLIT = Lie(960, 540, 1.0, 210)
_ROWS = Box(1400, 214, 520, 483)  # the far wing, below its speech bubble
_ICONS = {Fate.WIN: "star", Fate.SPLIT: "tick", Fate.LOSE: "cross", Fate.OUT: "cross"}


class ThrowStaging:
    def __init__(self, board: Board[View], dice: DiceInPlay, status: Callable[[int], str]) -> None:
        """`status` gives a seat's rank in words, once it may be told."""
        self._board, self._dice, self._status = board, dice, status
        self._before = view = board.view
        humans = [seat for seat in view.contenders if seat in board.table.humans]
        candidates = humans or view.contenders
        self.lead = board.anchor if board.anchor in candidates else candidates[0]
        self.rivals = tuple(seat for seat in view.contenders if seat != self.lead)
        self.prospects = outcomes.prospects(view, self.lead)
        self.sentence = ""

    def billing(self) -> Billing:
        view = self._before
        if outcomes.could_end_the_game(view):
            stake = "FOR THE GAME"
        else:
            all_in = any(not view.credits[seat] for seat in view.contenders)
            stake = "ALL-IN" if all_in else f"FOR {view.pot} CREDITS"
        return Billing("hintaro", f"SHOWDOWN: {stake}", view.pot, view.round)

    def wings(self) -> tuple[Wing, Wing]:
        names, first = self._board.names, self.rivals[0]
        spots = tuple(spot for spot, _ in map(self._place, self.rivals))
        far = (
            Wing(self.rivals, f"{len(self.rivals)} RIVALS", "", spots)
            if self.rivals[1:]
            else Wing(self.rivals, names[first], self._role(first), spots)
        )
        return Wing((self.lead,), names[self.lead], self._role(self.lead)), far

    def chips_point(self, seat: int) -> Point:
        box = FOOTLIGHTS[0 if seat == self.lead else 2]
        return box.cx, box.cy

    def draw_centre(self, canvas: Canvas) -> None:
        view, dice = self._board.view, self._dice
        showing = dice.showing(view)
        landed = showing is not None and not dice.in_air
        for prospect, box in zip(self.prospects, _CARDS, strict=True):
            with canvas.at(0, 0, alpha=0.3 if landed and prospect.throw is not showing else 1):
                _card(canvas, box, prospect, dice.all_up)
            if prospect.throw is showing:
                canvas.frame("cursor", box.inset(-6), theme.WHITE)
        lies = {self.lead: _SPOTLIT} | {seat: self._place(seat)[1] for seat in self.rivals}
        for seat, lie in lies.items():
            if seat != self.lead:
                label = self._status(seat) or self._board.names[seat] * (len(self.rivals) > 1)
                _tray(canvas, lie, label)
            dice.draw_hand(canvas, view, seat, lie)
        dice.draw_hintaro_die(canvas, view, DIE_POINT, 0.92)
        if showing and landed:
            canvas.text(f"{showing.name}!", 1056, 200, theme.FIGURE, theme.WHITE)
        dice.draw_targets(canvas, view, DIE_POINT, lies)
        if self._board.table.awaited:
            _throw_key(canvas, f"{self._board.key(Control.A)}  {self._board.table.awaited}")

    def draw_footlights(self, canvas: Canvas) -> None:
        board, (near, middle, far) = self._board, FOOTLIGHTS
        self._draw_stack(canvas, near, (self.lead,), "CREDITS")
        self._draw_stack(canvas, far, self.rivals, "RIVALS" if self.rivals[1:] else "CREDITS")
        _sentence(canvas, middle, self.sentence, board.counting("pot", board.view.pot))

    def _draw_stack(self, canvas: Canvas, box: Box, seats: tuple[int, ...], title: str) -> None:
        now = sum(map(self._board.credits_of, seats))
        gain = sum(self._board.view.credits[s] - self._before.credits[s] for s in seats)
        _stack(canvas, box, title, now, gain)

    def _role(self, seat: int) -> str:
        if not self._before.credits[seat]:
            return "ALL-IN"
        return "HINTARON" if seat == self._before.hintaron else ""

    def _place(self, seat: int) -> tuple[Spot, Lie]:
        """A rival's portrait and dice: one above the other if alone, or else side by side."""
        if not self.rivals[1:]:
            return (270, 366, 1.5), Lie(1650, 592, 0.66, 130)
        height = _ROWS.h / len(self.rivals)
        floor = _ROWS.y + height * (self.rivals.index(seat) + 1)
        face, scale = min(height / 226, 0.95), min((height - 54) / 174, 0.66)
        lie = Lie(_ROWS.x + 150, round(floor - 46 - 94 * scale), scale, round(160 * scale + 22))
        return (122, round(floor - 104 * face), face), lie


@retained
def _card(canvas: Canvas, box: Box, prospect: Prospect, hands_up: bool) -> None:
    """Who wins under a face is kept back until the hands are up."""
    throw, rank, fate = prospect
    lit = hands_up and fate in (Fate.WIN, Fate.SPLIT)
    panels.panel(canvas, box, lit=lit)
    with canvas.at(box.x + 44, box.y + 36):
        pieces.hintaro_die(canvas, throw, 0.26)
    canvas.text(f"IF {throw.name}", box.x + 78, box.y + 46, theme.LABEL, theme.AMBER)
    if not hands_up:
        return
    name, ink = (pieces.RANK_NAMES[rank], theme.HOT) if rank else ("No rank", theme.DIM)
    canvas.text(name, box.cx, box.y + 92, theme.LABEL, ink, CENTRE, box.w - 12)
    ink = theme.WHITE if lit else theme.DIM
    icon = [Icon(_ICONS[fate], ink)] if fate in _ICONS else []
    words = Span(fate, theme.LEAD if icon else theme.LABEL, ink)
    canvas.row(box.cx, box.y + 132, *icon, words, align=CENTRE)


@retained
def _tray(canvas: Canvas, lie: Lie, label: str) -> None:
    """A dark plate, so that dice can be read against a lit wing."""
    top = round(lie.y - 80 * lie.scale - 8)
    box = Box(lie.x - 138, top, 276, round(174 * lie.scale) + 48)
    canvas.frame("plate", box)
    canvas.text(label, box.cx, box.bottom - 11, theme.LABEL, theme.HOT, CENTRE, box.w - 12)


@retained
def _throw_key(canvas: Canvas, words: str) -> None:
    box = Box.around(960, 722, 400, 84)
    canvas.frame("key-lit", box)
    canvas.text(words, box.cx, box.cy + 12, theme.NAME, theme.INK, CENTRE, box.w - 24)
    canvas.hotspot(Box(600, 0, 720, FOOTLIGHTS[1].y), Control.A)


@retained
def _stack(canvas: Canvas, box: Box, title: str, amount: int, gain: int) -> None:
    panels.panel(canvas, box, lit=gain > 0)
    canvas.text(title, box.x + 26, box.y + 44, theme.HEADING, theme.AMBER)
    if gain:
        canvas.text(f"+{gain}", box.x + 26, box.y + 98, theme.FIGURE, theme.WHITE)
    panels.credits(canvas, amount, box.right - 26, box.y + 98, theme.SHOUT, theme.HOT, RIGHT)


@retained
def _sentence(canvas: Canvas, box: Box, sentence: str, pot: int) -> None:
    panels.panel(canvas, box)
    canvas.text("POT", box.x + 96, box.y + 44, theme.HEADING, theme.AMBER, CENTRE)
    canvas.text(str(pot), box.x + 96, box.y + 98, theme.FIGURE, theme.WHITE, CENTRE)
    canvas.fill(Box(box.x + 180, box.y + 20, 2, box.h - 40), theme.LINE)
    room = box.w - 226
    lines = len(metrics.wrap(sentence, theme.BODY, room))
    canvas.paragraph(sentence, box.x + 206, box.cy + 28 - 18 * lines, room, theme.BODY, theme.WHITE)


#: Where chips leave the stage's pot from.
POT_POINT = (FOOTLIGHTS[1].x + 96, FOOTLIGHTS[1].cy)
