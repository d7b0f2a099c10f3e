"""Runs the screens: their time, their input and their picture. It needs no window."""

import logging
from collections import deque

from kiosk import languages
from kiosk.cabinet.events import Announcement, CoinStored, GameStarted, PhoneUsed
from kiosk.cabinet.office import Office
from kiosk.hw.controls import Control
from kiosk.hw.events import Fault
from kiosk.i18n import Language, msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.sound import Loudspeaker
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.theme import Color, Look
from kiosk.ui.screens.closed import ClosedScreen
from kiosk.ui.screens.knockout.bracket import show_knockout
from kiosk.ui.screens.phones.lobby import LobbyScreen
from kiosk.ui.screens.resume import ResumeScreen
from kiosk.ui.shell.closing import ClosingTime
from kiosk.ui.shell.idle import IdleClock
from kiosk.ui.shell.input_router import Arrival, InputRouter
from kiosk.ui.shell.navigator import Navigator

_log = logging.getLogger(__name__)

_LAMP_PULSE = 0.25  # seconds on, then as long off
_LOOK_OPTIONS = [name for name in Look._fields if name not in ("language", "shape")]


class Console(Navigator):
    def __init__(
        self,
        office: Office,
        canvas: Canvas,
        speaker: Loudspeaker | None = None,
        *,
        inbox: deque[Arrival] | None = None,
        seed: int | None = None,
        pace: float = 1,
        language: Language | None = None,
    ) -> None:
        """A `language` is drawn in place of any that is chosen."""
        super().__init__(office, canvas, speaker, seed)
        #: Any thread may add to this. Nothing in it is dropped, however slow a frame is.
        self.inbox: deque[Arrival] = deque() if inbox is None else inbox
        self.failures = 0
        self._pace, self._language = pace, language
        self._idle, self._closing = IdleClock(self), ClosingTime(self)
        self._router = InputRouter(self, self._idle, self.inbox)
        self._recovering = False
        self._lit: frozenset[Control] = frozenset()
        office.events.subscribe(self._hear)
        if office.session.interrupted:
            self.show(ResumeScreen(self))
        elif office.party.is_on and office.party.knockout:
            show_knockout(self)
        elif office.party.is_on and (plan := office.party.plan) and plan.heat is None:
            self.show(LobbyScreen(self, plan))
        else:
            self.home()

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
        return self.office.health.accepting

    @property
    def still_for(self) -> float:
        """The seconds until the screen or the lamps are next known to change."""
        still = self.screen.timeline.still_for / self._pace
        return min(still, -self.real_time % _LAMP_PULSE) if self.screen.pulses_lamps else still

    def rehearse(self) -> bool:
        """Lay out one picture that the screen foresees, and say whether there was any."""
        if self._stale or not self.screen.foreseen:
            return False
        try:
            screen = self.screen.foreseen.pop(0)()
            with screen.timeline.unseen(), self.canvas.unseen():
                screen.draw(self.canvas)
                self.overlay.draw_strip(self.canvas, screen.bindings())
        except Exception:  # if it fails again when it is shown, `tick` recovers
            self.failures += 1
            _log.exception("A rehearsal failed")
        return True

    def tick(self, seconds: float, *, watched: bool = True) -> bool:
        """Let time pass and act on what has arrived. True if the canvas was drawn afresh."""
        try:
            self.office.poll()
            self._closing.follow(showing_closed=isinstance(self._stack[0], ClosedScreen))
            self._advance(seconds)
            self._router.work()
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

    def close(self) -> None:
        """Let the screens tidy up. A game in progress stays in the store, to be resumed."""
        self.office.settle()
        self.office.poll()
        while self._stack:
            self._stack.pop().leave()

    def _advance(self, seconds: float) -> None:
        self.real_time += seconds
        self.office.party.pass_time(seconds)
        screen, paced = self.screen, seconds * self._pace
        self._stale |= self.overlay.advance(paced)
        self._stale |= screen.timeline.advance(paced, screen.speed())
        self._idle.advance(seconds)

    def _hear(self, announcement: Announcement) -> None:
        match announcement:
            case CoinStored(value=value):
                self._idle.hear_coin()
                for screen in self._stack:
                    screen.coin(value)
                self.cue(Cue.COIN)
                self._stale = True
            case PhoneUsed():
                self._idle.hear_phone()
                self._stale = True
            case GameStarted(demo=False, resumed=False):
                self.office.switches.game_began()

    def _draw(self) -> bool:
        if not (self.overlay.changed() or self._stale):
            return False
        self._stale, self._router.clickable = False, self.screen
        options = self.config.options
        chosen = {name: getattr(options, name) for name in _LOOK_OPTIONS}
        look = Look(
            **chosen,
            language=self._language or languages.load(self.language),
            shape=self.canvas.shape,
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
        self.overlay.draw(self.canvas, self.screen, bindings, in_service=self.in_service)

    def _recover(self) -> None:
        self.failures += 1
        self._recovering = True
        _log.exception("A screen failed. Open: %s", " > ".join(s.evidence() for s in self._stack))
        cause = msg("Sorry, something went wrong. Any play you spent is back.")
        self.office.session.refund()
        self.office.faults.report(
            Fault("kiosk", msg("A screen failed."), msg("The log has the details."))
        )
        self.office.health.announce(cause, self.real_time)
        self.home()
