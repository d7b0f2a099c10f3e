"""What a roll or a throw added to each seat's chance of winning, with all dice face up."""

import numpy as np

from kiosk.games.hintaro import steps
from kiosk.games.hintaro.dice import CHAZWA_DIE, Throw
from kiosk.games.hintaro.moves import Land, RollDice, ThrowDie
from kiosk.games.hintaro.odds import HANDS, Odds, odds, pot_share
from kiosk.games.hintaro.state import Phase, State
from kiosk.games.protocol import Move


def luck(state: State, move: Move) -> list[float]:
    match move:
        case RollDice():
            rolled, _ = steps.take(state, move)
            if rolled.phase is Phase.ROLL:  # it is about to be rolled again
                return []
            shares = _shares(rolled, rolled.contenders, rolled.contenders)
            added = shares - np.isin(range(state.seats), state.alive) / len(state.alive)
        case Land():
            added = _settled(state, move) - np.mean(
                [_settled(state, Land(f)) for f in CHAZWA_DIE], 0
            )
        case ThrowDie():
            added = _settled(state, move) - np.mean(
                [_settled(state, ThrowDie(t)) for t in Throw], 0
            )
        case _:
            return []
    return list(map(float, added * state.pot / (sum(state.credits) + state.pot)))


def _settled(before: State, move: Move) -> np.ndarray:
    state, _ = steps.take(before, move)
    solvent = tuple(seat for seat in state.alive if state.credits[seat])
    return _shares(state, state.queue, solvent or state.contenders)


def _shares(state: State, rerolling: tuple[int, ...], heirs: tuple[int, ...]) -> np.ndarray:
    """Each seat's share of the pot on average. The `heirs` play for it again if it carries."""
    exact, hands = state.rules.exact, dict[int, Odds]()
    for seat in state.contenders:
        dice = state.dice[seat]
        assert dice
        hands[seat] = HANDS[exact].odds[dice] if seat in rerolling else odds(dice, None, exact)
        if state.throw:
            hands[seat] = hands[seat][[list(Throw).index(state.throw)] * len(Throw)]
    shares = np.zeros(state.seats)
    for seat, own in hands.items():
        shares[seat] = pot_share(own, [theirs for rival, theirs in hands.items() if rival != seat])
    shares[list(heirs)] += (1 - shares.sum()) / len(heirs)
    return shares
