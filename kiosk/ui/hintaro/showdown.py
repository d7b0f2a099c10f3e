"""Draws the throw on the stage: one hand in the spotlight, and its rivals in the far wing."""

from collections.abc import Sequence

from kiosk.games.hintaro.view import View
from kiosk.hw.controls import Control
from kiosk.i18n import joined, msg, plural
from kiosk.narration.hintaro import outcomes
from kiosk.narration.hintaro.outcomes import Fate, Prospect
from kiosk.narration.hintaro.pieces import IF_THROWN, RANKS, THROWN
from kiosk.narration.hintaro.reports import HANDS_UP
from kiosk.narration.records import Gain
from kiosk.ui.hintaro import pieces
from kiosk.ui.hintaro.dice import DiceInPlay, Lie
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.timeline import Wait
from kiosk.ui.table import marks, motion
from kiosk.ui.table.board import Board
from kiosk.ui.table.regions import StageRegions
from kiosk.ui.table.stage import Spot, Stage, Wing
from kiosk.ui.widgets import panels


class Showdown(Stage):
    def __init__(self, board: Board[View], dice: DiceInPlay) -> None:
        self._board, self._dice, self._before = board, dice, board.view
        view, now = board.view, board.situation
        candidates = [s for s in view.contenders if s in board.table.humans] or view.contenders
        self.lead = board.anchor if board.anchor in candidates else candidates[0]
        self.prospects = outcomes.prospects(view, self.lead)
        self._rivals = rivals = tuple(seat for seat in view.contenders if seat != self.lead)

        def alone(seat: int) -> Wing:
            state = now.seats[seat]
            return Wing((seat,), state.name, state.role if state.credits else msg("ALL-IN"))

        far = (
            Wing(rivals, plural("{n} RIVAL", "{n} RIVALS", len(rivals)))
            if rivals[1:]
            else alone(rivals[0])
        )
        super().__init__(board.timeline, board.table.setup.game.name, now, (alone(self.lead), far))
        self.sentence = HANDS_UP

    def spots(self, side: int) -> Sequence[Spot]:
        if not side:
            return super().spots(side)
        return [self._place(self.at.wings[1], seat)[0] for seat in self._rivals]

    def pay(self, gains: tuple[Gain, ...]) -> Wait:
        at = self.at
        ends = ((gain.credits, at.near if gain.seat == self.lead else at.far) for gain in gains)
        pot = at.caption.x + 96, at.caption.cy
        return motion.fly_chips(*((credits, pot, (box.cx, box.cy)) for credits, box in ends))

    def draw_centre(self, canvas: Canvas) -> None:
        board, dice, centre = self._board, self._dice, self.at.centre
        view, die = board.view, (centre.cx, centre.y + 98)
        showing = dice.showing(view)
        for prospect, box in zip(
            self.prospects, centre.band(202, 150).inset(3, 0).columns(3, 9), strict=True
        ):
            with canvas.at(0, 0, alpha=0.3 if view.throw not in (None, prospect.throw) else 1):
                _card(canvas, box, prospect, dice.all_up)
            if prospect.throw is showing:
                canvas.frame("cursor", box.inset(-6), theme.WHITE)
        lies = {self.lead: Lie(centre.cx, centre.y + 460, 1.0, 210)}
        for seat in self._rivals:
            lies[seat], state = self._place(self.at.wings[1], seat)[1], board.state_of(seat)
            _tray(canvas, lies[seat], state.rank or (state.name if self._rivals[1:] else ""))
        dice.draw_hands(canvas, view, lies)
        dice.draw_hintaro_die(canvas, view, die, 0.92)
        if view.throw:
            beside = centre.band(79, 50).pad(centre.w / 2 + 96)
            canvas.write(THROWN[view.throw], beside, theme.FIGURE, theme.WHITE)
        dice.draw_targets(canvas, view, die, lies)
        if board.table.awaited:
            _throw_key(canvas, centre, board.key(Control.A), board.table.awaited)

    def draw_footlights(self, canvas: Canvas) -> None:
        board, at = self._board, self.at
        for box, seats in ((at.near, (self.lead,)), (at.far, self._rivals)):
            now = sum(board.state_of(seat).credits or 0 for seat in seats)
            gain = sum(board.view.credits[s] - self._before.credits[s] for s in seats)
            _stack(canvas, box, len(seats), now, gain)
        _caption(canvas, at.caption, self.sentence, board.counting("pot", board.view.pot))

    def _place(self, wing: Box, seat: int) -> tuple[Spot, Lie]:
        """A rival's portrait and dice: one above the other if alone, or else side by side."""
        if not self._rivals[1:]:
            size = 1.5 * wing.h / StageRegions.wings[1].h
            spot = 270, wing.h - 280 - 104 * size, size
            return spot, Lie(wing.right - 270, wing.bottom - 210, 0.66, 130)
        rows = wing.pad(wing.w - 520, max(wing.h - 588, 10), 0, 105)  # below its speech bubble
        height = rows.h / len(self._rivals)
        floor = rows.y + height * (self._rivals.index(seat) + 1)
        face, scale = min(height / 226, 0.95), min((height - 54) / 174, 0.66)
        lie = Lie(rows.x + 150, round(floor - 46 - 94 * scale), scale, round(160 * scale + 22))
        return (122, round(floor - 104 * face) - wing.y, face), lie


@retained
def _card(canvas: Canvas, box: Box, prospect: Prospect, hands_up: bool) -> None:
    """Who wins under a face is kept back until the hands are up."""
    throw, rank, fate = prospect
    lit, words = hands_up and fate in (Fate.WIN, Fate.SPLIT), box.inset(6, 0)
    panels.panel(canvas, box, lit=lit)
    with canvas.at(box.x + 44, box.y + 36):
        pieces.hintaro_die(canvas, throw, 0.26)
    canvas.write(IF_THROWN[throw], words.band(21, 32).pad(72), theme.LABEL, theme.AMBER)
    if hands_up:
        ink = theme.HOT if rank else theme.DIM
        canvas.write(RANKS[rank], words.band(67, 32), theme.LABEL, ink, CENTRE)
        style, ink = (
            theme.LEAD if fate.value.grade else theme.LABEL,
            theme.WHITE if lit else theme.DIM,
        )
        marks.mark(canvas, words.band(106, 31), fate.value, ink, CENTRE, style, 26)


@retained
def _tray(canvas: Canvas, lie: Lie, label: str) -> None:
    """A dark plate, so that dice can be read against a lit wing."""
    box = Box(lie.x - 138, round(lie.y - 80 * lie.scale - 8), 276, round(174 * lie.scale) + 48)
    canvas.frame("plate", box)
    canvas.write(label, box.inset(6, 0).band(-36, 32), theme.LABEL, theme.HOT, CENTRE)


@retained
def _throw_key(canvas: Canvas, centre: Box, key: str, label: str) -> None:
    box = centre.band(-122, 84).part(400, 84)
    canvas.frame("key-lit", box)
    canvas.write(joined((key, label), "  "), box.inset(12, 20), theme.NAME, theme.INK, CENTRE)
    canvas.hotspot(centre.pad(top=-centre.y), Control.A)


@retained
def _stack(canvas: Canvas, box: Box, seats: int, amount: int, gain: int) -> None:
    panels.panel(canvas, box, lit=gain > 0)
    body, title = box.inset(26, 0), msg("RIVALS") if seats > 1 else msg("CREDITS")
    canvas.write(title, body.band(19, 32), theme.HEADING, theme.AMBER)
    canvas.write(f"+{gain}" if gain else "", body.band(57, 50), theme.FIGURE, theme.WHITE)
    panels.credits_in(canvas, amount, body.band(51, 50), theme.SHOUT, theme.HOT, RIGHT)


@retained
def _caption(canvas: Canvas, box: Box, sentence: str, pot: int) -> None:
    panels.panel(canvas, box)
    figure, rule, words = box.pad(12, right=20).across(168, 26, ...)
    canvas.write(msg("POT"), figure.band(19, 32), theme.HEADING, theme.AMBER, CENTRE)
    canvas.write(str(pot), figure.band(57, 50), theme.FIGURE, theme.WHITE, CENTRE)
    canvas.fill(Box(rule.x, box.y + 20, 2, box.h - 40), theme.LINE)
    canvas.write(sentence, words.inset(0, 6), theme.BODY, theme.WHITE)
