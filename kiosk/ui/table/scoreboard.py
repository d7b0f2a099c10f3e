"""The Circuit's two cards at a table: where the run stands, and the points as they land."""

import math
from collections import Counter
from functools import partial

from kiosk.cabinet.play.circuit import Run
from kiosk.games.protocol import SeatView
from kiosk.games.tally import Line, Tally
from kiosk.games.terms import Favour
from kiosk.i18n import msg, number
from kiosk.narration.circuit import TWISTS, name_cause, words_for, worth
from kiosk.synth.cues import Cue
from kiosk.ui.kit.sound import Sound
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Paragraph, Span, retained
from kiosk.ui.paint.geometry import Box, ease_out
from kiosk.ui.paint.timeline import Timeline
from kiosk.ui.widgets import panels, tokens

_BETWEEN, _ON_SHOW, _PUNCH = 0.4, 2.5, 0.25  # seconds
_TALL = 200  # a card of this height has room for a title, or for a sentence


class Scoreboard:
    """Lines land one at a time, beside the game. Play never waits for them."""

    def __init__(
        self, run: Run, timeline: Timeline, sound: Sound, view: SeatView, hints: int
    ) -> None:
        self.run, self.words = run, words_for(run.game)
        self._timeline, self._sound = timeline, sound
        self._shown = run.tally(view, hints)
        self._counted = Counter(self._shown.lines)  # shown, or on their way
        self._landed_at = self._free_at = -math.inf
        self._lit_until: dict[Favour, float] = {}
        self._progress = self.words.progress(run, view)

    def follow(self, view: SeatView, hints: int) -> None:
        """Take in the player's view, once its last event has been shown."""
        now, lines = self._timeline.time, self.run.tally(view, hints).lines
        self._progress, seen = self.words.progress(self.run, view), Counter[Line]()
        step = 0
        for line in lines:
            seen[line] += 1
            if seen[line] > self._counted[line]:
                wait = max(self._free_at - now, 0)
                self._timeline.later(wait, partial(self._land, line, step))
                self._free_at, step = now + wait + _BETWEEN, step + 1
        self._counted = seen

    def draw(self, canvas: Canvas, table: Box, score: Box) -> None:
        run, timeline, shown = self.run, self._timeline, self._shown
        _table_card(canvas, table, run, self._progress)
        latest = shown.lines[-1] if timeline.lasts(self._landed_at + _ON_SHOW) else None
        lit = frozenset(each for each, until in self._lit_until.items() if timeline.lasts(until))
        _score_card(canvas, score, run, latest, lit)
        figure, times = _rows(score)[0].across(..., 112, gap=8)
        points = round(timeline.glide("points", shown.points, _BETWEEN))
        canvas.write(number(points), figure, theme.FIGURE, theme.WHITE, plain=True)
        swells = latest and latest.adds and not canvas.look.reduced_motion
        punch = 1 - ease_out(timeline.since(self._landed_at, _PUNCH)) if swells else 0
        with canvas.at(*times.centre, zoom=1 + round(0.5 * punch, 2)):
            _multiplier(
                canvas,
                Box.around(0, 0, times.w, times.h),
                shown.multiplier > shown.room,
                shown.multiplier,
            )

    def _land(self, line: Line, step: int) -> None:
        self._shown = Tally((*self._shown.lines, line), self._shown.room)
        self._landed_at = self._timeline.time
        if isinstance(line.cause, Favour):
            self._lit_until[line.cause] = self._landed_at + _ON_SHOW
        if line.points >= 0:
            self._sound.play(Cue.MULTIPLIER if line.adds else Cue.SCORE_LINE, step)


def _rows(card: Box) -> list[Box]:
    """The figure, the latest line and the favours."""
    return card.pad(22, right=18).band(-153, 145).down(56, 36, ...)


@retained
def _multiplier(canvas: Canvas, box: Box, raised: bool, times: int) -> None:
    canvas.frame("focused" if raised else "plate-lit", box)
    ink = theme.INK if raised else theme.AMBER
    parts = Span("x", theme.LABEL, ink), Span(str(times), theme.FIGURE, ink)
    canvas.line(box.inset(4, 0), *parts, align=CENTRE, plain=True)


@retained
def _score_card(
    canvas: Canvas, box: Box, run: Run, latest: Line | None, lit: frozenset[Favour]
) -> None:
    panels.panel(canvas, box, lit=bool(lit))
    if box.h >= _TALL:
        canvas.write(msg("POINTS"), box.pad(22, right=18).band(18, 32), theme.HEADING, theme.DIM)
    _, caption, held = _rows(box)
    name = name_cause(run.game, latest.cause) if latest else msg("Banked")
    value = worth(latest) if latest else number(run.score)
    words, figure = caption.across(..., math.ceil(metrics.width(value, theme.LABEL)), gap=8)
    canvas.write(name, words, color=theme.WHITE if latest else theme.DIM)
    canvas.write(value, figure, theme.LABEL, theme.AMBER if latest else theme.DIM, RIGHT)
    for place, slot in enumerate(held.columns(len(run.circuit.tables), 0)):
        favour = run.favours[place] if place < len(run.favours) else None
        spent = favour is Favour.SECOND_WIND and run.winded and not run.replaying
        with canvas.at(0, 0, alpha=0.35 if spent else 1):
            tokens.coaster(canvas, favour, *slot.centre, 60 if favour in lit else 50, favour in lit)


@retained
def _table_card(canvas: Canvas, box: Box, run: Run, progress: str) -> None:
    panels.panel(canvas, box)
    title, standing, room = box.pad(22, 12, 14, 6).down(38, 38, ...)
    words = msg("TABLE {table} OF {tables}", table=run.table, tables=len(run.circuit.tables))
    canvas.write(words, title, theme.ITEM, theme.AMBER)
    canvas.write(progress, standing, color=theme.WHITE)
    panels.rule(canvas, box.inset(-6, 0), room.y + 2)
    if not run.twist:
        canvas.write(msg("Front room: no twist"), room, color=theme.DIM)
        return
    icon, words_box = room.pad(top=6).across(52, ..., gap=10)
    tokens.doorway(canvas, run.twist, *icon.centre, 54)
    sentence = words_for(run.game).twists[run.twist] if box.h >= _TALL else ""
    name = Paragraph(TWISTS[run.twist], theme.LABEL, leading=1.1)
    canvas.flow(words_box, name, Paragraph(sentence, color=theme.DIM, leading=1.1), down=CENTRE)
