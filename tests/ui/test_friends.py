"""A series and a knockout, at the panel and from phones."""

from kiosk.cabinet.play.setup import Seat
from tests.phones.rig import Ether, lobby
from tests.ui.test_regulars import spell

QUICK = "games: [hintaro]\nhintaro: {starting_credits: 5, ante: 5}\n"


def test_a_series_keeps_its_tally_and_a_newcomer_takes_the_last_seat(open_cabinet):
    cabinet = open_cabinet(QUICK + "table: {mode: friends, opponents: 1}")
    cabinet.press("start", "start")
    cabinet.press_a_until(lambda: cabinet.screen == "result")
    cabinet.wait(1.2, 0.4)
    winner = cabinet.office.session.result.view.winner
    assert f"SERIES: P{winner + 1} 1" in cabinet.text
    cabinet.press("b")
    cabinet.select(f"A NEWCOMER FOR P{2 - winner}")
    cabinet.press("right", "a")
    spell(cabinet, "BO")
    cabinet.press("a", "start")
    seats = cabinet.office.session.live.setup.seats
    assert {seat.name: seat.wins for seat in seats} == {f"P{winner + 1}": 1, "BO": 0}


def test_phones_keep_the_tally_when_one_gives_up_its_seat(open_cabinet):
    cabinet, ether = lobby(open_cabinet, QUICK)
    cabinet.press("start")
    ether.play_out()
    winner, loser = sorted(("ANA", "BO"), key=lambda name: ether.page(name)["title"] != "YOU WIN!")
    assert ether.page(loser)["series"].startswith(f"SERIES: {winner} 1")
    cabinet.press("b")
    cabinet.select(f"A NEWCOMER FOR {loser}")
    ether.join("CY")
    cabinet.press("start")
    seats = cabinet.office.party.live.setup.seats
    assert {seat.name: seat.wins for seat in seats} == {winner: 1, "CY": 0}


def test_a_knockout_of_phones_and_the_panel_from_its_names_to_its_champion(open_cabinet):
    config = QUICK + "table: {mode: knockout}"
    ether = Ether(open_cabinet, config, stored=True)
    cabinet, names = ether.cabinet, ("ANA", "BO", "CY", "DEE", "EVE", "FIN")
    cabinet.press("start", "start", "a", "right", "a")
    spell(cabinet, "GUS")
    cabinet.press("a")
    assert [ether.join(name) for name in names] == [None] * 6
    cabinet.press("start")
    assert "have been drawn" in ether.join("LATE")
    cabinet.press("c", "down", "a", "b", "a", "a")
    assert (cabinet.screen, ether.state["phones"]) == ("attract", {})
    assert "A knockout is waiting" in cabinet.text
    cabinet.press("start", "start")
    assert [ether.join(name) for name in names] == [None] * 6
    cabinet.office.close()
    ether = Ether(open_cabinet, config, stored=True)
    cabinet, knockouts = ether.cabinet, ether.cabinet.office.knockouts
    assert [ether.ask(name, "connected") for name in names] == [None] * 6
    for _ in range(3):
        assert cabinet.screen == "knockout"
        due = {seat.name for seat in knockouts.tonight.table(None).seats}
        assert due == {name for name in names if "up next" in ether.page(name)["help"]}
        cabinet.press("start")
        assert due == {name for name in names if ether.page(name)["state"] != "knockout"}
        ether.play_out()
        cabinet.press("a")
    assert cabinet.screen == "champion"
    assert ether.page("ANA")["help"] == f"{knockouts.tonight.champion.name} won tonight's knockout."


def test_the_last_one_left_is_the_champion(open_cabinet):
    cabinet = open_cabinet("table: {mode: knockout}")
    cabinet.press("start", "start")
    for name in "ABCD":
        cabinet.office.knockouts.amend(lambda k, name=name: k.entering(Seat(name, human=True)))
    cabinet.press("start", "c", "down", "a", "right", "a", "right", "a", "b")
    assert (cabinet.screen, cabinet.office.knockouts.tonight.champion.name) == ("champion", "D")
    assert cabinet.books.games_started == 0
