"""The kiosk's handle on the web process. It starts and restarts it, and never waits for it."""

import json
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Queue
from typing import IO, Any

from kiosk.cabinet.party.party import Party
from kiosk.hw.events import Fault
from kiosk.i18n import Language
from kiosk.net.phones.address import authority, choose_address
from kiosk.net.phones.snapshots import as_json, state_of
from kiosk.net.phones.words import words_in

_A_FRAME = 4  # requests; the rest wait in the web process, which turns a flood away
_FIRST_RESTART, _SLOWEST_RESTART = 0.25, 10.0  # seconds
_PATIENCE = 15.0  # seconds without a heartbeat


class PhoneLink:
    """A party's `PhoneLine`. The two processes trade JSON, an object a line."""

    def __init__(
        self,
        address: str,
        port: int,
        language: Language,
        report: Callable[[Fault], None],
        wake: Callable[[], None],
    ) -> None:
        """`report` and `wake` are called from another thread."""
        self._setting, self._port, self._language = address, port, language
        self._words = words_in(language)
        self._report, self._wake = report, wake
        self._address, self._listening, self._heard_at = "", False, 0.0
        self._code = ""  # the one that the web process last said that it takes
        self._requests: Queue[tuple[int, str, object]] = Queue(4 * _A_FRAME)
        self._state: dict[str, Any] | None = None
        self._replies: deque[dict[str, Any]] = deque(maxlen=256)
        self._news, self._closed = threading.Event(), threading.Event()
        self._process: subprocess.Popen[bytes] | None = None

    def url_for(self, code: str) -> str | None:
        served = self._listening and code == self._code
        return f"http://{authority(self._address, self._port)}/{code}" if served else None

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def start(self) -> None:
        threading.Thread(target=self._supervise, name="phones", daemon=True).start()

    def look_again(self) -> None:
        if self._listening and choose_address(self._setting) != self._address:
            self._listening = False
            self._kill()

    def take(self) -> list[tuple[int, str, object]]:
        if self._listening and time.monotonic() - self._heard_at > _PATIENCE:
            self._kill()
        return [self._requests.get() for _ in range(min(self._requests.qsize(), _A_FRAME))]

    def reply(self, ticket: int, refusal: str | None) -> None:
        self._replies.append({"ticket": ticket, "refusal": as_json(refusal, self._language)})
        self._news.set()

    def publish(self, party: Party) -> None:
        self._state = state_of(party, self._language)
        self._news.set()

    def close(self) -> None:
        self._closed.set()
        self._kill()

    def _kill(self) -> None:
        if process := self._process:
            process.kill()

    def _supervise(self) -> None:
        pause = _FIRST_RESTART
        while not self._closed.is_set():
            began = time.monotonic()
            with suppress(OSError, ValueError):  # it could not start, or died in mid-line
                self._run_child()
            if self._listening and not self._closed.is_set():
                self._report(Fault("phones", "The web process stopped.", "It is started again."))
            self._listening = False
            pause = _FIRST_RESTART if time.monotonic() - began > 3 else 2 * pause
            self._closed.wait(pause := min(pause, _SLOWEST_RESTART))

    def _run_child(self) -> None:
        self._address = choose_address(self._setting)
        with subprocess.Popen(
            [sys.executable, "-m", "kiosk.net.phones.server", self._address, str(self._port)],
            cwd=Path(__file__).parents[3],  # so that it is this very copy of the package
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Ctrl+C is the kiosk's to handle
        ) as self._process:
            process = self._process
            assert process.stdin and process.stdout
            feeder = threading.Thread(target=self._feed, args=(process, process.stdin), daemon=True)
            feeder.start()
            try:
                for line in () if self._closed.is_set() else process.stdout:
                    self._hear(json.loads(line))
            finally:
                process.kill()
                process.wait()
                self._news.set()
                feeder.join()
                self._replies.clear()

    def _hear(self, message: dict[str, Any]) -> None:
        self._heard_at = time.monotonic()
        if "ticket" in message:
            self._requests.put((message["ticket"], message["key"], message["asked"]))
            self._wake()
        elif "fault" in message:
            self._report(Fault("phones", *message["fault"]))
        else:
            self._code, self._listening = message["code"], True

    def _feed(self, process: "subprocess.Popen[bytes]", pipe: IO[bytes]) -> None:
        """Only the newest state is sent, so a slow child holds nothing up."""
        sent, messages = None, [{"words": self._words}]
        with suppress(OSError):
            while process.poll() is None:
                self._news.clear()
                replies = [self._replies.popleft() for _ in range(len(self._replies))]
                if (state := self._state) is not sent and state:
                    sent = state
                    messages.append({"state": state})
                pipe.write(b"".join(json.dumps(m).encode() + b"\n" for m in messages + replies))
                pipe.flush()
                messages = []
                self._news.wait(1)
