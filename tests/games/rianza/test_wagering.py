"""Rianza's rulings on antes, wagers, the pot and credit elimination."""

from kiosk.games.betting import Anted, Call, Check, Fold, Raise, Wagered
from kiosk.games.rianza import events
from kiosk.games.rianza.moves import Challenge, LetGo
from kiosk.games.rianza.state import Phase
from tests.games.tables import RianzaTable, tiles

HANDS = ("45 56 11 22 33", "24 35 12 13 16", "34 25 23 26 36")


def wagering(*claims, hands=HANDS, **table):
    """On a roll of 4+5, with seat 0's Full Match and two true tiles claimed."""
    table = RianzaTable(*hands, **table)
    table.roll(4, 5)
    table.claim(*claims or ("45", "24", "34"))
    return table


def test_everyone_starts_with_20_credits_and_antes_one():
    table = wagering()
    assert (table.credits, table.pot) == ((19, 19, 19), 3)


def test_only_claimants_wager_and_the_roller_acts_last():
    table = wagering("45", "", "34")
    table.play(Check(), Check())
    assert [wager.seat for wager in table.seen(Wagered)] == [2, 0]
    assert table.phase is Phase.CHALLENGE


def test_a_bet_runs_from_one_credit_to_all_the_player_has():
    assert wagering().legal == (Check(), *map(Raise, range(1, 20)), Fold())


def test_max_bet_is_the_most_a_player_may_wager_in_a_round():
    table = wagering(max_bet=5)
    table.play(Raise(3))
    assert table.legal == (Call(), Raise(4), Raise(5), Fold())
    table.play(Raise(5))
    assert table.legal == (Call(), Fold())


def test_the_second_pass_is_call_or_fold_for_those_who_owe():
    table = wagering()
    table.play(Raise(2), Raise(5), Call())
    assert (table.actor, table.legal) == (1, (Call(), Fold()))
    table.play(Call())
    assert (table.phase, table.credits, table.pot) == (Phase.CHALLENGE, (14, 14, 14), 18)


def test_folding_returns_the_claim_forfeits_the_wager_and_rules_out_challenging():
    table = wagering()
    table.play(Raise(2), Raise(5), Call(), Fold())
    assert (table.hand(1), table.credits[1]) == (tiles(HANDS[1]), 17)
    table.play(LetGo(), LetGo())
    assert [offer.seat for offer in table.seen(events.Declined)] == [2, 0]
    assert table.phase is Phase.NEW_ROUND


def test_when_the_others_have_folded_the_last_may_only_check_or_fold():
    table = wagering()
    table.play(Fold(), Fold())
    assert table.legal == (Check(), Fold())
    table.play(Check())
    assert (table.phase, table.tiles_left, table.pot) == (Phase.NEW_ROUND, (4, 5, 5), 3)


def test_if_everyone_folds_the_round_ends():
    table = wagering()
    table.play(Fold(), Fold(), Fold())
    assert (table.phase, table.tiles_left) == (Phase.NEW_ROUND, (5, 5, 5))


def test_a_short_stack_calls_all_in_and_nothing_is_refunded():
    table = wagering(credits=(20, 20, 4))
    table.play(Raise(10), Call(), Fold())
    assert (table.credits, table.pot) == ((19, 9, 0), 16)
    assert [wager.all_in for wager in table.seen(Wagered)] == [False, True, False]


def test_a_player_without_credits_skips_ante_and_wager_but_claims_and_challenges():
    table = wagering(credits=(20, 0, 20))
    table.play(Raise(2), Call())
    assert table.seen(Anted) == [Anted((1, 0, 1))]
    assert (table.actor, table.legal) == (1, (Challenge(), LetGo()))


def test_a_challenged_full_match_takes_the_whole_pot_and_those_with_credits_ante_twice():
    table = wagering(credits=(3, 20, 5))
    table.play(Raise(4), Call(), Call(), Challenge())
    assert table.seen(events.PotWon) == [events.PotWon(0, 13)]
    assert (table.credits, table.pot, table.tiles_left) == ((12, 14, 0), 2, (3, 7, 5))
    table.play(*[LetGo()] * 4)
    table.next_round()
    assert (table.credits, table.pot) == ((11, 13, 0), 4)


def test_neither_an_unchallenged_full_match_nor_a_plain_truth_wins_the_pot():
    table = wagering()
    table.play(Check(), Check(), Check(), LetGo(), LetGo(), Challenge())
    assert (table.credits, table.pot) == ((19, 19, 19), 3)


def test_a_full_match_that_ends_the_game_brings_no_new_ante():
    table = wagering("45", "24", hands=("45 11", HANDS[1]))
    table.play(Check(), Check(), Challenge())
    assert (table.winner, table.credits, len(table.seen(Anted))) == (0, (21, 19), 1)


def test_decio_takes_the_pot():
    table = wagering("14", "24", hands=("14", HANDS[1]))
    table.play(Raise(3), Call(), LetGo())
    assert (table.winner, table.credits, table.pot) == (0, (24, 16), 0)


def test_an_all_in_loses_the_game_at_the_next_ante_if_only_one_player_has_credits():
    table = wagering()
    table.play(Raise(19), Call(), Fold(), LetGo(), LetGo())
    assert table.winner is None
    table.next_round()
    assert table.history[-1] == events.Won(0, pot=41, decio=False)


def test_if_nobody_can_ante_the_game_plays_on_to_decio():
    table = wagering()
    table.play(Raise(19), Call(), Call(), *[LetGo()] * 6)
    table.roll(1, 2)
    table.claim("12", "23", "11")
    assert (table.winner, table.phase, table.pot) == (None, Phase.CHALLENGE, 60)
