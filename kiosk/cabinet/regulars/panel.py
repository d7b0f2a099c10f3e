"""Who has given a name at the panel. They are forgotten when the cabinet returns to attract."""

from kiosk.cabinet.play.setup import UNNAMED, Seat
from kiosk.cabinet.regulars.cards import Cards
from kiosk.games.protocol import MAX_SEATS


class PanelPlayers:
    """By place: 0 is the first player's, and the rest are set-up's seat cards."""

    def __init__(self, cards: Cards) -> None:
        self._cards = cards
        self._people: dict[int, Seat] = {}

    def at(self, place: int) -> Seat | None:
        """As their card now is, if they have one."""
        person = self._people.get(place)
        if person and person.card:
            card = self._cards.get(person.card)
            return card.seat if card else None
        return person

    def sit(self, place: int, person: Seat | None) -> None:
        """Nobody sits twice."""
        leaving = person and person.name
        self._people = {p: s for p, s in self._people.items() if p != place and s.name != leaving}
        self._people |= {place: person} if person else {}

    def replace(self, seat: Seat, person: Seat | None) -> None:
        """Put somebody in the place that a seat of the last game came from."""
        places = {UNNAMED: 0} | {f"P{place + 1}": place for place in range(MAX_SEATS)}
        places |= {each.name: place for place, each in self._people.items()}
        if seat.name in places or seat.alone:
            self.sit(places.get(seat.name, 0), person)

    def clear(self) -> None:
        self._people = {}
