"""Hintaro on a phone."""

from collections.abc import Sequence

from kiosk.games.handout import stakes, wagers
from kiosk.games.hintaro.dice import Dice, Face, Throw, chance_of_ranking, rank_after
from kiosk.games.hintaro.moves import Reroll
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Handout, PhoneMove, Pictured

_REROLLS = {0: "REROLL THE LEFT DIE", 1: "REROLL THE RIGHT DIE", None: "KEEP BOTH"}


def handout(view: View, names: Sequence[str]) -> Handout:
    assert view.seat is not None
    dice = view.dice[view.seat]
    own = tuple(map(_die, dice or ()))
    throws = [view.throw] if view.throw else list(Throw)
    shared = tuple(_throw(view, dice, throw) for throw in throws) if dice else ()
    betting = view.betting if view.phase is Phase.BET else None
    facts = stakes(view, betting)
    if not (view.moves and dice):
        return Handout(shared, own, facts)
    if betting:
        folding, all_in = "Give up this pot.", "Lose this pot, and you are out of the game."
        return Handout(shared, own, facts, "Will you bet?", wagers(betting, folding, all_in))
    chances = {die: chance_of_ranking(dice, die, view.rules.exact) for die in _REROLLS}
    rerolls = tuple(
        PhoneMove(Reroll(die), _REROLLS[die], f"A {float(chance):.0%} chance of a rank.")
        for die, chance in sorted(chances.items(), key=lambda item: -item[1])
    )
    return Handout(shared, own, facts, "You may reroll one die.", rerolls)


def _die(face: Face) -> Pictured:
    return Pictured("die", tuple(pip.value for pip in face.pips), face.value.title())


def _throw(view: View, dice: Dice, throw: Throw) -> Pictured:
    """A face of the Hintaro die, and what it makes of this hand."""
    rank = rank_after(dice, throw, view.rules.exact)
    label = throw.name if view.throw else f"IF {throw.name}"
    made = rank.name.replace("_", "-").title() if rank else "No rank"
    return Pictured("lit-die", (throw.value,) if throw.cancels else (), label, made)
