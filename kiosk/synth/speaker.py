"""The kiosk's handle on the audio process. It loads neither numpy nor PortAudio."""

import json
import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from typing import NamedTuple

from kiosk.supervisor import Process, Supervisor
from kiosk.synth.cues import Cue
from kiosk.synth.wire import HEARD, HUSH, OUTPUTS, READY, Music, Order, Setting, Trouble, Utterance

_MOST_UNANSWERED = 28  # so many orders fit in the smallest pipe, so a write never blocks
_PATIENCE_SECONDS = 10.0
_LONGEST_PAUSE_SECONDS = 60.0


class Speaker:
    """Plays cues without ever waiting. `on_fault` is called once an outage, on another thread."""

    def __init__(self, on_fault: Callable[[str], None], wanted: str | None = None) -> None:
        """`wanted` is part of an output's name, or None for the system's default."""
        self._on_fault, self._wanted = on_fault, wanted
        self._setting = Setting()
        self._music: Music | None = None
        self._sending = threading.Lock()
        self.device = ""  # its name, once one has opened
        self.outputs: list[str] = []  # every one that was found
        self._fault: Trouble | None = None
        self._child: _Child | None = None
        self._settled = threading.Event()
        self._supervisor = Supervisor(
            "kiosk.synth.process",
            lambda: [self._wanted or ""],
            self._converse,
            self._note_end,
            longest_pause=_LONGEST_PAUSE_SECONDS,
            env={"OPENBLAS_NUM_THREADS": "1"},
            quiet=True,  # ALSA chatters
        )

    @property
    def fault(self) -> str | None:
        """Why there is no sound at the moment."""
        fault = self._fault
        return fault.cause if fault else None

    @property
    def pid(self) -> int | None:
        """The audio process, while there is one."""
        return self._supervisor.pid

    def start(self) -> None:
        """Start the audio process, and keep one running until `close`."""
        self._supervisor.start()

    def use(self, wanted: str | None) -> None:
        """Move to another output."""
        if wanted != self._wanted:
            self._wanted = wanted
            self._supervisor.restart()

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
        self._supervisor.close()

    def _send(
        self, action: str | None = None, step: int = 0, speech: Utterance | None = None
    ) -> None:
        with self._sending:  # so that an older state never overtakes a newer
            if child := self._child:
                child.send(
                    Order(time.monotonic(), self._setting, self._music, action, step, speech)
                )

    def _converse(self, process: Process) -> None:
        with closing(_Child(process)) as child:
            self._child = child
            for word, detail in child.news():
                if word == OUTPUTS:
                    self.outputs = json.loads(detail)
                elif word == READY:
                    self.device = json.loads(detail)
                    self._note(None)
                elif word != HEARD:
                    self._note(Trouble[word])
                if word == READY or child.missed_one:
                    self._send()

    def _note_end(self) -> None:
        # PortAudio may abort as it loads, so only silence tells us that it did not start.
        self._note(self._fault or (Trouble.STOPPED if self._settled.is_set() else Trouble.NO_START))

    def _note(self, fault: Trouble | None) -> None:
        if self._supervisor.closed:
            return
        earlier, self._fault = self._fault, fault
        self._settled.set()
        if fault and not earlier:
            self._on_fault(fault.cause)


class Probe(NamedTuple):
    advice: str | None  # why there is no sound, and how to mend it
    device: str
    outputs: list[str]


def probe(wanted: str | None = None) -> Probe:
    with closing(Speaker(lambda cause: None, wanted)) as speaker:
        speaker.start()
        return Probe(speaker.diagnose(), speaker.device, speaker.outputs)


class _Child:
    """The conversation with one run of the audio process."""

    def __init__(self, process: Process) -> None:
        self._process = process
        assert self._process.stdin and self._process.stdout
        self._orders, self._answers = self._process.stdin, self._process.stdout
        self._unanswered: deque[float] = deque()
        self._lock = threading.Lock()
        self.missed_one = False  # whether the latest order was dropped

    def send(self, order: Order) -> None:
        """Pass an order on, unless the process is behind. One that is stuck is killed."""
        with self._lock, suppress(OSError):
            self.missed_one = True
            if self._unanswered and order.sent - self._unanswered[0] > _PATIENCE_SECONDS:
                self._process.kill()
            elif len(self._unanswered) < _MOST_UNANSWERED and not self._orders.closed:
                self._unanswered.append(order.sent)
                os.write(self._orders.fileno(), order.encode())
                self.missed_one = False

    def news(self) -> Iterator[tuple[str, str]]:
        """Each line of the protocol, as a word and the rest, until the process ends."""
        for line in self._answers:
            word, _, detail = line.decode(errors="replace").strip().partition(" ")
            if word == HEARD:
                with self._lock:
                    self._unanswered.popleft()
            if word in (HEARD, READY, OUTPUTS, *Trouble.__members__):  # a driver may print here too
                yield word, detail

    def close(self) -> None:
        with self._lock:
            self._orders.close()
