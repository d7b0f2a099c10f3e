"""What every game promises, checked over seeded random play under every house rule."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.cabinet.play.setup import seat_table
from kiosk.games.betting import Raise
from kiosk.games.cast import Droid
from kiosk.games.notation import read_move, write_move
from kiosk.games.protocol import MAX_SEATS, MIN_SEATS, Difficulty, IllegalMoveError
from kiosk.games.registry import GAMES
from kiosk.games.scoring import scorecard
from kiosk.games.seats import Proceed
from tests.games.strategies import random_game, seeded
from tests.games.tables import random_play

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


def decisions(game, played):
    actors = ((state, game.actor(state)) for state, _ in played)
    return [game.view(state, actor) for state, actor in actors if actor is not None]


@pytest.mark.parametrize("seats", [MIN_SEATS - 1, MAX_SEATS + 1])
def test_a_table_seats_two_to_five(game, seats):
    with pytest.raises(ValueError, match="2 to 5 seats"):
        game.start(game.rules(), seats)


@seeded(25)
@given(data=st.data())
def test_credits_are_conserved_and_never_owed(game, data):
    views = [game.view(state, None) for state, _ in random_game(data, game)]
    assert {sum(view.credits) + view.pot for view in views} == {sum(views[0].credits)}
    assert min(min(*view.credits, view.pot) for view in views) >= 0
    assert views[-1].pot == 0


@seeded(10)
@given(data=st.data())
def test_only_the_actor_is_offered_moves_and_each_is_accepted(game, data):
    for state, _ in random_game(data, game)[:80]:
        actor, legal = game.actor(state), game.legal_moves(state)
        assert bool(legal) == (actor is not None)
        for seat in (*range(state.seats), None):
            assert game.view(state, seat).moves == (legal if seat == actor else ())
        for move in legal:
            assert game.apply(state, move)[0] != state


@seeded(10)
@given(data=st.data())
def test_an_illegal_move_is_refused(game, data):
    played = random_game(data, game)[-80:]
    tried = {move for _, move in played if move} | {Raise(0), Raise(1000), Proceed()}
    for state, made in played:
        legal = game.legal_moves(state)
        for move in tried.difference(legal):
            if legal or type(move) is not type(made):  # another chance of that kind could befall
                with pytest.raises(IllegalMoveError):
                    game.apply(state, move)


@seeded(15)
@given(data=st.data())
def test_a_written_record_replays_to_the_same_end(game, data):
    *played, (end, _) = random_game(data, game)
    state = game.start(end.rules, end.seats)
    for text in [write_move(move) for _, move in played]:
        state, _ = game.apply(state, read_move(game, text))
    assert state == end


@pytest.mark.parametrize(
    "text", ["", "null", "[]", '{"Cheat": {}}', '{"Raise": {}}', '{"Raise": {"to": "all"}}']
)
def test_text_that_is_no_move_is_refused(game, text):
    with pytest.raises(ValueError):
        read_move(game, text)


@seeded(10)
@given(data=st.data())
def test_a_history_is_the_events_as_that_seat_saw_them(game, data):
    *played, (end, _) = random_game(data, game)
    events = [event for state, move in played for event in game.apply(state, move)[1]]
    for seat in (*range(end.seats), None):
        assert game.view(end, seat).history == tuple(event.seen_by(seat) for event in events)


@pytest.mark.parametrize("seats", range(MIN_SEATS, MAX_SEATS + 1))
def test_every_default_game_ends(game, seats):
    for seed in range(15):
        for state, _ in random_play(game, game.rules(), seats, seed):
            assert state.round < 300


@seeded(20)
@given(data=st.data())
def test_every_player_chooses_a_legal_move_and_keeps_no_state(game, data):
    level = data.draw(st.sampled_from(Difficulty))
    players = [seat(level) for seat in game.players.values()]
    views = decisions(game, random_game(data, game))
    for view in views[:: len(views) // 12 + 1]:
        for player in players:
            move = player(view, Random(1))
            assert move in view.moves
            assert move == player(view, Random(1))
            assert set(game.habits(view, move)) <= set(game.rates)


def test_the_droids_play_and_yardsticks_have_lower_case_names(game):
    assert {name for name in game.players if not name.islower()} == set(Droid)
    assert {seat.name for seat in seat_table(0, 4)} <= set(game.players)


@seeded(18)
@given(data=st.data())
def test_a_hint_is_a_legal_move_and_always_the_same(game, data):
    for view in decisions(game, random_game(data, game))[-50:]:
        hint = game.hint(view)
        assert hint.move in view.moves
        assert hint == game.hint(view)


@seeded(10)
@given(data=st.data())
def test_a_score_rewards_winning_and_difficulty_within_five_digits(game, data):
    end, _ = random_game(data, game)[-1]
    scores = [
        [
            scorecard(game, game.view(end, seat), dict.fromkeys(rivals, level)).total
            for level in Difficulty
        ]
        for seat in range(end.seats)
        for rivals in [set(range(end.seats)) - {seat}]
    ]
    for easy, normal, hard, master in scores:
        assert 0 < easy < normal < hard < master <= 99_999
    winner = scores.pop(game.winner(end))
    assert all(loser[0] < winner[0] for loser in scores)
