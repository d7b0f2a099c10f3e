"""Every card, kept in memory in the order of use, and stored a row at a time."""

import hashlib
import logging
import secrets
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from itertools import islice
from sqlite3 import Connection

from pydantic import TypeAdapter, ValidationError

from kiosk.cabinet.play.results import Standings
from kiosk.cabinet.play.scores import Scores
from kiosk.cabinet.play.setup import Seat
from kiosk.cabinet.regulars.card import Card, Honours, Outing
from kiosk.cabinet.rude_words import is_rude
from kiosk.cabinet.store.changes import Change
from kiosk.cabinet.store.writer import Writer
from kiosk.cabinet.timekeeping import is_plausible

_log = logging.getLogger(__name__)

_JSON = TypeAdapter(Card)
_KEPT_FOR = 731 * 86_400  # seconds without a game
_PHONES_KEPT = 3
_GUESSES, _LOCKED_FOR = 3, 60  # wrong secrets, and then seconds


class Cards:
    def __init__(
        self,
        db: Connection,
        writer: Writer,
        scores: Scores,
        clock: Callable[[], float],
        blocked_words: Callable[[], tuple[str, ...]],
    ) -> None:
        self._writer, self._scores = writer, scores
        self._clock, self._blocked_words = clock, blocked_words
        self._by_id = {card.id: card for card in sorted(_read(db), key=lambda c: c.used_at)}
        self._unstored: set[str] = set()
        self._wrong_guesses: dict[str, list[float]] = {}

    def __len__(self) -> int:
        return len(self._by_id)

    def get(self, card: str | None) -> Card | None:
        return self._by_id.get(card or "")

    def named(self, name: str) -> Card | None:
        return next((card for card in self._by_id.values() if card.name == name), None)

    def recent(self, most: int, prefix: str = "", *, rude_too: bool = False) -> list[Card]:
        """The last used first. A name that has been blocked since it was chosen is left out."""
        start, blocked = _unaccented(prefix), self._blocked_words()
        found = (c for c in reversed(self._by_id.values()) if _unaccented(c.name).startswith(start))
        return list(islice((c for c in found if rude_too or not is_rude(c.name, blocked)), most))

    def blank(self, name: str, portrait: str, secret: str = "") -> Card:
        """A new card, which is kept once it is given to `claim`."""
        return Card(secrets.token_hex(8), name, portrait, secret)

    # A game's results.

    def credit(
        self, standings: Standings, seats: Sequence[Seat], outings: Mapping[int, tuple[Outing, ...]]
    ) -> None:
        """Put each seat's outings on its card. The caller stores `change()`."""
        for index, own in outings.items():
            if card := self.get(seats[index].card):
                standings.honours[index] = self._add(card, own)
            else:
                standings.unclaimed[index] = own

    def claim(self, card: Card, standings: Standings, seat: int) -> Honours:
        """Move what a seat did without a card to this one, and its score, in one transaction."""
        honours = self._add(self.get(card.id) or card, standings.unclaimed.pop(seat, ()))
        standings.honours[seat] = honours
        if score := standings.listed.get(seat):
            standings.listed[seat] = self._scores.put_on_card(score, card.id, card.name)
        self._writer.submit(self.change())
        return honours

    def change(self) -> Change:
        """What stores the score tables, and the cards that have changed since the last call."""
        scores, changed, self._unstored = self._scores.change(), self._unstored, set()
        kept = filter(None, map(self.get, changed))
        rows = [(c.id, c.name, _JSON.dump_json(c, exclude_defaults=True).decode()) for c in kept]

        def change(db: Connection) -> None:
            scores(db)
            db.executemany("DELETE FROM cards WHERE id = ?", [(card,) for card in changed])
            db.executemany("REPLACE INTO cards VALUES (?, ?, ?)", rows)

        return change

    # Its owner.

    def is_locked(self, card: Card) -> bool:
        """Whether its secret has just been guessed at too often."""
        guesses = self._wrong_guesses.get(card.id, [])
        return len(guesses) == _GUESSES and 0 <= self._clock() - guesses[0] < _LOCKED_FOR

    def opens(self, card: Card, secret: str) -> bool:
        if not card.secret:
            return True
        if self.is_locked(card):
            return False
        if secret != card.secret:
            guesses = [*self._wrong_guesses.get(card.id, []), self._clock()]
            self._wrong_guesses[card.id] = guesses[-_GUESSES:]
        return secret == card.secret

    def of_phone(self, name: str, token: str) -> Card | None:
        card = self.named(name)
        return card if card and _hashed(token) in card.phones else None

    def remember_phone(self, card: Card, token: str) -> None:
        phones = (*(each for each in card.phones if each != _hashed(token)), _hashed(token))
        self.edit(replace(card, phones=phones[-_PHONES_KEPT:]))

    def edit(self, card: Card) -> None:
        self._put(card)
        self._writer.submit(self.change())

    def erase(self, *cards: Card) -> None:
        """Their scores stay, under initials."""
        for card in cards:
            self._by_id.pop(card.id, None)
            self._unstored.add(card.id)
        if cards:
            self._writer.submit(self.change())

    def erase_the_unused(self) -> None:
        """A card that was last used while the clock was unset is of no known age."""
        limit = self._clock() - _KEPT_FOR
        self.erase(
            *(c for c in self._by_id.values() if c.used_at < limit and is_plausible(c.used_at))
        )

    def _add(self, card: Card, outings: Sequence[Outing]) -> Honours:
        return Honours.between(card, self._put(reduce(Card.after, outings, card)))

    def _put(self, card: Card) -> Card:
        self._by_id.pop(card.id, None)
        self._by_id[card.id] = replace(card, used_at=self._clock())
        self._unstored.add(card.id)
        return self._by_id[card.id]


def _read(db: Connection) -> Iterator[Card]:
    for name, text in db.execute("SELECT name, card FROM cards ORDER BY rowid"):
        try:
            yield _JSON.validate_json(text)
        except ValidationError:
            _log.warning("The card of %r could not be read.", name)


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


def _unaccented(name: str) -> str:
    """The stick has few accents, and a phone has them all."""
    if name.isascii():
        return name
    return "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
