"""The kiosk's handle on the audio process. It loads neither numpy nor PortAudio."""

import os
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from kiosk.synth.cues import Cue
from kiosk.synth.wire import HEARD, HUSH, READY, Order, Setting, Trouble

_MOST_UNANSWERED = 40  # so many orders fit in the smallest pipe, so a write never blocks
_PATIENCE_SECONDS = 10.0
_FIRST_RESTART_SECONDS = 0.5
_SLOWEST_RESTART_SECONDS = 60.0


class Speaker:
    """Plays cues without ever waiting. `on_fault` is called once an outage, on another thread."""

    def __init__(self, on_fault: Callable[[str], None]) -> None:
        self._on_fault = on_fault
        self._setting = Setting()
        self._fault: Trouble | None = None
        self._child: _Child | None = None
        self._settled = threading.Event()
        self._closed = threading.Event()

    @property
    def fault(self) -> str | None:
        """Why there is no sound at the moment."""
        fault = self._fault
        return fault.cause if fault else None

    @property
    def pid(self) -> int | None:
        """The audio process, while there is one."""
        child = self._child
        return child.pid if child else None

    def start(self) -> None:
        """Start the audio process, and keep one running until `close`."""
        threading.Thread(target=self._supervise, name="speaker", daemon=True).start()

    def configure(self, voice: str, octave: int, volume: int) -> None:
        """Set the voice and octave from the next note on, and the volume (0-100) at once."""
        self._setting = Setting(voice, octave, volume)
        self._send(None)

    def play(self, cue: Cue) -> None:
        """Sound a cue now or, if that cannot be, never."""
        if self._setting.volume:
            self._send(cue)

    def hush(self) -> None:
        """Fade what is sounding, and forget what was still to come."""
        self._send(HUSH)

    def diagnose(self) -> str | None:
        """Wait for the first try at the device; say why there is no sound and how to mend it."""
        fault = self._fault if self._settled.wait(_PATIENCE_SECONDS) else Trouble.DEVICE_REFUSED
        return fault.advice if fault else None

    def close(self) -> None:
        """End the audio process."""
        self._closed.set()
        if child := self._child:
            child.kill()

    def _send(self, action: str | None) -> None:
        if child := self._child:
            child.send(Order(time.monotonic(), self._setting, action))

    def _supervise(self) -> None:
        pause = _FIRST_RESTART_SECONDS
        while not self._closed.is_set():
            began = time.monotonic()
            with suppress(OSError):
                self._run_child()
            self._child = None
            # PortAudio may abort as it loads, so only silence tells us that it did not start.
            self._note(
                self._fault or (Trouble.STOPPED if self._settled.is_set() else Trouble.NO_START)
            )
            # Starting Python is costly, so a process that keeps dying is tried ever less often.
            if time.monotonic() - began > _SLOWEST_RESTART_SECONDS:
                pause = _FIRST_RESTART_SECONDS
            self._closed.wait(pause)
            pause = min(4 * pause, _SLOWEST_RESTART_SECONDS)

    def _run_child(self) -> None:
        with closing(_Child()) as child:
            self._child = child
            while not self._closed.is_set() and (news := child.news()):
                self._note(None if news == READY else Trouble[news])

    def _note(self, fault: Trouble | None) -> None:
        if self._closed.is_set():
            return
        earlier, self._fault = self._fault, fault
        self._settled.set()
        if fault and not earlier:
            self._on_fault(fault.cause)


def probe() -> str | None:
    """Why there is no sound and how to mend it, or None if a device opens."""
    with closing(Speaker(on_fault=lambda _: None)) as speaker:
        speaker.start()
        return speaker.diagnose()


class _Child:
    """One run of the audio process."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-m", "kiosk.synth.process"],
            cwd=Path(__file__).parents[2],  # so that it is this very copy of the package
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # ALSA chatters there
            start_new_session=True,  # Ctrl+C is the kiosk's to handle
        )
        assert self._process.stdin and self._process.stdout
        self._orders, self._answers = self._process.stdin, self._process.stdout
        self._unanswered: deque[float] = deque()
        self._lock = threading.Lock()
        self.pid = self._process.pid

    def send(self, order: Order) -> None:
        """Pass an order on, unless the process is behind. One that is stuck is killed."""
        with self._lock, suppress(OSError):
            if self._unanswered and order.sent - self._unanswered[0] > _PATIENCE_SECONDS:
                self.kill()
            elif len(self._unanswered) < _MOST_UNANSWERED and not self._orders.closed:
                self._unanswered.append(order.sent)
                os.write(self._orders.fileno(), order.encode())

    def news(self) -> str | None:
        """Wait for READY or the name of a fault. None means that the process has ended."""
        for line in self._answers:
            word = line.decode(errors="replace").strip()
            if word == HEARD:
                with self._lock:
                    self._unanswered.popleft()
            elif word == READY or word in Trouble.__members__:  # a driver may print here too
                return word
        return None

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        self._answers.close()
        with self._lock:
            self._orders.close()
