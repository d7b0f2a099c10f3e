"""Hintaro for two, laid out as numbered spots, so that a strategy is a few arrays.

A round is: the first player opens, the Hintaron replies, the first answers a raise, and each
rerolls. A *position* is the round and both stacks before the ante, an *opening* is a position and
the first player's bet, and a *line* is an opening and the stake that the Hintaron makes it.
"""

from enum import StrEnum
from itertools import combinations_with_replacement, count, product
from typing import NamedTuple

import numpy as np

from kiosk.games.hintaro.dice import Dice, Face
from kiosk.games.hintaro.variants import Rules

#: The fifteen hands, since the order of two dice makes no difference to their rank.
PAIRS: tuple[Dice, ...] = tuple(combinations_with_replacement(Face, 2))


class Turn(StrEnum):
    """The choices in a round. A strategy has an array for each, by option, spot and hand."""

    OPEN = "open"  # at a position: bet 0, 1, 2...
    REPLY = "reply"  # at an opening: fold, or put the stake up by 0, 1, 2...
    ANSWER = "answer"  # at a line: fold or call
    FIRST_REROLL = "first_reroll"  # at a line: keep, or reroll either die
    LAST_REROLL = "last_reroll"  # the same: every line after a keep, then every line after a reroll


class Stacks(NamedTuple):
    """A position. What the two stacks lack of all the credits is a carried pot."""

    round: int
    first: int
    hintaron: int


class Duel:
    """Every position, opening and line of a game for two under these rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.total = rules, 2 * rules.starting_credits
        self.last_round = _last_round(rules)
        # Both pay alike into a pot that carries, so the stacks always add up to an even number.
        stacks = [(0, 0)] + [
            pair
            for pair in product(range(1, self.total), repeat=2)
            if sum(pair) <= self.total and sum(pair) % 2 == 0
        ]
        self.positions = [Stacks(r, *s) for r in range(1, self.last_round + 1) for s in stacks]
        self._numbers = {position: number for number, position in enumerate(self.positions)}
        self.rooms = np.array([self._room(position) for position in self.positions])

        self.first_opening = np.cumsum(self.rooms + 1) - (self.rooms + 1)
        self.position_of = np.repeat(np.arange(len(self.positions)), self.rooms + 1)
        self.bets = np.arange(len(self.position_of)) - self.first_opening[self.position_of]

        self.stakes_open = self.rooms[self.position_of] - self.bets + 1
        self.first_line = np.cumsum(self.stakes_open) - self.stakes_open
        self.opening_of = np.repeat(np.arange(len(self.bets)), self.stakes_open)
        self.raises = np.arange(len(self.opening_of)) - self.first_line[self.opening_of]

    def number(self, position: Stacks) -> int:
        return self._numbers[position._replace(round=min(position.round, self.last_round))]

    def ante(self, position: Stacks) -> int:
        """What each player antes, once anything unmatched has come back."""
        return min(self.rules.ante_in(position.round), position.first, position.hintaron)

    def ends(self, at: Stacks, stake: int) -> list[int]:
        """Where a round for this stake leads if the first player wins, ties, loses, or it carries.

        The two change places for the next round. -1 means that the first has won the game, and -2
        that they have lost it.
        """
        paid = self.ante(at) + stake
        first, last = at.first - paid, at.hintaron - paid
        pot = self.total - first - last
        stacks = [(first + a, last + b) for a, b in ((pot, 0), (pot // 2,) * 2, (0, pot), (0, 0))]
        return [
            self.number(Stacks(at.round + 1, b, a)) if bool(a) == bool(b) else bool(a) - 2
            for a, b in stacks
        ]

    def _room(self, position: Stacks) -> int:
        """The highest stake that both could pay. Any bet above it comes to the same."""
        room = min(position.first, position.hintaron) - self.ante(position)
        limit = self.rules.max_bet
        return min(room, limit * self.rules.ante_in(position.round)) if limit else room


def _last_round(rules: Rules) -> int:
    """The round from which all rounds are alike: the ante is fixed, or puts someone all-in."""
    if rules.ante_doubles_every is None:
        return 1
    return next(number for number in count(1) if rules.ante_in(number) >= rules.starting_credits)
