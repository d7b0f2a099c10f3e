"""The pages that follow a result, whichever way the player leaves it."""

from collections.abc import Callable
from functools import partial

from kiosk.cabinet.play.results import Standings
from kiosk.cabinet.play.setup import PORTRAITS, Seat, Setup
from kiosk.cabinet.regulars.card import Card
from kiosk.i18n import msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Host
from kiosk.ui.screens.regulars.honours import celebrate
from kiosk.ui.screens.regulars.ways import choose_player, make_card
from kiosk.ui.screens.results.initials import InitialsScreen
from kiosk.ui.screens.results.placing import PlacingScreen


class Epilogue:
    """Each new best, and then each listed score, with initials or a card for it."""

    def __init__(self, host: Host, standings: Standings, table: Setup) -> None:
        self._host, self._standings, self._unshown = host, standings, list(standings.listed)
        self._bests = [each._replace(badges=()) for each in standings.honours.values() if each.best]
        #: As it would sit down again, with any cards that have been made since.
        self.table = table
        #: Those who played, of whom one may have given their seat to a newcomer.
        self.played = table

    @property
    def empty(self) -> bool:
        return not (self._unshown or self._bests)

    def show(self, then: Callable[[], None]) -> None:
        bests, self._bests = self._bests, []
        celebrate(self._host, bests, partial(self._show_scores, then))

    def offer_card(self, seat: int, then: Callable[[], None] | None = None) -> None:
        """The game counts on it. By default, the screen that asked comes back."""
        host, office, own = self._host, self._host.office, self.played.seats[seat]
        onward = then or partial(host.pop_to, host.screen)

        def made(card: Card) -> None:
            honours = office.cards.claim(card, self._standings, seat)
            self.played = self.played.seating(seat, own.taken_by(card.seat))
            if self.table.seats[seat] == own:
                self.table = self.table.seating(seat, self.played.seats[seat])
                office.players.replace(own, card.seat)
                office.party.reseat(own, card.seat)
            celebrate(host, [honours], onward)

        company = [*self.table.seats, *(c.seat for c in office.party.guests.everyone if c.seat)]
        company += office.party.knockout.entrants if office.party.knockout else ()
        make_card(host, own, [other for other in company if other.name != own.name], made)

    def offer_seat(self, seat: int) -> None:
        """A newcomer takes it, with no wins."""
        seats = self.table.seats

        def sit(person: Seat | None) -> None:
            face = next(p for p in PORTRAITS if all(p.upper() != each.name for each in seats))
            self._host.office.players.replace(seats[seat], person)
            self.table = self.table.seating(seat, person or Seat(face.upper(), True, portrait=face))

        choose_player(self._host, msg("WHO SITS HERE?"), seats, sit)

    def _show_scores(self, then: Callable[[], None]) -> None:
        if self._unshown:
            self._host.cue(Cue.HIGH_SCORE)
            self._show_score(self._unshown.pop(0), partial(self._show_scores, then))
        else:
            then()

    def _show_score(self, seat: int, then: Callable[[], None]) -> None:
        host, score = self._host, self._standings.listed[seat]
        if score.card:
            host.push(PlacingScreen(host, score, then))
        else:
            instead = partial(self.offer_card, seat, partial(self._show_score, seat, then))
            offered = seat in self._standings.unclaimed
            host.push(InitialsScreen(host, score, then, instead if offered else None))
