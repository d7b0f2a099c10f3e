"""Master at a table of two. `scripts/measure_droids.py` makes the full figures."""

from random import Random

import pytest

from kiosk.cabinet.play.setup import Seat, Setup
from kiosk.cabinet.play.simulation import play_games, summarise
from kiosk.games.betting import Call, Raise
from kiosk.games.cast import Droid
from kiosk.games.protocol import Difficulty
from kiosk.games.rianza import events
from kiosk.games.rianza.game import RIANZA
from kiosk.games.rianza.master import duel
from kiosk.games.rianza.moves import Challenge
from tests.games.tables import RianzaTable, random_play

MASTER = RIANZA.players[Droid.CHAMPION](Difficulty.MASTER)
HANDS = ("45 56 11 22 33 01 66", "24 35 12 13 16 02 44")


def test_it_beats_hard():
    seats = (Seat("0N-YX"), Seat("ID-10T", level=Difficulty.HARD))
    setup = Setup(RIANZA, RIANZA.rules(), seats, Difficulty.MASTER)
    assert summarise(setup, play_games(setup, 200, seed=0)).rates[0]["win_rate"] > 0.56


@pytest.mark.parametrize(
    "rules", [{}, {"wagering": False}, {"max_bet": 3}, {"hand_size": 5}, {"hand_size": 14}]
)
def test_it_has_a_legal_move_wherever_wild_play_has_led(rules):
    steps = (s for seed in range(6) for s in random_play(RIANZA, RIANZA.rules(**rules), 2, seed))
    views = [RIANZA.view(state, RIANZA.actor(state)) for state, _ in steps]
    decisions = [view for view in views if view.moves][:150]
    assert len(decisions) > 50
    assert all(MASTER(view, Random(0)) in view.moves for view in decisions)


def test_a_rounds_plan_outlasts_the_payout_of_a_full_match():
    table = RianzaTable(*HANDS)
    table.roll(4, 5)
    duel._plan_for.cache_clear()
    MASTER(table.view(0), Random(0))
    table.claim("45", "24")
    table.play(Raise(19), Call(), Challenge())
    assert (table.seen(events.PotWon), table.actor) == ([events.PotWon(0, 40)], 0)
    assert MASTER(table.view(0), Random(0)) in table.legal
    assert duel._plan_for.cache_info().misses == 1
