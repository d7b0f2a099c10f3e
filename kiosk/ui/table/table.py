"""Runs a match on a board, one move and one animation at a time."""

from collections.abc import Hashable

from kiosk.cabinet.play.match import Match
from kiosk.games.notation import write_move
from kiosk.games.protocol import Move
from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import ACTION_BUTTONS, Binding, Bindings, Host, Screen, any_button
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.timeline import Script, Scripted, Until, Wait
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.skin import skin_for
from kiosk.ui.widgets import panels

_THINKING = (0.6, 1.1)


class TableScreen(Screen):
    """The demo, the guided game and a player's game each add their own ends to this."""

    badge = ""

    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(host)
        self.match, self.setup = match, match.setup
        self.names = tuple(seat.name for seat in self.setup.seats)
        self.humans = self.setup.humans
        self.skin = skin_for(self.setup.game.name)
        anchor = self.humans[0] if self.humans else 0
        #: Whose secrets are on show. With several humans it is nobody's, between hand-overs.
        self.viewer = None if self.humans[1:] else anchor
        self.board = self.skin.board(self, match.view(self.viewer), anchor)
        self.prompt: Prompt | None = None
        self._awaited: Bindings = {}
        self.timeline.run(self.script())

    def script(self) -> Script:
        while not self.is_over():
            self.timeline.skipping = False
            move = yield from self.next_move()
            self.match.play(move)
            yield from self.store(move)
            after = self.match.view(self.viewer)
            for event in self.match.events(self.viewer):
                yield from self.board.perform(event, after)
            self.board.view = after
        self.timeline.skipping = False
        yield from self.end()

    def is_over(self) -> bool:
        return self.match.winner is not None

    def next_move(self) -> Scripted[Move]:
        if self.match.awaits_human:
            return (yield from self.ask())
        move = self.match.next_move()
        yield from self.lead_up()
        return move

    def lead_up(self) -> Script:
        """What is seen before the table or a droid moves. It owes nothing to the move."""
        if self.match.actor is None:
            yield from self.board.before_table_moves()
        else:
            self.board.thinking = self.match.actor
            yield Wait(self.host.show_rng.uniform(*_THINKING))
            self.board.thinking = None
        self.timeline.skipping = False

    def open_prompt(self) -> Prompt:
        return self.board.prompt(self.match.view(self.match.actor))

    def ask(self) -> Scripted[Move]:
        self.prompt = prompt = self.open_prompt()
        if prompt.answer is None:
            self.guard()
            self.board.hush()
            self.cue(Cue.YOUR_TURN)
            yield Until(lambda: prompt.answer is not None)
        self.prompt = None
        assert prompt.answer is not None
        return prompt.answer

    def store(self, move: Move) -> Script:
        yield from ()

    def end(self) -> Script:
        raise NotImplementedError

    def cue(self, cue: Cue) -> None:
        self.host.cue(cue)

    def confirm(self, label: str, seconds: float) -> Script:
        """Wait for A; or, when the table advances by itself, for `seconds`."""
        if self.advances_itself():
            yield Wait(seconds)
            return
        self._awaited = {Control.A: Binding(label, self._go_on)}
        yield Until(lambda: not self._awaited or self.advances_itself())
        self._go_on()

    def call_out(self, label: str, seconds: float) -> Script:
        """Pulse the lamps until any button is pressed, or for `seconds`."""
        lit = dict.fromkeys(ACTION_BUTTONS, Binding(label, self._go_on, None))
        self._awaited, self.pulses_lamps = any_button(self._go_on, label, None) | lit, True
        yield Until(lambda: not self._awaited, seconds)
        self._go_on()

    def advances_itself(self) -> bool:
        return not self.humans or self.host.config.options.auto_advance or self.board.haste() > 1

    def bindings(self) -> Bindings:
        if self.prompt:
            return self.board.bindings() | self.extra_bindings() | self.prompt.bindings()
        if self._awaited:
            return self.board.bindings() | self.extra_bindings() | self._awaited
        skip = {c: Binding("SKIP" * (c is Control.A), self._skip, None) for c in ACTION_BUTTONS}
        return self.board.bindings() | self.extra_bindings() | skip

    def extra_bindings(self) -> Bindings:
        return {}

    def speed(self) -> float:
        return self.board.haste()

    def focus(self, token: Hashable) -> None:
        if self.prompt:
            self.prompt.focus(token)

    def draw(self, canvas: Canvas) -> None:
        self.board.draw(canvas, self.prompt)
        self.board.draw_speech(canvas)
        if self.badge:
            panels.tag(canvas, self.badge, 424, 47, lit=True)
        if self.prompt:
            name = self.names[self.board.anchor]
            panels.tag(
                canvas, "YOUR TURN" if name == "YOU" else f"{name}'S TURN", 1570, 47, lit=True
            )
        self.draw_footnote(canvas)
        self.timeline.paint(canvas)

    def draw_footnote(self, canvas: Canvas) -> None:
        if self.host.config.options.rule_reminder:
            panels.footnote(canvas, self.board.reminder(), "RULE")

    def evidence(self) -> str:
        game, moves = self.setup.game, ", ".join(map(write_move, self.match.moves))
        return f"{self.name} ({game.name} {game.version}, {self.setup.to_record()}, [{moves}])"

    def _go_on(self) -> None:
        self._awaited, self.pulses_lamps, self.timeline.skipping = {}, False, False

    def _skip(self) -> None:
        self.timeline.skipping = True
