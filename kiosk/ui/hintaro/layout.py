"""Draws the Hintaro table. Every part keeps its place through a round."""

from kiosk.games.hintaro.dice import Dice
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.i18n import msg
from kiosk.narration.records import SeatState
from kiosk.ui.hintaro import panels
from kiosk.ui.hintaro.dice import DiceInPlay, Lie
from kiosk.ui.hintaro.regions import HintaroRegions
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.table import asking
from kiosk.ui.table.asking import Plate
from kiosk.ui.table.board import Board
from kiosk.ui.table.layout import Table
from kiosk.ui.table.prompt import CursorPrompt, Prompt
from kiosk.ui.widgets import panels as widgets

_POT, _YOUR_CHIPS = msg("POT"), msg("YOUR CHIPS")


class HintaroLayout(Board[View]):
    regions = HintaroRegions
    at: type[HintaroRegions]

    def __init__(self, table: Table, view: View, anchor: int) -> None:
        super().__init__(table, view, anchor)
        self.dice = DiceInPlay(self.timeline)
        self.winners: tuple[int, ...] = ()  # of this round's pot, once that has been told

    def state_of(self, seat: int) -> SeatState:
        """A rank is told only once the throw has struck."""
        state = super().state_of(seat)
        early = state.rank and not self.dice.judged(self.view)
        return state._replace(rank="", status="") if early else state

    def is_lit(self, seat: int) -> bool:
        asked = seat == self.view.actor and seat in self.table.humans
        return asked or seat == self.thinking or seat in self.winners

    def draw_news(self, canvas: Canvas, title: str, plates: tuple[Plate, ...]) -> None:
        words = self.news.sentence if self.news else self.situation.account
        asking.sentence(canvas, self.at.prompt, title, words, plates)

    def draw_table(self, canvas: Canvas, prompt: Prompt | None) -> None:
        view, at, own, dice = self.view, self.at, self.state_of(self.anchor), self._own_dice()
        panels.stack(canvas, at.pot, _POT, self.counting("pot", view.pot))
        panels.stack(canvas, at.stack, _YOUR_CHIPS if own.you else own.name, own.credits or 0)
        held = view.ranks[self.anchor] if own.rank else None
        best = view.ranks[self.winners[0]] if self.winners else None
        panels.rankings(canvas, at.notes, self.situation.rankings, held, best)
        self._draw_own_place(canvas, own, dice, prompt)
        if dice:
            panels.forecast(canvas, at.table, dice, view.rules.exact)
        else:
            panels.hintaro_die(canvas, at.table, view.throw)
            self.dice.draw_hintaro_die(canvas, view, at.hintaro_die, 0.72)
        lies = {
            seat: Lie(*place.pieces, 0.38, 70) if place.narrow else Lie(*place.pieces, 0.48, 86)
            for seat, place in self.places().items()
        }
        left = at.choices[1]
        lies[self.anchor] = Lie(left.right, left.y + 92, 1.0, left.w)
        self.dice.draw_hands(canvas, view, lies)
        self.dice.draw_targets(canvas, view, at.hintaro_die, lies)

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

    def _draw_own_place(
        self, canvas: Canvas, own: SeatState, dice: Dice | None, prompt: Prompt | None
    ) -> None:
        box = self.at.own_place
        self.faces.draw(canvas, self.anchor, box.cx - 4, box.y + 108, 0.8, not own.sidelined)
        panels.name_plate(canvas, box, own.status or own.role or own.name)
        choice = prompt.choice.move if isinstance(prompt, CursorPrompt) else None
        if dice and self._may_reroll(self.anchor):
            panels.chances(canvas, dice, self.view.rules.exact, choice)
        if isinstance(prompt, CursorPrompt):
            widgets.cursor(canvas, self.timeline, self.at.choices[prompt.index])

    def show(self, canvas: Canvas, prompt: Prompt | None) -> None:
        if not self.stage:  # under the prompt's edge
            hand = self.regions.on(canvas).hand
            canvas.sprite("table-disc", hand.cx, hand.y + 143, 0.8)
        super().show(canvas, prompt)
