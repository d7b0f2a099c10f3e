"""Hintaro in sentences."""

from collections.abc import Sequence

from kiosk.games.hintaro.dice import Dice, Pip, Throw, chance_of_ranking, pips_after
from kiosk.games.hintaro.events import PotWon
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.ui.hintaro.pieces import RANK_NAMES
from kiosk.ui.table.words import does, listed, within


def pips(dice: Dice, throw: Throw) -> str:
    """What a throw leaves, such as "1 Tukar, 2 Kulro"."""
    counts = zip(pips_after(dice, throw), Pip, strict=True)
    return ", ".join(f"{count} {pip.value.title()}" for count, pip in counts if count) or "No pips"


def effect(throw: Throw) -> str:
    if throw.cancels is None:
        return "Nothing is cancelled: every hand stands as it is."
    return f"Cancels one {throw.cancels.value.title()} for everyone at the table."


def reroll_advice(dice: Dice, exact: bool) -> str:
    if not chance_of_ranking(dice, None, exact):
        return "These cannot rank as they are. Choose a die to reroll."
    return "Reroll one die, or keep both. Each figure is your chance of ranking."


def pot_won(event: PotWon, before: View, names: Sequence[str]) -> str:
    winners = [names[seat] for seat, _ in event.shares]
    if event.rank is None:
        return f"Everyone else folded, so {within(does(winners[0], 'take'))} {before.pot} cr."
    rank = RANK_NAMES[event.rank]
    if winners[1:]:
        return f"{listed(winners)} tie with {rank} and split {before.pot} cr."
    beaten = min((held for held in before.ranks if held and held > event.rank), default=None)
    why = f"which beats {RANK_NAMES[beaten]}" if beaten else "the only rank"
    return f"{does(winners[0], 'win')} {before.pot} cr with {rank}, {why}."


def eliminated(names: Sequence[str]) -> str:
    subject = f"{listed(names)} are" if names[1:] else does(names[0], "is")
    return f"{subject} out of credits, and out of the game."


def reminder(view: View, phase: Phase) -> str:
    match phase:
        case Phase.BET if view.rules.exact:
            return "A rank must match exactly: three Kulro is nothing until a Taro makes it two."
        case Phase.BET:
            return "House rule: spare pips are ignored, so three Kulro counts as two."
        case Phase.REFUND | Phase.REROLL | Phase.LAND:
            return "You may reroll one die, once. The new face stands."
        case Phase.REVEAL | Phase.THROW:
            return "A Hin cancels one Tukar for everyone. A Taro cancels one Kulro."
        case Phase.SETTLE | Phase.NEW_ROUND if view.throw and view.throw.cancels:
            return "Only one pip is cancelled, never the whole die."
        case Phase.WIN:
            return "A player with no credits is out. The last one in takes everything."
    return "The best rank wins the pot. Ties split it; if nobody ranks, it carries."
