"""The kiosk's handle on the audio process. It loads neither numpy nor PortAudio."""

import json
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
from kiosk.synth.wire import HEARD, HUSH, READY, Music, Order, Setting, Trouble, Utterance

_MOST_UNANSWERED = 28  # so many orders fit in the smallest pipe, so a write never blocks
_PATIENCE_SECONDS = 10.0
_FIRST_RESTART_SECONDS = 0.5
_SLOWEST_RESTART_SECONDS = 60.0


class Speaker:
    """Plays cues without ever waiting. `on_fault` is called once an outage, on another thread."""

    def __init__(self, on_fault: Callable[[str], None]) -> None:
        self._on_fault = on_fault
        self._setting = Setting()
        self._music: Music | None = None
        self._sending = threading.Lock()
        self.device = ""  # its name, once one has opened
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

    def configure(self, voice: str, octave: int, volume: int, music_volume: int = 100) -> None:
        """Set the voice and octave from the next note on, and the volumes (0-100) at once."""
        self._setting = Setting(voice, octave, volume, music_volume)
        self._send()

    def play(self, cue: Cue, step: int = 0, line: str = "") -> None:
        """Sound a cue now or, if that cannot be, never. A droid's chatter follows its `line`."""
        if self._setting.volume:
            self._send(cue, step, Utterance.of(line) if line else None)

    def follow(self, music: Music | None) -> None:
        """Keep this music playing, through any outage, until told otherwise."""
        self._music = music
        self._send()

    def hush(self) -> None:
        """Fade the cues that are sounding, and forget what was still to come of them."""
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

    def _send(
        self, action: str | None = None, step: int = 0, speech: Utterance | None = None
    ) -> None:
        with self._sending:  # so that an older state never overtakes a newer
            if child := self._child:
                child.send(
                    Order(time.monotonic(), self._setting, self._music, action, step, speech)
                )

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
                word, _, device = news.partition(" ")
                if word == READY:
                    self.device = json.loads(device)
                    self._note(None)
                elif word != HEARD:
                    self._note(Trouble[word])
                if word == READY or child.missed_one:
                    self._send()

    def _note(self, fault: Trouble | None) -> None:
        if self._closed.is_set():
            return
        earlier, self._fault = self._fault, fault
        self._settled.set()
        if fault and not earlier:
            self._on_fault(fault.cause)


def probe(on_device: Callable[[str], object] = lambda _: None) -> str | None:
    """Why there is no sound and how to mend it; or None, having named the device that opens."""
    with closing(Speaker(on_fault=lambda _: None)) as speaker:
        speaker.start()
        advice = speaker.diagnose()
        if not advice:
            on_device(speaker.device)
        return advice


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
        self.missed_one = False  # whether the latest order was dropped

    def send(self, order: Order) -> None:
        """Pass an order on, unless the process is behind. One that is stuck is killed."""
        with self._lock, suppress(OSError):
            self.missed_one = True
            if self._unanswered and order.sent - self._unanswered[0] > _PATIENCE_SECONDS:
                self.kill()
            elif len(self._unanswered) < _MOST_UNANSWERED and not self._orders.closed:
                self._unanswered.append(order.sent)
                os.write(self._orders.fileno(), order.encode())
                self.missed_one = False

    def news(self) -> str | None:
        """Wait for a line of the protocol. None means that the process has ended."""
        for line in self._answers:
            news = line.decode(errors="replace").strip()
            word = news.partition(" ")[0]
            if word == HEARD:
                with self._lock:
                    self._unanswered.popleft()
            if word in (HEARD, READY, *Trouble.__members__):  # a driver may print here too
                return news
        return None

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        self._answers.close()
        with self._lock:
            self._orders.close()
