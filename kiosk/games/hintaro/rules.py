"""Who may do what in Hintaro, and the chances that the table takes."""

from dataclasses import replace
from random import Random

from kiosk.games.hintaro import steps
from kiosk.games.hintaro.dice import CHAZWA_DIE, Face, Throw
from kiosk.games.hintaro.moves import DrawLot, Land, Reroll, RollDice, ThrowDie
from kiosk.games.hintaro.state import Phase, State
from kiosk.games.protocol import Event, IllegalMoveError, Move
from kiosk.games.seats import Proceed, with_seat
from kiosk.games.terms import PLAYER


def actor(state: State) -> int | None:
    if state.betting and state.phase is Phase.BET:
        return state.betting.actor
    return state.queue[0] if state.phase is Phase.REROLL else None


def legal_moves(state: State) -> tuple[Move, ...]:
    if state.betting and state.phase is Phase.BET:
        return state.betting.legal_moves()
    return (Reroll(None), Reroll(0), Reroll(1)) if state.phase is Phase.REROLL else ()


def chance(state: State, rng: Random) -> Move:
    match state.phase:
        case Phase.LOT:
            return DrawLot(rng.randrange(state.seats))
        case Phase.ROLL if any(state.dice):  # a Fresh Deal
            fresh = (rng.choice(CHAZWA_DIE), rng.choice(CHAZWA_DIE))
            return RollDice(with_seat(state.dice, PLAYER, fresh))
        case Phase.ROLL:
            rolls = {seat: (rng.choice(CHAZWA_DIE), rng.choice(CHAZWA_DIE)) for seat in state.alive}
            return RollDice(tuple(map(rolls.get, range(state.seats))))
        case Phase.LAND:
            return Land(rng.choice(CHAZWA_DIE))
        case Phase.THROW:
            return ThrowDie(rng.choice(list(Throw)))
    return Proceed()


def apply(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    if not (move in legal_moves(state) if actor(state) is not None else _could_befall(state, move)):
        raise IllegalMoveError(f"{move} is not allowed in the {state.phase.name} phase.")
    state, event = steps.take(state, move)
    if event is None:
        return state, ()
    return replace(state, history=state.history.after(event)), (event,)


def _could_befall(state: State, move: Move) -> bool:
    match state.phase, move:
        case Phase.LOT, DrawLot(hintaron):
            return hintaron in state.alive
        case Phase.ROLL, RollDice(dice):
            rolled = [len(pair or ()) for pair in dice]
            kept = not any(state.dice) or dice[1:] == state.dice[1:]
            return kept and rolled == [
                2 if seat in state.alive else 0 for seat in range(state.seats)
            ]
        case (Phase.LAND, Land(Face())) | (Phase.THROW, ThrowDie(Throw())):
            return True
        case Phase.LOT | Phase.ROLL | Phase.LAND | Phase.THROW | Phase.OVER, _:
            return False
    return move == Proceed()
