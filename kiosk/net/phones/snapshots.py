"""What each phone is sent: the whole of its page, narrated from its own seat's view alone."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from kiosk.cabinet.party import seating
from kiosk.cabinet.party.party import Party
from kiosk.cabinet.party.requests import REACTIONS
from kiosk.cabinet.party.turns import PATIENCE
from kiosk.cabinet.play.live_game import LiveGame
from kiosk.cabinet.play.setup import PORTRAITS, Seat
from kiosk.cabinet.regulars.card import Honours
from kiosk.games.scoring import HINT_COST
from kiosk.i18n import Language, msg, plural, translate
from kiosk.narration.badges import BADGES
from kiosk.narration.friends import prospects, series_tally
from kiosk.narration.records import Report
from kiosk.net.phones.story import Story, holdings, story_of

Snapshot = dict[str, Any]

_GAMES_OWN = ("move", "thing")  # fields that mean nothing to a page


def state_of(party: Party, language_of: Callable[[str], Language]) -> dict[str, Any]:
    """Each of `phones` is for its key alone, and in that phone's language.

    `door` is for phones with no seat, so it is still to be put into every language.
    """
    guests, venue = party.guests, {"cabinet": party.config.cabinet.name}
    phones = {c.key: _seated(party, seat) for seat, c in enumerate(guests.chairs) if c.key}
    phones |= {c.key: _between(party, c.seat, "queued") for c in guests.queue if c.key}
    phones |= {
        key: _between(party, guests.chairs[s].seat, "asking") for key, s in guests.claims.items()
    }
    return {
        "language": party.config.cabinet.language,
        "code": guests.code,
        "codes": list(guests.codes),
        "closed_codes": list(guests.closed_codes),
        "door": {"farewells": dict(guests.farewells), "admission": venue | _admission(party)},
        "phones": {key: as_json(venue | page, language_of(key)) for key, page in phones.items()},
    }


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
    if party.offered is not None and (seat := party.chairs[party.offered].seat):
        return {"state": "offered", "question": msg("Play on as {name}?", name=seat.name)}
    free = PORTRAITS if party.knockout else seating.free_portraits(party.guests.everyone)
    unattended = (party.chairs[seat] for seat in party.unattended if party.in_game)
    empty = (chair.seat for chair in unattended if chair.key or chair.left)
    return {
        "state": "full" if not free else "open" if party.lobby or party.knockout else "begun",
        "portraits": {each: msg("Portrait {n}", n=each[1:]) for each in free},
        "reclaim": {seat.name: msg("I AM {name}", name=seat.name) for seat in empty if seat},
    }


def _between(party: Party, own: Seat | None, state: str) -> Snapshot:
    """For a phone that is waiting, with who else is there and the cabinet's own messages."""
    assert own
    guests = (c.seat for c in party.guests.everyone if c.seat and not c.left)
    page = {
        "state": state,
        "name": own.name,
        "portrait": own.portrait,
        "game": party.plan and party.plan.game.name,
        "title": msg("{name} is in", name=own.name),
        "seated": [{"name": seat.name, "face": seat.portrait or seat.name} for seat in guests],
        "messages": party.config.cabinet.messages,
        "card": None if state == "asking" else _card(party, own),
    }
    if (knockout := party.knockout) and state != "asking":
        return page | {
            "state": "knockout",
            "game": knockout.game,
            "help": prospects(knockout, own.name),
        }
    return page


def _card(
    party: Party, own: Seat, honours: Honours | None = None, *, played: bool = False
) -> Snapshot | None:
    """The guest's card; or the way to the one in their name, or to a new one."""
    if card := party.cards.get(own.card):
        news = [plural("Your card has {n} badge.", "Your card has {n} badges.", len(card.badges))]
        if honours:
            news += [msg("A new best: {points:,}", points=honours.best)] * bool(honours.best)
            news += [msg("A new badge: {badge}", badge=BADGES[b].name) for b in honours.badges]
        return {"news": news}
    if card := party.cards.named(own.name):
        news = [msg("There is a card in the name of {name}.", name=own.name)]
        secret = "asked" if card.secret else ""
        return {"news": news, "button": msg("IT IS MINE"), "secret": secret}
    return {"news": [], "button": msg("MAKE A CARD"), "secret": "chosen"} if played else None


def _seated(party: Party, seat: int) -> Snapshot:
    own, live = party.chairs[seat].seat, party.live
    assert own
    if live is None:
        return _between(party, own, "lobby" if party.lobby else "waiting")
    story, setup = story_of(live, seat), live.setup
    you = {
        "name": own.name,
        "portrait": own.portrait,
        "game": setup.game.name,
        "faces": setup.faces,
    }
    over = live.over and live.revealed[-1].winner is not None
    return you | (_ending if over else _playing)(party, live, story, seat)


def _ending(party: Party, live: LiveGame, story: Story, seat: int) -> Snapshot:
    result, narrator, end = party.result, story.narrator, live.view(seat)
    assert result and live.winner is not None
    winner, score = narrator.people[live.winner].name, result.standings.scorecards[seat].total
    placings = [narrator.placing(end, each) for each in range(len(narrator.people))]
    order = sorted(range(len(placings)), key=lambda s: (s != live.winner, placings[s].behind))
    own, standings = party.chairs[seat].seat, result.standings
    assert own
    stood_in = score and any(each == seat for each, _ in live.stand_ins)
    return {
        "state": "over",
        "title": msg("YOU WIN!") if live.winner == seat else msg("{name} wins", name=winner),
        "why": story.news[-1] if story.news else "",
        "outcome": story.outcome,
        "placings": [
            {"seat": s, "name": narrator.people[s].name, "text": placings[s].text} for s in order
        ],
        "score": msg("Your score: {n:,}", n=score) if score else "",
        "review": story.debrief(result),
        "series": series_tally(result.setup.after(live.winner)),
        "help": prospects(result.knockout, own.name) if result.knockout else "",
        "card": _card(party, own, standings.honours.get(seat), played=seat in standings.unclaimed),
        "unlisted": msg("A droid played for you, so it is not listed.") if stood_in else "",
    }


def _playing(party: Party, live: LiveGame, story: Story, seat: int) -> Snapshot:
    """The game only as far as the big screen has revealed it."""
    now, turn, prelude = live.revealed[-1], party.turn, _prelude(live, story, seat)
    snapshot: Snapshot = {
        "state": "playing",
        "status": _status(party, live, story, seat),
        "away": seat in party.away,
        "lent": party.chairs[seat].lent,
        "paused": party.paused,
        "situation": story.situation,
        "holdings": holdings(story.situation.seats),
        "news": tuple(story.news),
        "reactions": REACTIONS,
    }
    if prelude or story.situation.in_showdown:
        return snapshot | {
            "showdown": prelude.sentence if prelude else story.situation.at_stake or True
        }
    snapshot["outcome"] = story.outcome
    if not turn or turn.seat != seat:
        return snapshot
    snapshot |= {"turn": turn.name, "seconds": turn.seconds, "patience": PATIENCE}
    if turn.call:
        return snapshot | {"call": turn.call}
    scored = plural("-{n} point", "-{n} points", HINT_COST)
    snapshot["price"] = scored if live.setup.droids else msg("Free")
    return snapshot | story.narrator.decision(now.view(seat), turn.hint)._asdict()


def _prelude(live: LiveGame, story: Story, seat: int) -> Report | None:
    """Of the move that is being acted out, only what is told before its outcome."""
    if live.number == live.revealed[-1].number:
        return None
    reports = (story.narrator.report(event, live.view(seat)) for event in live.events(seat))
    return next((report.prelude for report in reports if report.prelude), None)


def _status(party: Party, live: LiveGame, story: Story, seat: int) -> str:
    actor = live.revealed[-1].actor
    if party.turn and party.turn.seat == seat:
        return msg("YOUR TURN")
    if seat in party.away:
        return msg("A droid is playing for you")
    if party.chairs[seat].lent:
        return msg("The panel is playing for you")
    if actor is not None and actor != seat:
        return msg("Waiting for {name}", name=story.narrator.people[actor].name)
    return msg("Watch the big screen")
