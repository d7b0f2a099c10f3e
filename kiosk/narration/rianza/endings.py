"""How a finished game of Rianza went for each seat."""

from kiosk.games.rianza.events import Declined, Discarded, Transferred, Won
from kiosk.games.rianza.tiles import Verdict
from kiosk.games.rianza.view import View
from kiosk.i18n import joined, msg, plural
from kiosk.narration.phrases import People, Person, in_credits
from kiosk.narration.records import Placing


def placing(end: View, seat: int) -> Placing:
    left = end.tiles_left[seat]
    tiles = plural("{n} tile left", "{n} tiles left", left) if left else msg("DECIO!")
    credits = in_credits(end.credits[seat]) if end.rules.wagering else ""
    return Placing(left, joined((tiles, credits), "  ·  "))


def downfall(end: View, seat: int, people: People) -> str:
    assert end.winner is not None
    winner, history, (name, you, _) = people[end.winner].name, end.history[::-1], people[seat]
    if not next(event for event in history if isinstance(event, Won)).decio:
        if you:
            return msg("You ran out of credits, and only {winner} could ante.", winner=winner)
        return msg(
            "{name} ran out of credits, and only {winner} could ante.", name=name, winner=winner
        )
    last = next(event for event in history if isinstance(event, Discarded | Transferred))
    if isinstance(last, Transferred):
        return _lost_challenge(winner, people[last.showdown.taker], last.showdown.verdict)
    if end.recap[-1].verdict is not Verdict.BLUFF:
        return _outrun(winner, people[seat], end.tiles_left[seat])
    offers = history[history.index(last) + 1 :][: end.seats - 1]
    if Declined(seat, end.winner) not in offers:
        return msg("{winner}'s last claim was a bluff, and nobody challenged it.", winner=winner)
    if you:
        return msg("{winner}'s last claim was a bluff, and you let it go.", winner=winner)
    return msg("{winner}'s last claim was a bluff, and {name} let it go.", winner=winner, name=name)


def _lost_challenge(winner: str, taker: Person, verdict: Verdict) -> str:
    names = {"winner": winner, "name": taker.name}
    if verdict is Verdict.BLUFF and taker.you:
        return msg("{winner} caught your bluff, and handed over the last tiles.", **names)
    if verdict is Verdict.BLUFF:
        return msg("{winner} caught {name}'s bluff, and handed over the last tiles.", **names)
    if taker.you:
        return msg("You challenged a true claim, and took {winner}'s last tiles.", **names)
    return msg("{name} challenged a true claim, and took {winner}'s last tiles.", **names)


def _outrun(winner: str, who: Person, left: int) -> str:
    if who.you:
        return plural(
            "{winner}'s last claim was true, while you still held {n} tile.",
            "{winner}'s last claim was true, while you still held {n} tiles.",
            left,
            winner=winner,
        )
    return plural(
        "{winner}'s last claim was true, while {name} still held {n} tile.",
        "{winner}'s last claim was true, while {name} still held {n} tiles.",
        left,
        winner=winner,
        name=who.name,
    )
