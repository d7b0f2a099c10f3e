"""The menu over a game."""

from kiosk.cabinet.play.setup import Setup
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.ui.kit.dialog import ConfirmScreen, Dialog
from kiosk.ui.kit.screen import Bindings, Host
from kiosk.ui.screens.options import OptionsScreen
from kiosk.ui.screens.results.epilogue import Epilogue
from kiosk.ui.screens.rules import RulesScreen
from kiosk.ui.widgets.rows import Row

#: By whether it is a run, and whether it was free.
_LOSSES = {
    (False, False): msg("This game will be lost, and its play too."),
    (False, True): msg("This game will be lost."),
    (True, False): msg("This run will be lost, and its play too."),
    (True, True): msg("This run will be lost."),
}


class PauseScreen(Dialog):
    name = "pause"
    title = msg("PAUSED")

    def __init__(self, host: Host, setup: Setup) -> None:
        super().__init__(host)
        self._setup = setup

    def rows(self) -> list[Row]:
        host, setup = self.host, self._setup
        return [
            Row(msg("RESUME"), msg("Back to the table."), action=host.pop, icon="arrow"),
            Row(
                msg("RULES"),
                msg("How the game is played, with pictures."),
                action=lambda: host.push(RulesScreen(host, setup.game.name, setup.rules)),
                icon="star",
            ),
            Row(
                msg("OPTIONS"),
                msg("Dice faces, sound, speed, motion, colours and script."),
                action=lambda: host.push(OptionsScreen(host)),
                icon="ring",
                plain=True,  # the way to the row that turns Aurebesh off
            ),
            Row(
                msg("NEW GAME"),
                msg("Give up this game and set the table again."),
                action=self._ask,
                icon="new-game",
            ),
            *self.quit_row(
                msg("Close the cabinet program. This game will be here when it next starts.")
            ),
        ]

    def bindings(self) -> Bindings:
        return super().bindings() | dict.fromkeys(
            (Control.B, Control.MENU), self.back(msg("RESUME"))
        )

    def _ask(self) -> None:
        office = self.host.office
        warning = _LOSSES[office.session.run is not None, office.till.free_play]
        self.host.push(
            ConfirmScreen(
                self.host, msg("NEW GAME?"), warning, msg("YES, GIVE IT UP"), self._give_up
            )
        )

    def _give_up(self) -> None:
        """A run that is given up keeps its score, so it may yet be signed."""
        standings = self.host.office.session.abandon()
        Epilogue(self.host, standings, self._setup).show(
            lambda: self.host.set_up(self._setup.game.name)
        )
