"""How long a guest waits, on the real screens and a simulated clock."""

import statistics
import time
from collections.abc import Callable, Iterator
from random import Random

from kiosk.cabinet.events import Announcement, DecisionMade, DecisionShown, GameStarted
from kiosk.cabinet.office import Office, Wiring
from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Seat, Setup, seat_table
from kiosk.cabinet.play.simulation import play_games
from kiosk.cli.bench.figures import Figures, Plan, percentile
from kiosk.errors import UserError
from kiosk.games.cast import Droid
from kiosk.games.protocol import AnyGame, Difficulty
from kiosk.games.registry import GAMES
from kiosk.hw.controls import Control
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.sprites import Artwork
from kiosk.ui.shell.autopilot import Autopilot
from kiosk.ui.shell.console import Console
from kiosk.ui.table.table import TableScreen

_GAMES = 20  # of each title
_FRAME, _LONGEST = 1 / 60, 3 * 3600  # seconds


class Guest:
    """Plays as a yardstick does, presses A when asked to, and skips no animation."""

    def __init__(self, office: Office, player: str, deciding: float, confirming: float) -> None:
        self.console = Console(office, Canvas(Artwork()), seed=1)
        self._player, self._deciding, self._confirming = player, deciding, confirming
        self._rng = Random(0)

    def play_until(self, done: Callable[[], bool]) -> float:
        """The seconds that it took."""
        console, began = self.console, self.console.real_time
        while not done():
            screen = console.screen
            if console.real_time - began > _LONGEST or console.failures:
                raise UserError(f"A game never ended. It is on the {screen.name} screen.")
            if isinstance(screen, TableScreen) and screen.prompt:
                self._wait(self._deciding)
                choose = screen.setup.game.players[self._player](Difficulty.NORMAL)
                screen.prompt.answer = choose(screen.live.view(screen.live.actor), self._rng)
            elif (a := screen.bindings().get(Control.A)) and a.label and not a.skips:
                self._wait(self._confirming)
                console.inbox.append(Autopilot.tap(Control.A))
            self._wait(_FRAME)
        return console.real_time - began

    def play_game(self, game: AnyGame, seed: int) -> float:
        """One at the default table."""
        self.console.play(Match(Setup(game, game.rules(), seat_table(1, 3)), Random(seed)))
        return self.play_until(lambda: self.console.screen.name != "table")

    def _wait(self, seconds: float) -> None:
        self.console.office.settle()
        self.console.tick(seconds, watched=False)


def measure(plan: Plan) -> Iterator[Figures]:
    """One round is enough, since the games are seeded and the clock is simulated."""
    figures = {}
    for name, game in GAMES.items():
        waits = _waits(game)
        figures[f"{name}_wait_median_s"] = statistics.median(waits)
        figures[f"{name}_wait_p95_s"] = percentile(waits, 95)
    figures["review_p95_s"] = percentile([s for game in GAMES.values() for s in _reviews(game)], 95)
    yield figures


def _reviews(game: AnyGame) -> Iterator[float]:
    """The seconds that it takes to review a default table's game, for all four of its seats."""
    seats = tuple(Seat(name) for name in ("casual", *list(Droid)[:3]))
    for outcome in play_games(Setup(game, game.rules(), seats), _GAMES, seed=1):
        began = time.perf_counter()
        outcome.match.review(range(len(seats)))
        yield time.perf_counter() - began


def _waits(game: AnyGame) -> list[float]:
    """From each of the guest's moves to their next decision in that game."""
    waits: list[float] = []
    moved_at: list[float] = []

    def hear(announcement: Announcement) -> None:
        match announcement:
            case DecisionMade():
                moved_at[:] = [guest.console.real_time]
            case DecisionShown() if moved_at:
                waits.append(guest.console.real_time - moved_at.pop())
            case GameStarted():
                moved_at.clear()

    with Office.scratch(None, Wiring(seed=1)) as office:
        guest = Guest(office, "casual", deciding=1, confirming=0.4)
        office.events.subscribe(hear)
        for seed in range(_GAMES):
            guest.play_game(game, seed)
    return waits
