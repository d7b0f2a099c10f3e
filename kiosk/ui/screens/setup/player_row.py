"""Set-up's row for who is playing. Left and right step through the latest cards."""

from collections.abc import Callable, Sequence

from kiosk.cabinet.play.setup import Seat
from kiosk.i18n import msg
from kiosk.ui.kit.screen import Host
from kiosk.ui.screens.regulars.steps import unlock
from kiosk.ui.screens.regulars.ways import choose_player
from kiosk.ui.widgets.rows import Choice, Row, including

PLAYER_LABEL = msg("PLAYER")
_RECENT = 10


class PlayerRow:
    def __init__(self, host: Host, friends: Callable[[], Sequence[Seat]]) -> None:
        self._host, self._friends = host, friends
        self._unproved: str | None = None  # a card that is stepped to, whose secret is still due

    @property
    def player(self) -> Seat | None:
        office = self._host.office
        return card.seat if (card := office.cards.get(self._unproved)) else office.players.at(0)

    def row(self) -> Row:
        taken, player = {friend.name for friend in self._friends()}, self.player
        recent = (
            card for card in self._host.office.cards.recent(_RECENT) if card.name not in taken
        )
        choices = (Choice(None, ""), *(Choice(card.seat, card.name) for card in recent))
        help = msg("Step through the latest cards, or select to find yours or give a name.")
        return Row(
            PLAYER_LABEL,
            help,
            including(choices, Choice(player, "")),
            player,
            self._step,
            self._ask,
        )

    def prove(self, then: Callable[[], None]) -> None:
        """Before a game, ask for the secret of a card that was stepped to."""
        card = self._host.office.cards.get(self._unproved)

        def proved() -> None:
            self._sit(self.player)
            then()

        if card:
            unlock(self._host, card, proved)
        else:
            then()

    def _step(self, player: Seat | None) -> None:
        card = self._host.office.cards.get(player.card if player else None)
        self._sit(None if card and card.secret else player)
        self._unproved = card.id if card and card.secret else None

    def _ask(self) -> None:
        choose_player(self._host, msg("WHO ARE YOU?"), self._friends(), self._sit)

    def _sit(self, player: Seat | None) -> None:
        self._unproved = None
        self._host.office.players.sit(0, player)
