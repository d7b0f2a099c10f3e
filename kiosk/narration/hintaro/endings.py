"""How a finished game of Hintaro went for each seat."""

from kiosk.games.hintaro.dice import Throw, rank_after
from kiosk.games.hintaro.events import Eliminated, PotWon, Revealed, RoundBegan, Thrown, this_round
from kiosk.games.hintaro.view import View
from kiosk.i18n import msg
from kiosk.narration.hintaro.pieces import RANKS, THROWS
from kiosk.narration.phrases import People
from kiosk.narration.records import Placing


def placing(end: View, seat: int) -> Placing:
    number = 0
    for event in end.history:
        if isinstance(event, RoundBegan):
            number = event.round
        elif isinstance(event, Eliminated) and seat in event.seats:
            return Placing(-number, msg("Out in round {n}", n=number))
    return Placing(-number, msg("All {n} cr", n=end.credits[seat]))


def downfall(end: View, seat: int, people: People) -> str:
    outs = (at for at, e in enumerate(end.history) if isinstance(e, Eliminated) and seat in e.seats)
    last = {type(event): event for event in this_round(end.history[: next(outs, 0)])}
    shown, thrown, pot = last.get(Revealed), last.get(Thrown), last.get(PotWon)
    name, you, _ = people[seat]
    if not (isinstance(shown, Revealed) and isinstance(thrown, Thrown)):
        return msg("Your credits ran out.") if you else msg("{name}'s credits ran out.", name=name)
    if not (isinstance(pot, PotWon) and pot.rank):
        if you:
            return msg("Your last credits were in the pot, and nobody ranked.")
        return msg("{name}'s last credits were in the pot, and nobody ranked.", name=name)
    dice, held = shown.dice[seat], thrown.ranks[seat]
    assert dice
    spoiled = rank_after(dice, Throw.BLANK, end.rules.exact)
    blanks = {
        "name": name,
        "winner": people[pot.shares[0][0]].name,
        "best": RANKS[pot.rank],
        "rank": RANKS[held or spoiled],
        "throw": THROWS[thrown.throw],
    }
    if held and you:
        return msg("{winner}'s {best} beat your {rank}.", **blanks)
    if held:
        return msg("{winner}'s {best} beat {name}'s {rank}.", **blanks)
    if spoiled and you:
        return msg("A {throw} spoiled your {rank}, and {winner} won with {best}.", **blanks)
    if spoiled:
        return msg("A {throw} spoiled {name}'s {rank}, and {winner} won with {best}.", **blanks)
    if you:
        return msg("Your dice made no rank, and {winner} won with {best}.", **blanks)
    return msg("{name}'s dice made no rank, and {winner} won with {best}.", **blanks)
