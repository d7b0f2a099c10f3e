"""Hintaro in sentences."""

from collections.abc import Sequence
from typing import NamedTuple

from kiosk.games.betting import Wagered
from kiosk.games.hintaro.dice import Dice, Pip, Throw, pips_after, rank_after
from kiosk.games.hintaro.events import Eliminated, PotWon, Revealed, Thrown, this_round
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.ui.hintaro.outcomes import Fate, Prospect
from kiosk.ui.hintaro.pieces import RANK_NAMES
from kiosk.ui.table.words import does, listed, wager_sentence, whom, whose, within

_A_FACE = {Throw.HIN: "a Hin", Throw.TARO: "a Taro", Throw.BLANK: "a blank"}
_SHARE = {Fate.WIN: "the pot", Fate.SPLIT: "a share"}


class News(NamedTuple):
    title: str
    sentence: str


def pips(dice: Dice, throw: Throw) -> str:
    """What a throw leaves, such as "1 Tukar, 2 Kulro"."""
    counts = zip(pips_after(dice, throw), Pip, strict=True)
    return ", ".join(f"{count} {pip.value.title()}" for count, pip in counts if count) or "No pips"


def effect(throw: Throw) -> str:
    if throw.cancels is None:
        return "No effect: every hand stands as it is."
    return f"Cancels one {throw.cancels.value.title()} for everyone at the table."


def standing(view: View, names: Sequence[str]) -> News:
    """What is going on, when nothing has just happened."""
    if view.phase in (Phase.BET, Phase.REFUND):
        wagers = [event for event in this_round(view.history) if isinstance(event, Wagered)]
        told = " ".join(wager_sentence(names[wager.seat], wager) for wager in wagers[-3:])
        return News("BETTING", told or "One open pass, then a last chance to call.")
    if view.phase in (Phase.REROLL, Phase.LAND):
        return News("REROLLS", "Each remaining player may reroll exactly one die.")
    if view.phase in (Phase.REVEAL, Phase.THROW) or view.throw:
        return News("THE THROW", f"{does(names[view.hintaron], 'throw')} the Hintaro die.")
    ante, hintaron = view.rules.ante_in(view.round), does(names[view.hintaron], "is")
    doubled = view.round > 1 and ante > view.rules.ante_in(view.round - 1)
    sentence = f"The ante {'doubles to' if doubled else 'is'} {ante} cr. {hintaron} the Hintaron."
    return News(f"ROUND {max(view.round, 1)}", sentence if view.round else "")


def needs(name: str, prospects: Sequence[Prospect]) -> str:
    """What a seat is hoping for, before the throw."""
    for hoped, prize in ((Fate.WIN, "win"), (Fate.SPLIT, "split the pot")):
        if faces := [_A_FACE[each.throw] for each in prospects if each.fate is hoped]:
            if len(faces) == len(prospects):
                return f"Whatever is thrown, {within(does(name, 'take'))} {_SHARE[hoped]}."
            return f"{does(name, 'need')} {' or '.join(faces)} to {prize}."
    if faces := [_A_FACE[each.throw] for each in prospects if each.fate is Fate.CARRY]:
        if len(faces) == len(prospects):
            return "Nobody can rank, whatever is thrown."
        return f"{does(name, 'need')} {' or '.join(faces)} for the pot to carry."
    return f"No face can save {whom(name)}."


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


def downfall(view: View, seat: int, names: Sequence[str]) -> str:
    """What put a seat out of a finished game."""
    outs = (
        at for at, e in enumerate(view.history) if isinstance(e, Eliminated) and seat in e.seats
    )
    last = {type(event): event for event in this_round(view.history[: next(outs, 0)])}
    shown, thrown, pot = last.get(Revealed), last.get(Thrown), last.get(PotWon)
    name = names[seat]
    if not (isinstance(shown, Revealed) and isinstance(thrown, Thrown)):
        return f"{whose(name)} credits ran out."
    if not (isinstance(pot, PotWon) and pot.rank):
        return f"{whose(name)} last credits were in the pot, and nobody ranked."
    dice, held = shown.dice[seat], thrown.ranks[seat]
    assert dice
    mine, theirs = whose(name).replace("Your", "your"), RANK_NAMES[pot.rank]
    winner = names[pot.shares[0][0]]
    if held:
        return f"{whose(winner)} {theirs} beat {mine} {RANK_NAMES[held]}."
    won = f"{whom(winner)} won with {theirs}"
    if spoiled := rank_after(dice, Throw.BLANK, view.rules.exact):
        return f"A {thrown.throw.name.title()} spoiled {mine} {RANK_NAMES[spoiled]}, and {won}."
    return f"{whose(name)} dice made no rank, and {won}."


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
