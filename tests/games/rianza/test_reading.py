"""What a droid remembers, and how it reads a claim."""

from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.cabinet.play.circuit import Run
from kiosk.cabinet.play.match import Match
from kiosk.games.betting import Check
from kiosk.games.protocol import Difficulty
from kiosk.games.rianza.game import RIANZA
from kiosk.games.rianza.hints import Why
from kiosk.games.rianza.judgement import Judgement
from kiosk.games.rianza.memory import Source, recall
from kiosk.games.rianza.moves import Challenge, Claim, Deal, LetGo, RollDice
from kiosk.games.rianza.reading import chance_stuck, is_true
from kiosk.games.rianza.state import Phase
from kiosk.games.rianza.tiles import ALL_TILES
from kiosk.games.tells import Tell
from kiosk.ui.table.staging import take_forced_steps
from tests.games.strategies import random_game, seeded
from tests.games.tables import RianzaTable, tiles


@pytest.mark.parametrize("roll", [(4, 5), (3, 3), (6, 1)])
@pytest.mark.parametrize("size", [1, 2])
@pytest.mark.parametrize("known", ["", "14", "02 22"])
def test_the_count_of_stuck_hands_agrees_with_trying_every_hand(roll, size, known):
    known = frozenset(tiles(known))
    unseen = set(ALL_TILES) - set(tiles("01 12 25 33 46 55")) - known
    hands = [(*known, *rest) for rest in combinations(unseen, 3 - len(known))]
    stuck = [not any(is_true(claim, roll) for claim in combinations(h, size)) for h in hands]
    assert chance_stuck(Source(3, known), unseen, roll, size) == sum(stuck) / len(hands)


@seeded(15)
@given(st.data())
def test_what_a_seat_remembers_is_so(data):
    for state, _ in random_game(data, RIANZA)[:200]:
        if state.phase is Phase.CLAIM:
            memory = recall(RIANZA.view(state, 0))
            held = [
                set(hand + claim) for hand, claim in zip(state.hands, state.claims, strict=True)
            ]
            assert memory.sizes == list(map(len, held))
            assert all(known <= held[seat] for seat, known in memory.holds.items())
            for tile, seat in memory.last_with.items():
                assert tile in held[seat] or tile in state.boneyard


def read(table, *, wary=False):
    return Judgement(table.view(table.actor), wary=wary).bluff_chance(table.claimant)


def test_a_claim_is_more_doubtful_to_one_who_holds_the_tiles_it_needs():
    reads = []
    for mine in ("11 12 13 22 23", "00 04 05 45 14"):
        table = RianzaTable("26 33 36 66 16", mine, wagering=False, hand_size=5)
        table.roll(4, 5)
        table.claim("26 33", mine[:2])
        reads.append(read(table))
    assert reads[1] > reads[0] + 0.1


def test_only_a_wary_reader_holds_an_old_bluff_against_a_player():
    table = RianzaTable("26 33 36 66 16", "11 12 13 22 14", wagering=False, hand_size=5)
    table.roll(4, 5)
    table.claim("26 33", "14")
    table.play(Challenge(), LetGo())
    table.roll(1, 2)
    table.claim(str(table.hand(1)[0])[1::2], "36 66")
    table.play(LetGo())
    assert read(table, wary=True) > read(table) + 0.2


def test_a_hint_reads_a_tell_and_a_droid_does_not():
    def offered(shown):
        hands = (tiles("11 12 13 14 15 16 22"), tiles("23 24 25 26 33 34 35"))
        match = Match(Run("rianza").setup(), Random(0))
        claims = (Claim(tiles("23 24")), Tell(shown), Claim(tiles("14 15")))
        for move in (Deal(hands, 1), RollDice((4, 5)), *claims, Check(), Check()):
            take_forced_steps(match)
            match.play(move)
        take_forced_steps(match)
        return match.view(0)

    twitched, still = (RIANZA.hint(offered(shown)) for shown in (True, False))
    assert (twitched.move, still.move) == (Challenge(), LetGo())
    assert (twitched.reason, still.reason) == (Why.TELL_SHOWN, Why.KEPT_STILL)
    droid = RIANZA.players["ID-10T"](Difficulty.HARD)
    assert droid(offered(True), Random(0)) == droid(offered(False), Random(0))
