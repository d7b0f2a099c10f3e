"""What each legal move does to a game of Rianza, in the order that a round is played."""

from dataclasses import replace

from kiosk.games.betting import Action, Anted, Betting
from kiosk.games.protocol import Event, Move
from kiosk.games.rianza import events
from kiosk.games.rianza.moves import Challenge, Claim, Deal, Draw, LetGo, RollDice
from kiosk.games.rianza.state import Phase, Standing, State, Unchallenged
from kiosk.games.rianza.tiles import ALL_TILES, WILD, Roll, Tiles, Verdict, judge
from kiosk.games.seats import Proceed, clockwise, plus, with_seat
from kiosk.games.terms import PLAYER

Step = tuple[State, Event]
FAIR_WILDS = 3  # a hand with fewer is a poor one, to a Fresh Deal


def take(state: State, move: Move) -> Step:
    match move:
        case Deal(hands, roller):
            return _deal(state, hands, roller)
        case RollDice(roll):
            return _roll(state, roll)
        case Claim(tiles):
            return _claim(state, tiles)
        case Challenge():
            return _challenge(state)
        case LetGo():
            return _let_go(state)
        case Draw(tiles):
            return _transfer(state, tiles)
        case Proceed():
            return _FORCED[state.phase](state)
    return _wager(state, move)


def _deal(state: State, hands: tuple[Tiles, ...], roller: int) -> Step:
    hands = tuple(tuple(sorted(hand)) for hand in hands)
    boneyard = _without(ALL_TILES, sum(hands, ()))
    poor = sum(tile.s == WILD for tile in hands[PLAYER]) < FAIR_WILDS
    again = poor and state.terms.redeals and not any(state.hands)
    phase = Phase.DEAL if again else Phase.NEW_ROUND
    state = replace(state, hands=hands, boneyard=boneyard, roller=roller, phase=phase)
    return state, events.Dealt(hands, roller)


def _new_round(state: State) -> Step:
    state = replace(
        state,
        round=state.round + 1,
        roller=(state.roller + 1) % state.seats if state.round else state.roller,
        roll=None,
        betting=None,
        standings=(Standing.WAITING,) * state.seats,
        phase=Phase.ANTE if state.rules.wagering else Phase.ROLL,
    )
    return state, events.RoundBegan(state.round, state.roller)


def _ante(state: State) -> Step:
    solvent = [seat for seat, credits in enumerate(state.credits) if credits]
    if len(solvent) == 1:
        return _win(state, solvent[0], decio=False)
    return _collect_antes(replace(state, phase=Phase.ROLL))


def _collect_antes(state: State) -> Step:
    paid = tuple(min(credits, 1) for credits in state.credits)
    credits = tuple(max(credits - 1, 0) for credits in state.credits)
    return replace(state, credits=credits, pot=state.pot + sum(paid)), Anted(paid)


def _roll(state: State, roll: Roll) -> Step:
    queue = clockwise(state.roller, state.seats)
    return replace(state, roll=roll, queue=queue, phase=Phase.CLAIM), events.Rolled(roll)


def _claim(state: State, tiles: Tiles) -> Step:
    seat = state.queue[0]
    state = _stand(state, seat, Standing.CLAIMED if tiles else Standing.NO_CLAIM, claim=tiles)
    hands = with_seat(state.hands, seat, _without(state.hands[seat], tiles))
    state = replace(state, hands=hands, queue=state.queue[1:])
    return state if state.queue else _open_betting(state), events.Claimed(seat, len(tiles), tiles)


def _open_betting(state: State) -> State:
    claimants = tuple(s for s in clockwise(state.roller + 1, state.seats) if state.claims[s])
    betting = Betting.begin(claimants, state.credits, state.rules.max_bet)
    if len(claimants) < 2 or betting.actor is None:
        return _next_claim(state)
    return replace(state, betting=betting, phase=Phase.WAGER)


def _wager(state: State, move: Move) -> Step:
    assert state.betting
    betting, event = state.betting.apply(move)
    state = replace(state, betting=betting, credits=betting.credits, pot=state.pot + event.paid)
    if event.action is Action.FOLD:
        state = _stand(
            _give(state, event.seat, state.claims[event.seat]), event.seat, Standing.FOLDED
        )
    return _next_claim(state) if betting.actor is None else state, event


def _next_claim(state: State) -> State:
    """Offer the next claim, clockwise from the roller, to all who claimed and did not fold."""
    claimant = next((s for s in clockwise(state.roller, state.seats) if state.claims[s]), None)
    state = replace(state, claimant=claimant, showdown=None)
    if claimant is None:
        return replace(state, phase=Phase.NEW_ROUND)
    in_play = (Standing.CLAIMED, Standing.RESOLVED)
    others = clockwise(claimant, state.seats)[1:]
    return _offer(state, tuple(seat for seat in others if state.standings[seat] in in_play))


def _offer(state: State, queue: tuple[int, ...]) -> State:
    return replace(state, queue=queue, phase=Phase.CHALLENGE if queue else Phase.DISCARD)


def _let_go(state: State) -> Step:
    assert state.claimant is not None
    return _offer(state, state.queue[1:]), events.Declined(state.queue[0], state.claimant)


def _discard(state: State) -> Step:
    assert state.claimant is not None and state.roll
    seat, tiles = state.claimant, state.claims[state.claimant]
    record = Unchallenged(state.round, seat, tiles, state.roll, judge(tiles, state.roll))
    state = replace(
        _stand(state, seat, Standing.RESOLVED),
        boneyard=state.boneyard + tiles,
        unchallenged=(*state.unchallenged, record),
    )
    return _decio_or(state, _next_claim(state)), events.Discarded(seat, len(tiles), tiles)


def _challenge(state: State) -> Step:
    assert state.claimant is not None and state.roll
    tiles = state.claims[state.claimant]
    showdown = events.Challenged(state.queue[0], state.claimant, tiles, judge(tiles, state.roll))
    return replace(state, showdown=showdown, queue=(), phase=Phase.TRANSFER), showdown


def _transfer(state: State, drawn: Tiles) -> Step:
    showdown = state.showdown
    assert showdown
    hands = with_seat(state.hands, showdown.giver, _without(state.hands[showdown.giver], drawn))
    state = _give(replace(state, hands=hands), showdown.taker, drawn + showdown.tiles)
    state = _stand(state, showdown.claimant, Standing.RESOLVED)
    event = events.Transferred(showdown, len(drawn), drawn)
    if showdown.verdict is Verdict.FULL_MATCH and state.rules.wagering:
        return replace(state, phase=Phase.PAYOUT), event
    return _decio_or(state, _next_claim(state)), event


def _pay_out(state: State) -> Step:
    assert state.claimant is not None
    event = events.PotWon(state.claimant, state.pot)
    state = replace(state, credits=plus(state.credits, event.seat, state.pot), pot=0)
    return _decio_or(state, replace(state, phase=Phase.RE_ANTE)), event


def _re_ante(state: State) -> Step:
    return _collect_antes(_next_claim(state))


def _decio_or(state: State, otherwise: State) -> State:
    return replace(state, phase=Phase.DECIO) if _empty_handed(state) else otherwise


def _empty_handed(state: State) -> list[int]:
    return [seat for seat in range(state.seats) if not state.tiles_left(seat)]


def _decio(state: State) -> Step:
    return _win(state, _empty_handed(state)[0], decio=True)


def _win(state: State, seat: int, *, decio: bool) -> Step:
    event = events.Won(seat, state.pot, decio)
    credits = plus(state.credits, seat, state.pot)
    over = replace(state, phase=Phase.OVER, winner=seat, claimant=None, showdown=None)
    return replace(over, credits=credits, pot=0), event


def _stand(state: State, seat: int, standing: Standing, claim: Tiles = ()) -> State:
    standings = with_seat(state.standings, seat, standing)
    return replace(state, standings=standings, claims=with_seat(state.claims, seat, claim))


def _give(state: State, seat: int, tiles: Tiles) -> State:
    hand = tuple(sorted(state.hands[seat] + tiles))
    return replace(state, hands=with_seat(state.hands, seat, hand))


def _without(tiles: Tiles, gone: Tiles) -> Tiles:
    return tuple(tile for tile in tiles if tile not in gone)


_FORCED = {
    Phase.NEW_ROUND: _new_round,
    Phase.ANTE: _ante,
    Phase.DISCARD: _discard,
    Phase.PAYOUT: _pay_out,
    Phase.RE_ANTE: _re_ante,
    Phase.DECIO: _decio,
}
