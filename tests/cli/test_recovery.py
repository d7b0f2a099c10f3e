"""Power cuts, bugs and damage, against the real process."""

import signal
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from kiosk.cabinet.office import Office
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.cabinet.regulars.knockout import Knockout
from kiosk.games.registry import GAMES
from tests.cabinet.test_cards import games_on, make
from tests.kiosk_process import cantina

PAID = "pricing: {price: 50}\ntable: {opponents: 1}"

FAULTY = """
import os, resource
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
from kiosk.cabinet.play.match import Match
from kiosk.cli import main
next_move = Match.next_move
def faulty(match):
    if match.setup.humans and match.actor is not None:
        {fault}
    return next_move(match)
Match.next_move = faulty
main()
"""

CANNOT_PAINT_A_TURN = """
import os, resource
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
from kiosk.cli import main
from kiosk.ui.shell.console import Console
def phosphor(console):
    if getattr(console.screen, "prompt", None):
        os.abort()
Console.phosphor = property(phosphor)
main()
"""


def query(kiosk, sql):
    with closing(sqlite3.connect(kiosk.state / "cantina.db", timeout=30)) as db, db:
        return db.execute(sql).fetchall()


def moves(kiosk):
    return query(kiosk, "SELECT move FROM moves ORDER BY record, number")


def wait_for_a_decision(kiosk):
    kiosk.wait_for(lambda: kiosk.events("decision"))


@pytest.fixture
def paid(kiosk):
    kiosk.configure(PAID + "\noptions: {auto_advance: on}")
    return kiosk


def begin(kiosk, **options):
    kiosk.start(**options)
    kiosk.pay(2)
    kiosk.begin_game()


def test_power_cuts_resume_the_same_game_at_the_same_decision_for_no_charge(paid):
    with Office.open(paid.state, paid.folder / "cabinet.yaml") as office:
        make(office)
    paid.start()
    paid.pay(2)
    paid.press("start", "up", "up", "right", "start")
    paid.wait_for(lambda: len(moves(paid)) >= 4)
    wait_for_a_decision(paid)
    seen = moves(paid)
    for _ in range(3):
        paid.kill()
        paid.start()
        wait_for_a_decision(paid)
        assert paid.events("game_start", resumed=True)
        assert moves(paid) == seen
    paid.wait_for(lambda: paid.events("game_over", demo=False), lambda: paid.press("a"))
    assert moves(paid)[: len(seen)] == seen
    assert (paid.books["games_started"], paid.books["plays_spent"]) == (1, 1)
    paid.kill()
    with Office.open(paid.state, paid.folder / "cabinet.yaml") as office:
        assert games_on(office.cards.named("KAI")) == 1


def test_a_run_outlives_a_kill_at_every_stage_and_is_charged_once_with_its_continue(kiosk):
    def cut_power(screen):
        kiosk.kill()
        kiosk.start()
        kiosk.wait_for(lambda: kiosk.screen == screen)

    def give_in():
        if kiosk.screen != "continue":
            kiosk.press("b", "b", "a")

    kiosk.configure("games: [hintaro]\npricing: {price: 50}\ntable: {mode: circuit}")
    kiosk.start(pace=1)  # so that the map waits to be killed
    kiosk.pay(4)
    kiosk.press("start", "start")
    kiosk.wait_for(lambda: kiosk.screen == "circuit")
    kiosk.kill()
    kiosk.start()
    kiosk.wait_for(lambda: kiosk.events("decision"), lambda: kiosk.press("a"))
    seen = moves(kiosk)
    cut_power("table")
    kiosk.wait_for(lambda: kiosk.screen == "continue", give_in)
    assert moves(kiosk)[: len(seen)] == seen
    cut_power("continue")
    assert (kiosk.books["plays_spent"], kiosk.books["continues"]) == (1, 0)
    kiosk.press("start")
    kiosk.wait_for(lambda: kiosk.screen != "continue")
    kiosk.kill()
    kiosk.start()
    kiosk.wait_for(lambda: kiosk.screen == "table", lambda: kiosk.press("a"))
    books = kiosk.books
    assert [books[name] for name in ("plays_spent", "continues", "plays_available")] == [2, 1, 0]


def test_a_game_that_no_longer_replays_is_refunded_and_its_record_kept(paid):
    begin(paid)
    paid.wait_for(lambda: len(moves(paid)) >= 4)
    paid.kill()
    query(paid, """UPDATE moves SET move = '{"Challenge": {}}' WHERE number = 1""")
    record = moves(paid)
    paid.start()
    paid.wait_for(lambda: paid.books["plays_available"] == 1)
    assert not paid.events("game_start", resumed=True)
    assert moves(paid) == record


def test_a_game_that_keeps_crashing_the_kiosk_is_refunded(paid):
    program = ("-c", FAULTY.format(fault="os.abort()"))
    paid.start(program=program)
    paid.pay(2)
    paid.press("start")
    paid.wait_for_exit(lambda: paid.panel.press("a" if paid.screen == "table" else "start"))
    paid.launch(program=program)
    assert paid.wait_for_exit() == -signal.SIGABRT
    paid.start(program=program)
    paid.wait_for(lambda: paid.books["plays_refunded"] == 1)
    assert paid.events("screen", name="attract")


def test_cutting_the_power_as_a_game_resumes_earns_no_refund(paid):
    begin(paid)
    wait_for_a_decision(paid)
    for moment in ("screen", "game_start") * 2:
        paid.kill()
        paid.launch()
        paid.wait_for(lambda moment=moment: paid.events(moment))
    wait_for_a_decision(paid)
    assert (paid.books["plays_refunded"], paid.books["plays_available"]) == (0, 0)


def test_a_bug_in_a_droid_is_logged_with_the_record_and_refunded(paid):
    begin(paid, program=("-c", FAULTY.format(fault="raise KeyError('loose wire')")))
    paid.wait_for(
        lambda: paid.screen != "table", lambda: paid.screen == "table" and paid.press("b")
    )
    paid.wait_for(lambda: paid.books["plays_available"] == 1)
    log = (paid.state / "logs/cantina.log").read_text()
    assert "loose wire" in log
    assert '{"Deal":' in log


def test_a_damaged_store_is_set_aside_and_its_missing_coins_are_recovered(paid):
    paid.start()
    paid.pay(2)
    paid.process.terminate()
    paid.process.wait(60)
    backups = set(paid.state.glob("backups/*.db"))
    paid.start()
    paid.wait_for(lambda: set(paid.state.glob("backups/*.db")) - backups)  # before these coins
    paid.pay(4)
    paid.kill()
    for file in paid.state.glob("cantina.db*"):
        file.write_bytes(b"smoke" * 2000)
    paid.start()
    paid.wait_for(lambda: paid.books["money_recovered"] == 100)
    assert (paid.books["money_in"], paid.books["plays_available"]) == (50, 1)
    assert any(f.read_bytes() == b"smoke" * 2000 for f in paid.state.rglob("*") if f.is_file())


def test_a_second_kiosk_and_a_newer_store_are_refused(paid):
    def second_kiosk():
        return cantina("--headless", "--for", 1, "--state-dir", paid.state)

    paid.start()
    refused = second_kiosk()
    assert (refused.returncode, "kiosk" in refused.stderr) == (2, True)
    paid.kill()
    query(paid, "PRAGMA user_version = 999")
    before = (paid.state / "cantina.db").read_bytes()
    refused = second_kiosk()
    assert (refused.returncode, "newer" in refused.stderr) == (2, True)
    assert (paid.state / "cantina.db").read_bytes() == before


def test_a_game_whose_picture_keeps_crashing_the_renderer_is_refunded(paid):
    begin(paid)
    wait_for_a_decision(paid)
    paid.kill()
    for _ in range(2):
        paid.launch(program=("-c", CANNOT_PAINT_A_TURN))
        assert paid.wait_for_exit() == -signal.SIGABRT
    paid.start(program=("-c", CANNOT_PAINT_A_TURN))
    paid.wait_for(lambda: paid.books["plays_refunded"] == 1)


FAILS_ON_THE_MAP = """
from kiosk.cli import main
from kiosk.ui.shell.console import Console
def fail(console):
    if console.screen.name == "circuit":
        raise OSError("image file is truncated")
Console.phosphor = property(fail)  # which the frame loop reads, outside any screen
main()
"""


def test_a_run_that_stops_the_kiosk_twice_between_games_is_refunded(paid):
    paid.configure("pricing: {price: 50}\ntable: {mode: circuit}")
    paid.start(program=("-c", FAILS_ON_THE_MAP))
    paid.pay(2)
    assert paid.wait_for_exit(lambda: paid.panel.press("start")) == 2
    paid.launch(program=("-c", FAILS_ON_THE_MAP))
    assert paid.wait_for_exit() == 2
    paid.start(program=("-c", FAILS_ON_THE_MAP))
    paid.wait_for(lambda: paid.events("screen", name="attract"))
    paid.wait_for(lambda: paid.books["ledger"][-1]["reason"] == "game_crashed")
    assert paid.books["plays_available"] == 1


def test_a_series_and_a_knockout_outlive_a_kill(kiosk):
    def opened():
        return Office.open(kiosk.state, kiosk.folder / "cabinet.yaml")

    def kill_and_play_out():
        kiosk.wait_for(lambda: kiosk.screen == "table")
        kiosk.kill()
        kiosk.start()
        kiosk.wait_for(lambda: kiosk.events("game_over", demo=False), lambda: kiosk.press("a"))
        return kiosk.events("game_over", demo=False)[-1]["winner"]

    quick = "games: [hintaro]\nhintaro: {starting_credits: 5, ante: 5}\n"
    kiosk.configure(quick + "table: {mode: knockout}")
    with opened() as office:
        office.knockouts.open("hintaro")
        for name in ("ANA", "BO", "CY", "DEE"):
            office.knockouts.amend(partial(Knockout.entering, seat=make(office, name).seat))
        office.knockouts.draw()
    kiosk.start()
    kiosk.press("start", "start")
    kiosk.wait_for(lambda: kiosk.events("game_start", demo=False), lambda: kiosk.press("start"))
    winner = kill_and_play_out()
    kiosk.kill()
    with opened() as office:
        knockout, hintaro = office.knockouts.tonight, GAMES["hintaro"]
        assert (knockout.up_next, knockout.entrants[knockout.winner(0)].name) == (1, winner)
        series = Setup(hintaro, hintaro.rules(), seat_table(2, 0)).after(1).after(1)
        office.session.begin(series)
        office.settle()
    kiosk.start()
    kiosk.wait_for(lambda: kiosk.screen in ("handover", "table"))
    kiosk.kill()
    with opened() as office:
        assert office.session.resume()
        assert office.session.live.setup.tally == (0, 2)
