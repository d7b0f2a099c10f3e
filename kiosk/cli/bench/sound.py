"""The sound figures of `cantina bench`: what mixing costs, and what a listener would hear."""

import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self

import numpy as np

from kiosk.cli.bench.figures import Figures, Plan
from kiosk.synth.mixer import BLOCK
from kiosk.synth.notes import phrase
from kiosk.synth.playback import Playback
from kiosk.synth.voices import RATE, VOICES, Samples
from kiosk.synth.wire import Music, Order, Setting

PROGRAMS = ("pulseaudio", "parec")

_SECONDS_MIXED = 8
_EIGHT_NOTES = phrase("F3+C4+F4+A4+C5+F5+A5+C6", _SECONDS_MIXED)
_FRAME_BYTES = 4
_SILENCE = 1e-4
_GAP_FRAMES = RATE // 1000
_PATIENCE_SECONDS = 20.0


def measure(plan: Plan) -> Iterator[Figures]:
    """CPU time over sound made, with every layer of music and eight notes, in the slowest voice."""
    for _ in range(plan.rounds):
        yield {"synth_block_share": max(map(_share, VOICES))}


def _share(voice: str) -> float:
    playback = Playback()
    playback.obey(Order(time.monotonic(), Setting(voice), Music("attract")))
    playback.play(_EIGHT_NOTES, time.monotonic())
    began = time.thread_time()
    for _ in range(_SECONDS_MIXED * RATE // BLOCK):
        playback.block()
        playback.work_ahead()
    return (time.thread_time() - began) / _SECONDS_MIXED


class Recording:
    """Mono sound, with the `time.monotonic()` at which each piece of it reached the recorder."""

    def __init__(self) -> None:
        self._pieces: list[tuple[float, Samples]] = []

    def add(self, arrived: float, samples: Samples) -> None:
        self._pieces.append((arrived, samples))

    def samples(self, start: float, end: float = np.inf) -> Samples:
        """What arrived between two times."""
        pieces = [samples for arrived, samples in self._pieces if start <= arrived < end]
        return np.concatenate([np.zeros(0, np.float32), *pieces])

    def onset_after(self, start: float, above: float = _SILENCE) -> float | None:
        """When sound over a level first arrived after `start`, which should be quieter."""
        for arrived, samples in self._pieces:
            if arrived >= start and (np.abs(samples) > above).any():
                return arrived
        return None

    def gaps(self, start: float, end: float = np.inf) -> int:
        """How many silences of over a millisecond break the sound between two times."""
        sounding = np.flatnonzero(np.abs(self.samples(start, end)) > _SILENCE)
        if not sounding.size:
            raise ValueError("Nothing was heard, so there are no gaps to count.")
        return int((np.diff(sounding) > _GAP_FRAMES).sum())


class Studio:
    """A private PulseAudio server whose output is recorded. It needs PROGRAMS, but no sound card.

    A process started with `environment` added to its own plays into `recording`.
    """

    def __init__(self) -> None:
        self.recording = Recording()
        self._folder = tempfile.TemporaryDirectory(prefix="cantina-")
        self._socket = Path(self._folder.name, "native")
        self._processes: list[subprocess.Popen[bytes]] = []
        # ALSA is told of this server alone, whatever sound cards the machine may have.
        alsa = Path(self._folder.name, "alsa.conf")
        alsa.write_text("pcm.default { type pulse }\npcm.pulse { type pulse }\n")
        self.environment = {"PULSE_SERVER": f"unix:{self._socket}", "ALSA_CONFIG_PATH": str(alsa)}

    def __enter__(self) -> Self:
        try:
            self.plug_in()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()
        self._folder.cleanup()

    def plug_in(self) -> None:
        """Start the server, and return once it is being recorded."""
        sound = f"rate={RATE} channels=2 format=float32le"
        self._launch(
            "pulseaudio",
            *("-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            "--disable-shm=yes",
            f"--load=module-null-sink sink_name=cabinet {sound} norewinds=1",
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={self._socket}",
        )
        _wait_for(self._socket.exists)
        began = time.monotonic()
        recorder = self._launch(
            "parec",
            *("--device=cabinet.monitor", "--format=float32le", f"--rate={RATE}"),
            *("--channels=1", "--latency-msec=3"),
            stdout=subprocess.PIPE,
        )
        threading.Thread(target=self._record, args=[recorder], daemon=True).start()
        _wait_for(lambda: self.recording.samples(began).size > 0)

    def unplug(self) -> None:
        """Kill the server, which its clients see as a lost device."""
        while self._processes:
            process = self._processes.pop()
            process.kill()
            process.wait()
        self._socket.unlink(missing_ok=True)

    def _launch(self, *command: str, stdout: int = subprocess.DEVNULL) -> subprocess.Popen[bytes]:
        home = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), self._folder.name)
        environment = {"PATH": os.environ["PATH"]} | home | self.environment
        process = subprocess.Popen(
            command, env=environment, stdout=stdout, stderr=subprocess.DEVNULL
        )
        self._processes.append(process)
        return process

    def _record(self, recorder: subprocess.Popen[bytes]) -> None:
        assert recorder.stdout
        for task in (recorder.pid, 0):  # or a busy machine would delay the ear, not the sound
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, task, -15)
        with recorder.stdout as pipe:
            while piece := pipe.read(_GAP_FRAMES * _FRAME_BYTES):
                frames = len(piece) // _FRAME_BYTES
                self.recording.add(time.monotonic(), np.frombuffer(piece, "<f4", frames))


def _wait_for(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("The private PulseAudio server did not start.")
        time.sleep(0.02)
