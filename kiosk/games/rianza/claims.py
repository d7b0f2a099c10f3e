"""The claims that a hand offers."""

from kiosk.games.rianza.moves import Claim
from kiosk.games.rianza.reading import is_true, usefulness
from kiosk.games.rianza.tiles import Tiles
from kiosk.games.rianza.view import View


def cheapest_first(view: View) -> list[Tiles]:
    """Every claim open to the actor: the larger first, then those that spend less useful tiles."""
    claims = [move.tiles for move in view.moves if isinstance(move, Claim) and move.tiles]
    return sorted(claims, key=lambda tiles: (-len(tiles), sum(map(usefulness, tiles))))


def truthful(view: View, claims: list[Tiles]) -> list[Tiles]:
    assert view.roll
    return [tiles for tiles in claims if is_true(tiles, view.roll)]


def would_win(view: View, seat: int) -> bool:
    """Whether a seat's claim is its last tiles."""
    return view.tiles_left[seat] == view.claim_sizes[seat]
