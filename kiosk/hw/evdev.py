"""USB encoders and gamepads on Linux, read on a thread so that a slow frame blurs no timing.

pyglet's own reader skips a pad that has no stick, drops the kernel's timestamps, and cannot be
imported with no display. python-evdev has no wheels, so it would ask every user for a compiler.
"""

import fcntl
import os
import select
import struct
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread

from kiosk.hw.sticks import AXES, Push, Stick

NODES = Path("/dev/input")

_LOOK_EVERY = 1.0
_EVENT = struct.Struct("llHHi")  # seconds, microseconds, kind, code, value
_SYN, _KEY, _ABS = 0, 1, 3
_REPORT, _DROPPED = (_SYN, 0), (_SYN, 3)
_GET_NAME, _GET_KEYS_DOWN, _GET_KEYS, _GET_AXES, _GET_AXIS = 0x06, 0x18, 0x21, 0x23, 0x40
_AXIS_NAMES = dict(zip([*range(0x0B), *range(0x10, 0x18)], AXES, strict=True))

_PAD_BUTTONS = {*range(0x120, 0x140), *range(0x220, 0x224), *range(0x2C0, 0x2E8)}
_PLAIN_BUTTONS = set(range(0x100, 0x10A))
_POINTER_BUTTONS = {*range(0x110, 0x118), *range(0x140, 0x150)}
_WAYS = ("dpad_left", "dpad_right", "dpad_up", "dpad_down")
_DPAD = dict(zip((0x222, 0x223, 0x220, 0x221, 105, 106, 103, 108), _WAYS * 2, strict=True))
# Wireless Xbox pads put their d-pad on the codes where an encoder's 17th button would go.
_XBOX_DPAD = dict(zip(range(0x2C0, 0x2C4), _WAYS, strict=True))
_SIXTEENTH_BUTTON = {0x12F, 0x13F}


class InputNode:
    """One open file of /dev/input. Any call may raise `OSError`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._dropping = False  # the rest of a report whose start the kernel has lost
        self._fd = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        try:
            self.name = self._ask(_GET_NAME).partition(b"\0")[0].decode(errors="replace")
            self.buttons = self._codes(_GET_KEYS)
            self.axes = {c: _AXIS_NAMES[c] for c in self._codes(_GET_AXES) if c in _AXIS_NAMES}
            self._ranges = {code: self._axis(code)[1:] for code in self.axes}
        except OSError:
            self.close()
            raise
        keys = set(self.buttons)
        has_xbox_dpad = keys >= _XBOX_DPAD.keys() and not keys & _SIXTEENTH_BUTTON
        self._dpad = _DPAD | (_XBOX_DPAD if has_xbox_dpad else {})
        self.is_joystick = bool(keys & _PAD_BUTTONS) or (
            bool(keys & _PLAIN_BUTTONS) and not keys & _POINTER_BUTTONS
        )

    @property
    def has_dpad(self) -> bool:
        return any(code in self._dpad for code in self.buttons)

    def fileno(self) -> int:
        return self._fd

    def close(self) -> None:
        os.close(self._fd)

    def introduce(self, stick: Stick) -> None:
        """Tell `stick` where everything rests."""
        for code, axis in self.axes.items():
            stick.rest(axis, self._share(code, self._axis(code)[0]))
        for code in self._codes(_GET_KEYS_DOWN):
            stick.found_down(self._dpad.get(code, self.buttons.index(code)))

    def read(self, stick: Stick) -> None:
        """Pass on all that has arrived."""
        buffer = bytearray(64 * _EVENT.size)
        if not (size := os.readv(self._fd, [buffer])):
            raise OSError("The device has gone.")
        for seconds, micro, kind, code, value in _EVENT.iter_unpack(buffer[:size]):
            at = seconds + micro / 1e6 or time.time()
            if (kind, code) == _DROPPED:
                self._dropping = True
            elif not self._dropping:
                self._apply(stick, kind, code, value, at)
            elif (kind, code) == _REPORT:
                self._dropping = False
                self._catch_up(stick, at)

    def _apply(self, stick: Stick, kind: int, code: int, value: int, at: float) -> None:
        if kind == _ABS and code in self.axes:
            stick.move(self.axes[code], self._share(code, value), at)
        elif kind == _KEY and code in self.buttons:
            stick.push(self._dpad.get(code, self.buttons.index(code)), bool(value), at)

    def _catch_up(self, stick: Stick, at: float) -> None:
        """The kernel's queue overflowed, and a release may have been among what it dropped."""
        down = self._codes(_GET_KEYS_DOWN)
        for code in self.buttons:
            self._apply(stick, _KEY, code, code in down, at)
        for code in self.axes:
            self._apply(stick, _ABS, code, self._axis(code)[0], at)

    def _share(self, code: int, value: int) -> float:
        least, most = self._ranges[code]
        return 2 * (value - least) / (most - least) - 1 if most > least else 0

    def _axis(self, code: int) -> tuple[int, ...]:
        """Its value, least and most."""
        return struct.unpack_from("3i", self._ask(_GET_AXIS + code, 24))

    def _codes(self, question: int) -> list[int]:
        bits = int.from_bytes(self._ask(question), "little")
        return [code for code in range(bits.bit_length()) if bits >> code & 1]

    def _ask(self, question: int, size: int = 96) -> bytes:
        answer = bytearray(size)
        fcntl.ioctl(self._fd, 2 << 30 | size << 16 | ord("E") << 8 | question, answer)
        return bytes(answer)


def listing(nodes: Path) -> set[tuple[Path, int]]:
    """Changes when a device comes or goes, and again when udev grants access to it."""
    found = set()
    for node in nodes.glob("event*"):
        with suppress(OSError):  # it vanished as we looked
            found.add((node, node.stat().st_ctime_ns))
    return found


class EvdevJoysticks(Thread):
    """Follows every joystick as it comes and goes. `emit` is called from this thread."""

    def __init__(self, emit: Callable[[Push], None], nodes: Path = NODES) -> None:
        super().__init__(name="joysticks", daemon=True)
        self._emit, self._nodes = emit, nodes
        self._seen: set[tuple[Path, int]] = set()
        self._open: dict[InputNode, Stick] = {}
        self._closing, self._close = os.pipe()

    def poll(self, now: float) -> None:
        """The thread needs no help from the frame loop."""

    def close(self) -> None:
        os.close(self._close)
        self.join()
        os.close(self._closing)

    def run(self) -> None:
        look_at, ready = 0.0, list[InputNode | int]()
        while self._closing not in ready:
            for node in [node for node in self._open if node in ready]:
                try:
                    node.read(self._open[node])
                except BlockingIOError:
                    pass
                except OSError:
                    self._drop(node)
            if time.monotonic() >= look_at:
                look_at = time.monotonic() + _LOOK_EVERY
                self._look()
            sources: list[InputNode | int] = [self._closing, *self._open]
            ready, _, _ = select.select(sources, [], [], _LOOK_EVERY)
        for node in list(self._open):
            self._drop(node)

    def _look(self) -> None:
        before, self._seen = self._seen, listing(self._nodes)
        for path in {path for path, _ in self._seen - before} - {n.path for n in self._open}:
            with suppress(OSError):  # not ours to read, or not yet; `doctor` tells of those
                self._take(InputNode(path))

    def _take(self, node: InputNode) -> None:
        if node.is_joystick:
            self._open[node] = Stick(node.path.name, self._emit)
            node.introduce(self._open[node])
        else:
            node.close()

    def _drop(self, node: InputNode) -> None:
        self._open.pop(node).unplug()
        node.close()
        self._seen = {each for each in self._seen if each[0] != node.path}  # it may be back
