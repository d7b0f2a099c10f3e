"""A phone's guest makes a card, or shows that one is theirs."""

from typing import TYPE_CHECKING

from kiosk.cabinet.party.requests import RefusedError, TakeCard
from kiosk.cabinet.play.results import Standings
from kiosk.cabinet.play.setup import PORTRAITS
from kiosk.i18n import msg

if TYPE_CHECKING:
    from kiosk.cabinet.party.party import Party

WRONG_SECRET = msg("That is not the secret.")
LOCKED = msg("Too many wrong tries. Wait a minute.")


def take_card(party: "Party", key: str, asked: TakeCard) -> None:
    """The game that has just ended counts on it."""
    cards, index = party.cards, party.guests.seat_of(key)
    own = next((chair.seat for chair in party.guests.everyone if chair.key == key), None)
    if own is None or party.is_starting or (party.in_game and index is not None):
        raise RefusedError(msg("Wait until this game is over."))
    if cards.get(own.card):
        return  # a second tap
    standings = party.result.standings if party.live and party.result else Standings()
    played = index is not None and index in standings.unclaimed
    card = cards.named(own.name)
    if card and not cards.opens(card, asked.secret):
        raise RefusedError(LOCKED if cards.is_locked(card) else WRONG_SECRET)
    if not (card or played):
        raise RefusedError(msg("A card is made after a game."))
    card = card or cards.blank(own.name, own.portrait or PORTRAITS[0], asked.secret)
    if played and index is not None:
        card = cards.claim(card, standings, index).card
    cards.remember_phone(card, asked.token)
    party.reseat(own, card.seat)
