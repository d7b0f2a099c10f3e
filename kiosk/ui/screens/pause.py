"""The menu over a game."""

from kiosk.cabinet.play.setup import Setup
from kiosk.hw.controls import Control
from kiosk.ui.kit.dialog import ConfirmScreen, Dialog
from kiosk.ui.kit.screen import Bindings, Host
from kiosk.ui.screens.options import OptionsScreen
from kiosk.ui.screens.results.epilogue import Epilogue
from kiosk.ui.screens.rules import RulesScreen
from kiosk.ui.widgets.rows import Row


class PauseScreen(Dialog):
    name = "pause"
    title = "PAUSED"

    def __init__(self, host: Host, setup: Setup) -> None:
        super().__init__(host)
        self._setup = setup

    def rows(self) -> list[Row]:
        host, setup = self.host, self._setup
        return [
            Row("RESUME", "Back to the table.", action=host.pop, icon="arrow"),
            Row(
                "RULES",
                "How the game is played, with pictures.",
                action=lambda: host.push(RulesScreen(host, setup.game.name, setup.rules)),
                icon="star",
            ),
            Row(
                "OPTIONS",
                "Dice faces, sound, speed, motion, colours and script.",
                action=lambda: host.push(OptionsScreen(host)),
                icon="ring",
                plain=True,  # the way to the row that turns Aurebesh off
            ),
            Row(
                "NEW GAME",
                "Give up this game and set the table again.",
                action=self._ask,
                icon="new-game",
            ),
            *self.quit_row(
                "Close the cabinet program. This game will be here when it next starts."
            ),
        ]

    def bindings(self) -> Bindings:
        return super().bindings() | dict.fromkeys((Control.B, Control.MENU), self.back("RESUME"))

    def _ask(self) -> None:
        spent = "" if self.host.office.till.free_play else ", and its play too"
        warning = f"This {'run' if self.host.office.session.run else 'game'} will be lost{spent}."
        self.host.push(
            ConfirmScreen(self.host, "NEW GAME?", warning, "YES, GIVE IT UP", self._give_up)
        )

    def _give_up(self) -> None:
        """A run that is given up keeps its score, so it may yet be signed."""
        standings = self.host.office.session.abandon()
        Epilogue(self.host, standings).show(lambda: self.host.set_up(self._setup.game.name))
