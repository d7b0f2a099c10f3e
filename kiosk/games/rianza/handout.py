"""Rianza on a phone."""

from collections.abc import Sequence

from kiosk.games.handout import stakes, wagers
from kiosk.games.protocol import Handout, PhoneMove, Pictured
from kiosk.games.rianza.moves import Challenge, Claim, LetGo
from kiosk.games.rianza.state import Phase
from kiosk.games.rianza.tiles import Tile, Verdict, judge
from kiosk.games.rianza.view import View

_VERDICTS = {
    Verdict.BLUFF: "A bluff: if challenged, you keep this and draw as many more.",
    Verdict.TRUTHFUL: "True: whoever challenges takes this, and as many more of yours.",
    Verdict.FULL_MATCH: "A Full Match! Whoever challenges takes this and one more.",
}


def handout(view: View, names: Sequence[str]) -> Handout:
    roll = tuple(Pictured("die", (f"spike-{die}",), str(die)) for die in view.roll or ())
    own = (*map(_tile, view.hand), *(_tile(tile, "CLAIMED") for tile in view.claim))
    betting = view.betting if view.phase is Phase.WAGER else None
    facts = stakes(view, betting) if view.rules.wagering else (("TILES LEFT", str(len(own))),)
    if not view.moves:
        return Handout(roll, own, facts)
    if betting:
        folding = "Take your claim back, and sit out this round's challenges."
        all_in = "With no credits left for the ante, you can lose the game."
        return Handout(roll, own, facts, "Will you bet?", wagers(betting, folding, all_in))
    if view.phase is Phase.CLAIM:
        claims = tuple(_claim(view, move) for move in view.moves if isinstance(move, Claim))
        return Handout(roll, own, facts, "Tap one or two tiles to claim.", claims)
    return Handout(roll, own, facts, *_challenge(view, names))


def _tile(tile: Tile, note: str = "") -> Pictured:
    return Pictured("tile", (f"spike-{tile.t}", f"spike-{tile.s}"), str(tile), note)


def _tiles(count: int) -> str:
    return "1 tile" if count == 1 else f"{count} tiles"


def _claim(view: View, claim: Claim) -> PhoneMove:
    assert view.roll
    if not claim.tiles:
        return PhoneMove(claim, "NO CLAIM", "Keep your tiles, and sit out this round.")
    label, picks = f"CLAIM {_tiles(len(claim.tiles))}".upper(), map(view.hand.index, claim.tiles)
    return PhoneMove(claim, label, _VERDICTS[judge(claim.tiles, view.roll)], tuple(picks))


def _challenge(view: View, names: Sequence[str]) -> tuple[str, tuple[PhoneMove, ...]]:
    assert view.claimant is not None
    rival, size = names[view.claimant], view.claim_sizes[view.claimant]
    left = view.tiles_left[view.claimant] - size
    sheds, takes = min(size, len(view.hand)), size + min(size, left)
    stake = f"If it is a bluff you shed {_tiles(sheds)}. If it is true you take {takes}."
    passing = f"{rival} sheds it, and has {left} left." if left else f"{rival} wins the game!"
    answers = (PhoneMove(Challenge(), "CHALLENGE", stake), PhoneMove(LetGo(), "LET IT GO", passing))
    return f"{rival} claims {_tiles(size)}. Is it true?", answers
