"""Tiles, dice and verdicts, as a client draws them."""

from functools import cache

from kiosk.games.rianza.tiles import Roll, Tile, Tiles, Verdict, judge
from kiosk.i18n import joined, msg
from kiosk.narration.records import Grade, Mark, Piece

VERDICTS = {
    Verdict.FULL_MATCH: Mark(msg("FULL MATCH"), Grade.BEST),
    Verdict.TRUTHFUL: Mark(msg("TRUTHFUL"), Grade.GOOD),
    Verdict.BLUFF: Mark(msg("BLUFF"), Grade.BAD),
}
PAIRS = Mark(msg("PAIRS"), Grade.GOOD)  # with the tile that is picked
CLAIMED = Mark(msg("CLAIM"))


def name(tile: Tile) -> str:
    """It is printed on the tile, so it is the same in every language."""
    return str(tile)


def names(tiles: Tiles, between: str = " + ") -> str:
    return joined(map(name, tiles), between)


@cache
def tile(tile: Tile, roll: Roll | None = None) -> Piece:
    """Given a roll, it is marked with its verdict, were it claimed alone."""
    glyphs = (f"spike-{tile.t}", f"spike-{tile.s}")
    return Piece(tile, "tile", glyphs, name(tile), _alone(tile, roll) if roll else Mark())


def die(number: int) -> Piece:
    return Piece(number, "die", (f"spike-{number}",), str(number))


def _alone(tile: Tile, roll: Roll) -> Mark:
    verdict = judge([tile], roll)
    if verdict is Verdict.TRUTHFUL:
        held = [number for number in roll if number in (tile.s, tile.t)]
        return Mark(msg("HAS {n}", n=held[0]) if held else msg("WILD"), Grade.GOOD)
    return VERDICTS[verdict] if verdict is Verdict.BLUFF else Mark(msg("MATCH"), Grade.BEST)
