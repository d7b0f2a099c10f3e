"""The review: it agrees with the hints, knows no more than its seat did, and is fair about luck."""

from collections import Counter
from random import Random

import pytest

from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Seat, Setup
from kiosk.cabinet.play.simulated_reviews import Audit
from kiosk.cabinet.play.simulation import play_games
from kiosk.games.hintaro.dice import CHAZWA_DIE, Throw
from kiosk.games.hintaro.moves import Land, ThrowDie
from kiosk.games.registry import GAMES
from kiosk.games.review import Fortune, Kind, Play
from kiosk.games.rianza.moves import RollDice
from kiosk.narration.awards import awards
from kiosk.narration.narrator import narrator_for
from kiosk.narration.review import debrief

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def table(game, *names):
    return Setup(game, game.rules(), tuple(map(Seat, names)))


def reviews_of(game, player, *rivals, games=8):
    for outcome in play_games(table(game, player, *rivals), games, seed=3):
        seat = outcome.order.index(0)
        yield outcome.match, outcome.match.review([seat])[seat]


def test_following_the_hint_is_never_a_mistake(game):
    for match, review in reviews_of(game, "hinted", "4Q-2", "L3-37", games=4):
        assert all(choice.move == choice.best for choice in review.choices)
        assert (review.cost, review.accuracy, review.moment(Kind.COSTLIEST)) == (0, 100, None)
        told = debrief(game, review, narrator_for(match.setup, review.seat))
        assert "cost you" not in told.sentence


def test_every_legal_answer_has_a_chance(game):
    match = Match(table(game, "random", "random", "ID-10T"), Random(1))
    while match.winner is None:
        if match.actor is not None:
            values = game.values(view := match.view(match.actor))
            assert Counter(values.keys()) == Counter(view.moves)
            assert all(0 <= chance <= 1 for chance in values.values())
        match.play(match.next_move())


def test_luck_is_nothing_on_average_over_all_that_could_fall(game):
    could_fall = {
        RollDice: [RollDice((a, b)) for a in range(1, 7) for b in range(1, 7)],
        Land: [Land(face) for face in CHAZWA_DIE],
        ThrowDie: [ThrowDie(throw) for throw in Throw],
    }
    (outcome,) = play_games(table(game, "casual", "casual", "casual"), 1, seed=2)
    state, largest = game.start(game.rules(), 3), 0
    for move in outcome.match.moves[:120]:
        lucks = [game.luck(state, each) for each in could_fall.get(type(move), ())]
        for by_seat in zip(*lucks, strict=True):
            assert sum(by_seat) == pytest.approx(0, abs=1e-9)
            largest = max(largest, *by_seat)
        state, _ = game.apply(state, move)
    assert largest > 0.03


def test_luck_is_blamed_only_where_the_play_was_good(game):
    reviews = [review for _, review in reviews_of(game, "random", "ID-10T", games=12)]
    poorly_lost = [r for r in reviews if not r.won and r.play in (Play.FAIR, Play.POOR)]
    assert any(review.luck < -0.15 for review in poorly_lost)
    assert {review.fortune for review in poorly_lost} == {Fortune.EVEN}


def test_a_stand_in_s_moves_are_left_out(game):
    match, review = next(r for r in reviews_of(game, "random", "ID-10T") if r[1].cost > 0.1)
    numbers = {choice.number for choice in review.choices}
    excused = match.review([review.seat], numbers)[review.seat]
    assert (excused.cost, excused.accuracy, excused.moments) == (0, None, ())


def test_the_costliest_moment_names_the_hint_and_two_different_answers(game):
    found = 0
    for match, review in reviews_of(game, "random", "ID-10T"):
        if moment := review.moment(Kind.COSTLIEST):
            assert review.choices[moment.at].best == game.hint(moment.views[review.seat]).move
            told = debrief(game, review, narrator_for(match.setup, review.seat))
            did, better = next(h for h in told.highlights if h.kind is Kind.COSTLIEST).options
            assert did.label != better.label and did.chance != better.chance
            found += 1
    assert found > 3


def test_better_play_is_more_accurate_and_every_decision_is_binned(game):
    audit, setup = Audit(seed=0), table(game, "hinted", "casual", "random")
    outcomes = list(audit.watch(play_games(setup, 8, seed=0)))
    hinted, casual, random = (audit.of(place).accuracy for place in range(3))
    assert hinted > casual + 5 > random + 10
    decisions = sum(len(r.choices) for o in outcomes for r in o.match.review(range(3)).values())
    assert sum(each.count for each in audit.calibration()) == decisions


def test_an_award_goes_to_the_one_friend_who_earned_it(game):
    for outcome in play_games(table(game, "hinted", "random", "random"), 3, seed=1):
        reviews = outcome.match.review(range(3))
        given = awards(reviews, narrator_for(outcome.match.setup))
        holders = {award.title: seat for seat, won in given.items() for award in won}
        assert len(holders) == sum(map(len, given.values())) > 0
        if "WORST LUCK" in holders:
            assert holders["WORST LUCK"] == min(reviews, key=lambda seat: reviews[seat].luck)
