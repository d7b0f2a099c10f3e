"""The audio process. It takes orders on standard input, and ends when that closes."""

import gc
import os
import sys
import threading
import time
from collections import deque
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from typing import Any

from kiosk.synth.cues import Cue
from kiosk.synth.mixer import BLOCK, Mixer
from kiosk.synth.phrases import PHRASES
from kiosk.synth.voices import RATE, Samples
from kiosk.synth.wire import HEARD, HUSH, READY, Order, Setting, Trouble

try:
    import sounddevice
except OSError:
    sounddevice = None

_LATENCY_SECONDS = 0.02  # a block less, and a busy machine leaves gaps
_LATE_SECONDS = 0.25
# Even a stream of silence costs about 3% of a core, so it rests between cues.
_REST_AFTER_SECONDS = 2.0
_CHECK_SECONDS = 3.0
_FIRST_PAUSE_SECONDS = 1.0
_LONGEST_PAUSE_SECONDS = 10.0
# Each search for a device leaks a little, so after this many we make way for a new process.
_MOST_SEARCHES = 100


class _Output:
    """The default device, and the mixer that feeds it. PortAudioError means that it has gone."""

    def __init__(self) -> None:
        self._mixer = Mixer(Setting())
        self._orders: deque[Order] = deque(maxlen=64)
        self._last_busy = time.monotonic()
        self._stream = sounddevice.OutputStream(
            samplerate=RATE,
            blocksize=BLOCK,
            channels=min(2, sounddevice.query_devices(kind="output")["max_output_channels"]),
            latency=_LATENCY_SECONDS,
            callback=self._fill,
        )
        self._resting = True

    @property
    def patience(self) -> float:
        """How long we may wait for an order before `tend` is due."""
        return _CHECK_SECONDS if self._resting else _REST_AFTER_SECONDS / 4

    def obey(self, order: Order) -> None:
        self._orders.append(order)
        if order.action not in (None, HUSH):
            self._last_busy = time.monotonic()
            self._wake()

    def tend(self) -> None:
        """See that the device is still there, which takes waking it, and rest it if it is quiet."""
        self._wake()
        if time.monotonic() - self._last_busy > _REST_AFTER_SECONDS:
            self._stream.abort(ignore_errors=False)
            self._resting = True
            self._mixer = Mixer(self._mixer.setting)  # a stalled device may have left notes in it

    def close(self) -> None:
        self._stream.close()

    def _wake(self) -> None:
        if self._resting:
            self._stream.start()
            self._resting = False
        elif not self._stream.active:
            raise sounddevice.PortAudioError("The stream ended by itself")

    def _fill(self, frames: Samples, *_: Any) -> None:
        """Runs on PortAudio's thread, which has the mixer to itself while the stream is awake."""
        now = time.monotonic()
        while self._orders:
            order = self._orders.popleft()
            self._mixer.setting = order.setting
            if order.action == HUSH:
                self._mixer.hush()
            elif order.action and now - order.sent < _LATE_SECONDS:
                self._mixer.play(PHRASES[Cue(order.action)])
        if self._mixer.busy:
            self._last_busy = now
        frames[:] = self._mixer.block()[:, None]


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


def _play_until_lost(kiosk: _Kiosk) -> Trouble:
    fault = (
        Trouble.DEVICE_REFUSED if sounddevice.default.device["output"] >= 0 else Trouble.NO_DEVICE
    )
    with suppress(sounddevice.PortAudioError), closing(_Output()) as output:
        output.tend()
        kiosk.tell(READY)
        fault = Trouble.DEVICE_LOST
        while True:
            if order := kiosk.next_order(output.patience):
                output.obey(order)
            else:
                output.tend()
    return fault


def _search(kiosk: _Kiosk) -> None:
    """Play on whatever device there is, and look for another whenever there is none."""
    pause = _FIRST_PAUSE_SECONDS
    for _ in range(_MOST_SEARCHES):
        fault = _play_until_lost(kiosk)
        kiosk.tell(fault.name)
        if fault is Trouble.DEVICE_LOST:
            pause = _FIRST_PAUSE_SECONDS
        kiosk.ignore_for(pause)
        pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
        # PortAudio lists devices only as it starts; sounddevice has no public way to restart it.
        sounddevice._terminate()
        sounddevice._initialize()


def _main() -> None:
    kiosk = _Kiosk()
    if sounddevice is None:
        kiosk.tell(Trouble.NO_PORTAUDIO.name)
        return
    gc.freeze()  # a full collection would outlast a block
    _search(kiosk)


if __name__ == "__main__":
    _main()
