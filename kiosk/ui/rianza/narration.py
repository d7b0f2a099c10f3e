"""Rianza in sentences: what is claimed, what came of it, and what decided the game."""

from collections.abc import Sequence

from kiosk.games.rianza.events import Challenged, Claimed, Declined, Discarded, Transferred, Won
from kiosk.games.rianza.state import Phase
from kiosk.games.rianza.tiles import Verdict
from kiosk.games.rianza.view import View
from kiosk.ui.rianza.evidence import spare_tiles
from kiosk.ui.table.words import counted, does, listed, whom, whose, within

VERDICT_ICONS = {Verdict.FULL_MATCH: "star", Verdict.TRUTHFUL: "tick", Verdict.BLUFF: "cross"}


def headline(view: View, names: Sequence[str], humans: Sequence[int]) -> str:
    """What the table is doing, while nothing more is to be said."""
    waiting = view.seat is None and view.actor is not None and view.actor in humans
    name = names[view.actor] if view.actor is not None else ""
    if view.phase is Phase.CLAIM:
        return f"{name} TO CLAIM" if waiting else "CLAIMS GO DOWN"
    if view.phase is Phase.WAGER:
        return f"{name} TO WAGER" if waiting else "WAGERS"
    if view.claimant is not None:
        claimant = names[view.claimant]
        if waiting:
            return f"WILL {name} CHALLENGE {claimant}?"
        return f"WHO DOUBTS {claimant}?"
    if view.phase in (Phase.ANTE, Phase.ROLL):
        return f"{whose(names[view.roller]).upper()} ROLL"
    if view.phase is Phase.OVER:
        return "GAME OVER"
    return f"END OF ROUND {view.round}" if view.round else "THE DEAL"


def claimed(event: Claimed, last: bool, names: Sequence[str]) -> str:
    if not event.size:
        return f"{does(names[event.seat], 'make')} no claim."
    tiles = counted(event.size, "tile")
    return f"{does(names[event.seat], 'claim')} {tiles}{': the last!' if last else '.'}"


def discarded(event: Discarded, names: Sequence[str]) -> str:
    return f"Unchallenged, {within(does(names[event.seat], 'shed'))} {counted(event.size, 'tile')}."


def dare(showdown: Challenged, names: Sequence[str]) -> str:
    challenger, claimant = names[showdown.challenger], names[showdown.claimant]
    return f"{does(challenger, 'challenge')} {whom(claimant)}."


def outcome(view: View, showdown: Challenged, names: Sequence[str]) -> str:
    """What a verdict does, given the view before the tiles change hands."""
    size, giver, taker = len(showdown.tiles), names[showdown.giver], names[showdown.taker]
    extra, claim = spare_tiles(view, showdown.giver, size), "both" if size == 2 else "it"
    source = "of yours" if giver == "YOU" else f"from {giver}"
    if showdown.verdict is Verdict.BLUFF:
        more = f", and take{'s' * (taker != 'YOU')} {extra} {source}" if extra else ""
        return f"{does(taker, 'keep')} {claim}{more}."
    return f"{does(taker, 'take')} {claim}{f', and {extra} more {source}' if extra else ''}."


def ending(won: Won, names: Sequence[str]) -> str:
    prize = f"the game and {won.pot} cr" if won.pot else "the game"
    why = "No tiles left" if won.decio else "Nobody else can ante"
    return f"{why}: {within(does(names[won.seat], 'win'))} {prize}."


def downfall(view: View, seat: int, names: Sequence[str]) -> str:
    """One sentence on what beat a seat, given the last view."""
    assert view.winner is not None
    winner, history = names[view.winner], view.history[::-1]
    if not next(event for event in history if isinstance(event, Won)).decio:
        return f"{listed([names[seat]])} ran out of credits, and only {whom(winner)} could ante."
    last = next(event for event in history if isinstance(event, Discarded | Transferred))
    if isinstance(last, Transferred):
        taker = names[last.showdown.taker]
        if last.showdown.verdict is Verdict.BLUFF:
            return f"{winner} caught {within(whose(taker))} bluff, and handed over the last tiles."
        return f"{listed([taker])} challenged a true claim, and took {whose(winner)} last tiles."
    if view.recap[-1].verdict is not Verdict.BLUFF:
        held = counted(view.tiles_left[seat], "tile")
        return f"{whose(winner)} last claim was true, while {whom(names[seat])} still held {held}."
    offers = history[history.index(last) + 1 :][: view.seats - 1]
    let_go = Declined(seat, view.winner) in offers
    slip = f"{whom(names[seat])} let it go" if let_go else "nobody challenged it"
    return f"{whose(winner)} last claim was a bluff, and {slip}."


def reminder(view: View, phase: Phase, names: Sequence[str]) -> str:
    match phase:
        case Phase.CLAIM if view.roll and view.roll[0] == view.roll[1]:
            return "On doubles, every tile in a claim must hold the number or a wild 0."
        case Phase.WAGER:
            return "Wagered credits stay in the pot. Folding returns your claim to your hand."
        case Phase.CHALLENGE | Phase.DISCARD if view.claimant is not None:
            name, size = names[view.claimant], view.claim_sizes[view.claimant]
            if size == view.tiles_left[view.claimant]:
                return f"If nobody challenges this claim, {within(does(name, 'call'))} DECIO."
            if size == 1 and view.rules.wagering:
                return "One tile may be a Full Match, which takes the pot if it is challenged."
            return "Guess wrong on a challenge and your hand grows; guess right and theirs does."
        case Phase.TRANSFER:
            return "Whoever is wrong takes the claim, and as many random tiles from the other."
        case Phase.PAYOUT | Phase.RE_ANTE:
            return "A challenged Full Match wins the pot. Then everyone antes again."
        case Phase.ANTE | Phase.ROLL if view.rules.wagering:
            return "Everyone antes 1. The last player who can still ante wins the game."
    return "No claim, no challenge. First to empty their hand calls DECIO and wins."
