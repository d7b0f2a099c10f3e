"""Draws the Hintaro table."""

import math
from enum import Enum, auto

from kiosk.games.hintaro.dice import CHAZWA_DIE, Dice, Throw, target
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.ui.hintaro import narration, panels, pieces, targeting
from kiosk.ui.hintaro.panels import News
from kiosk.ui.hintaro.prompts import REROLLS, RerollPrompt
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box, Point, progress, spread
from kiosk.ui.table import motion, seats, words
from kiosk.ui.table.board import Board, Table
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.wager import WagerPrompt
from kiosk.ui.widgets import panels as widgets
from kiosk.ui.widgets.pieces import temper

ROLL_SECONDS, THROW_SECONDS = 0.7, 1.1

_STEPS = ("ANTE", "ROLL", "BET", "REROLL", "THROW")
_STEP_OF = {
    **dict.fromkeys((Phase.LOT, Phase.ANTE), "ANTE"),
    Phase.ROLL: "ROLL",
    **dict.fromkeys((Phase.BET, Phase.REFUND), "BET"),
    **dict.fromkeys((Phase.REROLL, Phase.LAND), "REROLL"),
}
_WAGER = Box(468, 744, 984, 176)
_ALL_IN_WARNING = "All-in: unless you win a share of this pot, you are out."


class Moving(Enum):
    """What is in motion, timed from the start of the script's present beat."""

    NOTHING = auto()
    ROLLING = auto()
    THROWING = auto()
    LANDED = auto()  # the Hintaro die has stopped, but has cancelled nothing yet
    TARGETING = auto()


class HintaroLayout(Board[View]):
    def __init__(self, table: Table, view: View, anchor: int) -> None:
        super().__init__(table, view, anchor)
        self.news: News | None = None
        self.winners: tuple[int, ...] = ()  # of this round's pot, once that has been told
        self.moving = Moving.NOTHING
        self.tumbling: set[tuple[int, int]] = set()  # (seat, die)
        self.hidden: set[int] = set()  # seats whose dice are turning face up

    def pot_point(self) -> Point:
        return panels.POT.cx, panels.POT.y + 200

    def own_chips_point(self) -> Point:
        return panels.CHIPS.cx, panels.CHIPS.y + 200

    def targets(self) -> dict[int, int]:
        """For each seat that loses a pip, which die."""
        view = self.view
        found = (
            (s, target(d, view.throw))
            for s in view.contenders
            if view.throw and (d := view.dice[s])
        )
        return {seat: die for seat, die in found if die is not None}

    def draw(self, canvas: Canvas, prompt: Prompt | None) -> None:
        view, name = self.view, self.names[self.anchor]
        seats.header(canvas, "hintaro", _STEPS, _STEPS.index(self._step()), view.round)
        panels.stack(canvas, panels.POT, "POT", self.counting("pot", view.pot))
        title = f"{words.whose(name).upper()} CHIPS"
        panels.stack(canvas, panels.CHIPS, title, self.credits_of(self.anchor))
        held = view.ranks[self.anchor] if self._judged else None
        best = view.ranks[self.winners[0]] if self.winners else None
        panels.rankings(
            canvas, held, best, name if self.anchor in self.table.humans else "", view.rules.exact
        )
        self._draw_stage(canvas)
        spots = {seat: self._draw_opponent(canvas, seat) for seat in self.places()}
        spots[self.anchor] = self._draw_own_place(canvas, prompt)
        for seat, (centres, scale) in spots.items():
            self._draw_dice(canvas, seat, centres, scale)
        for order, (seat, die) in enumerate(self.targets().items()):
            dice, (centres, scale) = view.dice[seat], spots[seat]
            assert dice and view.throw and view.throw.cancels
            aim = targeting.Target(dice[die], view.throw.cancels, centres[die], scale)
            targeting.draw(canvas, aim, panels.DIE_POINT, self._since_beam(order))

    def _step(self) -> str:
        if self.tumbling:
            return "ROLL" if self.moving is Moving.ROLLING else "REROLL"
        uncontested = len(self.view.contenders) == 1
        return _STEP_OF.get(self.view.phase, "BET" if uncontested else "THROW")

    @property
    def _judged(self) -> bool:
        return self.view.throw is not None and self.moving is Moving.NOTHING

    def _since_beam(self, order: int) -> float:
        if self.moving is Moving.TARGETING:
            return self.timeline.elapsed - order * targeting.STAGGER
        return math.inf if self._judged else 0

    def _own_dice(self) -> Dice | None:
        """The dice at the bottom of the table, while they are known, at rest and in play."""
        at_rest = all(seat != self.anchor for seat, _ in self.tumbling)
        return (
            self.view.dice[self.anchor] if at_rest and self.anchor in self.view.contenders else None
        )

    def _draw_stage(self, canvas: Canvas) -> None:
        view, dice = self.view, self._own_dice()
        if dice and self.news is None and view.throw is None and view.contenders[1:]:
            panels.forecast(canvas, dice, view.rules.exact)
            return
        panels.news(canvas, self.news or self._standing_news())
        elapsed = self.timeline.elapsed if self.moving is Moving.THROWING else 2 * THROW_SECONDS
        turn, angle, lift = motion.tumble(elapsed, THROW_SECONDS, 0)
        face = view.throw if turn is None else list(Throw)[turn % len(Throw)]
        x, y = panels.DIE_POINT
        with canvas.at(x, y - lift, angle=angle, alpha=1 if view.throw else 0.35):
            pieces.hintaro_die(canvas, face, 0.82)

    def _standing_news(self) -> News:
        view = self.view
        if view.throw:
            return News(f"{view.throw.name}!", narration.effect(view.throw))
        if view.phase in (Phase.BET, Phase.REFUND):
            return News("BETTING", "One open pass, then a last chance to call.")
        if view.phase in (Phase.REROLL, Phase.LAND):
            return News("REROLLS", "Each player may reroll one die.")
        ante, hintaron = view.rules.ante_in(view.round), words.does(self.names[view.hintaron], "is")
        sentence = f"The ante is {ante} cr. {hintaron} the Hintaron." if view.round else ""
        return News(f"ROUND {max(view.round, 1)}", sentence)

    def _status(self, seat: int) -> str:
        view = self.view
        if seat not in view.alive:
            return "OUT"
        if view.round and seat not in view.contenders:
            return "FOLDED"
        if self._judged:
            rank = view.ranks[seat]
            return pieces.RANK_NAMES[rank] if rank else "NO RANK"
        return self.remarks.get(seat, "")

    def _draw_opponent(self, canvas: Canvas, seat: int) -> tuple[list[Point], float]:
        view, place, status = self.view, self.places()[seat], self._status(seat)
        card = seats.SeatCard(
            self.names[seat],
            self.credits_of(seat),
            "" if place.narrow else temper(self.names[seat]),
            status,
            "HINTARON" if view.round and seat == view.hintaron else "",
            acting=seat == self.thinking or seat in self.winners,
            dimmed=status in ("OUT", "FOLDED"),
        )
        self.draw_seat(canvas, seat, card)
        if place.narrow:
            return [(place.box.x + x, place.box.y + 98) for x in (320, 396)], 0.42
        return [(x, place.pieces[1] + 2) for x in spread(place.pieces[0], 2, 102)], 0.56

    def _draw_own_place(self, canvas: Canvas, prompt: Prompt | None) -> tuple[list[Point], float]:
        dice, exact = self._own_dice(), self.view.rules.exact
        xs, y, scale = (800.0, 1120.0), 662.0, 1.6
        if isinstance(prompt, WagerPrompt):
            xs, y, scale = panels.CHOICE_XS[:2], 576, 0.92
            widgets.panel(canvas, _WAGER, lit=True)
            prompt.draw(canvas, Box(_WAGER.x + 30, _WAGER.y + 16, _WAGER.w - 50, 100))
            prompt.draw_advice(canvas, 960, _WAGER.y + 152, _ALL_IN_WARNING)
            if dice:
                panels.chances(canvas, dice, exact, 702, None)
                canvas.paragraph(
                    "After the bets you may reroll. Your chance of a rank:",
                    1240,
                    548,
                    300,
                    color=theme.DIM,
                    align=CENTRE,
                )
        elif isinstance(prompt, RerollPrompt) and dice:
            xs, y, scale = panels.CHOICE_XS[:2], 622, 1.3
            canvas.sprite("slot-die", 1240, y + 6, 2.1, theme.FINE)
            canvas.icon("tick", 1240, y + 6, theme.HOT, 84)
            panels.chances(canvas, dice, exact, 796, prompt.choice)
            chosen = panels.CHOICE_XS[REROLLS.index(prompt.choice)]
            widgets.cursor(canvas, self.timeline, Box(chosen - 137, 500, 274, 336))
            advice = narration.reroll_advice(dice, exact)
            canvas.text(advice, 960, 894, color=theme.WHITE, align=CENTRE, room=984)
        else:
            canvas.sprite("table-disc", 960, 752, 0.985)
            self._draw_verdict(canvas, dice)
        glide = self.timeline.glide
        centres = [
            (glide(("die", i), x, 0.2), glide(("die y", i), y, 0.2)) for i, x in enumerate(xs)
        ]
        return centres, scale

    def _draw_verdict(self, canvas: Canvas, dice: Dice | None) -> None:
        view, seat = self.view, self.anchor
        value = self._status(seat).upper()
        note = "HINTARON" if view.round and view.hintaron == seat else ""
        if self._judged and (rank := view.ranks[seat]):
            note = "BEST RANK" if rank == min(filter(None, view.ranks)) else "BEATEN"
        elif dice and not self._judged:
            value = narration.pips(dice, Throw.BLANK).upper()
        panels.verdict(canvas, f"{words.whose(self.names[seat]).upper()} DICE", value, note)

    def _draw_dice(self, canvas: Canvas, seat: int, centres: list[Point], scale: float) -> None:
        view, targets = self.view, self.targets()
        flip = progress(self.timeline.elapsed, 0, motion.FLIP_SECONDS) if seat in self.hidden else 1
        dice = view.dice[seat] if flip > 0.5 else None
        for die, (x, y) in enumerate(centres):
            if view.betting is None or (seat not in view.alive and not dice):
                canvas.sprite("slot-die", x, y, scale * 1.6, theme.LINE)
                continue
            elapsed = self.timeline.elapsed if (seat, die) in self.tumbling else 2 * ROLL_SECONDS
            turn, angle, lift = motion.tumble(elapsed, ROLL_SECONDS, die + seat)
            face = dice and (dice[die] if turn is None else CHAZWA_DIE[turn % len(CHAZWA_DIE)])
            struck = (
                targets.get(seat) == die
                and self._since_beam(list(targets).index(seat)) > targeting.STRUCK_AT
            )
            alpha = 1 if seat in view.contenders else 0.4
            with canvas.at(
                x, y - lift * scale / 2, angle=angle, alpha=alpha, squash=motion.flip_width(flip)
            ):
                pieces.chazwa(
                    canvas, face, scale, view.throw.cancels if struck and view.throw else None
                )
