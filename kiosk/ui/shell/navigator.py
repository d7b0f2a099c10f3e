"""The stack of screens, and the ways between them. It is the `Host` that screens know."""

from random import Random

from kiosk.cabinet.config.schema import Config
from kiosk.cabinet.events import ScreenShown
from kiosk.cabinet.office import Office
from kiosk.cabinet.play.match import Match
from kiosk.synth.cues import Cue
from kiosk.ui.kit.dialog import QuitScreen
from kiosk.ui.kit.inputs import Inputs
from kiosk.ui.kit.screen import Screen
from kiosk.ui.kit.sound import Loudspeaker, Sound
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.screens.attract import AttractScreen
from kiosk.ui.screens.closed import ClosedScreen
from kiosk.ui.screens.next_screen import between_games
from kiosk.ui.screens.phones.table import PhoneTable, table_for
from kiosk.ui.screens.setup import SetupScreen
from kiosk.ui.shell.overlay import Overlay


class Navigator:
    def __init__(
        self, office: Office, canvas: Canvas, speaker: Loudspeaker | None, seed: int | None
    ) -> None:
        self.office, self.canvas = office, canvas
        self.inputs = Inputs(lambda: self.config.controls)
        self.sound = Sound(speaker, lambda: self.config)
        self.show_rng = Random(None if seed is None else f"show {seed}")
        self.overlay = Overlay(self, office.health)
        self.real_time = 0.0
        self.running = True
        self.guests_language: str | None = None
        self.taught: set[str] = set()
        #: From paying, through the result and initials, until attract or set-up.
        self.guest_seated = False
        self._stack: list[Screen] = []
        self._stale = True

    @property
    def config(self) -> Config:
        return self.office.settings.config

    @property
    def screen(self) -> Screen:
        return self._stack[-1]

    @property
    def language(self) -> str:
        """The code of the language that is spoken now. The operator always has the cabinet's."""
        chosen = None if self.in_service else self.guests_language
        return chosen or self.config.cabinet.language

    @property
    def in_service(self) -> bool:
        return any(screen.for_operator for screen in self._stack)

    def redraw(self) -> None:
        self._stale = True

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

    def pop_to(self, screen: Screen) -> None:
        """Close every screen over this one."""
        while self.screen is not screen:
            self._stack.pop().leave()
        self._arrive(wipe=True)

    def home(self, game: str | None = None) -> None:
        """Back to attract, or to the sign that says that the cabinet is closed."""
        self.office.guests_left()
        self.taught.clear()
        self.guests_language = None
        self.guest_seated = False
        self.show(ClosedScreen(self) if self.office.hours.closed else AttractScreen(self, game))

    def set_up(self, game: str) -> None:
        self.guest_seated = False
        self.office.party.leave_table()
        self.canvas.make_room()
        self.show(SetupScreen(self, game))

    def play(self, match: Match | None = None) -> None:
        """Go to the session's game or run; or to this match, which costs nothing."""
        live = self.office.session.seat(match) if match else self.office.session.live
        if live:
            self.show(table_for(self, live))
        else:
            assert self.office.session.run
            self.show(between_games(self, self.office.session.run))

    def quit(self) -> None:
        self.running = False

    def ask_to_quit(self) -> None:
        if not any(isinstance(screen, QuitScreen) for screen in self._stack):
            self.push(QuitScreen(self))

    def _arrive(self, *, wipe: bool) -> None:
        self.office.events.announce(ScreenShown(self.screen.name))
        self.office.party.paused = not isinstance(self.screen, PhoneTable)
        self._stale = True
        if wipe:
            self.overlay.wipe()
