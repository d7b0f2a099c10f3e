"""What a seat sees of a game of Rianza."""

from functools import cache

from kiosk.games.rianza.state import Phase, Standing
from kiosk.games.rianza.tiles import DOUBLE_WILD, Roll, Tile
from kiosk.games.rianza.view import View
from kiosk.i18n import msg, plural
from kiosk.narration import wagers
from kiosk.narration.phrases import People
from kiosk.narration.records import Figure, Rank, Rankings, SeatState, Situation
from kiosk.narration.rianza import evidence, pieces
from kiosk.narration.rianza.decisions import HOW_TO_CLAIM

_STEPS = {
    Phase.ROLL: msg("ROLL"),
    Phase.CLAIM: msg("CLAIM"),
    Phase.WAGER: msg("WAGER"),
    Phase.CHALLENGE: msg("CHALLENGE"),
}
_STATUS = {
    Standing.NO_CLAIM: msg("NO CLAIM"),
    Standing.FOLDED: msg("FOLDED"),
    Standing.RESOLVED: msg("SETTLED"),
}
#: What lies where a seat's claim would.
NO_CLAIM = dict.fromkeys(Standing, msg("nothing committed")) | {
    Standing.NO_CLAIM: msg("no claim"),
    Standing.FOLDED: msg("folded"),
    Standing.RESOLVED: msg("settled"),
}
_SECRET = msg("Hands are secret. In a challenge, the evidence is here.")
_NONE_LAID = msg("You have no claim on the table.")


def situation(view: View, people: People) -> Situation:
    wagering = view.rules.wagering
    steps = [phase for phase in _STEPS if wagering or phase is not Phase.WAGER]
    choosing = view.seat is not None and view.standings[view.seat] is Standing.WAITING
    held = (
        pieces.tile(tile, view.roll if choosing and view.terms.counsel else None)
        for tile in view.hand
    )
    laid = (pieces.tile(tile)._replace(mark=pieces.CLAIMED, laid=True) for tile in view.claim)
    return Situation(
        seats=tuple(_seat(view, seat, people) for seat in range(view.seats)),
        headline=_headline(view, people),
        reminder=_reminder(view, people),
        round=max(view.round, 1),
        steps=tuple(_STEPS[phase] for phase in steps),
        step=steps.index(_step(view)),
        pot=view.pot if wagering else None,
        stakes=_stakes(view),
        at_stake=_at_stake(view),
        shared=tuple(map(pieces.die, view.roll or ())),
        own=(*held, *laid),
        reading=evidence.read_claim(view, view.claim) if view.claim and view.roll else None,
        rankings=_legal(view.roll, wagering),
        standing=_standing(view),
        prize=_prize(view),
        in_showdown=view.phase in (Phase.TRANSFER, Phase.PAYOUT),
    )


def _standing(view: View) -> str:
    if view.seat is None or view.phase is Phase.OVER:
        return ""
    if view.standings[view.seat] is Standing.FOLDED:
        return msg("You folded, and your tiles came back. You play again next round.")
    if view.standings[view.seat] is Standing.NO_CLAIM:
        return msg("You made no claim, so you cannot challenge. You play again next round.")
    if view.rules.wagering and not view.credits[view.seat]:
        return msg("You have no credits. You play on, but lose if only one rival can ante.")
    return ""


def _prize(view: View) -> str:
    if view.phase is not Phase.WAGER:
        return ""
    return msg("A challenged Full Match would win {n} cr.", n=view.pot)


def why_no_reading(view: View) -> str:
    if view.seat is None:
        return _SECRET
    return HOW_TO_CLAIM if view.standings[view.seat] is Standing.WAITING else _NONE_LAID


def _step(view: View) -> Phase:
    if view.phase in (Phase.DEAL, Phase.ANTE) or not view.round:
        return Phase.ROLL
    return view.phase if view.phase in _STEPS else Phase.CHALLENGE


def _seat(view: View, seat: int, people: People) -> SeatState:
    size, standing = view.claim_sizes[seat], view.standings[seat]
    return SeatState(
        people[seat].name,
        people[seat].you,
        view.credits[seat] if view.rules.wagering else None,
        view.betting.paid[seat] if view.betting else 0,
        view.tiles_left[seat],
        size,
        status=msg("CLAIMS {n}", n=size) if size else _STATUS.get(standing, ""),
        role=msg("ROLLER") if seat == view.roller and view.round else "",
        sidelined=standing is Standing.FOLDED,
    )


def _stakes(view: View) -> tuple[Figure, ...]:
    if view.rules.wagering:
        return wagers.stakes(view, view.betting if view.phase is Phase.WAGER else None)
    if view.seat is None:
        return ()
    return (Figure(msg("TILES LEFT"), str(view.tiles_left[view.seat])),)


def _at_stake(view: View) -> str:
    if view.phase is not Phase.TRANSFER or not (showdown := view.showdown):
        return ""
    if evidence.could_end_game(view, showdown.challenger, showdown.claimant):
        return msg("SHOWDOWN: FOR THE GAME")
    if len(showdown.tiles) == 1 and view.pot:
        return msg("SHOWDOWN: FOR THE POT?")
    return plural("SHOWDOWN: FOR {n} TILE", "SHOWDOWN: FOR {n} TILES", 2 * len(showdown.tiles))


def _headline(view: View, people: People) -> str:
    """An onlooker is told which human the table is waiting for."""
    actor = people[view.actor] if view.seat is None and view.actor is not None else None
    awaited = actor.name if actor and actor.human else ""
    if view.phase is Phase.CLAIM:
        return msg("{name} TO CLAIM", name=awaited) if awaited else msg("CLAIMS GO DOWN")
    if view.phase is Phase.WAGER:
        return msg("{name} TO WAGER", name=awaited) if awaited else msg("WAGERS")
    if view.claimant is not None:
        name, you, _ = people[view.claimant]
        if awaited:
            return msg("WILL {name} CHALLENGE {rival}?", name=awaited, rival=name)
        return msg("WHO DOUBTS YOU?") if you else msg("WHO DOUBTS {name}?", name=name)
    if view.phase in (Phase.ANTE, Phase.ROLL):
        name, you, _ = people[view.roller]
        return msg("YOUR ROLL") if you else msg("{name}'S ROLL", name=name)
    if view.phase is Phase.OVER:
        return msg("GAME OVER")
    return msg("END OF ROUND {n}", n=view.round) if view.round else msg("THE DEAL")


def _reminder(view: View, people: People) -> str:
    match view.phase:
        case Phase.CLAIM if view.roll and view.roll[0] == view.roll[1]:
            return msg("On doubles, every tile in a claim must hold the number or a wild 0.")
        case Phase.WAGER:
            return msg("Wagered credits stay in the pot. Folding returns your claim to your hand.")
        case Phase.CHALLENGE | Phase.DISCARD if view.claimant is not None:
            (name, you, _), size = people[view.claimant], view.claim_sizes[view.claimant]
            if size == view.tiles_left[view.claimant] and you:
                return msg("If nobody challenges this claim, you call DECIO.")
            if size == view.tiles_left[view.claimant]:
                return msg("If nobody challenges this claim, {name} calls DECIO.", name=name)
            if size == 1 and view.rules.wagering:
                return msg("One tile may be a Full Match, which takes the pot if it is challenged.")
            return msg(
                "Guess wrong on a challenge and your hand grows; guess right and theirs does."
            )
        case Phase.TRANSFER:
            return msg("Whoever is wrong takes the claim, and as many random tiles from the other.")
        case Phase.PAYOUT | Phase.RE_ANTE:
            return msg("A challenged Full Match wins the pot. Then everyone antes again.")
        case Phase.ANTE | Phase.ROLL if view.rules.wagering:
            return msg("Everyone antes 1. The last player who can still ante wins the game.")
    return msg("No claim, no challenge. First to empty their hand calls DECIO and wins.")


@cache
def _legal(roll: Roll | None, wagering: bool) -> Rankings:
    title = msg("LEGAL THIS ROLL")
    if roll is None:
        return Rankings(title, note=msg("The roll decides which claims are true."))
    low, high = sorted(roll)
    blanks = {"low": low, "high": high, "tile": Tile(low, high), "wild": DOUBLE_WILD}
    if wagering:
        match = msg("Full Match {tile}\nor {wild}: only this\ncan win the pot", **blanks)
    else:
        match = msg("Full Match {tile}\nor {wild}: one tile\nfor both dice", **blanks)
    if low == high:
        one = msg("One tile holding\na {low} or a wild 0", **blanks)
        pair = msg("Two tiles that each\nhold a {low} or a 0", **blanks)
    else:
        one = msg("One tile holding\na {low}, a {high} or a wild 0", **blanks)
        pair = msg("Two tiles covering\nboth {low} and {high}", **blanks)
    return Rankings(title, (Rank(match), Rank(one), Rank(pair)))
