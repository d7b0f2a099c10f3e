"""A knockout's draw and heats, and a series' tally, through power cuts."""

from functools import partial
from random import Random

import pytest

from kiosk.cabinet.play.setup import Seat, Setup, seat_table
from kiosk.cabinet.regulars.knockout import Knockout
from kiosk.games.badges import Badge
from kiosk.games.registry import GAMES
from tests.cabinet.client import Client
from tests.cabinet.rig import DAY
from tests.cabinet.test_cards import make

QUICK = GAMES["hintaro"].rules(starting_credits=5, ante=5)


def drawn(count):
    entrants = tuple(Seat(f"N{n}", human=True) for n in range(count))
    return Knockout("", "hintaro", entrants).drawn(Random(1))


@pytest.mark.parametrize("count", range(4, 17))
def test_everyone_is_drawn_once_into_even_heats_of_two_to_four(count):
    knockout = drawn(count)
    sizes = {len(heat) for heat in knockout.heats}
    assert sorted(sum(knockout.heats, ())) == list(range(count))
    assert sizes <= {2, 3, 4} and max(sizes) - min(sizes) <= 1 and knockout.final in (2, 3, 4)


def test_three_names_are_too_few_and_seventeen_too_many():
    full = Knockout("", "hintaro", drawn(16).entrants)
    assert (drawn(3).heats, full.entering(Seat("LATE", human=True))) == ((), full)


def test_going_home_gives_a_walkover_which_coming_back_undoes():
    knockout = drawn(4)
    (first, second), (third, fourth) = knockout.heats
    walked = knockout.going_or_coming(first)
    assert (walked.winner(0), walked.up_next, walked.going_or_coming(first)) == (
        second,
        1,
        knockout,
    )
    played = walked.after(walked.table(QUICK), 1)
    assert (played.players(played.final), played.champion) == ((second, fourth), None)
    assert played.going_or_coming(fourth).champion == knockout.entrants[second]
    deserted = walked.going_or_coming(second).going_or_coming(third).going_or_coming(fourth)
    assert (deserted.is_over, deserted.champion) == (True, None)


def test_it_waits_through_other_games_and_power_cuts_and_ends_with_the_day(rig):
    player = Client(rig)
    player.office.knockouts.open("hintaro")
    for name in ("ANA", "BO", "CY", "DEE"):
        player.office.knockouts.amend(
            partial(Knockout.entering, seat=make(player.office, name).seat)
        )
    player.office.knockouts.draw()
    rig.pay(100, 50)
    player.buy(player.session.begin(Setup(GAMES["hintaro"], QUICK, seat_table(2, 0))))
    player.play_out()
    for heat in range(3):
        rig.cut_power()
        player = Client(rig)
        knockout = player.office.knockouts.tonight
        assert knockout.up_next == len(knockout.played) == heat
        assert player.buy(player.session.begin(knockout.table(QUICK)))
        player = player.after_power_cut()
        player.play_out()
    office = player.office
    crowned = [card.name for card in office.cards.recent(4) if Badge.KNOCKOUT in card.badges]
    assert crowned == [office.knockouts.tonight.champion.name]
    assert (rig.audit.total.plays_spent, rig.audit.plays_available) == (4, 0)
    rig.now += DAY
    assert office.knockouts.tonight is None


def test_a_series_keeps_its_tally_through_a_power_cut(rig):
    player, table = Client(rig, ""), Setup(GAMES["hintaro"], QUICK, seat_table(2, 1))
    player.buy(player.session.begin(table.after(2).after(0).after(2)))
    assert player.after_power_cut().session.live.setup.tally == (1, 0, 2)
