"""What each choice in Hintaro is worth, in credits, to the seat that faces it."""

from collections import Counter
from itertools import product

import numpy as np

from kiosk.games.betting import Action, Wagered
from kiosk.games.hintaro.events import RoundBegan
from kiosk.games.hintaro.odds import HANDS, REROLLS, Odds, odds, pot_share, showdowns
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import MAX_SEATS

_MEMORY = 200  # events: about the last ten rounds
_BETS = 0.4  # how often a stranger bets
_FIRST_IMPRESSION = 2  # how many decisions that guess is worth

#: By number of rivals: a row for every way that they might stay or fold.
_RESPONSES = [np.array(list(product((True, False), repeat=count))) for count in range(MAX_SEATS)]


class Judgement:
    """One seat's reading of the table at one decision."""

    def __init__(self, view: View, *, reads_bets: bool) -> None:
        assert view.seat is not None and view.betting
        dice = view.dice[view.seat]
        assert dice
        self.view, self.seat, self.dice, self.betting = view, view.seat, dice, view.betting
        self.rivals = [seat for seat in view.contenders if seat != view.seat]
        self._hands = HANDS[view.rules.exact]
        self._actions: Counter[tuple[int, Action]] = Counter()
        self._bettors: set[int] = set()  # in this round
        if reads_bets:
            self._recall()

    def _recall(self) -> None:
        for event in self.view.history[-_MEMORY:]:
            if isinstance(event, RoundBegan):
                self._bettors.clear()
            elif isinstance(event, Wagered):
                action = Action.BET if event.action is Action.RAISE else event.action
                self._actions[event.seat, action] += 1
                if action is Action.BET:
                    self._bettors.add(event.seat)

    def _rate(self, seat: int, does: Action, instead: Action, guess: float) -> float:
        done, not_done = self._actions[seat, does], self._actions[seat, instead]
        return (guess * _FIRST_IMPRESSION + done) / (_FIRST_IMPRESSION + done + not_done)

    def _odds_of(self, seat: int, fraction: float = 1) -> Odds:
        """A rival's odds: from its dice if they show, or as one of the best `fraction` of hands."""
        view = self.view
        if dice := view.dice[seat]:
            order = view.contenders
            done = view.phase is Phase.REROLL and order.index(seat) < order.index(self.seat)
            return odds(dice, None, view.rules.exact) if done else self._hands.odds[dice]
        if seat in self._bettors:
            fraction = min(fraction, self._rate(seat, Action.BET, Action.CHECK, _BETS))
        return self._hands.top(fraction)

    def rerolls(self) -> dict[int | None, float]:
        """The share of the pot that each choice of reroll wins."""
        rivals = [self._odds_of(seat) for seat in self.rivals]
        exact = self.view.rules.exact
        return {die: pot_share(odds(self.dice, die, exact), rivals) for die in REROLLS}

    def pot_share(self) -> float:
        """The share of the pot that these dice win if nobody folds."""
        return pot_share(self._hands.odds[self.dice], [self._odds_of(s) for s in self.rivals])

    def _stays(self, seat: int, cost: int) -> float:
        """The chance that a rival pays `cost` to stay in."""
        if not cost:
            return 1
        price = cost / (self.view.pot + 2 * cost)
        return self._rate(seat, Action.CALL, Action.FOLD, 1 - 1.2 * price)

    def worth(self, stake: int | None, luck: float = 1) -> float:
        """The credits gained on average by playing for `stake`, or with None by folding.

        `luck` scales the chance of winning, for a player who misjudges it.
        """
        view, paid, playing = self.view, self.betting.paid, stake is not None
        to = self.betting.stake if stake is None else stake
        cost = min(to - paid[self.seat], view.credits[self.seat]) if playing else 0
        costs = np.array([min(to - paid[seat], view.credits[seat]) for seat in self.rivals])
        stays = [self._stays(s, owed) for s, owed in zip(self.rivals, costs.tolist(), strict=True)]
        staying = _RESPONSES[len(self.rivals)]
        chances = np.where(staying, stays, np.subtract(1, stays)).prod(axis=1)

        mine = self._hands.odds[self.dice]
        shares, no_rank = showdowns(mine, list(map(self._odds_of, self.rivals, stays)), staying)
        callers = staying.sum(axis=1)
        if playing:
            shares = np.where(callers, np.minimum(shares * luck, 1), 1)
            carries = np.where(callers, no_rank @ mine[:, -1] / len(mine), 0)
        else:
            shares, carries = 0 * shares, np.where(callers > 1, no_rank.mean(axis=1), 0)

        payments = staying * costs
        matched = (payments + [view.put_in[seat] for seat in self.rivals]).max(axis=1)
        spent = np.minimum(cost, np.maximum(matched - view.put_in[self.seat], 0))
        pots = view.pot + spent + payments.sum(axis=1)
        # A carried pot is played for again, but only by those with credits left, if there are any.
        broke = (payments == [view.credits[seat] for seat in self.rivals]).sum(axis=1)
        solvent = len(view.alive) - 1 - broke
        claims = np.where(
            spent < view.credits[self.seat], 1 / (solvent + 1), (solvent == 0) / (callers + 1)
        )
        return float(chances @ (pots * (shares + carries * claims) - spent))
