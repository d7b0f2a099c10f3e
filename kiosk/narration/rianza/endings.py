"""A finished game of Rianza: how each seat placed, and what can be said in hindsight."""

from collections.abc import Sequence

from kiosk.games.protocol import Event, Move
from kiosk.games.rianza import events
from kiosk.games.rianza.moves import Claim
from kiosk.games.rianza.reading import is_true
from kiosk.games.rianza.state import Phase
from kiosk.games.rianza.tiles import Tiles, Verdict, judge
from kiosk.games.rianza.view import View
from kiosk.games.tells import Told
from kiosk.i18n import joined, msg, plural
from kiosk.narration import wagers
from kiosk.narration.phrases import People, Person, in_credits
from kiosk.narration.records import Hindsight, Piece, Placing
from kiosk.narration.rianza import pieces


def placing(end: View, seat: int) -> Placing:
    left = end.tiles_left[seat]
    tiles = plural("{n} tile left", "{n} tiles left", left) if left else msg("DECIO!")
    credits = in_credits(end.credits[seat]) if end.rules.wagering else ""
    return Placing(left, joined((tiles, credits), "  ·  "))


def answered(view: View, move: Move) -> str:
    """A claim is named by its tiles, or else two claims would read alike."""
    assert isinstance(move, Claim) and view.roll
    if is_true(move.tiles, view.roll):
        return msg("CLAIM {tiles}", tiles=pieces.names(move.tiles, " "))
    return msg("BLUFF {tiles}", tiles=pieces.names(move.tiles, " "))


def hindsight(view: View, views: Sequence[View], people: People) -> Hindsight:
    assert view.roll and view.seat is not None
    roll = tuple(map(pieces.die, view.roll))
    if view.phase is Phase.CLAIM:
        left = len(view.hand)
        return Hindsight(
            plural("your claim, with {n} tile left", "your claim, with {n} tiles left", left), roll
        )
    if view.phase is Phase.WAGER:
        return Hindsight(wagers.faced(view.betting, view.seat), roll)
    assert view.claimant is not None
    tiles, name = views[view.claimant].claim, people[view.claimant].name
    claimed = plural("{name} claimed {n} tile", "{name} claimed {n} tiles", len(tiles), name=name)
    return _shown(claimed, roll, tiles, judge(tiles, view.roll))


def tells(end: View) -> dict[int, bool]:
    found, number, gestured = dict[int, bool](), 0, set[int]()
    for event in end.history:
        match event:
            case events.RoundBegan():
                number, gestured = event.round, set()
            case Told(seat, True):
                gestured.add(seat)
            case events.Challenged(end.seat, claimant) if claimant in gestured:
                found[number] = True
            case events.Declined(end.seat, claimant) if claimant in gestured:
                found.setdefault(number, False)
    return found


def boldest_bluff(end: View) -> tuple[float, str] | None:
    """Of equal bluffs the later is bolder, since more hangs on it."""
    own = [each for each in end.recap if each.seat == end.seat and each.verdict is Verdict.BLUFF]
    if not own:
        return None
    bluff = max(own, key=lambda each: (len(each.tiles), each.round))
    return len(bluff.tiles) + bluff.round / (end.round + 1), plural(
        "Slipped a false tile past everyone in round {round}.",
        "Slipped {n} false tiles past everyone in round {round}.",
        len(bluff.tiles),
        round=bluff.round,
    )


def upshot(aftermath: Sequence[tuple[Event, View]], people: People) -> Hindsight:
    """The showdown, the win or the roll that changed things."""
    for event, after in aftermath:
        if isinstance(event, events.Challenged):
            return _shown(_showdown(event, people), (), event.tiles, event.verdict)
        if isinstance(event, events.Won) and event.decio:
            last = after.recap[-1]
            return _shown(_decio(people[event.seat], last.verdict), (), last.tiles, last.verdict)
        if isinstance(event, events.Won):
            name, you, _ = people[event.seat]
            yours, theirs = (
                msg("Only you could still ante."),
                msg("Only {name} could still ante.", name=name),
            )
            return Hindsight(yours if you else theirs)
    for event, _ in aftermath:
        if isinstance(event, events.Rolled):
            dice = tuple(map(pieces.die, event.roll))
            return Hindsight(msg("The next roll changed the race."), (), msg("NEXT ROLL"), dice)
    return Hindsight(msg("What the others did next changed the race."))


def _shown(headline: str, roll: tuple[Piece, ...], tiles: Tiles, verdict: Verdict) -> Hindsight:
    caption = msg("IT WAS A BLUFF") if verdict is Verdict.BLUFF else msg("IT WAS TRUE")
    return Hindsight(headline, roll, caption, tuple(map(pieces.tile, tiles)))


def _showdown(shown: events.Challenged, people: People) -> str:
    challenger, claimant = people[shown.challenger], people[shown.claimant]
    names = {"name": challenger.name, "rival": claimant.name}
    if shown.verdict is Verdict.BLUFF:
        if challenger.you:
            return msg("You caught {rival} bluffing.", **names)
        if claimant.you:
            return msg("{name} caught your bluff.", **names)
        return msg("{name} caught {rival} bluffing.", **names)
    if challenger.you:
        return msg("You challenged, but {rival} was telling the truth.", **names)
    if claimant.you:
        return msg("{name} challenged your true claim, and took the tiles.", **names)
    return msg("{name} challenged {rival}'s true claim, and took the tiles.", **names)


def _decio(who: Person, verdict: Verdict) -> str:
    if who.you:
        return msg("Your last claim went through.")
    if verdict is Verdict.BLUFF:
        return msg("{name}'s last claim was a bluff, and nobody challenged it.", name=who.name)
    return msg("{name}'s last claim was true, and went through.", name=who.name)
