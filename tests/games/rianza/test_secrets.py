"""Over random play, no tile is lost, and no seat learns of one that is hidden from it."""

from hypothesis import given
from hypothesis import strategies as st

from kiosk.games.review import review
from kiosk.games.rianza.game import RIANZA
from kiosk.games.rianza.moves import Claim, Deal, Draw
from kiosk.games.rianza.tiles import ALL_TILES
from tests.games.strategies import random_game, seeded


@seeded(25)
@given(st.data())
def test_all_28_tiles_are_always_somewhere(data):
    for state, _ in random_game(data, RIANZA):
        assert tuple(sorted(sum(state.hands + state.claims, state.boneyard))) == ALL_TILES


def swapped(move, swap):
    def each(tiles):
        return tuple(swap.get(tile, tile) for tile in tiles)

    match move:
        case Deal(hands, roller):
            return Deal(tuple(map(each, hands)), roller)
        case Claim(tiles):
            return Claim(tuple(sorted(each(tiles))))
        case Draw(tiles):
            return Draw(each(tiles))
    return move


@seeded(40)
@given(st.data())
def test_a_seat_sees_the_same_game_when_the_tiles_it_never_saw_change_places(data):
    played = random_game(data, RIANZA)
    played = played[: data.draw(st.integers(2, len(played) - 1))]  # the recap tells all
    seat = data.draw(st.sampled_from([*range(played[0][0].seats), None]))
    seen = {tile for state, _ in played if seat is not None for tile in state.hands[seat]}
    seen |= {tile for state, _ in played if state.showdown for tile in state.showdown.tiles}
    hidden = [tile for tile in ALL_TILES if tile not in seen]
    swap = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))

    twin = played[0][0]
    for state, move in played[:-1]:
        state, events = RIANZA.apply(state, move)
        twin, twin_events = RIANZA.apply(twin, swapped(move, swap))
        assert RIANZA.view(twin, seat) == RIANZA.view(state, seat)
        assert [e.seen_by(seat) for e in twin_events] == [e.seen_by(seat) for e in events]
    if seat is not None:
        moves = [move for _, move in played[:-1]]
        told = (moves, [swapped(move, swap) for move in moves])
        real, other = (review(RIANZA, played[0][0], each, [seat])[seat] for each in told)
        assert (real.choices, real.accuracy) == (other.choices, other.accuracy)
