"""Solve Hintaro for two by counterfactual regret minimisation, and write Master's strategies.

    .venv/bin/python scripts/solve_hintaro.py [--check] [default] [circuit]

Every position's round is solved at once, each paying the chance of winning the game from the
position that it leads to; those chances are refined as the strategies are. `--check` solves
nothing, and only works out the exact best response to the strategies that ship.
"""

from collections.abc import Callable

import click
import numpy as np
from numpy.typing import NDArray

from kiosk.games.hintaro.dice import CHAZWA_DIE
from kiosk.games.hintaro.duel import PAIRS, Duel, Stacks, Turn
from kiosk.games.hintaro.odds import REROLLS, odds
from kiosk.games.hintaro.solution import SOLVED, Weights, load_solution, solution_file

Array = NDArray[np.float32]
Strategy = dict[Turn, Array]
#: Given what each option of a turn is worth, what the turn is worth.
Choose = Callable[[Turn, Array], Array]

_STEPS = 32  # a stored chance is a whole number of these
_DEALT = np.array(
    [CHAZWA_DIE.count(a) * CHAZWA_DIE.count(b) * (1 + (a != b)) / 36 for a, b in PAIRS], np.float32
)


def _throws() -> Array:
    """The chances that the first player wins, ties, loses, or that the pot carries.

    By the first player's reroll and hand, then the Hintaron's, and then those four.
    """
    ranks = np.array([[odds(dice, die, True) for dice in PAIRS] for die in REROLLS])
    mine, theirs = np.indices((5, 5))  # 4 is no rank
    ends = [mine < theirs, (mine == theirs) & (mine < 4), mine > theirs, mine + theirs == 8]
    return np.asarray(np.einsum("ahti,bgtj,eij->ahbge", ranks, ranks, ends) / 3, np.float32)


class Rounds:
    """One round from every position, given the chance of winning from each in the next round."""

    def __init__(self, duel: Duel) -> None:
        self.duel, self._throws = duel, _throws()
        positions = [duel.positions[number] for number in duel.position_of]
        bets = duel.bets.tolist()
        # Where each opening leads when the stake is its bet, for each of the four ends.
        self._next = np.array([duel.ends(*spot) for spot in zip(positions, bets, strict=True)]).T
        self._staked = duel.opening_of + duel.raises  # the opening whose bet is a line's stake
        self._unbet = duel.first_opening[duel.position_of]
        options = np.arange(duel.rooms.max() + 1)[:, None]
        everywhere = np.ones(len(duel.raises), bool)
        self.legal = {
            Turn.OPEN: options <= duel.rooms,
            Turn.REPLY: np.vstack([duel.rooms[duel.position_of] > 0, options < duel.stakes_open]),
            Turn.ANSWER: np.array([duel.raises > 0, everywhere]),
            Turn.FIRST_REROLL: np.tile(everywhere, (3, 1)),
            Turn.LAST_REROLL: np.tile(everywhere, (3, 2)),
        }

    def _payoffs(self, rival_wins: Array) -> Array:
        """The first player's chance of the game, by end and opening."""
        payoffs: Array = np.append(1 - rival_wins, np.array([0, 1], np.float32))[self._next]
        return payoffs

    def reach(self, strategy: Strategy) -> Strategy:
        """How often a player's own choices bring each hand to each spot."""
        duel = self.duel
        opened = strategy[Turn.OPEN][duel.bets, duel.position_of][duel.opening_of]
        replied = strategy[Turn.REPLY][duel.raises + 1, duel.opening_of]
        return {
            Turn.OPEN: np.ones((1, 1), np.float32),
            Turn.REPLY: np.ones((1, 1), np.float32),
            Turn.ANSWER: opened,
            Turn.FIRST_REROLL: opened * strategy[Turn.ANSWER][1],
            Turn.LAST_REROLL: np.tile(replied, (2, 1)),
        }

    def for_first(self, rival: Strategy, next_first: Array, choose: Choose) -> Array:
        """The first player's chance from each position. `next_first` is the rival's, a round on."""
        duel, payoffs = self.duel, self._payoffs(next_first)
        replied = rival[Turn.REPLY][duel.raises + 1, duel.opening_of] * _DEALT
        kept, rerolled = np.split(rival[Turn.LAST_REROLL], 2, axis=1)
        ends = payoffs[:, self._staked]
        rerolls = np.concatenate(
            [
                _showdown(self._throws[:1], kept * replied, ends),
                _showdown(self._throws[1:], rerolled * replied, ends),
            ]
        )
        calling = choose(Turn.FIRST_REROLL, rerolls)
        folding = (payoffs[2, duel.opening_of] * replied.sum(axis=1))[:, None]
        lines = choose(Turn.ANSWER, np.array(np.broadcast_arrays(folding, calling)))
        unanswered = (rival[Turn.REPLY][0] @ _DEALT) * payoffs[0, self._unbet]
        openings = np.zeros_like(rival[Turn.OPEN])
        openings[duel.bets, duel.position_of] = (
            np.add.reduceat(lines, duel.first_line) + unanswered[:, None]
        )
        return choose(Turn.OPEN, openings) @ _DEALT

    def for_hintaron(self, rival: Strategy, next_first: Array, choose: Choose) -> Array:
        """The Hintaron's chance from each position. `next_first` is their own, a round on."""
        duel, payoffs = self.duel, 1 - self._payoffs(next_first)
        opened = rival[Turn.OPEN][duel.bets, duel.position_of] * _DEALT
        folded, called = rival[Turn.ANSWER] * opened[duel.opening_of]
        hands, ends = rival[Turn.FIRST_REROLL] * called, payoffs[:, self._staked]
        throws = self._throws.transpose(2, 3, 0, 1, 4)
        rerolls = [_showdown(throws[:, :, seen], hands[seen], ends) for seen in np.s_[:1, 1:]]
        kept, rerolled = np.split(choose(Turn.LAST_REROLL, np.concatenate(rerolls, axis=1)), 2)
        replies = np.zeros_like(rival[Turn.REPLY])
        replies[0] = (payoffs[0, self._unbet] * opened.sum(axis=1))[:, None]
        replies[duel.raises + 1, duel.opening_of] = (
            kept + rerolled + (payoffs[2, duel.opening_of] * folded.sum(axis=1))[:, None]
        )
        return np.add.reduceat(choose(Turn.REPLY, replies) @ _DEALT, duel.first_opening)

    def conceded(self, next_first: Array) -> Array:
        """The first player's chance after folding at once, where there is a turn to do it in."""
        folded: Array = self._payoffs(next_first)[2, self.duel.first_opening]
        return np.where(self.duel.rooms > 0, folded, np.float32(0))


def _showdown(throws: Array, rival: Array, ends: Array) -> Array:
    """What each reroll is worth at each line with each hand, against the rival's hands there."""
    hands = rival.transpose(1, 0, 2).reshape(rival.shape[1], -1)
    by_end = throws.reshape(-1, hands.shape[1], len(ends)).T
    worth = sum(paid[:, None] * (hands @ end) for paid, end in zip(ends, by_end, strict=True))
    return np.reshape(worth, (len(hands), -1, len(PAIRS))).transpose(1, 0, 2)


def _shares(weights: NDArray[np.float32 | np.uint8], legal: NDArray[np.bool_]) -> Array:
    """Chances in proportion to the weights; or even ones, where all are zero."""
    shares = weights + legal[:, :, None] * np.float32(1e-18)
    return np.asarray(shares / shares.sum(axis=0), np.float32)


def solve(rounds: Rounds, iterations: int) -> tuple[Strategy, Array]:
    """The strategy, and the first player's chance of the game from each position.

    It is regret matching with negative regrets dropped, averaged towards the later iterations.
    """
    legal = rounds.legal
    regrets = {turn: np.zeros((*legal[turn].shape, len(PAIRS)), np.float32) for turn in Turn}
    sums = {turn: np.zeros_like(regrets[turn]) for turn in Turn}
    strategy = {turn: _shares(regrets[turn], legal[turn]) for turn in Turn}
    chances = np.full(len(rounds.duel.positions), 0.5, np.float32)

    def learn(turn: Turn, options: Array) -> Array:
        worth: Array = (options * strategy[turn]).sum(axis=0)
        regrets[turn] += (options - worth) * legal[turn][:, :, None]
        np.maximum(regrets[turn], 0, out=regrets[turn])
        strategy[turn] = _shares(regrets[turn], legal[turn])
        return worth

    for step in range(1, iterations + 1):
        first = rounds.for_first(strategy, chances, learn)
        last = rounds.for_hintaron(strategy, chances, learn)
        chances += ((first + 1 - last) / 2 - chances) * 20 / (20 + step)
        for turn, reach in rounds.reach(strategy).items():
            sums[turn] += strategy[turn] * (reach * (step / iterations) ** 3)
    return {turn: _shares(sums[turn], legal[turn]) for turn in Turn}, chances


def compact(rounds: Rounds, strategy: Strategy) -> Weights:
    """Round the chances off, and blank the spots that the strategy then never comes to."""
    rounded = {turn: np.rint(chances * _STEPS) for turn, chances in strategy.items()}
    reach = rounds.reach(rounded)
    return {turn: (rounded[turn] * (reach[turn] > 0)).astype(np.uint8) for turn in Turn}


def best_response(rounds: Rounds, weights: Weights) -> float:
    """The most games that any player can win against these weights, with the start drawn by lot.

    It starts from winning every game and comes down, so stopping early could only overstate it.
    """
    strategy = {turn: _shares(weights[turn], rounds.legal[turn]) for turn in Turn}

    def best(turn: Turn, options: Array) -> Array:
        return np.asarray(np.where(rounds.legal[turn][:, :, None], options, 0).max(axis=0))

    first = last = np.ones(len(rounds.duel.positions), np.float32)
    while True:
        before = first + last
        first = np.maximum(rounds.for_first(strategy, 1 - last, best), rounds.conceded(1 - last))
        last = rounds.for_hintaron(strategy, first, best)
        if np.abs(first + last - before).max() < 1e-5:
            stack = rounds.duel.rules.starting_credits
            return float((first + last)[rounds.duel.number(Stacks(1, stack, stack))] / 2)


@click.command()
@click.argument("tables", nargs=-1, type=click.Choice(list(SOLVED)))
@click.option("--iterations", default=500, show_default=True, type=click.IntRange(1))
@click.option("--check", is_flag=True, help="Only measure the strategies that ship.")
def main(tables: tuple[str, ...], iterations: int, check: bool) -> None:
    for stakes in tables or SOLVED:
        rounds = Rounds(Duel(SOLVED[stakes]))
        if not check:
            strategy, chances = solve(rounds, iterations)
            arrays = {turn.value: often for turn, often in compact(rounds, strategy).items()}
            np.savez_compressed(
                solution_file(stakes), allow_pickle=False, chances=chances, **arrays
            )
        wins = best_response(rounds, load_solution(stakes).weights)
        size = solution_file(stakes).stat().st_size
        click.echo(f"{stakes}: a best response wins {wins:.2%} of games ({size // 1000} kB).")


if __name__ == "__main__":
    main()
