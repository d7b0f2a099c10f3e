"""Master's moves at a table of two."""

from functools import cached_property, lru_cache
from random import Random

import numpy as np

from kiosk.games.betting import Anted, Betting, Call, Check, Fold, Raise
from kiosk.games.protocol import Move
from kiosk.games.rianza import events
from kiosk.games.rianza.characters import Character
from kiosk.games.rianza.claims import cheapest_first, would_win
from kiosk.games.rianza.master.hands import BLUFF, TRUE, readiness
from kiosk.games.rianza.master.plan import Claims, Pair, Plan
from kiosk.games.rianza.moves import Challenge, Claim, LetGo
from kiosk.games.rianza.reading import is_true
from kiosk.games.rianza.state import Phase
from kiosk.games.rianza.tiles import WILD, Tiles
from kiosk.games.rianza.view import View
from kiosk.games.yardsticks import stay

_NOISE = 0.05  # a claim that the plan makes less often than this is only left over from solving
_SLIGHT = 0.01  # of winning chance: too little to fold or to stake much for
_SQUEEZES = 4  # stakes to try, from all that the rival has downwards

#: A round's decisions share one plan. It depends on its arguments alone, so this only saves work.
_plan_for = lru_cache(maxsize=8)(Plan)


class DuelDecision:
    """One decision."""

    def __init__(self, view: View, character: Character, rng: Random) -> None:
        assert view.seat is not None and view.roll
        self._view, self._character, self._rng = view, character, rng
        self._seat, self._rival, self._roll = view.seat, 1 - view.seat, view.roll
        began = len(view.history)
        while not isinstance(view.history[began - 1], events.Rolled):
            began -= 1
        self._before, self._round = view.history[:began], view.history[began:]

    def move(self) -> Move:
        if self._view.phase is Phase.CLAIM:
            return Claim(self._claim())
        if self._view.phase is Phase.CHALLENGE:
            return Challenge() if self._doubts() else LetGo()
        return self._wager()

    @cached_property
    def _plan(self) -> Plan:
        credits = self._credits_at_roll(self._seat), self._credits_at_roll(self._rival)
        return _plan_for(self._before, self._seat, self._view.rules, credits)

    def _credits_at_roll(self, seat: int) -> int:
        view = self._view
        credits = view.credits[seat] + (view.betting.paid[seat] if view.betting else 0)
        for event in self._round:  # a Full Match pays out, and everyone antes, in mid-round
            if isinstance(event, Anted):
                credits += event.paid[seat]
            elif isinstance(event, events.PotWon) and event.seat == seat:
                credits -= event.amount
        return credits

    @cached_property
    def _claims(self) -> Claims:
        laid = {event.seat: event for event in self._round if isinstance(event, events.Claimed)}
        mine = laid[self._seat]
        return Claims(mine.size, self._truth(mine.tiles), laid[self._rival].size)

    def _truth(self, tiles: Tiles) -> int:
        return TRUE if is_true(tiles, self._roll) else BLUFF

    def _credits(self, spent: int = 0, rival_spent: int = 0) -> Pair:
        credits = self._view.credits
        return credits[self._seat] - spent, credits[self._rival] - rival_spent

    def _claim(self) -> Tiles:
        hand, claims = self._view.hand, cheapest_first(self._view)
        if len(hand) <= 2 and self._truth(hand) == TRUE:
            return hand
        shares = self._plan.claims(self._view.claim_sizes[self._rival])
        shares[shares < _NOISE] = 0
        ((size, truth),) = self._rng.choices(
            list(np.ndindex(shares.shape)), shares.ravel().tolist()
        )
        kind = [tiles for tiles in claims if len(tiles) == size and self._truth(tiles) == truth]
        return max(kind, key=self._promise, default=())

    def _promise(self, claim: Tiles) -> tuple[int, int]:
        """Keep the wilds, and then the tiles that go best together."""
        kept = tuple(tile for tile in self._view.hand if tile not in claim)
        return sum(tile.s == WILD for tile in kept), readiness(kept)

    def _doubts(self) -> bool:
        view = self._view
        if would_win(view, self._rival):
            return True
        challenged = any(isinstance(event, events.Challenged) for event in self._round)
        often = self._plan.challenge(self._claims, self._credits(), view.pot, challenged=challenged)
        return often > _NOISE and self._rng.random() < often

    def _wager(self) -> Move:
        view, betting = self._view, self._view.betting
        assert betting
        if len(betting.contenders) == 1:
            return Check()
        mine, rivals = (betting.paid[s] + view.credits[s] for s in (self._seat, self._rival))
        chances: dict[Move, float] = {stay(view): self._if_called(betting, betting.stake)}
        if Call() in view.moves:
            folding = self._plan.chance_if_one_folds(self._claims, self._credits(), mine=True)
            chances[Fold()] = folding - _SLIGHT
        if mine > rivals:
            top = min(rivals, max(betting.raises(), default=0))
            for stake in range(max(top - _SQUEEZES, betting.stake) + 1, top + 1):
                chances[Raise(stake)] = min(self._if_raised(betting, stake)) - _SLIGHT
        best = max(chances, key=chances.__getitem__)
        probe = betting.stake + self._rng.randint(1, self._character.top_bet)
        if best == stay(view) and mine >= rivals and probe in betting.raises():
            called, folded = self._if_raised(betting, probe)
            if called > chances[best] - _SLIGHT and folded > chances[best]:
                return Raise(probe)  # it costs next to nothing, and the rival may fold
        return best

    def _if_called(self, betting: Betting, stake: int) -> float:
        mine, rivals = (
            min(stake - betting.paid[seat], self._view.credits[seat])
            for seat in (self._seat, self._rival)
        )
        pot = self._view.pot + mine + rivals
        return self._plan.chance_if_both_stay(self._claims, self._credits(mine, rivals), pot)

    def _if_raised(self, betting: Betting, stake: int) -> tuple[float, float]:
        """This seat's chance if the rival calls, and if it folds."""
        credits = self._credits(stake - betting.paid[self._seat])
        folded = self._plan.chance_if_one_folds(self._claims, credits, mine=False)
        return self._if_called(betting, stake), folded
