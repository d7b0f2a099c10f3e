"""What the map and the bar share: a run that waits between its games."""

from kiosk.cabinet.play.circuit import Run
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen
from kiosk.ui.kit.sound import Music
from kiosk.ui.screens.pause import PauseScreen
from kiosk.ui.screens.rules import RulesScreen


class RunStop(Screen):
    def __init__(self, host: Host, run: Run) -> None:
        super().__init__(host)
        self.run, self.setup = run, run.setup()
        self.guard()

    def bindings(self) -> Bindings:
        host, setup = self.host, self.setup
        return {
            Control.C: Binding(
                msg("RULES"), lambda: host.push(RulesScreen(host, setup.game.name, setup.rules))
            ),
            Control.MENU: Binding(msg("PAUSE"), lambda: host.push(PauseScreen(host, setup))),
        }

    def music(self) -> Music:
        return Music("attract", 0.3)

    def sit_down(self) -> None:
        self.host.office.session.next_game()
        self.host.play()
