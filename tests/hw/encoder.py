"""A pretend /dev/input: each device is a named pipe, and its ioctls are answered here."""

import fcntl
import os
import struct
from pathlib import Path

STICK = {0: (127, 0, 255), 1: (127, 0, 255)}  # by code: rest, least, most
TWELVE_BUTTONS = range(288, 300)


class Encoder:
    def __init__(self, path, buttons, axes, name, down):
        self.path, self.buttons, self.axes, self.name, self.down = path, buttons, axes, name, down
        self.clock = 1000.0
        os.mkfifo(new := path.with_name("new"))
        self._fd = os.open(new, os.O_RDWR)
        new.rename(path)

    def send(self, kind, code, value, after=0.1):
        self.clock += after
        seconds, micro = divmod(round(self.clock * 1e6), 10**6)
        os.write(self._fd, struct.pack("llHHi", seconds, micro, kind, code, value))

    def tap(self, code):
        self.send(1, code, 1)
        self.send(1, code, 0)

    def move(self, axis, *values):
        for value in values:
            self.send(3, axis, value)

    def unplug(self):
        self.path.unlink()
        os.close(self._fd)

    def answer(self, question):
        if question >= 0x40:
            return struct.pack("3i", *self.axes[question - 0x40])
        if question == 0x06:
            return self.name.encode()
        codes = {0x18: self.down, 0x21: self.buttons, 0x23: self.axes}[question]
        return sum(1 << code for code in codes).to_bytes(96, "little")


class Sockets:
    def __init__(self, folder, monkeypatch):
        self.folder, self._plugged, self._ioctl = folder, {}, fcntl.ioctl
        monkeypatch.setattr(fcntl, "ioctl", self._answer)

    def plug(self, buttons=TWELVE_BUTTONS, axes=STICK, name="Pretend encoder", down=()):
        path = self.folder / f"event{len(self._plugged)}"
        self._plugged[path] = encoder = Encoder(path, buttons, axes, name, down)
        return encoder

    def _answer(self, fd, request, *arguments):
        if not (encoder := self._plugged.get(Path(f"/proc/self/fd/{fd}").readlink())):
            return self._ioctl(fd, request, *arguments)
        # As _IOC(_IOC_READ, 'E', number, size) packs it. An axis is a whole input_absinfo.
        direction, size, kind, number = (
            request >> 30,
            request >> 16 & 0x3FFF,
            request >> 8 & 0xFF,
            request & 0xFF,
        )
        assert (direction, kind, size) == (2, ord("E"), 24 if number >= 0x40 else len(arguments[0]))
        answer = encoder.answer(number)
        arguments[0][: len(answer)] = answer
        return 0
