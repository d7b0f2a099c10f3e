"""What a screen is, and what it may ask of the console that shows it."""

from collections.abc import Callable, Hashable
from random import Random
from typing import NamedTuple, Protocol

from kiosk.cabinet.config.schema import Config
from kiosk.cabinet.for_guests import GuestOffice
from kiosk.cabinet.play.match import Match
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.inputs import Inputs, Signal
from kiosk.ui.kit.sound import Music, Sound
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.timeline import Timeline

ACTION_BUTTONS = (Control.A, Control.B, Control.C)
BACK = msg("BACK")
_GUARD = 0.3  # seconds


class Binding(NamedTuple):
    """What a control does right now. One with no label works, but is not shown or lit."""

    label: str
    action: Callable[[], object]
    cue: Cue | None = Cue.CONFIRM
    for_any_button: bool = False  # even one that has no control
    skips: bool = False  # it only cuts short what would end by itself


Bindings = dict[Control, Binding]


def skip(action: Callable[[], object], cue: Cue | None = Cue.CONFIRM) -> Binding:
    return Binding(msg("SKIP"), action, cue, skips=True)


def stick(
    label: str,
    across: Callable[[int], object] | None = None,
    down: Callable[[int], object] | None = None,
) -> Bindings:
    """Bindings for either axis or both. Each handler is given -1 or 1."""
    bindings = {}
    if across:
        bindings[Control.LEFT] = Binding(label, lambda: across(-1), Cue.CURSOR)
        bindings[Control.RIGHT] = Binding(label, lambda: across(1), Cue.CURSOR)
    if down:
        bindings[Control.UP] = Binding(label, lambda: down(-1), Cue.CURSOR)
        bindings[Control.DOWN] = Binding(label, lambda: down(1), Cue.CURSOR)
    return bindings


def any_button(action: Callable[[], object], label: str, cue: Cue | None = Cue.CONFIRM) -> Bindings:
    """Every control that a guest has does the one thing; A says so."""
    guests = (control for control in Control if control not in (Control.SERVICE, Control.COIN))
    return {c: Binding(label if c is Control.A else "", action, cue, True) for c in guests}


class Host(Protocol):
    """The console, as a guest's screens know it. The service menu has an `OperatorHost`."""

    inputs: Inputs
    sound: Sound
    show_rng: Random  # for demos, thinking time and banter
    taught: set[str]  # the lines that this guest has been taught since attract
    guests_language: str | None  # chosen from attract, until attract returns
    real_time: float  # seconds that `--pace` does not hurry

    @property
    def office(self) -> GuestOffice: ...
    @property
    def config(self) -> Config: ...
    @property
    def language(self) -> str: ...
    @property
    def screen(self) -> "Screen": ...
    def cue(self, cue: Cue) -> None: ...
    def show(self, screen: "Screen") -> None: ...
    def push(self, screen: "Screen") -> None: ...
    def pop(self) -> None: ...
    def pop_to(self, screen: "Screen") -> None: ...
    def home(self, game: str | None = None) -> None: ...
    def set_up(self, game: str) -> None: ...
    def play(self, match: Match | None = None) -> None: ...
    def ask_to_quit(self) -> None: ...
    def quit(self) -> None: ...


class Screen:
    name: str  # as the trace gives it
    patience = 1  # times `idle_seconds` before the countdown; 0 for never
    shows_strip = True
    see_through = False  # drawn over the screen beneath
    pulses_lamps = False
    for_operator = False
    sleeps_display = False  # the monitor is powered down while this is on top

    def __init__(self, host: Host) -> None:
        self.host = host
        self.timeline = Timeline()
        #: Each makes a screen like one that is soon shown. It is laid out unseen, in spare time.
        self.foreseen: list[Callable[[], Screen]] = []
        self._guarded_until = 0.0

    def bindings(self) -> Bindings:
        """The one table that the strip, the lamps and input handling all read."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def speed(self) -> float:
        """How much faster than usual this screen's time runs."""
        return 1

    def music(self) -> Music | None:
        """What plays behind this screen. With none, that of the screen beneath goes on."""
        return None

    def guard(self) -> None:
        """Ignore the action buttons for a moment, since they may be meant for what came before."""
        self._guarded_until = self.timeline.time + _GUARD

    def ignores(self, control: Control) -> bool:
        return control in ACTION_BUTTONS and self.timeline.time < self._guarded_until

    def intercepts(self, signal: Signal) -> bool:
        """Take an input before it becomes a control."""
        return False

    def focus(self, token: Hashable) -> None:
        """Move the cursor to what the pointer clicked."""

    def coin(self, value: int) -> None:
        """Hear of a coin that is safely stored."""

    def leave(self) -> None:
        """Tidy up on being closed, for whatever reason."""

    def evidence(self) -> str:
        """What the log should hold if this screen is open when a bug strikes."""
        return self.name

    def back(self, label: str = BACK) -> Binding:
        return Binding(label, self.host.pop, Cue.BACK)
