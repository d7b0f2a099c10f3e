"""A party between its games: the rematch, and changing the table."""

from concurrent.futures import Future
from functools import partial

from kiosk.cabinet.party.seating import Chair
from kiosk.cabinet.play.setup import Setup
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.dialog import Dialog
from kiosk.ui.kit.screen import BACK, Binding, Bindings, Host
from kiosk.ui.screens.offers import Offer
from kiosk.ui.screens.phones.lobby import LobbyScreen
from kiosk.ui.widgets.rows import Row

NEWCOMER_HELP = msg("The last-placed gives up their seat, and the series goes on.")


def newcomer_for(name: str) -> str:
    return msg("A NEWCOMER FOR {name}", name=name)


def party_rematch(host: Host, setup: Setup) -> Offer:
    """Those who queued sit down. If anyone is missing, the lobby opens and nothing is spent yet."""
    party = host.office.party

    def sale() -> Future[bool]:
        if party.is_all_here:
            return party.begin(setup)
        unspent: Future[bool] = Future()
        unspent.set_result(True)
        return unspent

    def go_on() -> None:
        if party.in_game:
            host.play()
        else:
            host.show(LobbyScreen(host, setup))

    return Offer(setup.game.name, False, sale, go_on)


class ChangeTableScreen(Dialog):
    name = "change_table"
    see_through = False
    title = msg("WHAT NEXT?")
    warning = msg("Every phone keeps its seat for the next game.")

    def __init__(
        self, host: Host, game: str, *, ending: bool = False, last: tuple[Setup, int] | None = None
    ) -> None:
        """It opens on another game; or on the way out, if the party may be `ending`.

        `last` is a series' table, and the seat at it that a newcomer may take.
        """
        super().__init__(host)
        self._game, self._games = game, host.config.games
        self._last = last
        others = (row for row, each in enumerate(self._games) if each != game)
        self.cursor = len(self._games) if ending else next(others, 0)
        host.office.party.leave_table()
        self.guard()

    def rows(self) -> list[Row]:
        host, help = self.host, msg("Choose the rules and the droids, and then the lobby opens.")
        games = (
            Row(
                msg("PLAY {game}", game=game.upper()),
                help,
                action=partial(host.set_up, game),
                icon="arrow",
            )
            for game in self._games
        )
        goodbye = msg("The phones are told, and the cabinet is free for others.")
        end = Row(
            msg("END THE PARTY"), goodbye, action=partial(host.home, self._game), icon="cross"
        )
        if self._last is None:
            return [*games, end]
        table, seat = self._last
        free = partial(self._free, table, seat)
        newcomer = Row(
            newcomer_for(table.seats[seat].name), NEWCOMER_HELP, action=free, icon="star"
        )
        return [*games, end, newcomer]

    def _free(self, table: Setup, seat: int) -> None:
        self.host.office.party.put(seat, Chair())
        self.host.show(LobbyScreen(self.host, table))

    def bindings(self) -> Bindings:
        back = Binding(BACK, partial(self.host.set_up, self._game), Cue.BACK)
        return super().bindings() | {Control.B: back}
