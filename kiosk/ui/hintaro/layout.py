"""Draws the Hintaro table. Every part keeps its place through a round."""

from kiosk.games.hintaro.dice import Dice
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.games.terms import PLAYER
from kiosk.i18n import msg
from kiosk.narration.hintaro import decisions
from kiosk.narration.phrases import in_credits
from kiosk.narration.records import SeatState
from kiosk.ui.hintaro import panels
from kiosk.ui.hintaro.dice import DiceInPlay, Lie
from kiosk.ui.hintaro.regions import HintaroDuel, HintaroRegions
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.table import asking, duel
from kiosk.ui.table.asking import Plate
from kiosk.ui.table.board import Board
from kiosk.ui.table.layout import Table
from kiosk.ui.table.prompt import CursorPrompt, Prompt
from kiosk.ui.table.seats import SeatPlace
from kiosk.ui.widgets import panels as widgets
from kiosk.ui.widgets.pieces import chips

_POT, _ANTE, _YOUR_CHIPS = msg("POT"), msg("ANTE"), msg("YOUR CHIPS")


class HintaroLayout(Board[View]):
    regions, duel_regions = HintaroRegions, HintaroDuel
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
        canvas.frame("card", at.hand.inset(at.prompt.x - at.hand.x, 0))
        panels.stack(canvas, at.stack, _YOUR_CHIPS if own.you else own.name, own.credits or 0)
        held = view.ranks[self.anchor] if own.rank else None
        best = view.ranks[self.winners[0]] if self.winners else None
        panels.rankings(canvas, at.notes, self.situation.rankings, held, best)
        self._draw_own_place(canvas, own, dice, prompt)
        if self.in_duel:
            self._draw_duel_table(canvas, dice)
        else:
            self._draw_open_table(canvas, dice)
        lies = {seat: _lie(place) for seat, place in self.places().items()}
        left = at.choices[1]
        lies[self.anchor] = Lie(left.right, left.y + 92, 1.0, left.w)
        self.dice.draw_hands(canvas, view, lies)
        self.dice.draw_targets(canvas, view, at.hintaro_die, lies)

    def _draw_open_table(self, canvas: Canvas, dice: Dice | None) -> None:
        view, at = self.view, self.at
        panels.stack(canvas, at.pot, _POT, self.counting("pot", view.pot))
        if dice:
            panels.forecast(canvas, at.table, dice, view.rules.exact)
        else:
            panels.hintaro_die(canvas, at.table, view.throw)
            self.dice.draw_hintaro_die(canvas, view, at.hintaro_die, 0.72)

    def _draw_duel_table(self, canvas: Canvas, dice: Dice | None) -> None:
        view, at, pot = self.view, HintaroDuel.on(canvas), self.counting("pot", self.view.pot)
        chips(canvas, pot, *at.pot_chips, 0.6, 150)
        duel.figure(canvas, at.pot, _POT, in_credits(pot))
        duel.figure(canvas, at.die, _ANTE, in_credits(view.rules.ante_in(view.round)))
        panels.faces(canvas, at.table, dice, view.rules.exact)
        if view.throw:
            self.dice.draw_hintaro_die(canvas, view, at.hintaro_die, 0.5)
        else:
            canvas.sprite("cube-hintaro", *at.hintaro_die, 0.3)

    def _own_dice(self) -> Dice | None:
        """The dice at the bottom of the table, while they are known, at rest and still to play."""
        view, seat = self.view, self.anchor
        playing = seat in view.contenders and len(view.contenders) > 1 and view.throw is None
        return view.dice[seat] if playing and not self.dice.rolling(seat) else None

    def _may_reroll(self, seat: int) -> bool:
        view = self.view
        if view.terms.cold_dice and seat == PLAYER:
            return False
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
        if isinstance(prompt, CursorPrompt) and dice:
            panels.chances(canvas, prompt.decision, choice)
        elif dice and self._may_reroll(self.anchor) and self.view.terms.counsel:
            panels.chances(canvas, decisions.reroll(dice, self.view.rules.exact), None)
        if isinstance(prompt, CursorPrompt):
            widgets.cursor(canvas, self.timeline, self.at.choices[prompt.index])


def _lie(place: SeatPlace) -> Lie:
    if isinstance(place, duel.RivalPlace):
        x, y = place.pieces
        return Lie(x + 24, y + 12, 0.66, 122)
    return Lie(*place.pieces, 0.38, 70) if place.narrow else Lie(*place.pieces, 0.48, 86)
