"""Each badge is earned by what its words say, and not by its nearest miss."""

from dataclasses import replace
from random import Random

import pytest

from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.results import Result, Standings
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.cabinet.regulars.outings import outing
from kiosk.games.badges import Badge
from kiosk.games.protocol import Difficulty
from kiosk.games.registry import GAMES
from kiosk.games.rianza import events
from kiosk.games.rianza.tiles import Verdict
from kiosk.games.rooms import FORKS
from kiosk.ui.shell.gallery_endings import played_out, run_at

HINTARO, RIANZA = GAMES["hintaro"], GAMES["rianza"]


def earned(setup, *, hinted=False, chance=None, **more):
    match = played_out(setup, won=True)
    if chance is not None:
        [review] = match.review([0]).values()
        choice = next(each for each in review.choices if each.worst_chance < each.best_chance)
        choices = (choice._replace(chance=chance, best_chance=chance, worst_chance=0),) * 10
        more["reviews"] = {0: replace(review, choices=choices)}
    result = Result(setup, match.view(None), Standings(), **more)
    return outing(result, match.view(match.winner), hinted=hinted).badges


def table(humans, droids, level=Difficulty.NORMAL):
    return Setup(HINTARO, HINTARO.rules(), seat_table(humans, droids), level)


@pytest.mark.parametrize(
    ("badge", "setup", "miss"),
    [
        (Badge.FULL_TABLE, table(1, 4), table(1, 3)),
        (Badge.GIANT_KILLER, table(1, 1, Difficulty.MASTER), table(1, 1, Difficulty.HARD)),
        (Badge.TOP_DOG, table(2, 0).after(0).after(0).after(1).after(1), table(2, 0).after(0)),
    ],
)
def test_a_win_at_the_right_table(badge, setup, miss):
    assert (badge in earned(setup), badge in earned(miss)) == (True, False)


def test_the_reviews_badges():
    both = {Badge.SHARP, Badge.LONG_ODDS}
    assert earned(table(1, 1), chance=0.09) & both == both
    assert earned(table(1, 1), chance=0.11, hinted=True) & both == set()


def test_the_circuits_badges():
    def after(before, run):
        circuits = {Badge.BACK_DOOR, Badge.DAREDEVIL, Badge.HOUSE_BREAKER}
        return earned(table(1, 1), run=run, run_before=before) & circuits

    front, back, last = run_at("hintaro", 2), replace(run_at("hintaro", 1), back_rooms=(2,)), 4
    daring = replace(run_at("hintaro", 3), back_rooms=tuple(FORKS))
    cleared = run_at("hintaro", last + 1)
    assert after(front, run_at("hintaro", 3)) == set()
    assert after(back, front) == {Badge.BACK_DOOR}
    assert after(daring, replace(daring, tables_won=last)) == {Badge.BACK_DOOR, Badge.DAREDEVIL}
    assert after(run_at("hintaro", last), cleared) == {Badge.HOUSE_BREAKER}
    assert after(run_at("hintaro", last), replace(cleared, continues=1)) == set()


def test_catching_bluffs_and_taking_every_credit():
    seen = set()
    for seed in range(12):
        setup = Setup(RIANZA, RIANZA.rules(wagering=seed > 5, hand_size=14), seat_table(2, 0))
        match, rng = Match(setup, Random(1)), Random(seed)
        while match.winner is None:
            human = match.awaits_human
            match.play(rng.choice(match.view(match.actor).moves) if human else match.next_move())
        end = match.view(match.winner)
        shown = [event for event in end.history if isinstance(event, events.Challenged)]
        caught = sum((e.challenger, e.verdict) == (end.seat, Verdict.BLUFF) for e in shown)
        expected = {Badge.BLOODHOUND: caught >= 3, Badge.CLEANED_OUT: min(end.tiles_left) > 0}
        assert {badge: badge in RIANZA.badges(end) for badge in expected} == expected
        seen |= set(expected.items())
    assert len(seen) == 4
