"""What each legal move does to a game of Hintaro, in the order that a round is played."""

from dataclasses import replace

from kiosk.games.betting import Anted, Betting
from kiosk.games.hintaro import events
from kiosk.games.hintaro.dice import (
    Dice,
    Face,
    Rank,
    Throw,
    chance_of_ranking,
    rank_after,
    with_face,
)
from kiosk.games.hintaro.moves import DrawLot, Land, Reroll, RollDice, ThrowDie
from kiosk.games.hintaro.state import Phase, State
from kiosk.games.protocol import Event, Move
from kiosk.games.seats import Proceed, clockwise, plus, with_seat
from kiosk.games.terms import PLAYER

Step = tuple[State, Event | None]


def take(state: State, move: Move) -> Step:
    match move:
        case DrawLot(hintaron):
            return _begin_round(state, hintaron)
        case RollDice(dice):
            return _roll(state, dice)
        case Reroll(die):
            return _reroll(state, die)
        case Land(face):
            return _land(state, face)
        case ThrowDie(throw):
            return _throw(state, throw)
        case Proceed():
            return _FORCED[state.phase](state)
    return _bet(state, move)


def ranks(state: State) -> tuple[Rank | None, ...]:
    """Each seat's rank once the Hintaro die is thrown. One that folded has none."""
    return tuple(
        rank_after(dice, state.throw, state.rules.exact)
        if dice and state.throw and seat in state.contenders
        else None
        for seat, dice in enumerate(state.dice)
    )


def _left_of(state: State, seat: int) -> tuple[int, ...]:
    return tuple(other for other in clockwise(seat + 1, state.seats) if other in state.alive)


def _new_round(state: State) -> Step:
    return _begin_round(state, _left_of(state, state.hintaron)[0])


def _begin_round(state: State, hintaron: int) -> Step:
    state = replace(
        state,
        round=state.round + 1,
        hintaron=hintaron,
        contenders=_left_of(state, hintaron),
        dice=(None,) * state.seats,
        put_in=(0,) * state.seats,
        betting=None,
        revealed=False,
        throw=None,
        phase=Phase.ANTE,
    )
    return state, events.RoundBegan(state.round, hintaron)


def _ante(state: State) -> Step:
    paid = tuple(min(credits, state.rules.ante_in(state.round)) for credits in state.credits)
    for seat, amount in enumerate(paid):
        state = _pay(state, seat, amount)
    return replace(state, phase=Phase.ROLL), Anted(paid)


def _roll(state: State, dice: tuple[Dice | None, ...]) -> Step:
    rules = state.rules
    limit = rules.max_bet and rules.max_bet * rules.ante_in(state.round)
    betting = Betting.begin(state.contenders, state.credits, limit)
    again = state.redeals and not any(state.dice) and _are_hopeless(dice[PLAYER], rules.exact)
    state = replace(state, dice=dice, betting=betting)
    state = replace(state, redeals=state.redeals - 1) if again else _after_bet(state, betting)
    return state, events.Rolled(dice, rules.open_dice)


def _are_hopeless(dice: Dice | None, exact: bool) -> bool:
    """To a Fresh Deal: whatever is rerolled, they rank no more than one time in three."""
    return dice is not None and all(
        3 * chance_of_ranking(dice, d, exact) <= 1 for d in (None, 0, 1)
    )


def _bet(state: State, move: Move) -> Step:
    assert state.betting
    betting, event = state.betting.apply(move)
    state = _pay(state, event.seat, event.paid)
    state = replace(state, betting=betting, contenders=betting.contenders)
    return _after_bet(state, betting), event


def _after_bet(state: State, betting: Betting) -> State:
    if len(state.contenders) == 1:
        return replace(state, phase=Phase.SETTLE)
    # With nothing owed and everyone else all-in, any bet would only come back.
    solvent = sum(1 for seat in state.contenders if state.credits[seat])
    if betting.actor is not None and (solvent > 1 or betting.owed(betting.actor)):
        return replace(state, phase=Phase.BET)
    queue = tuple(s for s in state.contenders if not (state.terms.cold_dice and s == PLAYER))
    return replace(state, queue=queue, phase=Phase.REFUND if _excess(state) else Phase.REROLL)


def _excess(state: State) -> int:
    *_, second, highest = sorted(state.put_in)
    return highest - second


def _refund(state: State) -> Step:
    event = events.Refunded(state.put_in.index(max(state.put_in)), _excess(state))
    return replace(_pay(state, event.seat, -event.amount), phase=Phase.REROLL), event


def _reroll(state: State, die: int | None) -> Step:
    if die is None:
        return _next_reroll(state), events.Kept(state.queue[0])
    return replace(state, rerolling=die, phase=Phase.LAND), None


def _land(state: State, face: Face) -> Step:
    seat, die = state.queue[0], state.rerolling
    dice = state.dice[seat]
    assert dice and die is not None
    state = replace(state, dice=with_seat(state.dice, seat, with_face(dice, die, face)))
    return _next_reroll(state), events.Rerolled(seat, die, face, state.rules.open_dice)


def _next_reroll(state: State) -> State:
    queue = state.queue[1:]
    return replace(
        state, queue=queue, rerolling=None, phase=Phase.REROLL if queue else Phase.REVEAL
    )


def _reveal(state: State) -> Step:
    return replace(state, revealed=True, phase=Phase.THROW), events.Revealed(state.dice)


def _throw(state: State, throw: Throw) -> Step:
    state = replace(state, throw=throw, phase=Phase.SETTLE)
    return state, events.Thrown(throw, ranks(state))


def _settle(state: State) -> Step:
    held = ranks(state)
    best = min(filter(None, held), default=None)
    if best is None and len(state.contenders) > 1:
        return _end_round(state), events.PotCarried(state.pot)
    winners = [seat for seat in state.contenders if held[seat] is best]
    each, odd = divmod(state.pot, len(winners))
    shares = tuple((seat, each + (place < odd)) for place, seat in enumerate(winners))
    for seat, share in shares:
        state = replace(state, credits=plus(state.credits, seat, share))
    return _end_round(replace(state, pot=0)), events.PotWon(shares, best)


def _survivors(state: State) -> tuple[int, ...]:
    """Those with credits; or, if that is nobody, those who were in the throw."""
    solvent = tuple(seat for seat in state.alive if state.credits[seat])
    return solvent or tuple(sorted(state.contenders))


def _end_round(state: State) -> State:
    all_survive = _survivors(state) == state.alive
    return replace(state, phase=Phase.NEW_ROUND if all_survive else Phase.ELIMINATE)


def _eliminate(state: State) -> Step:
    alive = _survivors(state)
    event = events.Eliminated(tuple(seat for seat in state.alive if seat not in alive))
    return replace(state, alive=alive, phase=Phase.NEW_ROUND if alive[1:] else Phase.WIN), event


def _win(state: State) -> Step:
    (seat,) = state.alive
    credits = plus(state.credits, seat, state.pot)
    over = replace(state, credits=credits, pot=0, winner=seat, phase=Phase.OVER)
    return over, events.Won(seat, state.pot)


def _pay(state: State, seat: int, amount: int) -> State:
    credits, put_in = plus(state.credits, seat, -amount), plus(state.put_in, seat, amount)
    return replace(state, credits=credits, put_in=put_in, pot=state.pot + amount)


_FORCED = {
    Phase.NEW_ROUND: _new_round,
    Phase.ANTE: _ante,
    Phase.REFUND: _refund,
    Phase.REVEAL: _reveal,
    Phase.SETTLE: _settle,
    Phase.ELIMINATE: _eliminate,
    Phase.WIN: _win,
}
