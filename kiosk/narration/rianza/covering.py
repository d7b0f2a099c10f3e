"""Which tile of a claim answers for which die."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations, product
from typing import NamedTuple

from kiosk.games.rianza.tiles import ALL_TILES, WILD, Roll, Tile, Tiles, judge
from kiosk.i18n import msg, plural
from kiosk.narration.records import Grade, Mark, Piece
from kiosk.narration.rianza import pieces


class Cover(NamedTuple):
    place: int  # of the tile in the claim
    upper: bool  # which half of it
    wild: bool


Covers = tuple[Cover | None, ...]


def covers(places: Sequence[Tile | None], roll: Roll) -> Covers:
    """What covers each die, among a claim's tiles; None stands for one that is yet to be seen.

    As many dice are covered as can be, each by the tile in its own place if there is a choice.
    """
    each_alone = len(places) == 2 and roll[0] == roll[1]  # the rule for doubles

    def halves(die: int) -> Iterator[Cover | None]:
        for place, tile in enumerate(places):
            if tile and not (each_alone and place != die):
                for upper, number in ((True, tile.t), (False, tile.s)):
                    if number in (roll[die], WILD):
                        yield Cover(place, upper, number == WILD)
        yield None

    ways = product(halves(0), halves(1))
    return max(((a, b) for a, b in ways if not (a and b and a[:2] == b[:2])), key=_merit)


def _merit(way: Covers) -> tuple[int, ...]:
    used = [(die, cover) for die, cover in enumerate(way) if cover]
    plain = sum(not cover.wild for _, cover in used)
    return len(used), sum(cover.place == die for die, cover in used), plain


@lru_cache(maxsize=64)
def arranged(tiles: Tiles, roll: Roll) -> Tiles:
    """A claim laid out so that each tile is under the die that it covers."""
    return max(permutations(tiles), key=lambda places: _merit(covers(places, roll)))


def settles(tile: Tile, roll: Roll) -> bool:
    """Whether a pair with this tile in it has the same verdict whatever the other is."""
    return len({judge((tile, other), roll) for other in ALL_TILES if other != tile}) == 1


def coverage(picked: Tiles, roll: Roll, partners: int | None) -> Iterator[Piece]:
    """Each die, marked with what covers it. `partners` counts the tiles that make a true pair."""
    places: tuple[Tile | None, ...] = arranged(picked, roll) + (None,) * (partners is not None)
    for number, cover in zip(roll, covers(places, roll), strict=True):
        mark, note = Mark(msg("NEEDS {n} OR 0", n=number)), ""
        if cover and (tile := places[cover.place]):
            mark, note = Mark(msg("COVERED"), Grade.GOOD), msg("by {tile}", tile=pieces.name(tile))
        elif partners:
            note = plural("{n} tile pairs", "{n} tiles pair", partners)
        elif partners is not None:
            note = msg("No tile pairs")
        yield pieces.die(number)._replace(mark=mark, note=note)


def finding(number: int, cover: Cover | None) -> str:
    """What a claim that is turned over has for this die."""
    if cover is None:
        return msg("NO {n}", n=number)
    return msg("A WILD 0") if cover.wild else msg("HAS THE {n}", n=number)
