"""What a player has to go on: their own claim's prospects, and the case against a rival's."""

from typing import NamedTuple

from kiosk.games.rianza.events import Challenged
from kiosk.games.rianza.memory import recall
from kiosk.games.rianza.tiles import ALL_TILES, WILD, Roll, Tiles, Verdict, judge
from kiosk.games.rianza.view import View
from kiosk.ui.rianza.covering import arranged, covers


class Change(NamedTuple):
    """A hand's size, before and after."""

    before: int
    after: int


class Prospects(NamedTuple):
    verdict: Verdict
    reason: str
    challenged: Change
    unchallenged: Change
    wins_pot: bool


class Stakes(NamedTuple):
    """What a challenge does to the challenger's hand and to the claimant's."""

    if_bluff: tuple[Change, Change]
    if_true: tuple[Change, Change]


class Case(NamedTuple):
    could_hold: tuple[tuple[int, int], ...]  # (number, how many of its seven tiles)
    record: tuple[Verdict, ...]  # of the claims that have been turned over


def spare_tiles(view: View, giver: int, size: int) -> int:
    """How many random tiles would go with a claim of this size."""
    return min(size, view.tiles_left[giver] - view.claim_sizes[giver])


def prospects(view: View, tiles: Tiles, roll: Roll) -> Prospects:
    """What would come of the viewer's claiming these tiles."""
    verdict, size, left = judge(tiles, roll), len(tiles), len(view.hand) + len(view.claim)
    challenged = left + size if verdict is Verdict.BLUFF else max(left - 2 * size, 0)
    wins_pot = verdict is Verdict.FULL_MATCH and view.rules.wagering
    changes = Change(left, challenged), Change(left, left - size)
    return Prospects(verdict, _reason(tiles, roll, verdict), *changes, wins_pot)


def _reason(tiles: Tiles, roll: Roll, verdict: Verdict) -> str:
    found, doubles = covers(arranged(tiles, roll), roll), roll[0] == roll[1]
    if verdict is Verdict.FULL_MATCH:
        return f"{tiles[0]} is both dice."
    if len(tiles) == 2 and doubles:
        return f"Each {'needs' if verdict is Verdict.BLUFF else 'has'} a {roll[0]} or a 0."
    if verdict is Verdict.BLUFF:
        missing = sorted({number for number, cover in zip(roll, found, strict=True) if not cover})
        return f"Nothing covers {' or '.join(map(str, missing))}."
    if len(tiles) == 2:
        return "Covers both {} and {}.".format(*sorted(roll))
    held = [number for number in roll if number in (tiles[0].s, tiles[0].t)]
    return f"{tiles[0]} holds a {held[0] if held else 'wild 0'}."


def stakes(view: View, challenger: int, claimant: int) -> Stakes:
    size, own, theirs = (
        view.claim_sizes[claimant],
        view.tiles_left[challenger],
        view.tiles_left[claimant],
    )
    shed, taken = spare_tiles(view, challenger, size), size + spare_tiles(view, claimant, size)
    return Stakes(
        (Change(own, own - shed), Change(theirs, theirs + shed)),
        (Change(own, own + taken), Change(theirs, theirs - taken)),
    )


def could_end_game(view: View, challenger: int, claimant: int) -> bool:
    return any(not change.after for way in stakes(view, challenger, claimant) for change in way)


def case_against(view: View, claimant: int) -> Case:
    """Only what the viewer has seen: their own tiles, and those last seen with someone else."""
    assert view.roll
    elsewhere = {tile for tile, seat in recall(view).last_with.items() if seat != claimant}
    unseen = set(ALL_TILES) - elsewhere - {*view.hand, *view.claim}
    numbers = (*sorted(set(view.roll)), WILD)
    shown = (event for event in view.history if isinstance(event, Challenged))
    return Case(
        tuple((n, sum(n in (tile.s, tile.t) for tile in unseen)) for n in numbers),
        tuple(event.verdict for event in shown if event.claimant == claimant),
    )
