"""Erases any regular's card, with no secret asked."""

from functools import partial

from kiosk.cabinet.regulars.card import Card
from kiosk.i18n import msg, plural
from kiosk.ui.kit.dialog import ConfirmScreen
from kiosk.ui.kit.naming import NameScreen
from kiosk.ui.service.page import ServicePage
from kiosk.ui.widgets.rows import Row

_LISTED = 10


class _Search(NameScreen):
    for_operator = True


class CardsPage(ServicePage):
    name = "service_cards"
    title = msg("ERASE A CARD")
    _start = ""  # of the names that are listed

    def aside(self) -> str:
        return plural("{n} card", "{n} cards", len(self.host.office.cards))

    def rows(self) -> list[Row]:
        host, cards = self.host, self.host.office.cards
        exact = cards.named(self._start)
        others = (c for c in cards.recent(_LISTED, self._start, rude_too=True) if c is not exact)
        return [
            Row(
                msg("Find a name"),
                msg("The latest cards are listed. Spell the start of a name for others."),
                action=lambda: host.push(_Search(host, self.title, self._find)),
                note=self._start,
            ),
            *(
                Row(
                    card.name,
                    msg("Erase this card. Its scores stay, under initials."),
                    action=partial(self._ask, card),
                    note=plural("{n} badge", "{n} badges", len(card.badges)),
                )
                for card in [*filter(None, [exact]), *others][:_LISTED]
            ),
        ]

    def _find(self, start: str) -> None:
        self._start = start
        self.host.pop()

    def _ask(self, card: Card) -> None:
        warning = msg("The card of {name} will be gone. Its scores stay.", name=card.name)
        erase = partial(self._erase, card)
        self.host.push(
            ConfirmScreen(self.host, msg("ERASE THE CARD?"), warning, msg("YES, ERASE IT"), erase)
        )

    def _erase(self, card: Card) -> None:
        self.host.office.cards.erase(card)
        self.cursor = 0
