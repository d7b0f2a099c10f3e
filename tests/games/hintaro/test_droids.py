"""Moments at which a droid, and the hint, must know what to do in Hintaro."""

from random import Random

import pytest

from kiosk.games.betting import Action, Call, Check, Fold, Raise, Wagered
from kiosk.games.cast import Droid
from kiosk.games.hintaro.dice import Throw
from kiosk.games.hintaro.events import RoundBegan
from kiosk.games.hintaro.game import HINTARO
from kiosk.games.hintaro.moves import Reroll
from kiosk.games.hintaro.reading import Reading
from kiosk.games.hintaro.scoring import Skill
from kiosk.games.protocol import Difficulty, Feat
from tests.games.tables import HintaroTable


def choices(table):
    """Everything that the hint, or any Hard droid, would do now."""
    view = table.view(table.actor)
    droids = [HINTARO.players[name](Difficulty.HARD) for name in Droid]
    return {HINTARO.hint(view).move} | {droid(view, Random(0)) for droid in droids}


@pytest.mark.parametrize(("mine", "die"), [("KK -", None), ("KK T", 1), ("- TK", 0)])
def test_the_best_reroll(mine, die):
    table = HintaroTable(20, 20)
    table.roll(mine, "- -")
    table.play(Check(), Check())
    assert choices(table) == {Reroll(die)}


@pytest.mark.parametrize(("mine", "move"), [("KK KK", Call()), ("- -", Fold())])
def test_an_all_in_is_called_with_good_dice_only(mine, move):
    table = HintaroTable(20, 20, 20)
    table.roll("- -", "- -", mine)
    table.play(Raise(18), Fold())
    assert choices(table) == {move}


def test_open_dice_are_looked_at():
    answers = []
    for theirs in ("- -", "KK KK"):
        table = HintaroTable(20, 20, 20, open_dice=True)
        table.roll(theirs, "- -", "K K")
        table.play(Raise(18), Fold())
        answers.append(choices(table))
    assert answers == [{Call()}, {Fold()}]


def test_a_bet_means_less_from_a_seat_that_always_bets():
    bet, check = (
        [RoundBegan(1, 1), Wagered(0, a, 1, 1, False)] for a in (Action.BET, Action.CHECK)
    )
    assert Reading(check * 8 + bet).span(0)[1] < 0.25 < 0.85 < Reading(bet * 9).span(0)[1]


@pytest.mark.parametrize(
    ("name", "mine", "move"),
    [("shover", "- -", Raise(18)), ("value", "KK -", Raise(18)), ("value", "- -", Check())],
)
def test_a_yardsticks_opening_bet(name, mine, move):
    table = HintaroTable(20, 20)
    table.roll(mine, "- -")
    assert HINTARO.players[name](Difficulty.EASY)(table.view(0), Random(0)) == move


def test_a_score_counts_the_rank_that_won_a_pot():
    table = HintaroTable(2, 2)
    table.roll("TK TK", "KK -")
    table.keep_and_throw(Throw.BLANK)
    feats = [HINTARO.feats(table.view(seat), [1 - seat]) for seat in (0, 1)]
    assert feats == [[Feat(Skill.WINNING_HANDS, 220)], []]
