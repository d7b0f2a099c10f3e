"""What each face of the Hintaro die would bring, once the hands are up."""

from enum import StrEnum
from typing import NamedTuple

from kiosk.games.hintaro.dice import Rank, Throw, rank_after
from kiosk.games.hintaro.view import View


class Fate(StrEnum):
    WIN = "WIN"
    SPLIT = "SPLIT"
    CARRY = "POT CARRIES"
    LOSE = "LOSE"
    OUT = "OUT"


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
