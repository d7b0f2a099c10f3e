"""What each choice in Hintaro is worth to the seat that faces it."""

from copy import copy
from fractions import Fraction
from itertools import product

import numpy as np
from numpy.typing import NDArray

from kiosk.games.hintaro.dice import chance_of_ranking
from kiosk.games.hintaro.odds import HANDS, NO_TELL, REROLLS, Odds, odds, pot_share, showdowns
from kiosk.games.hintaro.reading import Reading, tells_in
from kiosk.games.hintaro.solution import Solution
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import MAX_SEATS
from kiosk.games.terms import PLAYER

#: By number of rivals: a row for every way that they might stay or fold.
_RESPONSES = [np.array(list(product((True, False), repeat=count))) for count in range(MAX_SEATS)]


class Judgement:
    """One seat's reading of the table at one decision."""

    def __init__(
        self,
        view: View,
        *,
        reads_bets: bool,
        reads_tells: bool = False,
        solution: Solution | None = None,
    ) -> None:
        assert view.seat is not None and view.betting
        dice = view.dice[view.seat]
        assert dice
        self.view, self.seat, self.dice, self.betting = view, view.seat, dice, view.betting
        self.rivals = [seat for seat in view.contenders if seat != view.seat]
        self._hands = HANDS[view.rules.exact]
        cold = view.terms.cold_dice and view.seat == PLAYER
        self._own = odds(dice, None, view.rules.exact) if cold else self._hands.odds[dice]
        self._reading = Reading(view.history if reads_bets else ())
        self.solution = solution
        self.tells = tells_in(view.history) if reads_tells else {}

    def best_reroll(self) -> int | None:
        """The die to reroll, if any, that wins the largest share of the pot."""
        rivals = [self._odds_of(seat) for seat in self.rivals]
        exact = self.view.rules.exact

        def merit(die: int | None) -> tuple[float, Fraction]:
            share = pot_share(odds(self.dice, die, exact), rivals)
            return round(share, 9), chance_of_ranking(self.dice, die, exact)

        return max(REROLLS, key=merit)

    def rerolling(self, die: int | None) -> "Judgement":
        """The same judgement, once the seat has chosen to reroll this die, or neither."""
        chosen = copy(self)
        chosen._own = odds(self.dice, die, self.view.rules.exact)
        return chosen

    def pot_share(self) -> float:
        """The share of the pot that these dice win if nobody folds."""
        return pot_share(self._own, [self._odds_of(s) for s in self.rivals])

    def above_average(self) -> bool:
        return not self._hands.are_poor(self.dice)

    def worth(self, stake: int, lead: float, *, folding: bool = False, luck: float = 1) -> float:
        """What the seat's stack is worth on average after playing for `stake`, or folding to it.

        Whoever is all-in is out even if the pot carries, so holding most of the credits is worth
        more than the credits: `lead` times all of them. `luck` scales the chance of winning, for
        a player who misjudges it. Each array has an entry for every way the rivals might respond.
        """
        costs = [self._cost(seat, stake) for seat in self.rivals]
        stays = list(map(self._stays, self.rivals, costs))
        staying = _RESPONSES[len(self.rivals)]
        told = list(map(self._stays_as_told, self.rivals, stays))
        chances = np.where(staying, told, np.subtract(1, told)).prod(axis=1)

        mine, callers = self._own, staying.sum(axis=1)
        shares, no_rank = showdowns(mine, list(map(self._odds_of, self.rivals, stays)), staying)
        if folding:
            wins, carries = np.zeros_like(shares), np.where(callers > 1, no_rank.mean(axis=1), 0)
        else:
            carries = np.where(callers, no_rank @ mine[:, -1] / len(mine), 0)
            wins = np.where(callers, np.minimum(shares * luck, 1 - carries), 1)

        total = sum(self.view.credits) + self.view.pot
        if self.solution:
            mine_in, theirs_in = (self.betting.paid[seat] for seat in (self.seat, *self.rivals))
            stakes = (mine_in if folding else stake, theirs_in)  # if the rival stays, or folds
            values = total * np.array([self.solution.chances_after(self.view, s) for s in stakes]).T
        else:
            stacks = self._stacks(0 if folding else self._cost(self.seat, stake), costs, staying)
            values = stacks + lead * total * np.sign(2 * stacks - total)
        return float((values * [wins, carries, 1 - wins - carries]).sum(axis=0) @ chances)

    def _stacks(
        self, cost: int, costs: list[int], staying: NDArray[np.bool_]
    ) -> NDArray[np.float64]:
        """The seat's credits if it wins, if the pot carries, and if it loses."""
        view, payments = self.view, staying * costs
        matched = np.add(payments, [view.put_in[seat] for seat in self.rivals]).max(axis=1)
        spent = np.minimum(cost, np.maximum(matched - view.put_in[self.seat], 0))
        left, pots = view.credits[self.seat] - spent, view.pot + spent + payments.sum(axis=1)
        # A carried pot is played for again, but only by those with credits left, if there are any.
        broke = np.equal(payments, [view.credits[seat] for seat in self.rivals]).sum(axis=1)
        solvent = len(view.alive) - 1 - broke
        claims = np.where(left, 1 / (solvent + 1), (solvent == 0) / (staying.sum(axis=1) + 1))
        return np.array([left + pots, left + pots * claims, left])

    def _cost(self, seat: int, stake: int) -> int:
        return min(stake - self.betting.paid[seat], self.view.credits[seat])

    def _stays(self, seat: int, cost: int) -> float:
        return self._reading.stays(seat, cost / (self.view.pot + 2 * cost)) if cost else 1

    def _stays_as_told(self, seat: int, stays: float) -> float:
        """A seat stays with its better hands, so a tell also says how likely it is to."""
        if seat not in self.tells:
            return stays
        (best, worst), tell = self._reading.span(seat), self._tell(seat)
        staying = self._hands.between(best, best + (worst - best) * stays, tell).fit
        return min(stays * staying / self._hands.between(best, worst, tell).fit, 1)

    def _tell(self, seat: int) -> float:
        if (told := self.tells.get(seat)) is None:
            return NO_TELL
        # Short of certain, since a bet may have ruled out every hand that the tell points to.
        right = min(told.accuracy, 99) / 100
        return right if told.shown else 1 - right

    def _odds_of(self, seat: int, stays: float = 1) -> Odds:
        """A rival's odds: from its dice if they show, or from the hands that it would stay with."""
        view = self.view
        if dice := view.dice[seat]:
            order = view.contenders
            done = view.phase is Phase.REROLL and order.index(seat) < order.index(self.seat)
            return odds(dice, None, view.rules.exact) if done else self._hands.odds[dice]
        best, worst = self._reading.span(seat)
        worst = best + (worst - best) * stays
        return self._hands.between(best, worst, self._tell(seat), view.glimpses[seat]).odds
