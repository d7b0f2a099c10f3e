"""Runs the screens: their stack, their time and their picture. It needs no window."""

import logging
from collections import deque
from random import Random

from kiosk.cabinet.config.schema import Config
from kiosk.cabinet.events import Announcement, CoinStored, GameStarted, PhoneUsed, ScreenShown
from kiosk.cabinet.office import Office
from kiosk.cabinet.play.match import Match
from kiosk.hw.controls import Control
from kiosk.hw.events import Fault
from kiosk.i18n import ENGLISH, Language
from kiosk.synth.cues import Cue
from kiosk.ui.kit.dialog import QuitScreen
from kiosk.ui.kit.inputs import Inputs
from kiosk.ui.kit.screen import Screen
from kiosk.ui.kit.sound import Loudspeaker, Sound
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Shape
from kiosk.ui.paint.theme import Color, Look
from kiosk.ui.screens.attract import AttractScreen
from kiosk.ui.screens.between import between_games
from kiosk.ui.screens.closed import ClosedScreen
from kiosk.ui.screens.phones.table import table_for
from kiosk.ui.screens.resume import ResumeScreen
from kiosk.ui.screens.setup import SetupScreen
from kiosk.ui.shell.closing import ClosingTime
from kiosk.ui.shell.idle import IdleClock
from kiosk.ui.shell.overlay import Overlay
from kiosk.ui.shell.switchboard import Arrival, Switchboard

_log = logging.getLogger(__name__)

_LAMP_PULSE = 0.25  # seconds on, then as long off
_LOOK_OPTIONS = Look._fields[: Look._fields.index("language")]


class Console:
    def __init__(
        self,
        office: Office,
        canvas: Canvas,
        speaker: Loudspeaker | None = None,
        *,
        seed: int | None = None,
        pace: float = 1,
        language: Language = ENGLISH,
    ) -> None:
        self.office, self.canvas, self.health = office, canvas, office.health
        self.inputs = Inputs(lambda: self.config.controls)
        self.health.has_sound = lambda: speaker is not None and speaker.fault is None
        office.session.dice = Random(seed)
        self.show_rng = Random(None if seed is None else f"show {seed}")
        #: Any thread may add to this. Nothing in it is dropped, however slow a frame is.
        self.inbox: deque[Arrival] = deque()
        self.real_time = 0.0
        self.running = True
        self.failures = 0
        self._pace, self.language = pace, language
        self.sound = Sound(speaker, lambda: self.config)
        self._overlay = Overlay(self)
        self._stack: list[Screen] = []
        self.idle, self._closing = IdleClock(self), ClosingTime(self)
        self._switchboard = Switchboard(self, self._overlay.flash)
        self._stale, self._recovering = True, False
        self._lit: frozenset[Control] = frozenset()
        office.events.subscribe(self._hear)
        if office.session.interrupted:
            self.show(ResumeScreen(self))
        else:
            self.home()

    @property
    def config(self) -> Config:
        return self.office.settings.config

    @property
    def screen(self) -> Screen:
        return self._stack[-1]

    @property
    def in_service(self) -> bool:
        return any(screen.for_operator for screen in self._stack)

    @property
    def lamps(self) -> int:
        dark = self.screen.pulses_lamps and self.real_time // _LAMP_PULSE % 2
        return 0 if dark else self.inputs.lamp_bits(self._lit)

    @property
    def phosphor(self) -> Color | None:
        """The screen colour, if one is chosen."""
        color = self.config.options.screen_rgb
        return color and (color[0] / 255, color[1] / 255, color[2] / 255)

    @property
    def accepting(self) -> bool:
        """Whether the acceptors should take coins."""
        return self.health.accepting

    def tick(self, seconds: float, *, watched: bool = True) -> bool:
        """Let time pass and act on what has arrived. True if the canvas was drawn afresh."""
        try:
            self.office.poll()
            self._closing.follow(showing_closed=isinstance(self._stack[0], ClosedScreen))
            self._advance(seconds)
            self._switchboard.work()
            wanted = (screen.music() for screen in reversed(self._stack))
            self.sound.follow(next(filter(None, wanted), None))
            drawn = watched and self._draw()
        except Exception:
            if self._recovering:
                raise  # attract has failed too, and there is nowhere safer to go
            self._recover()
            return False
        self._recovering = False
        return drawn

    def redraw(self) -> None:
        self._stale = True

    def close(self) -> None:
        """Let the screens tidy up. A game in progress stays in the store, to be resumed."""
        self.office.settle()
        self.office.poll()
        while self._stack:
            self._stack.pop().leave()

    def cue(self, cue: Cue) -> None:
        self.sound.play(cue)

    def show(self, screen: Screen) -> None:
        """Replace every open screen."""
        closed, self._stack = self._stack, []
        self.push(screen)
        for each in reversed(closed):
            each.leave()

    def push(self, screen: Screen) -> None:
        self._stack.append(screen)
        self._arrive(wipe=not screen.see_through)

    def pop(self) -> None:
        closed = self._stack.pop()
        closed.leave()
        self._arrive(wipe=not closed.see_through)

    def home(self, game: str | None = None) -> None:
        """Back to attract. A game still open is abandoned, and a guest's options are dropped."""
        self.office.session.abandon()
        self.office.settings.forget_guest()
        self.office.party.end()
        self._closing.guest_left()
        self.show(ClosedScreen(self) if self.office.hours.closed else AttractScreen(self, game))

    def set_up(self, game: str) -> None:
        self._closing.guest_left()
        self.canvas.make_room()
        self.show(SetupScreen(self, game))

    def play(self, match: Match | None = None) -> None:
        """Go to the session's game or run; or to this match, which costs nothing."""
        sitting = self.office.session.seat(match) if match else self.office.session.sitting
        if sitting:
            self.show(table_for(self, sitting))
        else:
            assert self.office.session.run
            self.show(between_games(self, self.office.session.run))

    def quit(self) -> None:
        self.running = False

    def ask_to_quit(self) -> None:
        if not any(isinstance(screen, QuitScreen) for screen in self._stack):
            self.idle.touch()
            self.push(QuitScreen(self))

    def _arrive(self, *, wipe: bool) -> None:
        self.office.events.announce(ScreenShown(self.screen.name))
        self._stale = True
        if wipe:
            self._overlay.wipe()

    def _advance(self, seconds: float) -> None:
        self.real_time += seconds
        screen, paced = self.screen, seconds * self._pace
        self._stale |= self._overlay.advance(paced)
        self._stale |= screen.timeline.advance(paced, screen.speed())
        self.idle.advance(seconds)

    def _hear(self, announcement: Announcement) -> None:
        match announcement:
            case CoinStored(value=value):
                self.idle.hear_coin()
                for screen in self._stack:
                    screen.coin(value)
                self.cue(Cue.COIN)
                self._stale = True
            case PhoneUsed():
                self.idle.hear_phone()
                self._stale = True
            case GameStarted(demo=False, resumed=False):
                self.office.switches.game_began()

    def _draw(self) -> bool:
        if not (self._overlay.changed() or self._stale):
            return False
        self._stale, self._switchboard.clickable = False, self.screen
        options = self.config.options
        look = Look._make(
            [*(getattr(options, name) for name in _LOOK_OPTIONS), self.language, Shape.WIDE]
        )
        self.canvas.compose(
            look._replace(aurebesh_all=False) if self.in_service else look, self._draw_screens
        )
        return True

    def _draw_screens(self) -> None:
        first = max(index for index, screen in enumerate(self._stack) if not screen.see_through)
        for screen in self._stack[first:]:
            screen.timeline.begin_drawing()
            screen.draw(self.canvas)
        bindings = self.screen.bindings()
        self._lit = frozenset(control for control, binding in bindings.items() if binding.label)
        self._overlay.draw(self.canvas, self.screen, bindings, in_service=self.in_service)

    def _recover(self) -> None:
        self.failures += 1
        self._recovering = True
        _log.exception("A screen failed. Open: %s", " > ".join(s.evidence() for s in self._stack))
        cause = "Sorry, something went wrong. Any play you spent is back."
        self.office.session.refund()
        self.office.faults.report(Fault("kiosk", "A screen failed.", "The log has the details."))
        self.health.announce(cause, self.real_time)
        self.home()
