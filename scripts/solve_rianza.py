"""Make the table by which Master values the start of a round of Rianza between two.

The race is valued from the smallest hands upwards: each pair of hand sizes is solved as Master
solves a round, and the log-odds of winning are fitted to the worth of the two hands. Credits are
then valued backwards from an empty stack, with each player free to bet, call or fold.
"""

from itertools import product

import click
import numpy as np
from numpy.typing import NDArray
from rich.progress import track

from kiosk.games.rianza.master import endings
from kiosk.games.rianza.master.hands import BITS, Floats, Masks, worth
from kiosk.games.rianza.master.solver import RoundPolicy, solve
from kiosk.games.rianza.master.spread import Spread
from kiosk.games.rianza.variants import STARTING_CREDITS, TILE_COUNT

Array = NDArray[np.float64]

ROLLS = {(1, 2): 5 / 6, (1, 1): 1 / 6}  # the numbers are interchangeable
HANDS, FITTED, PASSES, SWEEPS = 2000, 80, 50, 5
STACKS = 2 * STARTING_CREDITS + 1
GUESS, CAUTION = np.array([0, 1, -1]), 1e-4  # holds a fit still where the game is all but over


def likely_hands(size: int, rng: np.random.Generator) -> Masks:
    """A small hand is what is left of a larger, so it is richer in wilds."""
    held = BITS[rng.random((HANDS, TILE_COUNT)).argsort()[:, : max(size, min(size + 3, 7))]]
    best = np.argsort(rng.normal(0, 0.9, held.shape) - worth(held))[:, :size]
    hands: Masks = np.take_along_axis(held, best, 1).sum(1, np.uint32)
    return hands


def play_round(race: Floats, roller: Spread, other: Spread) -> tuple[Array, Array]:
    """The roller's chance by both sorts of hand, and how often each ending comes."""
    wins = endings.win_chances(endings.race_odds(race, roller, other))
    solution = solve(wins, (roller, other), RoundPolicy.blank(roller, other), PASSES)
    reach = solution.roller[..., None] * solution.other[:, :, :, None, None]
    shape = (3, 3, 2, 2, 2, len(roller.chances), 2, len(other.chances))
    by_sorts = (reach * wins).reshape(shape).sum((0, 1, 2, 3, 4, 6))
    return by_sorts / np.outer(roller.chances, other.chances), reach.reshape(shape).sum((5, 7))


def fit(rollers: Floats, others: Floats, chances: Array) -> Array:
    """Logistic regression of the chances on the two hands' worth, by Newton's method."""
    rows = np.stack(np.broadcast_arrays(1, rollers[:, None], others), -1).reshape(-1, 3)
    numbers = np.zeros(3)
    for _ in range(12):
        expected = 1 / (1 + np.exp(-rows @ numbers))
        slope = (chances.ravel() - expected) @ rows / len(rows) - CAUTION * (numbers - GUESS)
        curvature = (rows.T * expected * (1 - expected)) @ rows / len(rows) + CAUTION * np.eye(3)
        numbers += np.linalg.solve(curvature, slope)
    return numbers


def solve_race() -> tuple[Floats, Array]:
    """`Values.race`, and the chance that a round leads from two hand sizes to each other two."""
    rng, even = np.random.default_rng(0), np.full(HANDS, 1 / HANDS, np.float32)
    hands = {size: likely_hands(size, rng) for size in range(1, TILE_COUNT)}
    spreads = {(n, roll): Spread.gather(hands[n], even, roll) for n, roll in product(hands, ROLLS)}
    sample = slice(0, HANDS, HANDS // FITTED)
    race = np.zeros((TILE_COUNT + 1, TILE_COUNT + 1, 3), np.float32)
    leads_to = np.zeros((TILE_COUNT + 1,) * 4)
    for total in track(range(2, TILE_COUNT + 1), "The race"):
        pairs = [(size, total - size) for size in range(1, total)]
        for tiles in pairs:
            race[tiles] = (0.5 * (tiles[1] - tiles[0]), 1, -1)
        # A challenge moves tiles but buries none, so hands of one total depend on each other.
        for tiles in pairs * (SWEEPS if total <= 14 else 2):
            chances, leads_to[tiles] = np.zeros((FITTED, FITTED)), 0
            for roll, share in ROLLS.items():
                roller, other = (spreads[size, roll] for size in tiles)
                by_sorts, by_ending = play_round(race, roller, other)
                chances += share * by_sorts[np.ix_(roller.sorts[sample], other.sorts[sample])]
                np.add.at(leads_to[tiles], tuple(endings.endings(tiles)[0]), share * by_ending)
            race[tiles] = fit(
                worth(hands[tiles[0]][sample]), worth(hands[tiles[1]][sample]), chances
            )
    return race, leads_to


def solve_credits(leads_to: Array, limit: int) -> NDArray[np.int8]:
    """One limit's part of `Values.credits`. It leaves out Full Matches, and hides no tiles."""
    sizes = TILE_COUNT + 1
    first, second = np.nonzero(leads_to.sum((2, 3)))
    steps = leads_to[first, second].reshape(len(first), -1).astype(np.float32)
    wins = np.full((sizes, sizes, STACKS, STACKS), 0.5, np.float32)
    after_ante = np.maximum(np.arange(STACKS) - 1, 0)
    for _ in range(STARTING_CREDITS + 10):
        after = 1 - wins.transpose(1, 0, 3, 2)  # the roll passes on
        after[0], after[:, 0] = 1, 0
        called = (steps @ after.reshape(sizes**2, -1)).reshape(-1, STACKS, STACKS)
        other_folds = after[np.maximum(first - 2, 0), second]
        roller_folds = after[first, np.maximum(second - 2, 0)]
        roller_bets, other_bets = called.copy(), called.copy()
        for bet in range(1, limit + 1):
            can_pay, both_pay = np.s_[:, bet:, bet:], called[:, :-bet, :-bet]
            answered = np.minimum(both_pay, other_folds[:, :-bet, bet:])
            roller_bets[can_pay] = np.maximum(roller_bets[can_pay], answered)
            answered = np.maximum(both_pay, roller_folds[:, bet:, :-bet])
            other_bets[can_pay] = np.minimum(other_bets[can_pay], answered)
        # The other bets first, or checks and leaves it to the roller.
        wagered = np.where(other_bets < called, other_bets, roller_bets)
        wins[first, second] = wagered[:, after_ante[:, None], after_ante]
        wins[..., 1:, 0], wins[..., 0, 1:] = 1, 0
    odds = 2 * np.arctanh(2 * wins.clip(1e-4, 1 - 1e-4) - 1)
    shift = (odds - odds[..., :1, :1]) / endings.CREDIT_STEP
    shift[..., 1:, 0], shift[..., 0, 1:] = 127, -127
    shift[..., np.add.outer(range(STACKS), range(STACKS)) >= STACKS] = 0  # never reached
    shift[0] = shift[:, 0] = 0
    table: NDArray[np.int8] = shift.round().clip(-127, 127).astype(np.int8)
    return table


@click.command(help=__doc__)
def main() -> None:
    race, leads_to = solve_race()
    credits = [solve_credits(leads_to, limit) for limit in track(endings.LIMITS, "Credits")]
    np.savez_compressed(endings.VALUES_FILE, race=race, credits=credits)


if __name__ == "__main__":
    main()
