"""A tour of every screen and table phase, for `cantina screens` and the layout tests."""

from collections.abc import Iterator

from kiosk.cabinet.config.schema import Mode
from kiosk.cabinet.office import Wiring
from kiosk.games.registry import GAMES
from kiosk.hw.controls import Control
from kiosk.hw.events import Fault
from kiosk.i18n import msg
from kiosk.ui.kit.screen import Screen
from kiosk.ui.screens.attract_pages import (
    DemoTable,
    HowToScreen,
    LoopSlot,
    ScoresScreen,
    TonightScreen,
)
from kiosk.ui.screens.closed import ClosedScreen
from kiosk.ui.screens.countdown import CountdownScreen
from kiosk.ui.screens.options import OptionsScreen
from kiosk.ui.screens.preview import PhasePreview
from kiosk.ui.screens.results.initials import InitialsScreen
from kiosk.ui.screens.rules import RulesScreen
from kiosk.ui.screens.setup import HouseRulesScreen, SetupScreen
from kiosk.ui.service.menu import PAGES, ServiceMenu
from kiosk.ui.service.pin import PinScreen
from kiosk.ui.shell import gallery_endings, gallery_phones, gallery_regulars
from kiosk.ui.shell.autopilot import Autopilot
from kiosk.ui.shell.console import Console
from kiosk.ui.table.guide import GuideTable
from kiosk.ui.table.skin import skin_for
from kiosk.ui.table.staging import staged
from kiosk.ui.widgets import notices

_SAMPLE_SCORES = (("ACE", 9250), ("ZED", 6900), ("JET", 2725))
_SET_UPS = {"setup-circuit": Mode.CIRCUIT, "setup-friends": Mode.FRIENDS, "setup": Mode.SINGLE}
_PORT = "/dev/ttyACM0"
_SAMPLE_FAULT = Fault(_PORT, msg("{port} is not there.", port=_PORT), msg("Check the cable."))
#: For the scratch office of a tour.
TOUR_WIRING = Wiring(seed=1, phone_line=lambda *_: gallery_phones.SampleLine())


def tour(console: Console) -> Iterator[str]:
    """Yield a name each time the console's canvas holds another picture."""
    guide = _Tour(console)
    yield guide.wait("attract")
    for game in GAMES:
        yield from (f"{game}-{name}" for name in guide.game(game))
    yield from guide.menus()
    for part in (gallery_regulars.regulars, gallery_regulars.series, gallery_regulars.knockout):
        yield from guide.visit(part(console))
    yield from guide.service()


class _Tour:
    def __init__(self, console: Console) -> None:
        self._console, self._pilot = console, Autopilot(console)

    def wait(self, name: str, seconds: float = 0.5) -> str:
        self._pilot.wait(seconds)
        if self._console.failures:
            raise RuntimeError(f"A screen failed on the way to {name}.")
        return name

    def show(self, name: str, screen: Screen, seconds: float = 0.5) -> str:
        self._console.show(screen)
        return self.wait(name, seconds)

    def game(self, game: str) -> Iterator[str]:
        console, skin = self._console, skin_for(game)
        turn = LoopSlot(game, console.home)
        yield self.show("how-to", HowToScreen(console, turn), 2.5)
        yield self.show("demo", DemoTable(console, turn, heard=False), 4.5)
        yield self.show("no-scores", ScoresScreen(console, turn))
        setup = SetupScreen(console, game)
        for name, mode in _SET_UPS.items():
            if mode is not Mode.CIRCUIT or GAMES[game].circuit:
                setup.mode = mode
                yield self.show(name, setup)
        yield self.show("house-rules", HouseRulesScreen(console, setup))
        for page in range(len(skin.pages)):
            yield self.show(
                f"rules-{page + 1}", RulesScreen(console, game, setup.setup.rules, page)
            )
        self.show("guide", GuideTable(console, game), 3)
        self._pilot.press(Control.A)
        yield self.wait("guide", 3)
        for name, scene in skin.scenes.items():
            console.play(staged(scene))
            if scene.presses:
                self._pilot.wait_until(self._is_asking)
            self._pilot.wait(0.35)
            self._pilot.press(*scene.presses)
            yield self.wait(name, scene.seconds)
        yield from self.visit(gallery_phones.party(console, game))
        yield from self.visit(gallery_endings.single_tables(console, game))
        for initials, points in _SAMPLE_SCORES:
            console.office.scores.add(game, initials, points)
        yield self.show("scores", ScoresScreen(console, turn))
        if GAMES[game].circuit:
            yield self.show("tonight", TonightScreen(console, turn))
            yield from self.visit(gallery_endings.circuit(console, game))
            yield self.show("circuit-scores", ScoresScreen(console, turn))

    def _is_asking(self) -> bool:
        screen = self._console.screen
        return Control.START in screen.bindings() or screen.name == "handover"

    def visit(self, stops: Iterator[gallery_endings.Stop]) -> Iterator[str]:
        for name, screen, seconds in stops:
            yield self.show(name, screen, seconds) if screen else self.wait(name, seconds)

    def menus(self) -> Iterator[str]:
        console, game = self._console, next(iter(GAMES))
        yield self.show("options", OptionsScreen(console))
        yield self.show("phase-preview", PhasePreview(console, game))
        yield self.show(
            "initials",
            InitialsScreen(console, console.office.scores.add(game, "YOU", 4500), console.home),
        )
        console.play(staged(skin_for(game).scenes["claim"]))
        self._pilot.wait(0.5)
        self._pilot.press(Control.START)
        yield "hint"
        self._pilot.press(Control.MENU)
        yield "pause"
        self._pilot.press(*[Control.DOWN] * 3, Control.A)
        yield "new-game"
        self._pilot.press(Control.B, Control.B)
        console.push(CountdownScreen(console))
        yield self.wait("countdown")
        console.home()
        self._pilot.wait(0.5)
        notices.out_of_order(console.canvas, _SAMPLE_FAULT)
        yield "out-of-order"

    def service(self) -> Iterator[str]:
        console = self._console
        yield self.show("closed", ClosedScreen(console))
        yield self.show("service-pin", PinScreen(console, msg("OPERATOR'S PIN"), 4, bool))
        yield self.show("service", ServiceMenu(console))
        for _, _, page in PAGES:
            screen = page(console)
            yield self.show(screen.name.replace("_", "-"), screen)
