"""Tells at the Circuit's early tables, and the hints that read them."""

from random import Random

import pytest

from kiosk.cabinet.play.circuit import Run
from kiosk.cabinet.play.match import Match
from kiosk.games.betting import Call, Check, Fold, Raise
from kiosk.games.hintaro.circuit import CIRCUIT
from kiosk.games.hintaro.game import HINTARO
from kiosk.games.hintaro.hints import Why
from kiosk.games.hintaro.judgement import Judgement
from kiosk.games.hintaro.moves import DrawLot, RollDice
from kiosk.games.protocol import Difficulty
from kiosk.games.seats import Proceed
from kiosk.games.tells import Tell
from tests.games.tables import HintaroTable, dice


def facing_a_bet(mine, *, shown):
    """The player's view at the first table, once N0-P3 has bet with or without its tell."""
    match = Match(Run("hintaro").setup(), Random(0))
    for move in (DrawLot(0), Proceed(), RollDice((dice(mine), dice("K T"))), Raise(2), Tell(shown)):
        match.play(move)
    return match.view(0)


@pytest.mark.parametrize(("held", "poor"), [("- -", True), ("K T", True), ("KK -", False)])
def test_a_tell_is_drawn_from_whether_the_dice_are_poor(held, poor):
    table = HintaroTable(10, 10)
    table.roll(held, "T T")
    assert [CIRCUIT.is_weak(table.view(0), move) for move in (Check(), Raise(1))] == [poor] * 2


def test_a_fold_a_second_wager_and_a_reroll_carry_no_tell():
    table = HintaroTable(10, 10)
    table.roll("- -", "T T")
    assert CIRCUIT.is_weak(table.view(0), Fold()) is None
    table.play(Check(), Raise(2))
    assert CIRCUIT.is_weak(table.view(0), Call()) is None
    table.play(Call())
    assert CIRCUIT.is_weak(table.view(0), table.legal[0]) is None


def test_a_hint_reads_the_tell_and_says_so():
    twitched, still = (HINTARO.hint(facing_a_bet("- -", shown=shown)) for shown in (True, False))
    assert twitched.move != Fold()
    assert (twitched.reason, still.reason) == (Why.ONE_TELL, Why.KEPT_STILL)


def test_a_tell_raises_the_share_that_a_hand_expects():
    views = [facing_a_bet("K -", shown=shown) for shown in (True, False)]
    read = [Judgement(view, reads_bets=False, reads_tells=True).pot_share() for view in views]
    assert read[0] > Judgement(views[0], reads_bets=False).pot_share() > read[1]


def test_droids_do_not_read_tells():
    droid = HINTARO.players["ID-10T"](Difficulty.HARD)
    assert len({droid(facing_a_bet("K -", shown=shown), Random(0)) for shown in (True, False)}) == 1
