"""One seat's plan for one round, and what each choice in it is worth."""

from typing import NamedTuple, TypeVar

import numpy as np

from kiosk.games.protocol import Event
from kiosk.games.rianza import events
from kiosk.games.rianza.master import endings
from kiosk.games.rianza.master.deals import fitting_deals, own_hand, play_through
from kiosk.games.rianza.master.hands import Floats, mask
from kiosk.games.rianza.master.rounds import rounds
from kiosk.games.rianza.master.solver import OTHER, ROLLER, solve
from kiosk.games.rianza.master.spread import Spread
from kiosk.games.rianza.master.styles import shipped_styles
from kiosk.games.rianza.variants import Rules

_DEALS, _OWN_DEALS, _PASSES = 300, 120, 24  # the work for one round, whatever the machine
_TRUST = 0.55  # how far it counts on the rival keeping to a style, and not finding the best reply
_PERSUASIVE = 0.12  # a gain in winning chance that settles a challenge, whatever was planned
_TINY = 1e-20
_FULL_MATCHES = 0.3  # the share of true single tiles that it fears would take the pot

#: This seat's, then its rival's.
Pair = tuple[int, int]
T = TypeVar("T")


class Claims(NamedTuple):
    """What this seat knows of the two claims."""

    size: int
    truth: int
    rivals_size: int


class Plan:
    """Made from what was known as the dice fell, so that it holds for the whole round."""

    def __init__(self, history: tuple[Event, ...], seat: int, rules: Rules, credits: Pair) -> None:
        *past, now = rounds(history)
        self._player = ROLLER if now.roller == seat else OTHER
        self._tiles = self._roller_first(now.tiles[seat], now.tiles[1 - seat])
        self._limit = rules.max_bet
        dealt, rng = history[0], np.random.default_rng(0)
        assert isinstance(dealt, events.Dealt)
        hand, size, styles = mask(dealt.hands[seat]), rules.dealt(2), shipped_styles()

        hands = fitting_deals(past, 1 - seat, size, hand, _DEALS, rng)
        hands, weights = play_through(past, 1 - seat, hands, styles, rng)
        theirs = Spread.gather(hands, weights.sum(1), now.roll)
        by_sort = (theirs.sorts == np.arange(len(theirs.chances))[:, None]) @ weights

        # What the rival may think that this seat holds decides how far it can bluff.
        hands = fitting_deals(past, seat, size, 0, _OWN_DEALS, rng)
        hands, weights = play_through(past, seat, hands, styles.own, rng)
        hands[0] = own_hand(past, seat, hand)
        self._mine = Spread.gather(hands, weights.sum(1), now.roll)

        spreads = self._roller_first(self._mine, theirs)
        self._odds = endings.race_odds(endings.shipped_values().race, *spreads)
        wins = endings.win_chances(self._odds + self._credit_odds(credits))
        habit = styles.foresee(spreads, 1 - self._player, _TRUST * by_sort)
        self._solution = solve(wins, spreads, habit, _PASSES)

    def claims(self, rivals_size: int) -> Floats:
        """How often to make each kind of claim, by size and truth."""
        if self._player == ROLLER:
            reach = self._solution.roller[:, 0, 0].sum(1)
        else:
            reach = self._solution.other[rivals_size].sum(1)
        shares: Floats = reach.reshape(3, 2, -1)[..., 0] / self._mine.chances[0]
        return shares

    def challenge(self, claims: Claims, credits: Pair, pot: int, *, challenged: bool) -> float:
        """How often to challenge. A roller already knows whether it was `challenged` itself."""
        _, by_roller, by_other = self._showdown(claims, credits, pot)
        mine = by_roller[int(challenged)] if self._player == ROLLER else by_other
        return float(mine[self._holding(claims)])

    def chance_if_both_stay(self, claims: Claims, credits: Pair, pot: int) -> float:
        wins, by_roller, by_other = self._showdown(claims, credits, pot)
        let_go, challenged = wins[:, 0] + by_roller[..., None] * (wins[:, 1] - wins[:, 0])
        return self._chance(claims, let_go + by_other * (challenged - let_go))

    def chance_if_one_folds(self, claims: Claims, credits: Pair, *, mine: bool) -> float:
        """A fold comes to the same as making no claim."""
        sizes = self._roller_first(*((0, claims.rivals_size) if mine else (claims.size, 0)))
        odds = (self._odds[sizes] + self._credit_odds(credits)[sizes])[0, 0]
        return self._chance(claims, endings.win_chances(odds))

    def _showdown(self, claims: Claims, credits: Pair, pot: int) -> tuple[Floats, Floats, Floats]:
        """The roller's chances after the betting, and how often each holding then challenges."""
        sizes = self._roller_first(claims.size, claims.rivals_size)
        wins = endings.win_chances(self._odds[sizes] + self._credit_odds(credits)[sizes])
        if pot and claims.rivals_size == 1:
            # A challenged Full Match takes the pot, and everyone antes again.
            paid = (max(credits[0] - 1, 0), credits[1] + pot - 1)
            loss = endings.win_chances(self._odds[sizes] + self._credit_odds(paid)[sizes]) - wins
            rows, columns = wins.shape[-2] // 2, wins.shape[-1] // 2
            wrong = np.s_[:, 1, :, :columns] if self._player == ROLLER else np.s_[1, :, :rows]
            wins[wrong] += _FULL_MATCHES * loss[wrong]

        first, second = self._solution.roller[sizes] + _TINY, self._solution.other[sizes] + _TINY
        by_roller, by_other = first[:, 1] / first.sum(1), second[1] / second.sum(0)
        swing = wins[:, 1] - wins[:, 0]
        rollers_gain = np.einsum("cij,cj->ci", swing, second / second.sum(1, keepdims=True))
        let_go, challenged = wins[:, 0] + by_roller[..., None] * swing
        others_gain = first[0].sum(0) @ (let_go - challenged) / first[0].sum()
        return (
            wins,
            (by_roller + rollers_gain / _PERSUASIVE).clip(0, 1),
            (by_other + others_gain / _PERSUASIVE).clip(0, 1),
        )

    def _chance(self, claims: Claims, wins: Floats) -> float:
        """This seat's chance, from the roller's by both holdings."""
        sizes = self._roller_first(claims.size, claims.rivals_size)
        if self._player == ROLLER:
            chances, rivals = wins[self._holding(claims)], self._solution.other[sizes].sum(0)
        else:
            chances = 1 - wins[:, self._holding(claims)]
            rivals = self._solution.roller[sizes][0].sum(0)
        return float(chances @ rivals / rivals.sum())

    def _holding(self, claims: Claims) -> int:
        return claims.truth * len(self._mine.chances)

    def _credit_odds(self, credits: Pair) -> Floats:
        stacks = self._roller_first(*credits)
        return endings.credit_odds(endings.shipped_values(), self._tiles, stacks, self._limit)

    def _roller_first(self, mine: T, rivals: T) -> tuple[T, T]:
        return (mine, rivals) if self._player == ROLLER else (rivals, mine)
