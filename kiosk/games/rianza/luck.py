"""What a deal, a roll or a draw added to each seat's chance of winning, with all tiles face up."""

from dataclasses import replace
from itertools import combinations, combinations_with_replacement

import numpy as np

from kiosk.games.protocol import Move
from kiosk.games.rianza import rules, steps
from kiosk.games.rianza.moves import Deal, Draw, RollDice
from kiosk.games.rianza.outlook import race, wilds_in
from kiosk.games.rianza.reading import is_true
from kiosk.games.rianza.state import Phase, State
from kiosk.games.rianza.tiles import DIE_FACES, Roll, Tiles
from kiosk.games.seats import clockwise

_ROLLS = tuple(combinations_with_replacement(DIE_FACES, 2))
_WAYS = [1 if first == second else 2 for first, second in _ROLLS]


def luck(state: State, move: Move) -> list[float]:
    match move:
        case Deal():
            dealt, _ = steps.take(state, move)
            if dealt.phase is Phase.DEAL:  # it is about to be dealt again
                return []
            added = _race(dealt, dealt.roller) - 1 / state.seats
        case RollDice(roll):
            could = [_after_roll(state, each) for each in _ROLLS]
            added = could[_ROLLS.index((min(roll), max(roll)))] - np.average(could, 0, _WAYS)
        case Draw(tiles):
            draws = [frozenset(each) for each in combinations(*rules.owed(state))]
            could = [_after_draw(state, tuple(each)) for each in draws]
            added = could[draws.index(frozenset(tiles))] - np.mean(could, 0)
        case _:
            return []
    return list(map(float, added))


def _race(state: State, roller: int) -> np.ndarray:
    """At the start of a round that `roller` rolls."""
    sizes = [max(len(hand), 1) for hand in state.hands]
    return np.array(race(roller - 1, sizes, list(map(wilds_in, state.hands))))


def _after_draw(state: State, tiles: Tiles) -> np.ndarray:
    return _race(steps.take(state, Draw(tiles))[0], state.roller + 1)


def _after_roll(state: State, roll: Roll) -> np.ndarray:
    """Supposes that each seat sheds all that it truly can."""
    kept = tuple(_kept(hand, roll) for hand in state.hands)
    first = next((seat for seat in clockwise(state.roller, state.seats) if not kept[seat]), None)
    if first is not None:
        return np.array([float(seat == first) for seat in range(state.seats)])
    return _race(replace(state, hands=kept), state.roller + 1)


def _kept(hand: Tiles, roll: Roll) -> Tiles:
    true = (
        tiles for size in (2, 1) for tiles in combinations(hand[::-1], size) if is_true(tiles, roll)
    )
    shed = next(true, ())  # the hand is sorted with its wilds first, so they are tried last
    return tuple(tile for tile in hand if tile not in shed)
