"""Draws the Hintaro table. Every part keeps its place through a round."""

from kiosk.games.hintaro.dice import Dice
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.hw.controls import Control
from kiosk.ui.hintaro import narration, panels, pieces
from kiosk.ui.hintaro.dice import DiceInPlay, Lie
from kiosk.ui.hintaro.narration import News
from kiosk.ui.hintaro.prompts import RerollPrompt
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Point
from kiosk.ui.table import answers, seats
from kiosk.ui.table.board import Board, Table
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.wager import Terms, WagerPrompt
from kiosk.ui.widgets import panels as widgets
from kiosk.ui.widgets.pieces import temper

_STEPS = ("ANTE", "ROLL", "BET", "REROLL", "THROW")
_STEP_OF = {
    **dict.fromkeys((Phase.LOT, Phase.ANTE), "ANTE"),
    Phase.ROLL: "ROLL",
    **dict.fromkeys((Phase.BET, Phase.REFUND), "BET"),
    **dict.fromkeys((Phase.REROLL, Phase.LAND), "REROLL"),
}
_TERMS = Terms("Give up the pot", "Win a share of this pot, or you are out.")
_OWN_DICE = Lie(950, 562, 1.0, 240)


class HintaroLayout(Board[View]):
    def __init__(self, table: Table, view: View, anchor: int) -> None:
        super().__init__(table, view, anchor)
        self.dice = DiceInPlay(self.timeline)
        self.news: News | None = None
        self.winners: tuple[int, ...] = ()  # of this round's pot, once that has been told

    def pot_point(self) -> Point:
        return panels.POT.cx, panels.POT.y + 200

    def own_chips_point(self) -> Point:
        return panels.CHIPS.cx, panels.CHIPS.y + 200

    def rank_in_words(self, seat: int) -> str:
        if not self.dice.judged(self.view):
            return ""
        rank = self.view.ranks[seat]
        return pieces.RANK_NAMES[rank] if rank else "No rank"

    def draw(self, canvas: Canvas, prompt: Prompt | None) -> None:
        view, name = self.view, self.names[self.anchor]
        seats.header(canvas, "hintaro", _STEPS, _STEPS.index(self._step()), view.round)
        panels.stack(canvas, panels.POT, "POT", self.counting("pot", view.pot))
        title = "YOUR CHIPS" if name == "YOU" else name
        panels.stack(canvas, panels.CHIPS, title, self.credits_of(self.anchor))
        held = view.ranks[self.anchor] if self.dice.judged(view) else None
        best = view.ranks[self.winners[0]] if self.winners else None
        panels.rankings(canvas, held, best, view.rules.exact)
        self._draw_own_place(canvas, prompt)
        self._draw_hintaro_die(canvas)
        self._draw_prompt(canvas, prompt)
        lies = {seat: self._draw_rival(canvas, seat) for seat in self.places()}
        lies[self.anchor] = _OWN_DICE
        for seat, lie in lies.items():
            self.dice.draw_hand(canvas, view, seat, lie)
        self.dice.draw_targets(canvas, view, panels.DIE_POINT, lies)

    def _step(self) -> str:
        uncontested = len(self.view.contenders) == 1
        return _STEP_OF.get(self.view.phase, "BET" if uncontested else "THROW")

    def _own_dice(self) -> Dice | None:
        """The dice at the bottom of the table, while they are known, at rest and still to play."""
        view, seat = self.view, self.anchor
        playing = seat in view.contenders and len(view.contenders) > 1 and view.throw is None
        return view.dice[seat] if playing and not self.dice.rolling(seat) else None

    def _may_reroll(self, seat: int) -> bool:
        view = self.view
        if view.phase is Phase.REROLL:
            return view.actor in view.contenders[: view.contenders.index(seat) + 1]
        return view.phase in (Phase.BET, Phase.REFUND)

    def _status(self, seat: int) -> str:
        view = self.view
        if seat not in view.alive:
            return "OUT"
        if view.round and seat not in view.contenders:
            return "FOLDED"
        return self.rank_in_words(seat) or self.remarks.get(seat, "")

    def _draw_hintaro_die(self, canvas: Canvas) -> None:
        view = self.view
        if dice := self._own_dice():
            panels.forecast(canvas, dice, view.rules.exact)
            return
        panels.hintaro_die(canvas, None if self.dice.in_air else view.throw)
        self.dice.draw_hintaro_die(canvas, view, panels.DIE_POINT, 0.72)

    def _draw_rival(self, canvas: Canvas, seat: int) -> Lie:
        view, place, status = self.view, self.places()[seat], self._status(seat)
        card = seats.SeatCard(
            self.names[seat],
            self.credits_of(seat),
            "" if place.narrow else temper(self.names[seat]),
            status,
            "HINTARON" if view.round and seat == view.hintaron else "",
            acting=seat == self.thinking or seat in self.winners or self._is_asked(seat),
            dimmed=status in ("OUT", "FOLDED"),
        )
        self.draw_seat(canvas, seat, card)
        return Lie(*place.pieces, 0.38, 70) if place.narrow else Lie(*place.pieces, 0.48, 86)

    def _is_asked(self, seat: int) -> bool:
        return seat == self.view.actor and seat in self.table.humans

    def _draw_own_place(self, canvas: Canvas, prompt: Prompt | None) -> None:
        view, seat, dice = self.view, self.anchor, self._own_dice()
        status = self._status(seat)
        canvas.sprite("table-disc", 960, 612, 0.8)
        self.faces.draw(canvas, seat, 580, 578, 0.8, status not in ("OUT", "FOLDED"))
        role = "HINTARON" if view.round and view.hintaron == seat else self.names[seat]
        panels.name_plate(canvas, status or role)
        choice = prompt.choice if isinstance(prompt, RerollPrompt) else None
        if dice and self._may_reroll(seat):
            panels.chances(canvas, dice, view.rules.exact, choice)
        if choice:
            widgets.cursor(canvas, self.timeline, panels.choice_box(choice))

    def _draw_prompt(self, canvas: Canvas, prompt: Prompt | None) -> None:
        if isinstance(prompt, WagerPrompt):
            prompt.draw_panel(canvas, panels.ASKING, self.key, _TERMS)
            return
        plates: tuple[answers.Answer, ...]
        if isinstance(prompt, RerollPrompt):
            news = News("REROLL ONE DIE?", prompt.advice)
            plates = (self.answer(Control.A, prompt.label, prompt.detail, lit=True),)
        else:
            news = self.news or narration.standing(self.view, self.names)
            awaited = self.table.awaited
            plates = (self.answer(Control.A, awaited, lit=True),) if awaited else ()
        answers.prompt(canvas, panels.ASKING, news.title, plates)
        panels.sentence(canvas, news.sentence, beside_answers=bool(plates))
