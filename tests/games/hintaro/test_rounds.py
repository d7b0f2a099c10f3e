"""Hintaro's rulings on betting, rerolling, the pot and elimination."""

from random import Random

import pytest

from kiosk.games.betting import Anted, Call, Check, Fold, Raise, Wagered
from kiosk.games.hintaro import Rank, events
from kiosk.games.hintaro.dice import Face, Throw
from kiosk.games.hintaro.game import HINTARO
from kiosk.games.hintaro.moves import Land, Reroll
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.variants import Rules
from tests.games.tables import HintaroTable, dice

NOTHING, PAIR, BEST = "- -", "KK -", "TK TK"


def rolled(*hands, credits=None, **rules):
    table = HintaroTable(*credits or [20] * len(hands), **rules)
    table.roll(*hands)
    return table


def check_and_throw(table, throw=Throw.BLANK):
    while table.phase is Phase.BET:
        table.play(Check())
    table.keep_and_throw(throw)


def test_the_default_stakes_are_20_credits_and_an_ante_of_2():
    assert (HINTARO.start(Rules(), 2).credits, HintaroTable(20, 20).pot) == ((20, 20), 4)


@pytest.mark.parametrize("stakes", [{"starting_credits": 15}, {"ante": 3}, {"max_bet": 0}])
def test_other_stakes_are_refused(stakes):
    with pytest.raises(ValueError, match=next(iter(stakes))):
        Rules(**stakes)


def test_the_first_hintaron_is_drawn_by_lot():
    state = HINTARO.start(Rules(), 4)
    assert {HINTARO.chance(state, Random(seed)).hintaron for seed in range(40)} == {0, 1, 2, 3}


def test_the_hintaron_passes_left_and_skips_those_who_are_out():
    table = rolled(NOTHING, PAIR, NOTHING, credits=(2, 20, 20))
    check_and_throw(table)
    table.roll("", PAIR, PAIR)
    assert (table.hintaron, table.actor) == (1, 2)


def test_the_ante_doubles_under_the_house_rule():
    table = HintaroTable(20, 20, ante=1, ante_doubles_every=2)
    for _ in range(5):
        table.roll(PAIR, PAIR)
        check_and_throw(table)
    assert [ante.paid[0] for ante in table.seen(Anted)] == [1, 1, 2, 2, 4]


def test_betting_is_one_open_pass_from_the_hintarons_left_then_call_or_fold():
    table = rolled(PAIR, PAIR, PAIR)
    assert table.legal == (Check(), *map(Raise, range(1, 19)), Fold())
    table.play(Check(), Raise(2), Raise(5))
    assert table.legal == (Call(), Fold())
    table.play(Fold(), Call())
    assert [wager.seat for wager in table.seen(Wagered)] == [0, 1, 2, 0, 1]
    assert (table.phase, table.pot) == (Phase.REROLL, 16)


def test_max_bet_is_in_antes():
    assert rolled(PAIR, PAIR, max_bet=3).legal[-2] == Raise(6)


def test_what_the_highest_payer_put_in_above_everyone_else_comes_back():
    table = rolled(PAIR, PAIR, credits=(20, 7))
    table.play(Raise(18), Call())
    assert (table.seen(events.Refunded), table.credits) == ([events.Refunded(0, 13)], (13, 0))


def test_a_short_ante_is_all_in_and_can_win_the_whole_pot():
    table = rolled(BEST, PAIR, PAIR, credits=(1, 20, 20))
    table.play(Raise(10), Call())
    table.keep_and_throw(Throw.BLANK)
    assert table.credits == (25, 8, 8)


def test_rerolls_go_in_betting_order_with_all_in_players_and_without_those_who_folded():
    table = rolled(PAIR, PAIR, PAIR, credits=(20, 20, 2))
    table.play(Raise(1), Fold())
    table.keep_and_throw(Throw.BLANK)
    assert table.seen(events.Kept) == [events.Kept(0), events.Kept(2)]


def test_a_reroll_is_of_one_die_and_binding():
    table = rolled(PAIR, PAIR)
    table.play(Check(), Check(), Reroll(0), Land(Face.BLANK))
    assert (table.view(0).dice[0], table.actor) == (dice(NOTHING), 1)


def test_dice_are_hidden_until_just_before_the_throw_but_a_reroll_is_public():
    table = rolled(PAIR, BEST)
    table.play(Check(), Check(), Reroll(1), Land(Face.KULRO))
    assert table.view(1).dice == (None, dice(BEST))
    assert table.seen(events.Rerolled, 1) == [events.Rerolled(0, None, None, open=False)]
    table.play(Reroll(None))
    assert (table.dice, table.phase) == ((dice("KK K"), dice(BEST)), Phase.THROW)


def test_open_dice_are_seen_by_all():
    assert rolled(PAIR, BEST, open_dice=True).dice == (dice(PAIR), dice(BEST))


def test_when_all_the_others_fold_the_last_takes_the_pot_unseen_and_without_a_rank():
    table = rolled(PAIR, BEST, NOTHING)
    table.play(Fold(), Fold())
    assert (table.credits, table.dice) == ((18, 18, 24), (None, None, None))


def test_the_best_rank_after_the_throw_wins():
    table = rolled(BEST, "KK K", "T TK")
    check_and_throw(table, Throw.TARO)
    assert table.seen(events.PotWon) == [events.PotWon(((2, 6),), Rank.TUKAR_TUKAR)]


def test_folded_dice_cannot_win():
    table = rolled(BEST, PAIR, NOTHING)
    table.play(Fold())
    check_and_throw(table)
    assert table.credits == (18, 24, 18)


@pytest.mark.parametrize(("matching", "credits"), [("exact", 18), ("at_least", 22)])
def test_spare_pips_spoil_a_hand_unless_the_house_ignores_them(matching, credits):
    table = rolled("KK K", NOTHING, matching=matching)
    check_and_throw(table)
    assert table.credits[0] == credits


def test_a_tie_splits_the_pot_with_odd_credits_going_from_the_hintarons_left():
    table = rolled(*[PAIR] * 5, ante=1)
    check_and_throw(table)
    table.roll(PAIR, NOTHING, PAIR, NOTHING, PAIR)
    check_and_throw(table)
    assert (table.hintaron, table.history[-1].shares) == (0, ((2, 2), (4, 2), (0, 1)))


def test_if_nobody_ranks_the_pot_carries():
    table = rolled(NOTHING, NOTHING)
    check_and_throw(table)
    table.next_round()
    assert (table.credits, table.pot) == ((16, 16), 8)


def test_a_player_at_zero_is_out_even_if_the_pot_carries():
    table = rolled(NOTHING, NOTHING, NOTHING, credits=(20, 2, 20))
    check_and_throw(table)
    assert (table.alive, table.pot, table.winner) == ((0, 2), 6, None)


def test_a_sole_survivor_takes_a_carried_pot():
    table = rolled(NOTHING, NOTHING, credits=(20, 2))
    check_and_throw(table)
    assert (table.history[-1], table.credits) == (events.Won(0, pot=4), (22, 0))


def test_if_everyone_would_be_out_they_play_on_for_the_pot():
    table = rolled(NOTHING, NOTHING)
    table.play(Raise(18), Call())
    table.keep_and_throw(Throw.HIN)
    assert (table.alive, table.credits) == ((0, 1), (0, 0))
    table.roll(NOTHING, PAIR)
    table.keep_and_throw(Throw.HIN)
    assert (table.winner, table.credits) == (1, (0, 40))
