"""Moments at which every droid, and the hint, must know what to do in Rianza."""

from random import Random

import pytest

from kiosk.games.betting import Call, Check, Fold, Raise
from kiosk.games.cast import Droid
from kiosk.games.protocol import Difficulty
from kiosk.games.rianza.game import RIANZA
from kiosk.games.rianza.hints import Why
from kiosk.games.rianza.moves import Challenge, Claim, LetGo
from kiosk.games.scoring import scorecard
from tests.games.tables import RianzaTable, tiles

HANDS = ("14 56 11 22 33", "24 35 12 13 16", "34 25 23 26 36")


def choices(table, levels=Difficulty):
    """Everything that the hint, or any droid at these levels, would do now."""
    view = table.view(table.actor)
    droids = [RIANZA.players[name](level) for name in Droid for level in levels]
    return {RIANZA.hint(view).move} | {d(view, Random(seed)) for d in droids for seed in range(5)}


def opening(seats, **table):
    table = RianzaTable(*HANDS[:seats], hand_size=5, **table)
    table.roll(4, 5)
    table.claim(*(hand[:5] for hand in HANDS[:seats]))
    return table


def endgame():
    """Tile-only, and each seat is down to one tile."""
    table = opening(2, wagering=False)
    table.play(LetGo(), LetGo())
    table.roll(1, 2)
    table.claim("12 13", "11 22")
    table.play(LetGo(), LetGo())
    table.roll(3, 6)
    return table


def test_folding_to_a_lone_all_in_wins_by_credit_elimination():
    table = opening(2)
    table.play(Raise(19))
    assert choices(table) == {Fold()}
    assert RIANZA.hint(table.view(0)).reason is Why.SAVES_ANTES


def test_nobody_calls_all_in_when_that_hands_the_game_to_one_who_folded():
    table = opening(3)
    table.play(Raise(19), Fold())
    assert choices(table) == {Fold()}


def test_a_rich_player_squeezes_a_poor_one():
    assert choices(opening(2, credits=(6, 20))) == {Raise(5)}


def test_a_poor_player_keeps_its_antes():
    assert choices(opening(2, credits=(4, 4)), list(Difficulty)[:3]) == {Check()}


def test_a_true_last_tile_is_claimed():
    assert choices(endgame()) == {Claim(tiles("33"))}


def test_a_hard_droid_never_lets_a_winning_claim_go():
    table = endgame()
    table.claim("33", "16")
    assert choices(table, [Difficulty.HARD]) == {Challenge()}


def test_the_hint_calls_a_small_bet_with_a_true_claim():
    table = opening(2)
    table.play(Raise(2))
    hint = RIANZA.hint(table.view(0))
    assert (hint.move, hint.reason) == (Call(), Why.KEEPS_CLAIM)


@pytest.mark.parametrize(
    ("name", "claim"), [("racer", "14 56"), ("shover", "14 56"), ("keeper", "11 22")]
)
def test_a_yardsticks_opening_claim(name, claim):
    table = RianzaTable(*HANDS, hand_size=5)
    table.roll(4, 5)
    assert RIANZA.players[name](Difficulty.EASY)(table.view(0), Random(0)) == Claim(tiles(claim))


def score(table, seat):
    return scorecard(RIANZA, table.view(seat), {1 - seat: Difficulty.EASY}).total


def test_a_score_counts_the_win_and_true_claims():
    table = endgame()
    table.claim("33", "16")
    table.play(LetGo())
    scores = [score(table, seat) for seat in (0, 1)]
    assert scores == [(100 + 1000 + 3 * 25) * 2, (100 + 2 * 25) * 2]


def test_a_bluff_scores_for_its_owner_or_for_whoever_catches_it():
    scores = []
    for answer in (LetGo(), Challenge()):
        table = RianzaTable("11 22 33", "14", wagering=False)
        table.roll(4, 5)
        table.claim("11", "14")
        table.play(answer, LetGo())
        scores.append([score(table, seat) for seat in (0, 1)])
    assert scores == [[(100 + 90) * 2, 1125 * 2], [100 * 2, (1125 + 120) * 2]]
