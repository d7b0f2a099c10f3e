"""Dice, pips and ranks, as a client draws them."""

from functools import cache

from kiosk.games.hintaro.dice import Dice, Face, Pip, Rank, Throw, pips_after, rank_after
from kiosk.i18n import joined, msg
from kiosk.narration.records import Grade, Mark, Piece

PIPS = {Pip.TUKAR: msg("Tukar"), Pip.KULRO: msg("Kulro")}
THROWS = {Throw.HIN: msg("Hin"), Throw.TARO: msg("Taro"), Throw.BLANK: msg("Blank")}
FACES = {
    Face.KULRO_KULRO: msg("Kulro-Kulro"),
    Face.KULRO: msg("Kulro"),
    Face.TUKAR_KULRO: msg("Tukar + Kulro"),
    Face.TUKAR: msg("Tukar"),
    Face.BLANK: msg("Blank"),
}
RANKS = {
    Rank.TUKAR_KULRO: msg("Tukar-Kulro"),
    Rank.QUADRO_KULRO: msg("Quadro-Kulro"),
    Rank.TUKAR_TUKAR: msg("Tukar-Tukar"),
    Rank.KULRO_KULRO: msg("Kulro-Kulro"),
    None: msg("No rank"),
}
IF_THROWN = {Throw.HIN: msg("IF HIN"), Throw.TARO: msg("IF TARO"), Throw.BLANK: msg("IF BLANK")}
THROWN = {Throw.HIN: msg("HIN!"), Throw.TARO: msg("TARO!"), Throw.BLANK: msg("BLANK!")}
EFFECTS = {
    Throw.HIN: msg("Cancels one Tukar for everyone at the table."),
    Throw.TARO: msg("Cancels one Kulro for everyone at the table."),
    Throw.BLANK: msg("No effect: every hand stands as it is."),
}
POWERS = (msg("Hin cancels 1 Tukar, table-wide"), msg("Taro cancels 1 Kulro, table-wide"))


def mark(rank: Rank | None) -> Mark:
    return Mark(RANKS[rank], Grade.GOOD if rank else Grade.BAD)


def chazwa(face: Face) -> Piece:
    return Piece(face, "die", tuple(pip.value for pip in face.pips), FACES[face])


def hintaro_die(throw: Throw) -> Piece:
    return Piece(throw, "lit-die", (throw.value,) if throw.cancels else (), THROWN[throw])


@cache
def forecast(dice: Dice, throw: Throw, exact: bool) -> Piece:
    """A face of the Hintaro die, with the rank and the pips that it would leave these dice."""
    tukar, kulro = pips_after(dice, throw)
    counts = (
        msg("{n} Tukar", n=tukar) if tukar else "",
        msg("{n} Kulro", n=kulro) if kulro else "",
    )
    return hintaro_die(throw)._replace(
        label=IF_THROWN[throw],
        mark=mark(rank_after(dice, throw, exact)),
        note=joined(counts, ", ") or msg("No pips"),
    )
