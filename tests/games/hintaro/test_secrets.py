"""Over random play, no seat learns of dice that are hidden from it."""

from itertools import takewhile

from hypothesis import given
from hypothesis import strategies as st

from kiosk.games.hintaro.dice import Face
from kiosk.games.hintaro.game import HINTARO
from kiosk.games.hintaro.moves import Land, Reroll, RollDice
from kiosk.games.hintaro.state import Phase
from kiosk.games.review import review
from tests.games.strategies import random_game, seeded

NEXT_FACE = dict(zip(Face, [*list(Face)[1:], Face.KULRO_KULRO], strict=True))


def disguised(state, move, seat):
    """The move with every die that is not this seat's changed."""
    match move:
        case RollDice(dice):
            changed = [pair and (NEXT_FACE[pair[0]], NEXT_FACE[pair[1]]) for pair in dice]
            return RollDice(tuple(dice[s] if s == seat else pair for s, pair in enumerate(changed)))
        case Reroll(int(die)) if state.queue[0] != seat:
            return Reroll(1 - die)
        case Land(face) if state.queue[0] != seat:
            return Land(NEXT_FACE[face])
    return move


@seeded(25)
@given(st.data())
def test_until_the_reveal_a_seat_sees_the_same_round_whatever_the_others_hold(data):
    *played, (end, _) = random_game(data, HINTARO, open_dice=False)
    seat = data.draw(st.sampled_from([*range(end.seats), None]))
    twin = played[0][0]
    for state, move in played:
        after, events = HINTARO.apply(state, move)
        if after.revealed:
            twin = after
            continue
        twin, twin_events = HINTARO.apply(twin, disguised(state, move, seat))
        assert HINTARO.view(twin, seat) == HINTARO.view(after, seat)
        assert [e.seen_by(seat) for e in twin_events] == [e.seen_by(seat) for e in events]


@seeded(15)
@given(st.data())
def test_what_the_others_hold_changes_no_cost_in_the_review(data):
    played = random_game(data, HINTARO, open_dice=False)
    hidden = list(takewhile(lambda step: step[0].phase is not Phase.REVEAL, played[:-1]))
    seat = data.draw(st.integers(0, played[0][0].seats - 1))
    told = [move for _, move in hidden], [disguised(state, move, seat) for state, move in hidden]
    real, other = (review(HINTARO, played[0][0], moves, [seat])[seat] for moves in told)
    assert (real.choices, real.accuracy) == (other.choices, other.accuracy)
