"""Four phones on loopback play Rianza through the real web process, and then flood it."""

import json
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection, HTTPResponse
from random import Random

from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.cli.bench import flood
from kiosk.cli.bench.figures import Figures, percentile
from kiosk.cli.bench.harness import Harness
from kiosk.cli.bench.process import resident_mb
from kiosk.games.protocol import Difficulty
from kiosk.games.registry import GAMES
from kiosk.hw.controls import Control
from kiosk.net.phones.address import LOOPBACK
from kiosk.net.phones.link import PhoneLink
from kiosk.ui.screens.phones.lobby import LobbyScreen
from kiosk.ui.table import motion

_MOVES = 30  # within two rounds, in which nobody can go out
_FLOOD_SECONDS = 5
_THROW = (10, (300, 300), (960, 400))
_NAMES = ("ANA", "BO", "CY", "DEE")
_GAME = GAMES["rianza"]


class _Phone:
    def __init__(self, port: int) -> None:
        self._host, self.cookie = f"{LOOPBACK}:{port}", ""
        self.sent_at = 0.0

    def send(self, path: str, body: object = None, after: float = 0) -> HTTPResponse:
        time.sleep(after)
        self.sent_at, connection = time.monotonic(), HTTPConnection(self._host, timeout=60)
        headers = {"Cookie": self.cookie, "Origin": f"http://{self._host}"}
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body))
        connection.request(method, path, data, headers)
        response = connection.getresponse()
        self.cookie = response.getheader("Set-Cookie", self.cookie).partition(";")[0]
        return response


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


def measure(bench: Harness, port: int) -> Figures:
    console, party = bench.console, bench.console.office.party
    link = party.line
    assert isinstance(link, PhoneLink)
    with ThreadPoolExecutor(1) as thumbs, ExitStack() as streams:
        console.home()
        console.show(LobbyScreen(console, Setup(_GAME, _GAME.rules(), seat_table(4, 0))))
        bench.run_until(lambda: party.url, "the lobby's address")
        phones = {name: _Phone(port) for name in _NAMES}
        for name, phone in phones.items():
            joined = thumbs.submit(phone.send, "/join", {"code": party.guests.code, "name": name})
            bench.run_until(joined.done, "a phone join")
            streams.enter_context(phone.send("/events"))
        bench.pilot.press(Control.START)
        latencies = [_time_a_move(bench, phones, thumbs, index) for index in range(_MOVES)]
        assert link.pid
        figures = {
            "phone_to_picture_p95_frames": 60 * percentile(latencies, 95),
            "web_memory_mb": resident_mb(link.pid),
            **_time_a_flood(bench, port, [phone.cookie for phone in phones.values()]),
        }
        console.home()
    return figures


def _time_a_flood(bench: Harness, port: int, cookies: list[str]) -> Figures:
    """Frames before, during and after it."""
    calm = _frame_times(bench, _FLOOD_SECONDS / 2)
    command = [sys.executable, "-m", flood.__name__, str(port), str(_FLOOD_SECONDS), *cookies]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as phones:
        assert phones.stdout
        phones.stdout.readline()
        flooded = _frame_times(bench, _FLOOD_SECONDS)
        bench.run_until(lambda: phones.poll() is not None, "the end of the flood")
        answered = int(phones.stdout.read())
    calm += _frame_times(bench, _FLOOD_SECONDS / 2)
    return {
        "flood_requests_a_second": answered / _FLOOD_SECONDS,
        "calm_frame_p99_ms": percentile(calm, 99),
        "flooded_frame_p99_ms": percentile(flooded, 99),
        "flooded_frames_a_second": len(flooded) / _FLOOD_SECONDS,
    }


def _frame_times(bench: Harness, seconds: float) -> list[float]:
    """By the wall's clock. The table is only waiting, so chips are thrown across it."""
    times, stop = [], time.monotonic() + seconds
    while (began := time.monotonic()) < stop:
        if bench.loop.frame():
            times.append(1000 * (time.monotonic() - began))
        else:
            bench.console.screen.timeline.alongside(motion.fly_chips(_THROW))
            bench.console.redraw()
        bench.loop.rest()
    return times


def _time_a_move(
    bench: Harness, phones: dict[str, _Phone], thumbs: ThreadPoolExecutor, index: int
) -> float:
    """From its POST to the end of the flip that shows the move, which is stored first."""
    party = bench.console.office.party
    bench.run_until(lambda: party.turn, "a phone's turn")
    turn, live = party.turn, party.live
    assert turn and live
    move = _GAME.players["racer"](Difficulty.NORMAL)(live.view(turn.seat), Random(0))
    answer = live.view(turn.seat).moves.index(move)
    phone = phones[live.setup.seats[turn.seat].name]
    asked = {"act": "move", "turn": turn.name, "answer": answer}
    sent = thumbs.submit(phone.send, "/act", asked, 0.3 + index / 2400)  # at every point of a frame
    bench.run_until(lambda: live.number > turn.number, "a phone's move")
    bench.window.ctx.finish()
    latency = time.monotonic() - phone.sent_at
    sent.result().close()
    return latency
