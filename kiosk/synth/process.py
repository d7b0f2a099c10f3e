"""The audio process. It takes orders on standard input, and ends when that closes."""

import gc
import json
import os
import re
import sys
import threading
import time
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from typing import Any

import numpy as np

from kiosk.synth.buffering import Buffering
from kiosk.synth.playback import Playback
from kiosk.synth.voices import RATE, Samples
from kiosk.synth.wire import HEARD, OUTPUTS, READY, Order, Trouble

try:
    import sounddevice
except OSError:
    sounddevice = None

_MUSIC_SECONDS = 0.04  # between looks at how much music is ready
_NICENESS = -15
# Even a stream of silence costs about 3% of a core, so it rests between cues.
_REST_AFTER_SECONDS = 2.0
_CHECK_SECONDS = 3.0
_FIRST_PAUSE_SECONDS = 1.0
_LONGEST_PAUSE_SECONDS = 10.0
# Each search for a device leaks a little, so after this many we make way for a new process.
_MOST_SEARCHES = 100


class _Output:
    """A device, and the playback that feeds it. PortAudioError means that it has gone."""

    def __init__(self, device: dict[str, Any]) -> None:
        self._device = device
        self._playback = Playback()
        self._buffering = Buffering()
        self._unsent: Samples = np.zeros(0, np.float32)
        self._last_busy = time.monotonic()
        self._open()

    @property
    def patience(self) -> float:
        """How long we may wait for an order before `tend` is due."""
        if self._playback.has_music:
            return 0 if self._playback.wants_music else _MUSIC_SECONDS
        return _CHECK_SECONDS if self._resting else _REST_AFTER_SECONDS / 4

    def obey(self, order: Order) -> None:
        self._playback.obey(order)
        if self._playback.busy:
            self._last_busy = time.monotonic()
            self._wake()

    def tend(self) -> None:
        """See that the device is still there, which takes waking it, and rest it if it is quiet."""
        if self._buffering.wanted != self._buffer:
            self.close()
            self._open()
        self._wake()
        if (
            time.monotonic() - self._last_busy > _REST_AFTER_SECONDS
            and not self._playback.has_music
        ):
            self._stream.abort(ignore_errors=False)
            self._resting = True
            self._buffering.rested(time.monotonic())
            self._playback.clear()  # a stalled device may have left notes in it

    def work_ahead(self) -> None:
        self._playback.work_ahead()

    def close(self) -> None:
        self._stream.close()

    def _open(self) -> None:
        self._buffer = self._buffering.wanted
        self._stream = sounddevice.OutputStream(
            samplerate=RATE,
            blocksize=self._buffer.frames,
            device=self._device["index"],
            channels=min(2, self._device["max_output_channels"]),
            latency=self._buffer.seconds,
            callback=self._fill,
        )
        self._unsent = self._unsent[:0]
        self._resting = True

    def _wake(self) -> None:
        if self._resting:
            self._buffering.started(time.monotonic(), self._stream.latency)
            self._stream.start()
            self._resting = False
        elif not self._stream.active:
            raise sounddevice.PortAudioError("The stream ended by itself")

    def _fill(self, frames: Samples, count: int, _: Any, status: Any) -> None:
        """Runs on PortAudio's thread. A block may last for more than one call."""
        now = time.monotonic()
        if self._playback.busy:
            self._last_busy = now
        self._buffering.called(now, underflow=status.output_underflow)
        if not self._unsent.size:
            self._unsent = self._playback.block()
        frames[:] = self._unsent[:count, None]
        self._unsent = self._unsent[count:]


class _Kiosk:
    """The process at the other end of our pipes."""

    def __init__(self) -> None:
        self._orders: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def tell(self, word: str) -> None:
        print(word, flush=True)

    def next_order(self, seconds: float) -> Order | None:
        try:
            line = self._orders.get(timeout=seconds)
        except Empty:
            return None
        self.tell(HEARD)
        return Order.decode(line)

    def ignore_for(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > 0:
            self.next_order(left)

    def _listen(self) -> None:
        # Not sys.stdin: Python aborts if it exits while a thread holds that object's lock.
        with os.fdopen(sys.stdin.fileno(), "rb", closefd=False) as orders:
            for line in orders:
                self._orders.put(line)
        os._exit(0)  # at once, even if the main thread is stuck in a driver


def _play_until_lost(kiosk: _Kiosk, wanted: str) -> Trouble:
    outputs = [each for each in sounddevice.query_devices() if each["max_output_channels"]]
    kiosk.tell(f"{OUTPUTS} {json.dumps(list(dict.fromkeys(map(_lasting_name, outputs))))}")
    if (device := _choose(outputs, wanted)) is None:
        return Trouble.NO_SUCH_DEVICE if wanted else Trouble.NO_DEVICE
    fault = Trouble.DEVICE_REFUSED
    with suppress(sounddevice.PortAudioError), closing(_Output(device)) as output:
        output.tend()
        kiosk.tell(f"{READY} {json.dumps(device['name'])}")
        fault = Trouble.DEVICE_LOST
        while True:
            if order := kiosk.next_order(output.patience):
                output.obey(order)
            else:
                output.tend()
            output.work_ahead()
    return fault


def _choose(outputs: list[dict[str, Any]], wanted: str) -> dict[str, Any] | None:
    """The default output; or of those that have `wanted` in their names, the closest."""
    if not wanted:
        default = sounddevice.default.device["output"]
        return next((each for each in outputs if each["index"] == default), None)
    named = (each for each in outputs if wanted.casefold() in each["name"].casefold())
    return min(named, key=lambda each: _lasting_name(each) != wanted, default=None)


def _lasting_name(device: dict[str, Any]) -> str:
    """Without ALSA's card number, which can change from one boot to the next."""
    return re.sub(r" \(hw:\d+,\d+\)$", "", device["name"])


def _search(kiosk: _Kiosk, wanted: str) -> None:
    """Play on the wanted device or the default one, and look again whenever it is not there."""
    pause = _FIRST_PAUSE_SECONDS
    for _ in range(_MOST_SEARCHES):
        fault = _play_until_lost(kiosk, wanted)
        kiosk.tell(fault.name)
        if fault is Trouble.DEVICE_LOST:
            pause = _FIRST_PAUSE_SECONDS
        kiosk.ignore_for(pause)
        pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
        # PortAudio lists devices only as it starts; sounddevice has no public way to restart it.
        sounddevice._terminate()
        sounddevice._initialize()


def _main(wanted: str = "") -> None:
    if sys.platform != "win32":  # first, since on Linux only later threads inherit it
        with suppress(PermissionError):  # `cantina deploy` allows it
            os.setpriority(os.PRIO_PROCESS, 0, _NICENESS)
    kiosk = _Kiosk()
    if sounddevice is None:
        kiosk.tell(Trouble.NO_PORTAUDIO.name)
        return
    sys.setswitchinterval(0.0005)  # or the callback could wait 5 ms for the music to let go
    gc.freeze()  # a full collection would outlast a block
    _search(kiosk, wanted)


if __name__ == "__main__":
    _main(*sys.argv[1:])
