"""A player's game: stored move by move, with hints, a pause menu, and secrets among friends."""

import math

from kiosk.cabinet.play.live_game import LiveGame
from kiosk.games.scoring import HINT_COST
from kiosk.games.tally import hint_cost
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.ui.kit.screen import Binding, Bindings, Host
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.screens.next_screen import after_game
from kiosk.ui.screens.pause import PauseScreen
from kiosk.ui.screens.regulars.honours import celebrate
from kiosk.ui.screens.rules import RulesScreen
from kiosk.ui.table.handover import HandOverScreen
from kiosk.ui.table.scoreboard import Scoreboard
from kiosk.ui.table.table import TableScreen

_TAP_PEEK = 2.5  # seconds, for a button or a click that cannot be held
_LAST_LOOK = 1.5  # seconds


class PlayTable(TableScreen):
    name = "table"
    teaches = True

    def __init__(self, host: Host, live: LiveGame, *, public: bool = False) -> None:
        super().__init__(host, live, public=public)
        self._shared = self.viewer is None
        self._hint = ""
        self._peeked: int | None = None  # the seat that last did
        self._peek_until = -math.inf
        self._fast_forward = False
        self._hint_cost = HINT_COST if self.setup.droids else 0  # friends alone have no score
        if (run := host.office.session.run) and self.setup.leg is not None:
            view, hints = self.board.view, len(live.hints)
            self.board.scoreboard = Scoreboard(run, self.timeline, host.sound, view, hints)
            self._hint_cost = hint_cost(run.favours)

    def before_move(self) -> Script:
        if self._shared:
            yield from self._guard_secrets()
        yield from super().before_move()
        self._hint, self._peeked, self._peek_until = "", None, -math.inf

    def is_over(self) -> bool:
        return super().is_over() or self._fast_forward

    def end(self) -> Script:
        while not self.live.over:
            yield Until(self.live.ready)
            self.live.advance()
        self.live.reveal()
        result = self.host.office.session.result
        assert result
        # This cannot be skipped, so that buttons hit to call DECIO do not buy a rematch.
        yield Until(lambda: False, _LAST_LOOK)
        host, honours = self.host, result.standings.honours.values()
        badges = (each._replace(best=0) for each in honours)  # a best waits for the count
        celebrate(host, badges, lambda: host.show(after_game(host, result)))

    def bindings(self) -> Bindings:
        if self.board.is_forgone():
            skip = Binding(msg("SKIP TO END"), self._skip_to_end)
            return self.extra_bindings() | {Control.A: skip}
        return super().bindings()

    def extra_bindings(self) -> Bindings:
        host, setup = self.host, self.setup
        page, label = self.skin.table_page
        bindings = {
            Control.C: Binding(
                label, lambda: host.push(RulesScreen(host, setup.game.name, setup.rules, page))
            ),
            Control.MENU: Binding(msg("PAUSE"), lambda: host.push(PauseScreen(host, setup))),
        }
        if self.prompt and setup.terms.counsel:
            # A peek is free, but a hint is not, and it is only for the decision that is due.
            peeks = self.viewer is None and (self._peeked != self.asked or not self._is_due())
            bindings[Control.START] = (
                Binding(msg("PEEK"), self._peek)
                if peeks
                else Binding(self._hint_label(), self._give_hint)
            )
        return bindings

    def draw(self, canvas: Canvas) -> None:
        shown = self.board.view
        if self._shared and self.host.screen is not self:
            self._peek_until = -math.inf
            self.board.view = self.live.view(None)  # no secret stays frozen under a pause
            self.board.show(canvas, None)
        else:
            if self.prompt and self.sharing and self.asked is not None:
                self.board.anchor = self.asked
            if self._peeking():
                self.board.view = self.live.view(self.asked)
            super().draw(canvas)
        self.board.view = shown

    def draw_footnote(self, canvas: Canvas) -> None:
        if self._hint and self._is_due() and (self.viewer is not None or self._peeking()):
            self.footnote(canvas, self._hint, msg("HINT"))
        elif self.prompt and self.viewer is None:
            self.footnote(
                canvas, msg("Hold START to see your own pieces. Friends, look away."), msg("PEEK")
            )
        else:
            super().draw_footnote(canvas)

    def _guard_secrets(self) -> Script:
        """Draw the table for nobody, unless the player who has the panel needs their secrets."""
        public, actor = self.live.view(None), self.live.actor
        private = self.board.is_private(public)
        if not (private and actor is None):
            self._hide_secrets()
        if actor not in self.humans:
            return
        self.board.anchor = actor
        if private:
            hand_over = HandOverScreen(
                self.host,
                self.names[actor],
                self.setup.faces[actor],
                self.extra_bindings()[Control.MENU],
                skipping=self.skips.running(self.timeline.steady_time),
            )
            self.host.push(hand_over)
            yield Until(lambda: hand_over.accepted)
            self.viewer, self.board.view = actor, self.live.view(actor)

    def _hide_secrets(self) -> None:
        self.viewer, self.board.view = None, self.live.view(None)

    def _peek(self) -> None:
        self._peeked = self.asked
        if not self.host.inputs.is_held(Control.START):
            self._peek_until = self.timeline.time + _TAP_PEEK

    def _hint_label(self) -> str:
        priced = self._hint_cost and (self.live.actor, self.live.number) not in self.live.hints
        return msg("HINT -{n}", n=self._hint_cost) if priced else msg("HINT")

    def _give_hint(self) -> None:
        seat = self.live.actor
        if seat is not None and (hint := self.live.hint(seat, self.live.number)):
            self._hint = self.narrator.advise(self.live.view(seat), hint)
            self.board.count_up(len(self.live.hints))
        self._peek()

    def _peeking(self) -> bool:
        """It ends when the cursor moves to another friend, whose hand is not the peeker's."""
        lasts = self.host.inputs.is_held(Control.START) or self.timeline.lasts(self._peek_until)
        return self.prompt is not None and self._peeked == self.asked and lasts

    def _is_due(self) -> bool:
        return self.prompt is None or self.prompt.out_of_turn is None

    def _skip_to_end(self) -> None:
        self._fast_forward = self.timeline.skipping = True
