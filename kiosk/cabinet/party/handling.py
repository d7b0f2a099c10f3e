"""What each request from a phone does."""

from typing import TYPE_CHECKING

from kiosk.cabinet.party import requests
from kiosk.cabinet.party.admission import admit
from kiosk.cabinet.party.carding import take_card
from kiosk.cabinet.party.requests import RefusedError
from kiosk.cabinet.party.seating import Chair
from kiosk.i18n import msg

if TYPE_CHECKING:
    from kiosk.cabinet.party.party import Party

_LEFT = msg("You have left the table. Thanks for playing!")


def obey(party: "Party", key: str, request: requests.Request) -> bool:
    """Says whether a person asked it, rather than their page. Raises RefusedError."""
    guests, seat = party.guests, party.guests.seat_of(key)
    known = key in guests.keys or key in guests.claims
    guests.hear_from(key)
    match request:
        case requests.Presence(act="disconnected"):
            guests.connected.discard(key)
            return False
        case requests.Join() if not known:
            admit(party, key, request)
        case _ if not known:
            raise RefusedError(msg("You have no seat at this table."))
        case requests.Presence(act="connected"):
            guests.connected.add(key)
            # A page that was open when its turn was missed proves nothing by opening again.
            if seat is not None and party.away.get(seat) is False:
                party.take_up(seat)
            return False
        case requests.Presence(act="leave") if seat is None:
            guests.dismiss(key, _LEFT)
        case requests.TakeCard():
            take_card(party, key, request)
        case _ if seat is None:
            raise RefusedError(msg("You are not in this game."))
        case requests.Presence(act="leave"):
            _leave(party, seat)
        case _:
            _play(party, seat, request)
    return True


def _leave(party: "Party", seat: int) -> None:
    if party.is_starting:
        raise RefusedError(msg("The game is just beginning. Try again."))
    chair = party.chairs[seat]
    at_panel = chair.lent and party.in_game  # where someone is playing it still
    party.guests.put(seat, Chair() if party.lobby else Chair(chair.seat, left=not at_panel), _LEFT)
    party.take_up(seat)
    if party.chairs[seat].left:
        party.away[seat] = True


def _play(party: "Party", seat: int, request: requests.Request) -> None:
    if seat in party.away:  # any tap says that they are back
        party.take_up(seat)
    match request:
        case requests.Presence(act="back") if party.chairs[seat].lent:
            party.lend(seat, to_panel=False)
        case requests.React(reaction=reaction):
            party.reactions.append((seat, requests.REACTIONS[reaction]))
        case requests.Choose() | requests.AskHint():
            turn, live = party.turn, party.live
            if not (turn and live and (turn.seat, turn.name) == (seat, request.turn)):
                raise RefusedError(msg("That turn is over."))
            if isinstance(request, requests.AskHint):
                turn.hint = turn.hint or live.hint(seat, turn.number)
            elif turn.call:
                party.end_call()
            elif not party.answer(turn, request.answer):
                raise RefusedError(msg("That move is not allowed now."))
