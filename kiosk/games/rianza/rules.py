"""Who may do what in Rianza, and the chances that the table takes."""

from dataclasses import replace
from itertools import combinations
from random import Random

from kiosk.games.protocol import Event, IllegalMoveError, Move
from kiosk.games.rianza import steps
from kiosk.games.rianza.moves import Challenge, Claim, Deal, Draw, LetGo, RollDice
from kiosk.games.rianza.state import Phase, State
from kiosk.games.rianza.tiles import ALL_TILES, DIE_FACES, WILD, Tiles
from kiosk.games.seats import Proceed, with_seat
from kiosk.games.terms import PLAYER


def actor(state: State) -> int | None:
    if state.betting and state.phase is Phase.WAGER:
        return state.betting.actor
    return state.queue[0] if state.phase in (Phase.CLAIM, Phase.CHALLENGE) else None


def legal_moves(state: State) -> tuple[Move, ...]:
    if state.phase is Phase.CLAIM:
        hand = state.hands[state.queue[0]]
        return tuple(Claim(tiles) for size in (0, 1, 2) for tiles in combinations(hand, size))
    if state.betting and state.phase is Phase.WAGER:
        return state.betting.legal_moves()
    return (Challenge(), LetGo()) if state.phase is Phase.CHALLENGE else ()


def chance(state: State, rng: Random) -> Move:
    match state.phase:
        case Phase.DEAL if hand := state.hands[PLAYER]:  # a Fresh Deal
            pool = rng.sample(spare := hand + state.boneyard, len(spare))
            wilds = [tile for tile in pool if tile.s == WILD][: steps.FAIR_WILDS]
            fresh = (*wilds, *(tile for tile in pool if tile not in wilds))[: len(hand)]
            return Deal(with_seat(state.hands, PLAYER, fresh), state.roller)
        case Phase.DEAL:
            size = state.rules.dealt(state.seats)
            tiles = rng.sample(ALL_TILES, size * state.seats)
            hands = tuple(tuple(tiles[seat :: state.seats]) for seat in range(state.seats))
            # The seat matters a great deal, so the first roller is drawn by lot.
            return Deal(hands, roller=rng.randrange(state.seats))
        case Phase.ROLL:
            return RollDice((rng.choice(DIE_FACES), rng.choice(DIE_FACES)))
        case Phase.TRANSFER:
            return Draw(tuple(rng.sample(*owed(state))))
    return Proceed()


def apply(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    if not (move in legal_moves(state) if actor(state) is not None else _could_befall(state, move)):
        raise IllegalMoveError(f"{move} is not allowed in the {state.phase.name} phase.")
    state, event = steps.take(state, move)
    return replace(state, history=state.history.after(event)), (event,)


def owed(state: State) -> tuple[Tiles, int]:
    """The hand that random tiles come from, and how many: the claim's size, or all there are."""
    assert state.showdown
    hand = state.hands[state.showdown.giver]
    return hand, min(len(state.showdown.tiles), len(hand))


def _could_befall(state: State, move: Move) -> bool:
    match state.phase, move:
        case Phase.DEAL, Deal(hands, roller):
            size = state.rules.dealt(state.seats)
            even = [len(hand) for hand in hands] == [size] * state.seats
            distinct = len(set().union(*hands)) == size * state.seats
            kept = not any(state.hands) or (hands[1:], roller) == (state.hands[1:], state.roller)
            return even and distinct and kept and roller in range(state.seats)
        case Phase.ROLL, RollDice(roll):
            return len(roll) == 2 and all(die in DIE_FACES for die in roll)
        case Phase.TRANSFER, Draw(tiles):
            hand, count = owed(state)
            return len(tiles) == len(set(tiles) & set(hand)) == count
        case Phase.DEAL | Phase.ROLL | Phase.TRANSFER | Phase.OVER, _:
            return False
    return move == Proceed()
