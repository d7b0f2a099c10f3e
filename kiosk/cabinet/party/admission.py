"""Where a phone that asks to join goes: to a chair, to the queue, or to wait for the table."""

from typing import TYPE_CHECKING

from kiosk.cabinet.party import seating
from kiosk.cabinet.party.names import TAKEN, checked_name
from kiosk.cabinet.party.requests import Join, RefusedError
from kiosk.cabinet.party.seating import Chair
from kiosk.cabinet.play.setup import PORTRAITS, Seat
from kiosk.cabinet.regulars.knockout import Knockout
from kiosk.i18n import msg

if TYPE_CHECKING:
    from kiosk.cabinet.party.party import Party

MOVED = msg("Your seat has gone to another phone.")


def admit(party: "Party", key: str, join: Join) -> None:
    guests = party.guests
    if join.code not in guests.codes:
        raise RefusedError(msg("That is not the code on the big screen."))
    if party.offered is not None:
        return party.hand_over(party.offered, key)
    name = checked_name(join.name, party.config.scores.blocked_words)
    if namesake := guests.named(name):
        return _return(party, key, namesake)
    if knockout := party.knockout:
        return _enter(party, knockout, key, name, join)
    if not (free := seating.free_portraits(guests.everyone)):
        raise RefusedError(msg("The table is full."))
    card = party.cards.of_phone(name, join.token)
    if join.portrait and join.portrait not in free and not card:
        raise RefusedError(msg("That portrait has just been taken. Pick another."))
    stranger = Seat(name, human=True, portrait=join.portrait or free[0])
    chair = Chair(card.seat if card else stranger, key)
    if party.is_seating:
        guests.chairs = seating.seated(guests.chairs, chair)
    else:
        guests.queue += (chair,)
    return None


def _enter(party: "Party", knockout: Knockout, key: str, name: str, join: Join) -> None:
    """A name that is in the knockout already is taken up, so that its guest can come back."""
    entered = knockout.number_of(name)
    if entered is None and not knockout.has_room:
        drawn = msg("The heats have been drawn. If you are in one, join under the same name.")
        raise RefusedError(drawn if knockout.heats else msg("The knockout is full."))
    portrait = join.portrait if join.portrait in PORTRAITS else PORTRAITS[0]
    seat = (
        Seat(name, human=True, portrait=portrait) if entered is None else knockout.entrants[entered]
    )
    if card := party.cards.of_phone(name, join.token):
        seat = card.seat
    party.knockouts.amend(lambda each: each.entering(seat).renaming(name, seat))
    party.guests.queue += (Chair(seat, key),)


def _return(party: "Party", key: str, chair: Chair) -> None:
    """The name is someone's. It may be this guest's own, in a browser that has closed."""
    guests = party.guests
    seat = guests.chairs.index(chair) if chair in guests.chairs else None
    if seat is not None and party.in_game:
        if seat not in party.unattended:
            raise RefusedError(TAKEN)
        for rival in [other for other, claimed in guests.claims.items() if claimed == seat]:
            guests.dismiss(rival, msg("Another phone has asked for that seat."))
        guests.claims[key] = seat  # it has a hand, which only the table may give away
    elif seat is not None and (chair.left or guests.has_gone(chair)):
        if chair.left and not (party.knockout or seating.free_portraits(guests.everyone)):
            raise RefusedError(msg("The table is full."))
        party.hand_over(seat, key)
    elif chair.key and chair.key not in guests.connected:
        if not guests.has_gone(chair):
            raise RefusedError(msg("That name is taken. If it is yours, try again in 20 s."))
        guests.queue = tuple(Chair(c.seat, key) if c is chair else c for c in guests.queue)
        guests.dismiss(chair.key, MOVED)
    else:
        raise RefusedError(TAKEN)
