"""Rianza's rulings on dealing, claiming, challenging and DECIO."""

from random import Random

import pytest

from kiosk.games.betting import Anted
from kiosk.games.protocol import IllegalMoveError
from kiosk.games.rianza import Verdict, events
from kiosk.games.rianza.game import RIANZA
from kiosk.games.rianza.moves import Challenge, Claim, Deal, Draw, LetGo, RollDice
from kiosk.games.rianza.state import Phase
from kiosk.games.rianza.variants import Rules
from tests.games.tables import RianzaTable, tiles

HANDS = ("14 56 11 22 33", "24 35 12 13 16", "34 25 23 26 36")


def race(*hands):
    """A tile-only game with 4+5 just rolled."""
    table = RianzaTable(*hands or HANDS, wagering=False)
    table.roll(4, 5)
    return table


@pytest.mark.parametrize(
    ("seats", "hand_size", "dealt"),
    [(2, None, 7), (3, None, 7), (4, None, 7), (5, None, 5), (2, 14, 14), (3, 14, 9), (4, 5, 5)],
)
def test_the_deal(seats, hand_size, dealt):
    state = RIANZA.start(Rules(hand_size=hand_size), seats)
    state, _ = RIANZA.apply(state, RIANZA.chance(state, Random(0)))
    view = RIANZA.view(state, None)
    assert (view.tiles_left, view.boneyard) == ((dealt,) * seats, 28 - dealt * seats)


def test_the_first_roller_is_drawn_by_lot():
    state = RIANZA.start(Rules(), 4)
    assert {RIANZA.chance(state, Random(seed)).roller for seed in range(40)} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("second", "roller"), [("24 35 12 13", 0), ("24 35 12 13 14", 0), (HANDS[1], 2)]
)
def test_a_misdeal_is_refused(second, roller):
    with pytest.raises(IllegalMoveError):
        RIANZA.apply(
            RIANZA.start(Rules(hand_size=5), 2), Deal((tiles(HANDS[0]), tiles(second)), roller)
        )


def test_the_dice_run_from_one_to_six():
    table = RianzaTable(*HANDS)
    table.next_round()
    with pytest.raises(IllegalMoveError):
        table.play(RollDice((0, 7)))


@pytest.mark.parametrize("claim", ["24", "11 22 33", "11 11"])
def test_a_claim_is_at_most_two_tiles_from_the_hand(claim):
    with pytest.raises(IllegalMoveError):
        race().play(Claim(tiles(claim)))


def test_the_roll_passes_clockwise_and_claims_start_with_the_roller():
    table = race()
    table.claim("", "", "")
    table.roll(1, 2)
    table.claim("", "", "")
    assert [claim.seat for claim in table.seen(events.Claimed)] == [0, 1, 2, 1, 2, 0]


def test_if_nobody_claims_the_round_ends():
    table = race()
    table.claim("", "", "")
    assert (table.phase, table.tiles_left) == (Phase.NEW_ROUND, (5, 5, 5))


def test_a_lone_claim_goes_to_the_boneyard_with_no_wager_or_challenge():
    table = RianzaTable(*HANDS)
    table.roll(4, 5)
    table.claim("11 22", "", "")
    assert (table.phase, table.tiles_left, table.boneyard) == (Phase.NEW_ROUND, (3, 5, 5), 15)


def test_each_claim_is_offered_clockwise_from_its_owners_left():
    table = race()
    table.claim("14", "24", "34")
    table.play(*[LetGo()] * 6)
    offers = [(offer.claimant, offer.seat) for offer in table.seen(events.Declined)]
    assert offers == [(0, 1), (0, 2), (1, 2), (1, 0), (2, 0), (2, 1)]


def test_no_claim_no_challenge():
    table = race()
    table.claim("14", "", "34")
    table.play(LetGo(), LetGo())
    assert [offer.seat for offer in table.seen(events.Declined)] == [2, 0]
    assert table.phase is Phase.NEW_ROUND


def test_the_first_taker_has_the_challenge():
    table = race()
    table.claim("14", "24", "34")
    table.play(Challenge())
    assert (table.claimant, table.actor) == (1, 2)


def test_a_player_may_challenge_twice_and_after_their_own_claim_is_resolved():
    table = race()
    table.claim("14", "12", "23")
    table.play(LetGo(), LetGo(), LetGo(), Challenge(), Challenge())
    assert [(c.challenger, c.claimant) for c in table.seen(events.Challenged)] == [(0, 1), (0, 2)]


def test_challenging_the_truth_takes_the_claim_and_as_many_again():
    table = race()
    table.claim("14 56", "24", "")
    table.play(Challenge())
    assert table.tiles_left == (1, 9, 5)
    assert set(tiles("14 56")) < set(table.hand(1))


def test_a_caught_bluffer_keeps_the_claim_and_takes_as_many_from_the_challenger():
    table = race()
    table.claim("11 22", "24", "")
    table.play(Challenge())
    assert table.tiles_left == (7, 3, 5)
    assert set(tiles(HANDS[0])) < set(table.hand(0))


def test_tiles_in_a_claim_are_never_handed_over_and_a_short_hand_gives_what_it_has():
    table = race("11 22 33", "24 35 12")
    table.claim("11 22", "24 35")
    challenged, _ = RIANZA.apply(table.state, Challenge())
    with pytest.raises(IllegalMoveError):
        RIANZA.apply(challenged, Draw(tiles("24")))
    table.play(Challenge())
    assert (table.hand(0), table.view(1).claim) == (tiles("11 22 33 12"), tiles("24 35"))
    assert table.winner is None


def test_laying_down_the_last_tiles_is_not_yet_decio():
    table = race("11", "24 35 12")
    table.claim("11", "24")
    assert (table.winner, table.tiles_left[0]) == (None, 1)
    table.play(Challenge())
    assert (table.winner, table.tiles_left[0]) == (None, 2)


@pytest.mark.parametrize("answer", [LetGo(), Challenge()])
def test_decio_ends_the_game_before_later_claims_are_resolved(answer):
    table = race("14", "24")
    table.claim("14", "24")
    table.play(answer)
    assert table.history[-1] == events.Won(0, pot=0, decio=True)


def test_a_challenger_who_hands_over_their_last_tile_wins():
    table = race("14 22", "12 13 16")
    table.claim("14", "12")
    table.play(LetGo(), Challenge())
    assert table.winner == 0


def test_claim_sizes_are_public_but_only_a_challenged_claim_is_shown():
    table = race()
    table.claim("14 56", "24", "34")
    assert table.claim_sizes == (2, 1, 1)
    assert [claim.tiles for claim in table.seen(events.Claimed, 2)] == [(), (), tiles("34")]
    table.play(Challenge())
    assert table.seen(events.Challenged)[0].tiles == tiles("14 56")


def test_random_tiles_are_seen_by_the_giver_and_the_taker_only():
    table = race()
    table.claim("14 56", "24", "34")
    table.play(Challenge())
    seen = [len(table.seen(events.Transferred, seat)[0].drawn) for seat in (0, 1, 2, None)]
    assert seen == [2, 2, 0, 0]


def test_unchallenged_bluffs_are_told_only_once_the_game_is_over():
    table = race("11 22 14", "24")
    table.claim("11 22", "24")
    table.play(LetGo())
    assert table.recap == ()
    table.play(LetGo())
    assert [claim.verdict for claim in table.recap] == [Verdict.BLUFF, Verdict.TRUTHFUL]


def test_a_tile_only_game_has_no_ante_and_no_pot_for_a_full_match():
    table = race("45 11 22", "24 35 12")
    table.claim("45", "24")
    table.play(Challenge(), LetGo())
    table.next_round()
    assert (table.seen(Anted | events.PotWon), table.phase) == ([], Phase.ROLL)
