"""The Chazwa dice, the Hintaro die, and the four ranks."""

from enum import Enum, IntEnum
from fractions import Fraction
from functools import cache


class Pip(Enum):
    TUKAR = "tukar"
    KULRO = "kulro"


class Face(Enum):
    """A face of a Chazwa die."""

    KULRO_KULRO = "kulro-kulro"
    KULRO = "kulro"
    TUKAR_KULRO = "tukar-kulro"
    TUKAR = "tukar"
    BLANK = "blank"

    @property
    def pips(self) -> tuple[Pip, ...]:
        return () if self is Face.BLANK else tuple(map(Pip, self.value.split("-")))


class Throw(Enum):
    """A face of the Hintaro die. Each is on two of its six sides."""

    HIN = "hin"
    TARO = "taro"
    BLANK = "blank"

    @property
    def cancels(self) -> Pip | None:
        return {Throw.HIN: Pip.TUKAR, Throw.TARO: Pip.KULRO}.get(self)


class Rank(IntEnum):
    """The hands that can win, best first."""

    TUKAR_KULRO = 1
    QUADRO_KULRO = 2
    TUKAR_TUKAR = 3
    KULRO_KULRO = 4


Dice = tuple[Face, Face]

CHAZWA_DIE = (*Face, Face.BLANK)

#: The Tukar and the Kulro that make each rank.
MAKE_UP = {
    Rank.TUKAR_KULRO: (2, 2),
    Rank.QUADRO_KULRO: (0, 4),
    Rank.TUKAR_TUKAR: (2, 0),
    Rank.KULRO_KULRO: (0, 2),
}


def rank(tukar: int, kulro: int, *, exact: bool = True) -> Rank | None:
    """The rank that so many pips make, if any. Unless `exact`, spare pips are ignored."""
    if tukar < 0 or kulro < 0:
        raise ValueError(f"A hand cannot hold {tukar} Tukar and {kulro} Kulro.")
    for candidate, (needs_tukar, needs_kulro) in MAKE_UP.items():
        spare = (tukar - needs_tukar, kulro - needs_kulro)
        if spare == (0, 0) or (not exact and min(spare) >= 0):
            return candidate
    return None


def target(dice: Dice, throw: Throw) -> int | None:
    """Which die loses a pip: the first that shows the cancelled symbol."""
    return next((index for index, face in enumerate(dice) if throw.cancels in face.pips), None)


def pips_after(dice: Dice, throw: Throw) -> tuple[int, int]:
    """The Tukar and the Kulro that survive a throw."""
    pips = [pip for face in dice for pip in face.pips]
    if throw.cancels in pips:
        pips.remove(throw.cancels)
    return pips.count(Pip.TUKAR), pips.count(Pip.KULRO)


@cache
def rank_after(dice: Dice, throw: Throw, exact: bool) -> Rank | None:
    return rank(*pips_after(dice, throw), exact=exact)


def with_face(dice: Dice, die: int, face: Face) -> Dice:
    return (face, dice[1]) if die == 0 else (dice[0], face)


@cache
def chance_of_ranking(dice: Dice, reroll: int | None, exact: bool) -> Fraction:
    """The chance of holding any rank after rerolling one die, or neither, and the throw."""
    hands = [dice] if reroll is None else [with_face(dice, reroll, face) for face in CHAZWA_DIE]
    ranks = [rank_after(hand, throw, exact) for hand in hands for throw in Throw]
    return Fraction(sum(found is not None for found in ranks), len(ranks))
