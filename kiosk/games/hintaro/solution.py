"""Master's play for two: the solved strategies that `scripts/solve_hintaro.py` writes."""

from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kiosk.games.betting import Fold, Raise, Wagered
from kiosk.games.hintaro.circuit import STAKES
from kiosk.games.hintaro.duel import PAIRS, Duel, Stacks, Turn
from kiosk.games.hintaro.events import Rerolled, this_round
from kiosk.games.hintaro.moves import Reroll
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.variants import Rules
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Move
from kiosk.games.yardsticks import stay

#: For each turn, how often to take each option: by option, spot and hand.
Weights = dict[Turn, NDArray[np.uint8]]

SOLVED = {"default": Rules(), "circuit": STAKES}


class Solution(NamedTuple):
    duel: Duel
    weights: Weights
    chances: NDArray[np.float32]  # of the game, for the first player, from each position

    def chances_after(self, view: View, stake: int) -> NDArray[np.float64]:
        """The seat's chance of the game if it wins, carries or loses a round for this stake."""
        at = _stacks(view)
        ends = self.duel.ends(at, min(stake, int(self.duel.rooms[self.duel.number(at)])))
        wins, _, loses, carries = np.append(1 - self.chances, (0, 1))[ends]
        if view.seat == view.hintaron:
            return np.array([1 - loses, 1 - carries, 1 - wins])
        return np.array([wins, carries, loses])


def solution_file(stakes: str) -> Path:
    return Path(__file__).with_name(f"solution-{stakes}.npz")


@cache
def load_solution(stakes: str) -> Solution:
    with np.load(solution_file(stakes)) as arrays:
        weights = {turn: arrays[turn] for turn in Turn}
        return Solution(Duel(SOLVED[stakes]), weights, arrays["chances"])


def solution_for(view: View) -> Solution | None:
    stakes = next((name for name, rules in SOLVED.items() if rules == view.rules), None)
    return load_solution(stakes) if stakes and view.seats == 2 else None


def solved_options(view: View) -> dict[Move, int]:
    """The solution's moves here, and how often it makes each; none at a table it does not cover."""
    if (solution := solution_for(view)) is None:
        return {}
    assert view.seat is not None
    dice = view.dice[view.seat]
    assert dice
    duel, weights, _ = solution
    swapped = dice not in PAIRS
    turn, spot, moves = _locate(duel, view, swapped)
    often = weights[turn][:, spot, PAIRS.index((dice[1], dice[0]) if swapped else dice)]
    return {move: int(weight) for move, weight in zip(moves, often, strict=False) if weight}


def solved_move(view: View, rng: Random) -> Move | None:
    options = solved_options(view)
    return rng.choices(list(options), list(options.values()))[0] if options else None


def _locate(duel: Duel, view: View, swapped: bool) -> tuple[Turn, int, list[Move]]:
    """The turn and the spot that a view shows, and the move that each option stands for."""
    assert view.betting
    first, last = view.contenders
    position = duel.number(_stacks(view))
    room = int(duel.rooms[position])
    bet = min(_opening_bet(view), room)
    opening = duel.first_opening[position] + bet
    line = duel.first_line[opening] + min(view.betting.stake, room) - bet
    raises = [Raise(to) for to in range(bet + 1, room + 1)]

    if view.phase is Phase.REROLL:
        rerolls: list[Move] = [Reroll(None), Reroll(int(swapped)), Reroll(int(not swapped))]
        if view.seat == first:
            return Turn.FIRST_REROLL, line, rerolls
        rerolled = isinstance(view.history[-1], Rerolled)
        return Turn.LAST_REROLL, line + rerolled * len(duel.raises), rerolls
    if view.seat == last:
        return Turn.REPLY, opening, [Fold(), stay(view), *raises]
    if view.betting.open:
        return Turn.OPEN, position, [stay(view), *raises]
    return Turn.ANSWER, line, [Fold(), stay(view)]


def _stacks(view: View) -> Stacks:
    return Stacks(view.round, *(view.credits[seat] + view.put_in[seat] for seat in view.contenders))


def _opening_bet(view: View) -> int:
    """What the first player has opened with in this round, or 0."""
    wagers = [event for event in this_round(view.history) if isinstance(event, Wagered)]
    return wagers[0].total if wagers else 0
