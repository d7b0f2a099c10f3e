"""What each phone is sent: the whole of its page, made from its own seat's view alone."""

from typing import Any

from kiosk.cabinet.party import seating
from kiosk.cabinet.party.party import Party
from kiosk.cabinet.party.requests import REACTIONS
from kiosk.cabinet.play.sitting import Sitting

Snapshot = dict[str, Any]


class Courier:
    """Carries requests to the party, and its changes to the phones, once a frame."""

    def __init__(self, party: Party) -> None:
        self._party, self._sent = party, -1

    def poll(self) -> None:
        party, line = self._party, self._party.line
        if line is None:
            return
        replies = [(ticket, party.handle(key, asked)) for ticket, key, asked in line.take()]
        if party.version != self._sent:
            self._sent = party.version
            line.publish(state_of(party))
        for reply in replies:  # after the state, which a new phone's stream needs at once
            line.reply(*reply)


def state_of(party: Party) -> dict[str, Any]:
    """`door` is for anyone who has the code, and each of `phones` for its key alone."""
    phones = {c.key: _snapshot(party, seat) for seat, c in enumerate(party.chairs) if c.key}
    return {"code": party.code, "door": _door(party), "phones": phones}


def _door(party: Party) -> Snapshot:
    if party.offered and (seat := party.chairs[min(party.offered)].seat):
        return {"state": "offered", "name": seat.name}
    if not party.lobby:
        return {"state": "begun"}
    if seating.room(party.chairs) is None:
        return {"state": "full"}
    return {"state": "open", "portraits": seating.free_portraits(party.chairs)}


def _snapshot(party: Party, seat: int) -> Snapshot:
    own = party.chairs[seat].seat
    assert own
    you = {"name": own.name, "portrait": own.portrait}
    if party.lobby:
        names = [chair.seat.name for chair in party.chairs if chair.seat]
        return you | {"state": "lobby", "game": party.lobby.game.name, "seated": names}
    if (sitting := party.sitting) is None:
        return you | {"state": "waiting"}
    you["game"] = sitting.setup.game.name
    return you | (_ending if sitting.over else _playing)(party, sitting, seat)


def _ending(party: Party, sitting: Sitting, seat: int) -> Snapshot:
    result = party.session.result
    assert result and sitting.winner is not None
    winner, score = sitting.setup.seats[sitting.winner].name, result.standings.cards[seat].total
    return {"state": "over", "winner": winner, "won": sitting.winner == seat, "score": score}


def _playing(party: Party, sitting: Sitting, seat: int) -> Snapshot:
    handout, turn, actor = party.handout(seat), party.turn, sitting.actor
    snapshot: Snapshot = {
        "state": "playing",
        "actor": None if actor in (None, seat) else sitting.setup.seats[actor or 0].name,
        "away": seat in party.away,
        "shared": [piece._asdict() for piece in handout.shared],
        "own": [piece._asdict() for piece in handout.own],
        "facts": handout.facts,
        "reactions": REACTIONS,
    }
    if not (turn and turn.seat == seat):
        return snapshot
    answers = [{k: v for k, v in a._asdict().items() if k != "move"} for a in handout.answers]
    snapshot |= {"turn": turn.name, "seconds": turn.seconds}
    if turn.hint:
        best = [answer.move for answer in handout.answers].index(turn.hint.move)
        snapshot["hint"] = {"reason": turn.hint.reason, "answer": best}
    return snapshot | {"question": handout.question, "answers": answers}
