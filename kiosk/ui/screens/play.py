"""A player's game: stored move by move, with hints, a pause menu, and secrets among friends."""

import math

from kiosk.cabinet.play.match import Match
from kiosk.games.notation import write_move
from kiosk.games.protocol import Move
from kiosk.hw.controls import Control
from kiosk.ui.kit.screen import Binding, Bindings, Host
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.timeline import Script, Scripted, Until
from kiosk.ui.screens.pause import PauseScreen
from kiosk.ui.screens.result import ResultScreen
from kiosk.ui.screens.rules import RulesScreen
from kiosk.ui.table.handover import HandOverScreen
from kiosk.ui.table.table import TableScreen
from kiosk.ui.widgets import panels

_TAP_PEEK = 2.5  # seconds, for a button or a click that cannot be held
_LAST_LOOK = 1.5  # seconds
_MOVES_A_FRAME = 8  # while skipping to the end


class PlayTable(TableScreen):
    name = "table"

    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(host, match)
        self._shared = len(self.humans) > 1
        self._hint = ""
        self._peek_until = -math.inf
        self._under_way = self._proven = False
        self._fast_forward = False

    def next_move(self) -> Scripted[Move]:
        if self._shared:
            yield from self._guard_secrets()
        move = yield from super().next_move()
        self._hint, self._peek_until = "", -math.inf
        return move

    def lead_up(self) -> Script:
        self._under_way = True
        yield from super().lead_up()

    def ask(self) -> Scripted[Move]:
        self._under_way = True
        return (yield from super().ask())

    def store(self, move: Move) -> Script:
        """Nothing is shown until it is on the disk, so a power cut gives no second chance."""
        yield Until(self.host.office.games.append(write_move(move)).done)

    def survived_frame(self) -> None:
        """A resume has worked once a turn has been both reached and put on the screen."""
        if self._under_way and not self._proven:
            self._proven = True
            self.host.office.games.resumed()

    def is_over(self) -> bool:
        return super().is_over() or self._fast_forward

    def end(self) -> Script:
        while (winner := self.match.winner) is None:
            move = self.match.next_move()
            self.match.play(move)
            self.host.office.games.append(write_move(move))
            if not len(self.match.moves) % _MOVES_A_FRAME:
                yield self.timeline.next_frame()
        # This cannot be skipped, so that buttons hit to call DECIO do not buy a rematch.
        yield Until(lambda: False, _LAST_LOOK)
        self.host.office.games.finish(self.names[winner])
        game = self.setup.game.name
        self.host.trace.write("game_over", game=game, demo=False, winner=self.names[winner])
        self.host.show(ResultScreen(self.host, self.match))

    def bindings(self) -> Bindings:
        if self.board.is_forgone():
            skip = Binding("SKIP TO END", self._skip_to_end)
            return self.extra_bindings() | {Control.A: skip}
        return super().bindings()

    def extra_bindings(self) -> Bindings:
        host, setup = self.host, self.setup
        page, label = self.skin.table_page
        bindings = {
            Control.C: Binding(
                label, lambda: host.push(RulesScreen(host, setup.game.name, setup.rules, page))
            ),
            Control.MENU: Binding("PAUSE", lambda: host.push(PauseScreen(host, setup))),
        }
        if self.prompt:
            bindings[Control.START] = Binding("PEEK" if self.viewer is None else "HINT", self._help)
        return bindings

    def draw(self, canvas: Canvas) -> None:
        public = self.board.view
        if self._peeking():
            self.board.view = self.match.view(self.match.actor)
        super().draw(canvas)
        self.board.view = public

    def draw_footnote(self, canvas: Canvas) -> None:
        if self._hint and (self.viewer is not None or self._peeking()):
            panels.footnote(canvas, self._hint, "HINT", lit=True)
        elif self.prompt and self.viewer is None:
            panels.footnote(
                canvas, "Hold START to see your own pieces. Friends, look away.", "PEEK", lit=True
            )
        else:
            super().draw_footnote(canvas)

    def _guard_secrets(self) -> Script:
        """Draw the table for nobody, unless the player who has the panel needs their secrets."""
        public, actor = self.match.view(None), self.match.actor
        private = self.board.is_private(public)
        if not (private and actor is None):
            self.viewer, self.board.view = None, public
        if actor not in self.humans:
            return
        self.board.anchor = actor
        if private:
            self._under_way = True
            hand_over = HandOverScreen(
                self.host, self.names[actor], self.extra_bindings()[Control.MENU]
            )
            self.host.push(hand_over)
            yield Until(lambda: hand_over.accepted)
            self.viewer, self.board.view = actor, self.match.view(actor)

    def _help(self) -> None:
        self._hint = self.setup.game.hint(self.match.view(self.match.actor)).reason
        if not self.host.inputs.is_held(Control.START):
            self._peek_until = self.timeline.time + _TAP_PEEK

    def _peeking(self) -> bool:
        held = bool(self._hint) and self.host.inputs.is_held(Control.START)
        return self.prompt is not None and (held or self.timeline.lasts(self._peek_until))

    def _skip_to_end(self) -> None:
        self._fast_forward = self.timeline.skipping = True
