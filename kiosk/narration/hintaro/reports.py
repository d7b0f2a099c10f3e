"""What has just happened in Hintaro: the throw, and where the pot went."""

from kiosk.games.hintaro import events
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Event
from kiosk.i18n import msg, plural
from kiosk.narration.hintaro import pieces
from kiosk.narration.hintaro.situation import doubling
from kiosk.narration.phrases import People, Person, listed
from kiosk.narration.records import Gain, Mark, Part, Report

HANDS_UP = msg("Hands up.")


def report(event: Event, after: View, people: People) -> Report | None:
    match event:
        case events.RoundBegan(number):
            return Report(doubling(after), msg("ROUND {n}", n=number))
        case events.Refunded(seat, amount):
            return Report(seat=seat, status=msg("{n} BACK", n=amount), gains=(Gain(seat, amount),))
        case events.Kept(seat):
            name, you, _ = people[seat]
            kept = msg("You keep both dice.") if you else msg("{name} keeps both dice.", name=name)
            return Report(kept, seat=seat, status=msg("KEEPS"))
        case events.Rerolled(seat):
            name, you, _ = people[seat]
            rolled = msg("You reroll a die.") if you else msg("{name} rerolls a die.", name=name)
            return Report(rolled, seat=seat, status=msg("REROLLS"))
        case events.Revealed():
            return Report(HANDS_UP)
        case events.Thrown(throw):
            verdict, die = Mark(pieces.THROWN[throw]), pieces.hintaro_die(throw)
            return Report(pieces.EFFECTS[throw], verdict=verdict, pieces=(die,), part=Part.FIRST)
        case events.PotWon():
            return _pot_won(event, after, people)
        case events.PotCarried(amount):
            broke = (s for s in after.contenders if any(after.credits) and not after.credits[s])
            sentence = msg("Nobody ranks, so {n} cr stays for the next round.", n=amount)
            title = msg("POT CARRIES")
            carried = Report(sentence, title, verdict=Mark(title), losers=tuple(broke))
            concerned = any(people[seat].you for seat in after.contenders)
            return carried._replace(part=Part.FURTHER, upshot=title if concerned else "")
        case events.Eliminated(seats):
            out, title = [people[seat] for seat in seats], msg("ELIMINATED")
            upshot = msg("YOU ARE OUT") if any(person.you for person in out) else ""
            return Report(
                _eliminated(out),
                title,
                losers=seats,
                banner=title,
                part=Part.FURTHER,
                upshot=upshot,
            )
        case events.Won(seat, pot):
            return Report(
                _won(people[seat], sum(after.credits)),
                msg("GAME OVER"),
                winners=(seat,),
                losers=tuple(other for other in range(after.seats) if other != seat),
                gains=(Gain(seat, pot),),
                banner=msg("WINNER TAKE ALL"),
            )
    return None


def _pot_won(event: events.PotWon, after: View, people: People) -> Report:
    winners, pot = tuple(seat for seat, _ in event.shares), sum(n for _, n in event.shares)
    (name, you, _), dice = people[winners[0]], after.dice[winners[0]] if event.rank else None
    title = msg("YOU WIN") if you else msg("{name} WINS", name=name)
    blanks = {"name": name, "n": pot, "rank": pieces.RANKS[event.rank]}
    if event.rank is None and you:
        sentence = msg("Everyone else folded, so you take {n} cr.", **blanks)
    elif event.rank is None:
        sentence = msg("Everyone else folded, so {name} takes {n} cr.", **blanks)
    elif winners[1:]:
        title, blanks["names"] = msg("SPLIT POT"), listed([people[seat] for seat in winners])
        sentence = msg("{names} tie with {rank} and split {n} cr.", **blanks)
    elif beaten := min((held for held in after.ranks if held and held > event.rank), default=None):
        blanks["beaten"] = pieces.RANKS[beaten]
        yours = msg("You win {n} cr with {rank}, which beats {beaten}.", **blanks)
        theirs = msg("{name} wins {n} cr with {rank}, which beats {beaten}.", **blanks)
        sentence = yours if you else theirs
    elif you:
        sentence = msg("You win {n} cr with {rank}, the only rank.", **blanks)
    else:
        sentence = msg("{name} wins {n} cr with {rank}, the only rank.", **blanks)
    return Report(
        sentence,
        title,
        verdict=pieces.mark(event.rank) if event.rank else Mark(),
        pieces=tuple(map(pieces.chazwa, dice or ())),
        winners=winners,
        losers=tuple(seat for seat in after.contenders if seat not in winners),
        gains=tuple(Gain(*share) for share in event.shares),
        part=Part.FURTHER if event.rank else Part.FIRST,
        upshot=_upshot(winners, after, people),
    )


def _upshot(winners: tuple[int, ...], after: View, people: People) -> str:
    if any(people[seat].you for seat in winners):
        return msg("YOU SHARE THE POT") if winners[1:] else msg("THE POT IS YOURS")
    return msg("YOU LOSE THIS POT") if any(people[s].you for s in after.contenders) else ""


def _eliminated(out: list[Person]) -> str:
    if out[1:]:
        return msg("{names} are out of credits, and out of the game.", names=listed(out))
    if out[0].you:
        return msg("You are out of credits, and out of the game.")
    return msg("{name} is out of credits, and out of the game.", name=out[0].name)


def _won(who: Person, credits: int) -> str:
    if who.you:
        return plural("You hold the {n} credit.", "You hold all {n} credits.", credits)
    return plural(
        "{name} holds the {n} credit.", "{name} holds all {n} credits.", credits, name=who.name
    )
