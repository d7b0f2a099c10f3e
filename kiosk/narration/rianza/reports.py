"""What has just happened in Rianza: what was claimed, and what came of it."""

from kiosk.games.betting import Anted
from kiosk.games.protocol import Event
from kiosk.games.rianza import events
from kiosk.games.rianza.tiles import Verdict, judge
from kiosk.games.rianza.view import View
from kiosk.i18n import msg, plural
from kiosk.narration.phrases import People, Person
from kiosk.narration.records import Gain, Part, Report
from kiosk.narration.rianza import pieces
from kiosk.narration.rianza.evidence import reason, spare_tiles

CALL_DECIO = Report(msg("The hand is empty. Hit any button!"), msg("CALL DECIO!"))


def report(event: Event, after: View, people: People) -> Report | None:
    match event:
        case events.Dealt():
            return Report(plural("{n} tile each.", "{n} tiles each.", after.tiles_left[0]))
        case Anted():
            return Report(msg("Everyone with credits antes 1."))
        case events.Rolled(roll):
            (name, you, _), dice = people[after.roller], "{} + {}".format(*roll)
            yours = msg("You roll {dice}.", dice=dice)
            sentence = yours if you else msg("{name} rolls {dice}.", name=name, dice=dice)
            return Report(sentence, seat=after.roller, pieces=tuple(map(pieces.die, roll)))
        case events.Claimed(seat, size):
            return Report(_claimed(people[seat], size, after.tiles_left[seat]), seat=seat)
        case events.Declined(seat):
            return Report(seat=seat, status=msg("LETS IT GO"))
        case events.Discarded():
            return _discarded(event, after, people[event.seat])
        case events.Challenged():
            return _challenged(event, after, people)
        case events.Transferred():
            return _transferred(event, people)
        case events.PotWon(seat, amount):
            name, you, _ = people[seat]
            yours = msg("You take the pot of {n} cr.", n=amount)
            sentence = yours if you else msg("{name} takes the pot of {n} cr.", name=name, n=amount)
            return Report(
                sentence,
                msg("POT WON"),
                winners=(seat,),
                gains=(Gain(seat, amount),),
                banner=msg("THE POT!"),
                part=Part.FURTHER,
                why=msg("A challenged Full Match wins the pot."),
                upshot=msg("THE POT IS YOURS") if you else "",
            )
        case events.Won(seat, pot, decio):
            return Report(
                (_by_decio if decio else _by_elimination)(people[seat], pot),
                msg("DECIO!") if decio else msg("GAME OVER"),
                winners=(seat,),
                losers=tuple(other for other in range(after.seats) if other != seat),
                gains=(Gain(seat, pot),),
                banner=msg("DECIO!") if decio else msg("CREDIT ELIMINATION"),
            )
    return None


def _claimed(who: Person, size: int, left: int) -> str:
    name = who.name
    if not size:
        return msg("You make no claim.") if who.you else msg("{name} makes no claim.", name=name)
    if size < left and who.you:
        return plural("You claim {n} tile.", "You claim {n} tiles.", size)
    if size < left:
        return plural("{name} claims {n} tile.", "{name} claims {n} tiles.", size, name=name)
    if who.you:
        return plural("You claim {n} tile: the last!", "You claim {n} tiles: the last!", size)
    return plural(
        "{name} claims {n} tile: the last!", "{name} claims {n} tiles: the last!", size, name=name
    )


def _discarded(event: events.Discarded, after: View, who: Person) -> Report:
    size = event.size
    if who.you:
        sentence = plural(
            "Unchallenged, you shed {n} tile.", "Unchallenged, you shed {n} tiles.", size
        )
    else:
        sentence = plural(
            "Unchallenged, {name} sheds {n} tile.",
            "Unchallenged, {name} sheds {n} tiles.",
            size,
            name=who.name,
        )
    # Only its owner is given the tiles.
    bluff = event.tiles and after.roll and judge(event.tiles, after.roll) is Verdict.BLUFF
    title = msg("THE BLUFF GETS THROUGH") if bluff else msg("NO CHALLENGE")
    return Report(sentence, title, event.seat, gains=(Gain(event.seat, pieces=-size),))


def _transferred(event: events.Transferred, people: People) -> Report:
    """Only the two who trade them are given the tiles that were drawn."""
    if not event.drawn:
        return Report(part=Part.FURTHER)
    taken = people[event.showdown.taker].you
    why = (
        msg("Drawn at random, and now yours.") if taken else msg("Drawn at random from your hand.")
    )
    return Report(pieces=tuple(map(pieces.tile, event.drawn)), part=Part.FURTHER, why=why)


def _challenged(event: events.Challenged, after: View, people: People) -> Report:
    """The view is of the moment before the tiles change hands."""
    challenger, claimant = people[event.challenger], people[event.claimant]
    if challenger.you:
        dare = msg("You challenge {rival}.", rival=claimant.name)
    elif claimant.you:
        dare = msg("{name} challenges you.", name=challenger.name)
    else:
        dare = msg("{name} challenges {rival}.", name=challenger.name, rival=claimant.name)
    size, bluff = len(event.tiles), event.verdict is Verdict.BLUFF
    extra, verdict = spare_tiles(after, event.giver, size), pieces.VERDICTS[event.verdict]
    moved = extra if bluff else size + extra
    return Report(
        (_keeps if bluff else _takes)(people[event.taker], people[event.giver], size, extra),
        verdict.word,
        verdict=verdict,
        pieces=tuple(map(pieces.tile, event.tiles)),
        winners=(event.giver,),
        losers=(event.taker,),
        gains=(Gain(event.giver, pieces=-moved), Gain(event.taker, pieces=moved)),
        prelude=Report(dare, msg("CHALLENGE!"), event.challenger, msg("CHALLENGE")),
        part=Part.FIRST,
        why=reason(event.tiles, after.roll, event.verdict) if after.roll else "",
        upshot=_upshot(challenger, claimant, bluff=bluff),
    )


def _upshot(challenger: Person, claimant: Person, *, bluff: bool) -> str:
    if challenger.you:
        return msg("YOU WERE RIGHT") if bluff else msg("YOU WERE WRONG")
    if claimant.you:
        return msg("YOU WERE CAUGHT") if bluff else msg("YOUR CLAIM HELD")
    return ""


def _keeps(taker: Person, giver: Person, size: int, extra: int) -> str:
    blanks = {"name": taker.name, "giver": giver.name, "extra": extra}
    if not extra and taker.you:
        return plural("You keep it.", "You keep both.", size)
    if not extra:
        return plural("{name} keeps it.", "{name} keeps both.", size, **blanks)
    if taker.you:
        return plural(
            "You keep it, and take {extra} from {giver}.",
            "You keep both, and take {extra} from {giver}.",
            size,
            **blanks,
        )
    if giver.you:
        return plural(
            "{name} keeps it, and takes {extra} of yours.",
            "{name} keeps both, and takes {extra} of yours.",
            size,
            **blanks,
        )
    return plural(
        "{name} keeps it, and takes {extra} from {giver}.",
        "{name} keeps both, and takes {extra} from {giver}.",
        size,
        **blanks,
    )


def _takes(taker: Person, giver: Person, size: int, extra: int) -> str:
    blanks = {"name": taker.name, "giver": giver.name, "extra": extra}
    if not extra and taker.you:
        return plural("You take it.", "You take both.", size)
    if not extra:
        return plural("{name} takes it.", "{name} takes both.", size, **blanks)
    if taker.you:
        return plural(
            "You take it, and {extra} more from {giver}.",
            "You take both, and {extra} more from {giver}.",
            size,
            **blanks,
        )
    if giver.you:
        return plural(
            "{name} takes it, and {extra} more of yours.",
            "{name} takes both, and {extra} more of yours.",
            size,
            **blanks,
        )
    return plural(
        "{name} takes it, and {extra} more from {giver}.",
        "{name} takes both, and {extra} more from {giver}.",
        size,
        **blanks,
    )


def _by_decio(who: Person, pot: int) -> str:
    if who.you and pot:
        return msg("No tiles left: you win the game and {n} cr.", n=pot)
    if who.you:
        return msg("No tiles left: you win the game.")
    if pot:
        return msg("No tiles left: {name} wins the game and {n} cr.", name=who.name, n=pot)
    return msg("No tiles left: {name} wins the game.", name=who.name)


def _by_elimination(who: Person, pot: int) -> str:
    if who.you and pot:
        return msg("Nobody else can ante: you win the game and {n} cr.", n=pot)
    if who.you:
        return msg("Nobody else can ante: you win the game.")
    if pot:
        return msg("Nobody else can ante: {name} wins the game and {n} cr.", name=who.name, n=pot)
    return msg("Nobody else can ante: {name} wins the game.", name=who.name)
