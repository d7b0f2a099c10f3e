"""A paid game's life, from payment to score."""

import shutil
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from kiosk.cabinet.events import CoinStored, GameOver, GameStarted
from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Seat, Setup, seat_table
from kiosk.games.betting import Raise
from kiosk.games.protocol import Difficulty
from kiosk.games.registry import GAMES
from kiosk.games.rianza.moves import RollDice
from kiosk.hw.events import Status
from tests.cabinet.client import Client
from tests.cabinet.rig import PAID, full_disk

FIXTURES = Path(__file__).parents[1] / "fixtures"


def table(game="rianza", humans=1, droids=3, level=Difficulty.NORMAL):
    return Setup(GAMES[game], GAMES[game].rules(), seat_table(humans, droids), level)


@pytest.fixture
def player(rig):
    """A paid game of Rianza, at its first decision."""
    player = Client(rig)
    rig.pay(50)
    assert player.buy(player.session.begin(table()))
    player.watch()
    return player


def test_a_stale_repeated_or_illegal_move_is_refused_and_changes_nothing(rig, player):
    session, number = player.session, player.live.number
    view = player.live.view(0)
    move = view.moves[0]
    wrong = [(0, number - 1, move), (0, number + 1, move), (1, number, move), (0, number, Raise(0))]
    assert not any(session.submit(*answer) for answer in [*wrong, (0, number, RollDice((1, 1)))])
    player.watch()
    assert (player.live.view(0), rig.audit.total.plays_refunded) == (view, 0)
    assert [session.submit(0, number, move) for _ in range(2)] == [True, False]


def test_nothing_is_shown_until_it_is_stored(rig, player, monkeypatch):
    append, asked, release = rig.office.games.append, threading.Event(), threading.Event()

    def slowly(*moves):
        asked.set()
        release.wait()
        return append(*moves)

    monkeypatch.setattr(rig.office.games, "append", slowly)
    player.answer()
    asked.wait()
    rig.office.poll()
    ready_early = player.live.ready()
    release.set()
    rig.office.settle()
    rig.office.poll()
    assert (ready_early, player.live.ready()) == (False, True)


def test_the_last_move_the_result_and_the_score_land_together(rig):
    player = Client(rig)
    rig.pay(50)
    player.buy(player.session.begin(table(level=Difficulty.HARD)))

    def stored():
        with closing(sqlite3.connect(rig.store)) as db:
            return db.execute(
                "SELECT count(*), (SELECT outcome FROM records), (SELECT count(*) FROM scores)"
                " FROM moves"
            ).fetchone()

    seen = set()
    player.play_out(meanwhile=lambda: seen.add(stored()))
    *before, last = sorted(seen | {stored()}, key=lambda row: row[0])
    assert last == (player.live.number, "finished", 1)
    assert {row[1:] for row in before} == {(None, 0)}
    assert [type(event) for event in player.heard] == [GameStarted, CoinStored, GameOver]


def test_moves_that_nobody_has_seen_share_a_commit(rig):
    player = Client(rig, "")
    writes = rig.office._writer.read(lambda db: db.execute("SELECT writes FROM cabinet").fetchone())
    player.buy(player.session.begin(table("hintaro", humans=0, droids=4)))
    player.play_out()
    after = rig.office._writer.read(lambda db: db.execute("SELECT writes FROM cabinet").fetchone())
    assert player.live.number > 50
    assert after.result()[0] - writes.result()[0] <= 3 + player.live.number // 200


def test_power_cuts_never_earn_a_refund_and_hints_stay_counted(rig, player):
    decision = player.live.view(0)
    player.live.hint(0, player.live.number)
    for _ in range(4):
        player = player.after_power_cut()
        assert player.live.view(0) == decision
    assert (len(player.live.hints), rig.audit.total.plays_refunded) == (1, 0)


def test_a_game_goes_on_through_a_full_disk(rig, player):
    with full_disk():
        player.answer()
        player.watch()
    decision = player.live.view(0)
    assert player.after_power_cut().live.view(0) == decision


def test_no_play_is_spent_while_the_cabinet_is_out_of_order(rig):
    panel = "devices: [{protocol: panel, port: /dev/absent}]"
    player = Client(rig, f"{PAID}\ncabinet: {{locked: true}}\n{panel}")
    rig.pay(50)
    assert not player.buy(player.session.begin(table()))
    assert not player.buy(player.session.begin_run("rianza"))
    rig.office.health.note(Status("/dev/absent", online=True), 0)
    assert player.buy(player.session.begin(table()))


def test_friends_alone_score_nothing(rig):
    player = Client(rig, "")
    player.buy(player.session.begin(table(humans=3, droids=0)))
    player.play_out()
    assert {card.total for card in player.session.result.standings.scorecards.values()} == {0}
    assert rig.office.scores.top("rianza", today=True) == []


@pytest.mark.parametrize("game", ["rianza", "hintaro"])
def test_another_droid_in_a_seat_leaves_the_dice_as_they_were(game):
    def rolls(rival, seed):
        match = Match(replace(table(game), seats=(Seat("ID-10T"), rival)), Random(seed))
        while match.winner is None:
            match.play(match.next_move())
        return [move for move in match.moves if type(move).__name__ == "RollDice"]

    rivals = Seat("N0-P3"), Seat("4Q-2", level=Difficulty.HARD)
    games = [[rolls(rival, seed) for rival in rivals] for seed in range(4)]
    pairs = [pair for one, other in games for pair in zip(one, other, strict=False)]
    assert len(pairs) > 8
    assert all(one == other for one, other in pairs)


@pytest.mark.parametrize(
    ("game", "number", "phase", "credits"),
    [("rianza", 24, "CHALLENGE", (17, 17, 17, 17)), ("hintaro", 20, "BET", (8, 16, 12, 28))],
)
def test_a_game_left_by_the_first_release_resumes_at_the_same_decision(
    rig, game, number, phase, credits
):
    rig.state_dir.mkdir()
    shutil.copy(FIXTURES / f"store-v1-mid-{game}.db", rig.store)
    player = Client(rig)
    assert player.session.resume()
    player.watch()
    view = player.live.view(0)
    assert (player.live.number, view.phase.name, view.credits) == (number, phase, credits)
    player.play_out()
    assert (rig.office.till.plays, rig.audit.total.games_finished) == (2, 1)
    assert rig.office.scores.top(game, today=False)[-1].initials == "OLD"
