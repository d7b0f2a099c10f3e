"""What each phone is sent: the whole of its page, narrated from its own seat's view alone."""

from functools import lru_cache
from typing import Any

from kiosk.cabinet.party import seating
from kiosk.cabinet.party.party import Party
from kiosk.cabinet.party.requests import REACTIONS
from kiosk.cabinet.play.sitting import Sitting
from kiosk.i18n import Language, joined, msg, translate
from kiosk.narration.narrator import narrator_for

Snapshot = dict[str, Any]

_GAMES_OWN = ("move", "thing")  # fields that mean nothing to a page


def state_of(party: Party, language: Language) -> dict[str, Any]:
    """`admission` is for anyone who has the code, and each of `phones` for its key alone."""
    phones = {c.key: _snapshot(party, seat) for seat, c in enumerate(party.chairs) if c.key}
    state = {"code": party.code, "admission": _admission(party), "phones": phones}
    return {name: as_json(value, language) for name, value in state.items()}


def as_json(value: Any, language: Language) -> Any:
    """Records as objects, without the fields that have their defaults, and messages as text."""
    if isinstance(value, str):
        return translate(value, language)
    if isinstance(value, dict):
        return {key: as_json(each, language) for key, each in value.items()}
    if hasattr(value, "_fields"):
        return _record(value, language)
    if isinstance(value, tuple | list):
        return [as_json(each, language) for each in value]
    return value


@lru_cache(maxsize=1024, typed=True)  # most are the same as in the last snapshot
def _record(record: Any, language: Language) -> dict[str, Any]:
    return {
        name: as_json(each, language)
        for name, each in zip(record._fields, record, strict=True)
        if name not in _GAMES_OWN and each != record._field_defaults.get(name)
    }


def _admission(party: Party) -> Snapshot:
    if party.offered and (seat := party.chairs[min(party.offered)].seat):
        return {"state": "offered", "question": msg("Play on as {name}?", name=seat.name)}
    if not party.lobby:
        return {"state": "begun"}
    if seating.room(party.chairs) is None:
        return {"state": "full"}
    free = seating.free_portraits(party.chairs)
    return {"state": "open", "portraits": {each: msg("Portrait {n}", n=each[1:]) for each in free}}


def _snapshot(party: Party, seat: int) -> Snapshot:
    own = party.chairs[seat].seat
    assert own
    you = {"name": own.name, "portrait": own.portrait}
    if party.lobby:
        names = joined((chair.seat.name for chair in party.chairs if chair.seat), ", ")
        return you | {
            "state": "lobby",
            "game": party.lobby.game.name,
            "title": msg("{name} is in", name=own.name),
            "seated": msg("At the table: {names}", names=names),
        }
    if (sitting := party.sitting) is None:
        return you | {"state": "waiting"}
    you["game"] = sitting.setup.game.name
    over = sitting.over and sitting.revealed[-1].winner is not None
    return you | (_ending if over else _playing)(party, sitting, seat)


def _ending(party: Party, sitting: Sitting, seat: int) -> Snapshot:
    result = party.result
    assert result and sitting.winner is not None
    winner, score = sitting.setup.seats[sitting.winner].name, result.standings.cards[seat].total
    return {
        "state": "over",
        "title": msg("YOU WIN!") if sitting.winner == seat else msg("{name} wins", name=winner),
        "score": msg("Your score: {n:,}", n=score) if score else "",
    }


def _playing(party: Party, sitting: Sitting, seat: int) -> Snapshot:
    """The game only as far as the big screen has revealed it."""
    narrator, now = narrator_for(sitting.setup, seat), sitting.revealed[-1]
    view, turn, away = now.view(seat), party.turn, seat in party.away
    reports = (
        narrator.report(event, position.view(seat))
        for position in reversed(sitting.revealed)
        for event in reversed(position.events(seat))
    )
    snapshot: Snapshot = {
        "state": "playing",
        "status": msg("Watch the big screen"),
        "away": away,
        "situation": narrator.situation(view),
        "report": next((report for report in reports if report.sentence), None),
        "reactions": REACTIONS,
    }
    if turn and turn.seat == seat:
        asked = {"status": msg("YOUR TURN"), "turn": turn.name, "seconds": turn.seconds}
        return snapshot | asked | narrator.decision(view, turn.hint)._asdict()
    if away:
        snapshot["status"] = msg("A droid is playing for you")
    elif now.actor is not None and now.actor != seat:
        snapshot["status"] = msg("Waiting for {name}", name=narrator.people[now.actor].name)
    return snapshot
