"""The real window, console and frame loop, worked as a guest would. Every wait has a limit."""

import statistics
import time
from collections.abc import Callable, Iterator

from kiosk.cabinet.events import Announcement, ControlPressed
from kiosk.cabinet.office import Office
from kiosk.errors import UserError
from kiosk.hw.controls import Control
from kiosk.ui.shell.autopilot import Autopilot
from kiosk.ui.shell.console import Console
from kiosk.ui.shell.display import Owner, open_window
from kiosk.ui.table.skin import skin_for
from kiosk.ui.table.staging import staged

RATE = 60  # frames a second, on the simulated clock
_THINKING = 0.7  # a guest's seconds before each press of A
_LONGEST_WAIT = 180  # seconds
_EMPTIES = 5


class Harness:
    def __init__(self, office: Office, headless: bool) -> None:
        owner = Owner(
            lambda event: self.console.inbox.append(event), lambda: office.settings.config
        )
        # The empty frame is that of any arcade window, which has a depth buffer to clear.
        self.window = open_window((1920, 1080), headless=headless, owner=owner, depth=True)
        from kiosk.ui.shell.loop import Loop

        self.console: Console = Console(office, self.window.picture, seed=1)
        self.loop = Loop(self.window, self.console)
        self.pilot = Autopilot(self.console)
        self.heard: list[Announcement] = []
        self._nothing_asked_at = 0.0
        office.events.subscribe(self.heard.append)

    @property
    def was_pressed(self) -> bool:
        return any(isinstance(event, ControlPressed) for event in self.heard)

    def until(self, done: Callable[[], object], what: str) -> Iterator[None]:
        """Yield until `done`, or give up and say what was awaited."""
        give_up = time.monotonic() + _LONGEST_WAIT
        while not done():
            if time.monotonic() > give_up or self.console.failures:
                screen = self.console.screen.name
                raise UserError(f"The benchmark never saw {what}. It is on the {screen} screen.")
            yield

    def simulated_frame(self) -> float | None:
        """The CPU milliseconds of one frame, if it changed. The clock waits for the store."""
        self.console.office.settle()
        began = time.process_time()
        self.console.tick(1 / RATE)
        changed = self.window.show(self.console.phosphor)
        self.window.ctx.finish()
        return 1000 * (time.process_time() - began) if changed else None

    def empty_ms(self) -> float:
        """The CPU milliseconds of a frame that is only cleared and flipped, just now."""
        costs = []
        for _ in range(_EMPTIES):
            began = time.process_time()
            self.window.clear()
            self.window.flip()
            self.window.ctx.finish()
            costs.append(1000 * (time.process_time() - began))
        return statistics.median(costs)

    def answer(self) -> None:
        """Press A once it has been on offer for a moment, but never to skip anything."""
        console = self.console
        binding = console.screen.bindings().get(Control.A)
        if not binding or not binding.label or binding.skips or console.screen.name == "setup":
            self._nothing_asked_at = console.real_time
        elif console.real_time - self._nothing_asked_at > _THINKING:
            self._nothing_asked_at = console.real_time
            console.inbox.append(Autopilot.tap(Control.A))

    def sit_at(self, game: str, scene: str) -> None:
        self.console.play(staged(skin_for(game).scenes[scene]))
        self.heard.clear()

    def run_for(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            self.loop.frame()
            self.loop.rest()

    def run_until(self, done: Callable[[], object], what: str) -> None:
        """End with the frame in which it came true."""
        for _ in self.until(done, what):
            self.loop.rest()
            self.loop.frame()
