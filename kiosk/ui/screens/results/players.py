"""The friends at the panel, between two games."""

from functools import partial

from kiosk.cabinet.play.results import Standings
from kiosk.i18n import msg
from kiosk.ui.kit.dialog import Dialog
from kiosk.ui.kit.screen import Host
from kiosk.ui.screens.phones.between import NEWCOMER_HELP, newcomer_for
from kiosk.ui.screens.regulars.card import CardScreen
from kiosk.ui.screens.results.epilogue import Epilogue
from kiosk.ui.widgets.rows import Row


class PlayersScreen(Dialog):
    name = "players"
    title = msg("PLAYERS")
    warning = msg("A card keeps your bests and badges. It buys nothing.")

    def __init__(
        self, host: Host, epilogue: Epilogue, standings: Standings, last: int | None = None
    ) -> None:
        """`last` is the seat that a newcomer may take."""
        super().__init__(host)
        self._epilogue, self._standings = epilogue, standings
        self._last = last

    def rows(self) -> list[Row]:
        host, table = self.host, self._epilogue.played
        rows = [Row(msg("DONE"), msg("Nothing changes."), action=host.pop, icon="tick")]
        for index in table.humans:
            seat = table.seats[index]
            if host.office.cards.get(seat.card):
                label, help = msg("THE CARD OF {name}", name=seat.name), msg("Bests and badges.")
                rows.append(Row(label, help, action=partial(self._see, index), icon="star"))
            elif index in self._standings.unclaimed:
                label = msg("MAKE A CARD FOR {name}", name=seat.name)
                make = partial(self._make, index)
                rows.append(Row(label, msg("This game counts on it."), action=make, icon="ring"))
        if (last := self._last) is not None:
            giving = newcomer_for(self._epilogue.table.seats[last].name)
            rows.append(Row(giving, NEWCOMER_HELP, action=partial(self._give, last), icon="arrow"))
        return rows

    def _give(self, index: int) -> None:
        self.host.pop()
        self._epilogue.offer_seat(index)

    def _see(self, index: int) -> None:
        self.host.pop()
        if card := self.host.office.cards.get(self._epilogue.played.seats[index].card):
            self.host.push(CardScreen(self.host, card))

    def _make(self, index: int) -> None:
        self.host.pop()
        self._epilogue.offer_card(index)
