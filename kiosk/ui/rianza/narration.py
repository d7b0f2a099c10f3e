"""Rianza in sentences: what is claimed, what is at stake, and what came of it."""

from collections.abc import Sequence

from kiosk.games.rianza.events import Challenged, Won
from kiosk.games.rianza.state import Phase
from kiosk.games.rianza.tiles import Roll, Tiles, Verdict, judge
from kiosk.games.rianza.view import View
from kiosk.ui.table.words import counted, does, whom, within

VERDICT_ICONS = {Verdict.FULL_MATCH: "star", Verdict.TRUTHFUL: "tick", Verdict.BLUFF: "cross"}


def spare_tiles(view: View, giver: int, size: int) -> int:
    """How many random tiles would go with a claim of this size."""
    return min(size, view.tiles_left[giver] - view.claim_sizes[giver])


def claim_sentence(view: View, names: Sequence[str]) -> str:
    assert view.claimant is not None and view.roll
    size, (first, second) = view.claim_sizes[view.claimant], sorted(view.roll)
    last = "last " if size == view.tiles_left[view.claimant] else ""
    if size == 1:
        told = f"the {last}tile holds a {first}" + (f" or a {second}" if second != first else "")
    elif first == second:
        told = f"the {last}two tiles each hold a {first}"
    else:
        told = f"the {last}two tiles cover {first} and {second}"
    return f"{does(names[view.claimant], 'claim')} {told}."


def stakes(view: View, names: Sequence[str]) -> tuple[str, str]:
    """What a challenge brings the one who is offered it: if the claim is true, and if not."""
    assert view.claimant is not None and view.actor is not None
    name, size = names[view.claimant], view.claim_sizes[view.claimant]
    taken, shed = size + spare_tiles(view, view.claimant, size), spare_tiles(view, view.actor, size)
    if_true = f"You take {counted(taken, 'tile')}"
    if taken == view.tiles_left[view.claimant]:
        if_true += f" and {name} wins"
    elif size == 1 and view.rules.wagering:
        if_true += "; a Full Match also wins the pot"
    if_bluff = f"{name} keeps {'both' if size == 2 else 'it'}"
    if shed == view.tiles_left[view.actor]:
        if_bluff += " and takes your last: you win"
    elif shed:
        if_bluff += f" and takes {shed} of yours"
    return f"{if_true}.", f"{if_bluff}."


def outcome(view: View, showdown: Challenged, names: Sequence[str]) -> str:
    size = len(showdown.tiles)
    extra, claim = spare_tiles(view, showdown.giver, size), "them" if size == 2 else "it"
    more = f", and {extra} more from {whom(names[showdown.giver])}" if extra else ""
    if showdown.verdict is Verdict.BLUFF:
        return f"Caught! {does(names[showdown.taker], 'take')} {claim} back{more}."
    sentence = f"The claim is true. {does(names[showdown.taker], 'take')} {claim}{more}"
    if showdown.verdict is Verdict.FULL_MATCH and view.rules.wagering:
        return f"{sentence}, but {within(does(names[showdown.claimant], 'win'))} the pot."
    return f"{sentence}."


def ending(won: Won, names: Sequence[str]) -> str:
    pot = f" and the pot of {won.pot} cr" if won.pot else ""
    why = "No tiles left" if won.decio else "Nobody else can ante"
    return f"{why}: {within(does(names[won.seat], 'win'))} the game{pot}."


def read(view: View, tiles: Tiles, roll: Roll) -> tuple[Verdict, str]:
    """The verdict on a player's own tiles, and what a challenge would do."""
    verdict, size = judge(tiles, roll), len(tiles)
    shed = counted(min(2 * size, len(view.hand) + len(view.claim)), "tile")
    if verdict is Verdict.BLUFF:
        return (
            verdict,
            f"If challenged, you keep {'them' if size == 2 else 'it'} and take up to {size} more.",
        )
    if verdict is Verdict.FULL_MATCH and view.rules.wagering:
        return verdict, f"Truthful. If challenged, you take the pot and shed {shed}."
    return verdict, f"Safe. If challenged, you shed {shed}."


def reminder(view: View, phase: Phase, names: Sequence[str]) -> str:
    match phase:
        case Phase.CLAIM if view.roll and view.roll[0] == view.roll[1]:
            return "On doubles, every tile in a claim must hold the number or a wild 0."
        case Phase.WAGER:
            return "Wagers stay in the pot. Folding takes your claim back and ends your round."
        case Phase.CHALLENGE | Phase.DISCARD if view.claimant is not None:
            rule = "An unchallenged claim goes to the Boneyard."
            if view.claim_sizes[view.claimant] < view.tiles_left[view.claimant]:
                return rule
            return f"{rule} If this one does, {within(does(names[view.claimant], 'call'))} DECIO."
        case Phase.TRANSFER:
            return "Whoever is wrong takes the claim, and as many random tiles from the other."
        case Phase.PAYOUT | Phase.RE_ANTE:
            return "A challenged Full Match wins the pot. Then everyone antes again."
        case Phase.ANTE:
            return "Everyone antes 1. The last player who can still ante wins the game."
    return "No claim, no challenge. First to empty their hand calls DECIO and wins."
