"""What each face of the Hintaro die would bring, once the hands are up."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from kiosk.games.hintaro.dice import Rank, Throw, rank_after
from kiosk.games.hintaro.view import View
from kiosk.i18n import msg
from kiosk.narration.phrases import Person, either
from kiosk.narration.records import Grade, Mark

_A_FACE = {Throw.HIN: msg("a Hin"), Throw.TARO: msg("a Taro"), Throw.BLANK: msg("a blank")}


class Fate(Enum):
    WIN = Mark(msg("WIN"), Grade.BEST)
    SPLIT = Mark(msg("SPLIT"), Grade.GOOD)
    CARRY = Mark(msg("POT CARRIES"))
    LOSE = Mark(msg("LOSE"), Grade.BAD)
    OUT = Mark(msg("OUT"), Grade.BAD)


class Prospect(NamedTuple):
    """What one face means for one seat."""

    throw: Throw
    rank: Rank | None
    fate: Fate


def ranks_if(view: View, throw: Throw) -> dict[int, Rank]:
    """The seats in the throw that would rank, as far as the view shows their dice."""
    hands = ((seat, view.dice[seat]) for seat in view.contenders)
    ranks = ((seat, rank_after(dice, throw, view.rules.exact)) for seat, dice in hands if dice)
    return {seat: rank for seat, rank in ranks if rank}


def winners_if(view: View, throw: Throw) -> tuple[int, ...]:
    ranks = ranks_if(view, throw)
    return tuple(seat for seat, rank in ranks.items() if rank == min(ranks.values()))


def prospects(view: View, seat: int) -> tuple[Prospect, ...]:
    return tuple(
        Prospect(throw, ranks_if(view, throw).get(seat), _fate(view, seat, throw))
        for throw in Throw
    )


def _fate(view: View, seat: int, throw: Throw) -> Fate:
    winners = winners_if(view, throw)
    if seat in winners:
        return Fate.SPLIT if winners[1:] else Fate.WIN
    if not view.credits[seat] and (winners or any(view.credits)):
        return Fate.OUT
    return Fate.LOSE if winners else Fate.CARRY


def hangs_on_the_die(view: View, seat: int) -> bool:
    """Whether the faces differ, in this seat's rank or in who takes the pot."""
    return len({(ranks_if(view, t).get(seat), winners_if(view, t)) for t in Throw}) > 1


def could_end_the_game(view: View) -> bool:
    solvent = {seat for seat in view.alive if view.credits[seat]}
    return any(len(solvent.union(winners_if(view, throw))) == 1 for throw in Throw)


def needs(who: Person, prospects: Sequence[Prospect]) -> str:
    """What a seat is hoping for, before the throw."""
    for fate in (Fate.WIN, Fate.SPLIT, Fate.CARRY):
        if faces := [_A_FACE[each.throw] for each in prospects if each.fate is fate]:
            return _is_sure(who, fate) if faces[2:] else _hopes(who, fate, either(faces))
    return (
        msg("No face can save you.") if who.you else msg("No face can save {name}.", name=who.name)
    )


def _is_sure(who: Person, fate: Fate) -> str:
    match fate, who.you:
        case Fate.WIN, True:
            return msg("Whatever is thrown, you take the pot.")
        case Fate.WIN, False:
            return msg("Whatever is thrown, {name} takes the pot.", name=who.name)
        case Fate.SPLIT, True:
            return msg("Whatever is thrown, you take a share.")
        case Fate.SPLIT, False:
            return msg("Whatever is thrown, {name} takes a share.", name=who.name)
    return msg("Nobody can rank, whatever is thrown.")


def _hopes(who: Person, fate: Fate, faces: object) -> str:
    match fate, who.you:
        case Fate.WIN, True:
            return msg("You need {faces} to win.", faces=faces)
        case Fate.WIN, False:
            return msg("{name} needs {faces} to win.", name=who.name, faces=faces)
        case Fate.SPLIT, True:
            return msg("You need {faces} to split the pot.", faces=faces)
        case Fate.SPLIT, False:
            return msg("{name} needs {faces} to split the pot.", name=who.name, faces=faces)
        case Fate.CARRY, True:
            return msg("You need {faces} for the pot to carry.", faces=faces)
    return msg("{name} needs {faces} for the pot to carry.", name=who.name, faces=faces)
