"""The kiosk's handle on the web process. It starts and restarts it, and never waits for it."""

import json
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import Queue
from typing import IO, Any

from kiosk import languages
from kiosk.cabinet.party.party import Party
from kiosk.cabinet.reporting.faults import Faults
from kiosk.hw.events import Fault
from kiosk.i18n import msg
from kiosk.net.phones.address import LOOPBACK, authority, choose_address, listen, trouble_with
from kiosk.net.phones.snapshots import as_json, state_of
from kiosk.net.phones.words import words_in
from kiosk.supervisor import Process, Supervisor

_A_FRAME = 4  # requests; the rest wait in the web process, which turns a flood away
_SOURCE = "phones"
_PATIENCE = 15.0  # seconds without a heartbeat


class PhoneLink:
    """A party's `PhoneLine`. The two processes trade JSON, an object a line."""

    enabled = True

    def __init__(
        self,
        address: str,
        port: int,
        faults: Faults,
        wake: Callable[[], None],
    ) -> None:
        """`wake` is called from another thread."""
        self._setting, self._port = address, port
        self._spoken: dict[str, str] = {}  # the code of each phone's language, by its key
        self._asked_in: dict[int, str] = {}  # and of each request's that awaits its reply
        self._faults, self._wake = faults, wake
        self._address, self._listening, self._heard_at = "", False, 0.0
        self._code = ""  # the one that the web process last said that it takes
        self._requests: Queue[dict[str, Any]] = Queue(4 * _A_FRAME)
        self._state: dict[str, Any] | None = None
        self._replies: deque[dict[str, Any]] = deque(maxlen=256)
        self._news = threading.Event()
        self._supervisor = Supervisor(
            "kiosk.net.phones.server",
            self._arguments,
            self._converse,
            self._note_end,
            longest_pause=3,
        )

    def url_for(self, code: str) -> str | None:
        served = self._listening and code == self._code
        return f"http://{authority(self._address, self._port)}/{code}" if served else None

    @property
    def pid(self) -> int | None:
        return self._supervisor.pid

    def start(self) -> None:
        self._supervisor.start()

    def look_again(self) -> None:
        if self._listening and choose_address(self._setting) != self._address:
            self._listening = False
            self._supervisor.restart()

    def take(self) -> list[tuple[int, str, object]]:
        if self._listening and time.monotonic() - self._heard_at > _PATIENCE:
            self._supervisor.kill()
        taken = [self._requests.get() for _ in range(min(self._requests.qsize(), _A_FRAME))]
        for each in taken:
            self._spoken[each["key"]] = self._asked_in[each["ticket"]] = each["language"]
        return [(each["ticket"], each["key"], each["asked"]) for each in taken]

    def reply(self, ticket: int, refusal: str | None) -> None:
        language = languages.load(self._asked_in.pop(ticket))
        self._replies.append({"ticket": ticket, "refusal": as_json(refusal, language)})
        self._news.set()

    def publish(self, party: Party) -> None:
        usual, spoken = party.config.cabinet.language, self._spoken
        self._state = state = state_of(party, lambda key: languages.load(spoken.get(key, usual)))
        self._spoken = {key: code for key, code in spoken.items() if key in state["phones"]}
        self._news.set()

    def close(self) -> None:
        self._supervisor.close()

    def _arguments(self) -> list[str] | None:
        """Trying the address here is cheap, so a hotspot that comes up late is found at once."""
        self._listening, self._address = False, choose_address(self._setting)
        try:
            listen(self._address, self._port).close()
        except OSError as error:
            trouble = trouble_with(self._address, self._port, error)
            self._faults.report_lasting(Fault(_SOURCE, *trouble))
            return None
        if _SOURCE in self._faults.lasting:
            self._faults.clear(_SOURCE)
        return [self._address, str(self._port)]

    def _converse(self, process: Process) -> None:
        assert process.stdin and process.stdout
        feeder = threading.Thread(target=self._feed, args=(process, process.stdin), daemon=True)
        feeder.start()
        try:
            for line in process.stdout:
                self._hear(json.loads(line))
        finally:
            process.kill()
            process.wait()
            self._news.set()
            feeder.join()
            self._replies.clear()

    def _note_end(self) -> None:
        self._listening = False
        self._faults.report(
            Fault(_SOURCE, msg("The web process stopped."), msg("It is started again."))
        )

    def _hear(self, message: dict[str, Any]) -> None:
        self._heard_at = time.monotonic()
        if "ticket" in message:
            self._requests.put(message)
            self._wake()
        else:
            self._code, self._listening = message["code"], True
            if self._address == LOOPBACK:  # a network may have come up since
                self.look_again()

    def _feed(self, process: Process, pipe: IO[bytes]) -> None:
        """Only the newest state is sent, so a slow child holds nothing up."""
        every = {code: languages.load(code) for code in languages.codes()}
        sent, messages = None, [{"words": {code: words_in(each) for code, each in every.items()}}]
        with suppress(OSError):
            while process.poll() is None:
                self._news.clear()
                replies = [self._replies.popleft() for _ in range(len(self._replies))]
                if (state := self._state) is not sent and state:
                    sent = state
                    doors = {code: as_json(state["door"], each) for code, each in every.items()}
                    messages.append({"state": state | {"door": doors}})
                pipe.write(b"".join(json.dumps(m).encode() + b"\n" for m in messages + replies))
                pipe.flush()
                messages = []
                self._news.wait(1)
