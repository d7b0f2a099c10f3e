"""Reading a claim: counting the hands that could not have made it truthfully."""

from collections import Counter
from collections.abc import Set
from functools import cache
from itertools import combinations
from math import comb

from kiosk.games.rianza.memory import Memory, Source
from kiosk.games.rianza.tiles import ALL_TILES, WILD, Roll, Tile, Tiles, Verdict, holds, judge
from kiosk.games.rianza.view import View

_NERVE = 0.8  # how often a player with no truthful claim bluffs, and does not claim less
_RECKLESSNESS = 0.2  # how often a player bluffs although a truthful claim was there
_RECKLESSNESS_WEIGHT = 1.5  # how many claims turned face up count as much as that first impression


@cache
def is_true(tiles: Tiles, roll: Roll) -> bool:
    return judge(tiles, roll) is not Verdict.BLUFF


def usefulness(tile: Tile) -> int:
    """How well a tile keeps for later rolls: doubles worst, wilds best."""
    if tile.s == WILD:
        return 3 if tile.t == WILD else 2
    return int(tile.s != tile.t)


@cache
def _dead_ends(roll: Roll, size: int) -> tuple[frozenset[Tile], list[frozenset[Tile]]]:
    """The tiles that miss the roll, and each group that makes no truthful claim beside them."""
    hits = [tile for tile in ALL_TILES if any(holds(tile, die) for die in roll)]
    misses = frozenset(ALL_TILES).difference(hits)
    if size == 1:
        return misses, []
    miss = min(misses)
    halves = [tile for tile in hits if not is_true((tile, miss), roll)]
    groups: list[list[Tile]] = []
    for tile in halves:
        if group := next((g for g in groups if not is_true((tile, g[0]), roll)), None):
            group.append(tile)
        else:
            groups.append([tile])
    return misses, [misses.union(group) for group in groups]


def chance_stuck(source: Source, unseen: Set[Tile], roll: Roll, size: int) -> float:
    """The exact chance that a hand, filled up from `unseen`, has no truthful claim of `size`."""
    pool, hidden = unseen - source.known, source.size - len(source.known)

    def hands_within(tiles: frozenset[Tile]) -> int:
        return comb(len(tiles & pool), hidden) if source.known <= tiles else 0

    misses, dead_ends = _dead_ends(roll, size)
    all_miss = hands_within(misses)
    stuck = all_miss + sum(hands_within(tiles) - all_miss for tiles in dead_ends)
    return stuck / max(comb(len(pool), hidden), 1)


def bluff_chance(view: View, memory: Memory, claimant: int, *, wary: bool) -> float:
    """How likely a claim is to be a bluff. A `wary` reader minds what its owner was caught at."""
    assert view.roll
    source, size = memory.sources[claimant], view.claim_sizes[claimant]
    unseen = {tile for tile in ALL_TILES if memory.last_with.get(tile, claimant) == claimant}
    stuck = chance_stuck(source, unseen, view.roll, size)
    chance = stuck if source.size == size else _by_choice(view, memory, claimant, stuck, wary=wary)
    glimpse = view.glimpses[claimant]
    return _given(glimpse, unseen, view.roll, chance) if glimpse else chance


def _given(lower: Tile, unseen: Set[Tile], roll: Roll, chance: float) -> float:
    """The chance of a bluff once the lower of its two tiles is seen, from what it was before."""
    pairs = Counter((a == lower, is_true((a, b), roll)) for a, b in combinations(sorted(unseen), 2))
    bluff, truth = (
        prior * pairs[True, true] / (pairs[True, true] + pairs[False, true] or 1)
        for true, prior in ((False, chance), (True, 1 - chance))
    )
    return bluff / (bluff + truth) if bluff + truth else chance


def _by_choice(view: View, memory: Memory, claimant: int, stuck: float, *, wary: bool) -> float:
    """For a hand that could have claimed other tiles."""
    recklessness = _RECKLESSNESS
    if wary:
        recklessness = (_RECKLESSNESS * _RECKLESSNESS_WEIGHT + memory.caught[claimant]) / (
            _RECKLESSNESS_WEIGHT + memory.shown[claimant]
        )
    forced, free = stuck * _NERVE, 1 - stuck
    # A bluff by choice is nearly always of two tiles, since one gains so little.
    chosen = max(recklessness * view.claim_sizes[claimant] ** 2 / 4, view.terms.bluffing)
    return (forced + free * chosen) / (forced + free)
