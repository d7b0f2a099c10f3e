"""The driver that runs a game for its seats."""

from random import Random

import pytest

from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Seat, Setup, seat_table
from kiosk.games.notation import write_move
from kiosk.games.protocol import Difficulty, IllegalMoveError
from kiosk.games.rianza.events import Dealt
from kiosk.games.rianza.game import RIANZA
from kiosk.games.rianza.moves import Challenge, Claim, Deal, RollDice
from kiosk.games.rianza.variants import Rules
from tests.games.tables import tiles

SETUP = Setup(RIANZA, Rules(wagering=False, hand_size=5), seat_table(1, 1), Difficulty.HARD)
HANDS = (tiles("14 56 11 22 33"), tiles("24 35 12 13 16"))


def scripted():
    return Match(
        SETUP, Random(0), {None: [Deal(HANDS, 1), RollDice((4, 5))], 1: [Claim(tiles("12"))]}
    )


def until_the_human(match):
    while match.winner is None and not match.awaits_human:
        match.play(match.next_move())
    return match


def finish(match):
    while until_the_human(match).winner is None:
        match.play(RIANZA.hint(match.view(0)).move)
    return match


def test_a_script_fixes_the_chances_and_a_droids_moves():
    match = until_the_human(scripted())
    assert (match.view(0).hand, match.view(0).roll) == (HANDS[0], (4, 5))
    assert match.view(1).claim == tiles("12")


def test_when_a_script_runs_out_the_table_and_the_droid_carry_on():
    assert finish(scripted()).view(None).round > 1


def test_a_scripted_chance_waits_for_its_moment():
    match = until_the_human(Match(SETUP, Random(0), {None: [RollDice((6, 6))]}))
    assert (type(match.moves[0]), match.view(0).roll) == (Deal, (6, 6))


def test_events_are_filtered_for_the_seat_that_asks():
    match = scripted()
    match.play(match.next_move())
    assert match.events(0) == (Dealt((HANDS[0], ()), 1),)
    assert match.events(None) == (Dealt(((), ()), 1),)


def test_an_illegal_move_is_not_recorded():
    match = until_the_human(scripted())
    before = (list(match.moves), match.view(0), match.events(0))
    with pytest.raises(IllegalMoveError):
        match.play(Challenge())
    assert (match.moves, match.view(0), match.events(0)) == before


def test_the_same_seed_plays_the_same_game():
    first, again, other = (finish(Match(SETUP, Random(seed))).moves for seed in (1, 1, 2))
    assert first == again != other


def test_a_game_resumes_from_its_record():
    match = until_the_human(scripted())
    setup = Setup.from_record("rianza", RIANZA.version, SETUP.to_record())
    resumed = Match.replay(setup, Random(9), map(write_move, match.moves))
    assert (setup, resumed.view(0)) == (SETUP, match.view(0))


def test_a_record_that_leads_nowhere_is_refused():
    with pytest.raises(ValueError, match="not allowed"):
        Match.replay(SETUP, Random(0), [write_move(Challenge())])


@pytest.mark.parametrize(
    ("name", "version", "damage", "message"),
    [
        ("sabacc", 1, {}, "does not play"),
        ("rianza", 0, {}, "version 0"),
        ("rianza", RIANZA.version, {"seats": [{}]}, "damaged"),
        ("rianza", RIANZA.version, {"seats": [{"name": "R2-D2"}]}, "R2-D2"),
        ("rianza", RIANZA.version, {"difficulty": "cruel"}, "cruel"),
    ],
)
def test_a_stored_setup_that_cannot_be_played_is_refused(name, version, damage, message):
    with pytest.raises(ValueError, match=message):
        Setup.from_record(name, version, SETUP.to_record() | damage)


def test_humans_sit_first_and_the_cautious_droid_last():
    assert [seat.name for seat in seat_table(1, 4)] == ["YOU", "ID-10T", "4Q-2", "L3-37", "N0-P3"]
    assert seat_table(2, 0) == (Seat("P1", human=True), Seat("P2", human=True))
