"""Runs a match on a board, one move and one animation at a time."""

from collections.abc import Hashable
from copy import copy
from functools import partial

from kiosk.cabinet.config.schema import GameSpeed
from kiosk.cabinet.events import Announcement, DecisionMade, DecisionShown, ShowdownRevealed
from kiosk.cabinet.play.live_game import LiveGame
from kiosk.cabinet.play.match import Position
from kiosk.games.protocol import Move
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.narration.banter.occasions import Act, Occasion
from kiosk.narration.narrator import narrator_for
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import ACTION_BUTTONS, Binding, Bindings, Host, Screen, any_button, skip
from kiosk.ui.kit.sound import Music
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.regions import Page
from kiosk.ui.paint.timeline import Script, Scripted, Until, Wait
from kiosk.ui.table import seats
from kiosk.ui.table.guard import SkipGuard
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.skin import skin_for
from kiosk.ui.table.stage import Stage
from kiosk.ui.widgets import panels

_SPEEDS = {GameSpeed.RELAXED: 0.7, GameSpeed.NORMAL: 1.0, GameSpeed.FAST: 1.5}
_RULE, _NEW = msg("RULE"), msg("NEW TO YOU?")
_DAWDLING = 15  # seconds on one decision, before a droid remarks on it


class TableScreen(Screen):
    """The demo, the guided game and a player's game each add their own ends to this."""

    badge = ""
    demo = False
    audible = True
    teaches = False

    def __init__(self, host: Host, live: LiveGame, *, public: bool = False) -> None:
        """A `public` table shows nobody's secrets, even with one human."""
        super().__init__(host)
        self.live, self.setup = live, live.setup
        self.names = tuple(seat.name for seat in self.setup.seats)
        self.humans = self.setup.humans
        self.narrator = narrator_for(self.setup)
        self.skin = skin_for(self.setup.game.name)
        anchor = self.humans[0] if self.humans else 0
        #: Whose secrets are on show. With several humans it is nobody's, between hand-overs.
        self.viewer = None if public or self.humans[1:] else anchor
        #: The friends who take turns at the panel, if there are several.
        self.sharing = self.humans if self.humans[1:] and not public else ()
        self.board = self.skin.board(self, live.view(self.viewer), anchor)
        self.prompt: Prompt | None = None
        self.skips = SkipGuard()
        self._awaited: Bindings = {}
        self._teaching = ""
        self._foreseen_for: Position | None = None
        self.timeline.run(self.script())

    def script(self) -> Script:
        live = self.live
        while not self.is_over():
            self.timeline.skipping = False
            yield from self.before_move()
            yield Until(live.ready)
            live.advance()
            after = live.view(self.viewer)
            self._foresee(live.furthest)
            for event in live.events(self.viewer):
                yield from self.board.act(event, after)
            self.board.view = after
            self.board.count_up(len(live.hints))
            live.reveal()
        self.timeline.skipping = False
        yield from self.end()

    def is_over(self) -> bool:
        return self.live.winner is not None

    def before_move(self) -> Script:
        """Ask the human whose turn it is, or show that someone else is about to move."""
        live, seat = self.live, self.live.actor
        if not live.awaits_human:
            yield from self.lead_up()
        while seat is not None and live.awaits_human:
            live.submit(seat, live.number, (yield from self.ask()))

    def lead_up(self) -> Script:
        """What is seen before the table or a droid moves. It owes nothing to the move."""
        if self.live.actor is None:
            yield from self.board.before_table_moves()
        else:
            yield from self.board.think(self.live.actor)
        self.timeline.skipping = False

    def open_prompt(self) -> Prompt:
        return self.board.prompt(self.narrator.decision(self.live.view(self.live.actor)))

    def ask(self) -> Scripted[Move]:
        self.foreseen = []
        self.prompt = prompt = self.open_prompt()
        seat = self.live.actor
        assert seat is not None
        if prompt.answer is None:
            self.skips.open(self.timeline.steady_time)
            self.cue(Cue.YOUR_TURN)
            self._teach(seat)
            self.announce(DecisionShown(seat, self.setup.game.decision(self.live.view(seat))))
            yield Until(lambda: prompt.answer is not None, _DAWDLING)
            if prompt.answer is None:
                self.board.voices.remark_on([Act(Occasion.DAWDLES, seat)])
                yield Until(lambda: prompt.answer is not None)
            self.skips.close()
            self.announce(DecisionMade(seat))
        self.prompt, self._teaching = None, ""
        assert prompt.answer is not None
        return prompt.answer

    def end(self) -> Script:
        raise NotImplementedError

    def cue(self, cue: Cue) -> None:
        self.cue_step(cue, 0)

    def cue_step(self, cue: Cue, step: int) -> None:
        """A cue, so many notes up the scale."""
        if self.audible:
            self.host.sound.play(cue, step)

    def announce(self, announcement: Announcement) -> None:
        self.host.office.events.announce(announcement)

    def foresee_stage(self, stage: Stage) -> None:
        self.foreseen.insert(0, partial(self._understudy, self.board.view, stage))

    def announce_showdown(self) -> None:
        """What decides a showdown is being revealed."""
        self.announce(ShowdownRevealed(self.setup.game.name, self.demo))

    @property
    def awaited(self) -> str:
        return self._awaited[Control.A].label if self._awaited else ""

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
        shown = skip(self._skip, None)
        skips = dict.fromkeys(ACTION_BUTTONS, shown._replace(label="")) | {Control.A: shown}
        return self.board.bindings() | self.extra_bindings() | skips

    def extra_bindings(self) -> Bindings:
        return {}

    def speed(self) -> float:
        if self.prompt or self._awaited:
            return 1
        return self.board.haste() * _SPEEDS[self.host.config.options.game_speed]

    def music(self) -> Music | None:
        stage, build = self.board.stage, round(self.board.tension(), 1)
        return Music(self.setup.game.name, build, dropped=stage is not None and not stage.verdict)

    def ignores(self, control: Control) -> bool:
        # The guard hears every press, since one that rolls the dice can continue a run too.
        return control in ACTION_BUTTONS and self.skips.ignores(self.timeline.steady_time)

    def focus(self, token: Hashable) -> None:
        if self.prompt:
            self.prompt.focus(token)

    def draw(self, canvas: Canvas) -> None:
        if not self.prompt:
            canvas.hotspot(Page.on(canvas).whole, Control.A)  # a touch anywhere skips, or goes on
        self.board.show(canvas, self.prompt)
        if self.badge:
            panels.tag_in(canvas, self.badge, self.board.at.badge.pad(8), lit=True)
        self.draw_turn(canvas)
        self.draw_footnote(canvas)
        self.timeline.paint(canvas)

    @property
    def asked(self) -> int | None:
        """Whose decision the prompt shows."""
        later = self.prompt.out_of_turn if self.prompt else None
        return self.live.actor if later is None else later

    def draw_turn(self, canvas: Canvas) -> None:
        asked = self.asked if self.prompt else self.board.thinking
        if asked is not None and asked in self.humans:
            seats.turn(canvas, self.board.at.turn, *self.narrator.people[asked][:2])

    def draw_footnote(self, canvas: Canvas) -> None:
        if self._teaching:
            self.footnote(canvas, self._teaching, _NEW)
        elif self.host.config.options.rule_reminder:
            self.footnote(canvas, self.board.situation.reminder, _RULE, lit=False)

    def footnote(self, canvas: Canvas, sentence: str, label: str, *, lit: bool = True) -> None:
        room = (Page.on(canvas) if self.board.stage else self.board.at).footnote.w
        panels.footnote(canvas, sentence, label, lit, room=room)

    def evidence(self) -> str:
        return f"{self.name} ({self.live.evidence()})"

    def _foresee(self, position: Position) -> None:
        """The table as it will be at the player's next decision, first without the prompt."""
        if position is not self._foreseen_for and position.actor == self.viewer is not None:
            self._foreseen_for, view = position, position.view(self.viewer)
            self.foreseen += [partial(self._understudy, view, asked=a) for a in (False, True)]

    def _understudy(
        self, view: object, stage: Stage | None = None, *, asked: bool = False
    ) -> Screen:
        table, board = copy(self), self.board.twin()
        table.board, board.view, board.stage = board, view, stage
        table.prompt = board.prompt(self.narrator.decision(view)) if asked else None
        return table

    def _teach(self, seat: int) -> None:
        """What the guided game leaves out is taught in a line, the first time that it is met."""
        private = self.teaches and self.viewer == seat  # a line may speak of what the seat holds
        lines = self.narrator.firsts(self.live.view(seat)) if private else ()
        self._teaching = next((line for line in lines if line not in self.host.taught), "")
        self.host.taught.add(self._teaching)

    def _go_on(self) -> None:
        self._awaited, self.pulses_lamps, self.timeline.skipping = {}, False, False

    def _skip(self) -> None:
        self.timeline.skipping = True
        self.skips.skipped(self.timeline.steady_time)
