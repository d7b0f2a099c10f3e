"""The ways through the steps: saying who sits in a seat, and making a card after a game."""

from collections.abc import Callable, Sequence
from functools import partial

from kiosk.cabinet.party.names import TAKEN, checked_name
from kiosk.cabinet.party.requests import RefusedError
from kiosk.cabinet.play.setup import PORTRAITS, Seat
from kiosk.cabinet.regulars.card import Card
from kiosk.i18n import msg
from kiosk.ui.kit.naming import NameScreen
from kiosk.ui.kit.screen import Host
from kiosk.ui.screens.regulars.card import CardScreen
from kiosk.ui.screens.regulars.steps import PortraitScreen, SecretScreen, WhoScreen


def choose_player(
    host: Host, title: str, others: Sequence[Seat], then: Callable[[Seat | None], None]
) -> None:
    """A card, a name and a face, or None for no name. Going back calls nothing."""
    origin = host.screen

    def done(person: Seat | None) -> None:
        host.pop_to(origin)
        then(person)

    def pick(card: Card | None) -> None:
        if card:
            host.push(CardScreen(host, card, lambda own: done(own.seat), msg("TAKE A SEAT")))
        else:
            done(None)

    def dressed(name: str, portrait: str) -> None:
        done(Seat(name, human=True, portrait=portrait))

    def spell() -> None:
        host.push(NameScreen(host, title, partial(_named, host, others, None, pick, dressed)))

    host.push(WhoScreen(host, title, {seat.name for seat in others}, pick, spell))


def make_card(host: Host, own: Seat, others: Sequence[Seat], then: Callable[[Card], None]) -> None:
    """A blank card; or an old one, for a regular who played without it."""
    origin = host.screen

    def done(card: Card) -> None:
        host.pop_to(origin)
        then(card)

    def found(card: Card) -> None:
        host.push(CardScreen(host, card, done, msg("IT IS MINE")))

    def dressed(name: str, portrait: str) -> None:
        def finish(secret: str) -> None:
            cards = host.office.cards
            if taken := cards.named(name):  # by a phone, meanwhile
                found(taken)
            else:
                done(cards.blank(name, portrait, secret))

        host.push(SecretScreen(host, finish))

    submit = partial(_named, host, others, own.portrait, found, dressed)
    host.push(NameScreen(host, msg("YOUR NAME"), submit, own.name if own.is_named else ""))


def _named(
    host: Host,
    others: Sequence[Seat],
    portrait: str | None,
    found: Callable[[Card], None],
    dressed: Callable[[str, str], None],
    spelt: str,
) -> str | None:
    """Go on to a name's card, or else to a face for it. Gives any reason why not."""
    try:
        name = checked_name(spelt, host.config.scores.blocked_words)
    except RefusedError as refusal:
        return refusal.reason
    if name in (seat.name for seat in others):
        return TAKEN
    if card := host.office.cards.named(name):
        found(card)
    else:
        worn = [seat.portrait or seat.name.lower() for seat in others]
        start = portrait or min(PORTRAITS, key=worn.count)
        host.push(PortraitScreen(host, name, start, partial(dressed, name)))
    return None
