import time
from datetime import datetime

import pytest

from kiosk.cabinet.config.hours import DAYS
from kiosk.cabinet.timekeeping import doubt_about
from kiosk.hw.controls import Control
from tests.broker import Broker, wait_until
from tests.cabinet_rig import PAID

HOURS = "hours: {mon: 17:00-23:00, tue: 17:00-01:00, quiet: 22:00-08:00, quiet_volume: 50}\n"


class WallClock:
    """On Monday 6 May 2030."""

    def set(self, time, day=6):
        self.now = datetime.fromisoformat(f"2030-05-{day:02} {time}").timestamp()

    def __call__(self):
        return self.now


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr("kiosk.cabinet.timekeeping._kernel_is_synchronised", lambda: True)
    clock = WallClock()
    clock.set("20:00")
    return clock


@pytest.fixture
def cabinet(open_cabinet, clock):
    return open_cabinet(PAID + HOURS, clock=clock)


def close(cabinet, clock):
    clock.set("23:00")
    cabinet.wait(0.4)


def test_it_closes_keeps_the_plays_sleeps_and_opens_again(cabinet, clock):
    cabinet.insert_coin(100)
    close(cabinet, clock)
    assert (cabinet.screen, cabinet.console.accepting) == ("closed", False)
    assert "Opens tomorrow at 17:00 Your 3 plays are kept." in cabinet.text
    cabinet.wait(10, 1)
    assert (cabinet.console.screen.sleeps_display, cabinet.text) == (True, "")
    assert (cabinet.console.lamps, cabinet.console.sound.loudness) == (0, 0)
    cabinet.press("start", "start")
    assert (cabinet.screen, cabinet.console.screen.sleeps_display) == ("closed", False)
    clock.set("17:00", day=7)
    cabinet.wait(0.1)
    assert (cabinet.screen, cabinet.plays, cabinet.console.accepting) == ("attract", 3, True)


def test_a_cabinet_switched_on_at_night_never_shows_attract(open_cabinet, clock):
    clock.set("03:00")
    cabinet = open_cabinet(HOURS, clock=clock)
    assert [event["name"] for event in cabinet.events("screen")] == ["closed"]


def test_set_up_closes_with_its_play_unspent(cabinet, clock):
    cabinet.insert_coin(50)
    cabinet.press("start")
    close(cabinet, clock)
    assert (cabinet.screen, cabinet.plays) == ("closed", 1)


def test_the_game_in_hand_is_finished_but_there_is_no_rematch(open_cabinet, clock):
    short = "hintaro: {starting_credits: 5, ante: 5}\ntable: {opponents: 1}\n"
    cabinet = open_cabinet(PAID + HOURS + short, clock=clock)
    cabinet.insert_coin(100)
    cabinet.start_game("hintaro")
    close(cabinet, clock)
    assert (cabinet.screen, cabinet.console.accepting) == ("table", False)
    cabinet.press_a_until(lambda: cabinet.screen == "result" and cabinet.says(Control.START))
    cabinet.press("start")
    cabinet.press_a_until(lambda: cabinet.screen == "closed")
    assert (cabinet.books.games_started, cabinet.books.games_finished, cabinet.plays) == (1, 1, 2)


def test_quiet_hours_halve_the_volume(cabinet, clock):
    cabinet.press("right")
    usual = cabinet.ears.setting[2]
    clock.set("22:00")
    cabinet.press("right", "right")
    assert cabinet.ears.setting[2] == usual / 2


def test_the_operator_can_test_coins_and_change_the_hours_while_it_is_closed(cabinet, clock):
    close(cabinet, clock)
    cabinet.press("service")
    cabinet.select("Coin test")
    assert cabinet.console.accepting
    cabinet.press("b")
    cabinet.select("Opening hours")
    cabinet.select("Monday")
    cabinet.go_to("Closes")
    cabinet.press("right", "right", "right")
    assert (cabinet.console.config.hours.mon, cabinet.office.hours.closed) == ("17:00-00:30", False)
    cabinet.select("Use for every day")
    assert set(cabinet.console.config.hours.week) == {"17:00-00:30"}
    cabinet.press("b", "b")
    assert cabinet.screen == "attract"


def test_closing_time_does_not_shut_the_service_menu(cabinet, clock):
    cabinet.press("service")
    cabinet.select("Opening hours")
    cabinet.select("Monday")
    cabinet.press("right")
    assert (cabinet.office.hours.closed, cabinet.screen) == (True, "service_hours_day")
    cabinet.press("b", "b", "b")
    assert cabinet.screen == "closed"


@pytest.mark.skipif(bool(doubt_about(time.time())), reason="needs a clock that can be trusted")
def test_the_real_kiosk_is_closed_refuses_coins_and_says_so(kiosk, tmp_path):
    with Broker(tmp_path) as broker:
        broker.start()
        week = ", ".join(f"{day}: closed" for day in DAYS)
        mqtt = f"mqtt: {{host: 127.0.0.1, port: {broker.port}, name: back-bar}}"
        kiosk.configure(f"{PAID}hours: {{{week}}}\n{mqtt}")
        kiosk.start()
        kiosk.press("start")
        kiosk.wait_for(lambda: broker.status == "online")
        assert (kiosk.screen, kiosk.panel.insert(1), broker.state["open"]) == (
            "closed",
            False,
            False,
        )
        kiosk.kill()
        wait_until(lambda: broker.status == "offline")
