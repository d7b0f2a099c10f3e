"""The real kiosk's web process, as a careless or impatient guest would use it."""

import json
import os
import signal
import socket
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import pytest

from kiosk.net.phones.limits import MOST_BYTES, MOST_CONNECTIONS
from tests.kiosk_process import cantina
from tests.phones.rig import FRIENDS, Phone, free_port, open_lobby


def web_processes(kiosk):
    tasks = Path(f"/proc/{kiosk.process.pid}/task").glob("*/children")
    children = [pid for task in tasks for pid in task.read_text().split()]
    return [int(pid) for pid in children if b"phones" in Path(f"/proc/{pid}/cmdline").read_bytes()]


def test_limits_are_kept_and_shut_no_player_out(kiosk):
    url = open_lobby(kiosk)
    phone, stranger = Phone(url), Phone(url)
    assert "HttpOnly" in phone.join("Ana").getheader("Set-Cookie")
    assert (phone.page()["name"], stranger.page()) == ("ANA", {"state": "outside"})

    react = {"act": "react", "reaction": 0}
    assert phone.status("/", Host="cabinet.example") == 400
    assert phone.status("/act", react, Origin="http://elsewhere.example") == 403
    assert stranger.status("/act", react) == 403
    assert phone.status("/act", "x" * (MOST_BYTES + 1)) == 413
    assert {phone.status("/act", body) for body in ("{", "[]", b"\xff", {"act": "coin"})} == {400}
    assert phone.status("/act", {"act": "move", "turn": 1, "answer": "all"}) == 409
    assert [phone.status("/act", react) for _ in range(2)] == [200, 429]

    with ExitStack() as silent:
        stream = silent.enter_context(closing(phone.send("/events")))
        sockets = [
            silent.enter_context(socket.create_connection(phone.address, 60))
            for _ in range(MOST_CONNECTIONS + 20)
        ]
        assert Phone(url).join("Bo").status == 200
        with suppress(ConnectionResetError):
            assert sockets[0].recv(1) == b""
        assert any(b"BO" in stream.readline() for _ in range(12))

    assert [stranger.status("/door/AAAA") for _ in range(6)] == [404] * 5 + [429]
    assert stranger.join("Cy").status == 429
    assert phone.page()["state"] == "lobby"


def test_pages_that_ask_after_an_old_code_lock_nobody_out(kiosk):
    old = open_lobby(kiosk)
    kiosk.press("b", "b", "start")
    kiosk.wait_for(lambda: kiosk.screen == "setup")
    kiosk.press("start")
    kiosk.wait_for(lambda: kiosk.events("lobby")[-1]["url"] != old)
    stale, new = Phone(old), kiosk.events("lobby")[-1]["url"]
    assert {stale.status(f"/door/{stale.code}") for _ in range(8)} == {404}
    assert Phone(new).join("Ana").status == 200


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="it finds the child in /proc")
def test_a_crash_of_the_web_process_costs_no_coin_and_no_seat(kiosk):
    phone = Phone(open_lobby(kiosk, FRIENDS + "pricing: {price: 50}\n"))
    phone.join("Ana")
    [first] = web_processes(kiosk)
    os.kill(first, signal.SIGKILL)
    kiosk.pay(2)
    kiosk.press("start")
    kiosk.wait_for(lambda: "turn" in phone.page())
    [second] = web_processes(kiosk)
    kiosk.kill()
    while Path(f"/proc/{second}/fd/0").exists():  # it ends with the kiosk, or the test times out
        pass
    assert (kiosk.books["money_in"], kiosk.books["plays_spent"]) == (50, 1)


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="it finds the child in /proc")
def test_with_phones_off_friends_share_the_panel_and_nothing_listens(kiosk):
    kiosk.configure(FRIENDS)
    kiosk.start()
    kiosk.begin_game()
    assert (web_processes(kiosk), kiosk.events("lobby")) == ([], [])


def test_doctor_names_a_port_that_is_taken(tmp_path):
    port, file = free_port(), tmp_path / "cabinet.yaml"
    file.write_text(f"phones: {{enabled: on, address: 127.0.0.1, port: {port}}}")
    with socket.create_server(("127.0.0.1", port)):
        report = cantina("doctor", "--json", "--config", file, "--state-dir", tmp_path).stdout
    [finding] = [each for each in json.loads(report)["checks"] if each["check"] == "phones"]
    assert finding["status"] == "fault"
    assert "phones.port" in finding["message"]
