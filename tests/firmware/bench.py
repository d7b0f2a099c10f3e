"""A simulated board and the real driver, on one simulated clock."""

import struct

from kiosk.hw.board_wire import decode_state
from tests.hw.rig import Host


class Bench(Host):
    def __init__(self, uno, spec):
        super().__init__(spec)
        self.uno = uno
        self.connected = True
        self.wire = b""
        self.run(600)

    def run(self, milliseconds):
        while milliseconds > 0:
            moment = min(milliseconds, 5)
            milliseconds -= moment
            self.now += moment / 1000
            sent = self.uno.run(moment)
            self.wire += sent
            if self.connected:
                self.uno.receive(self.hear(sent))

    def hold(self, pin, level, milliseconds):
        self.uno.set(pin, level)
        self.run(milliseconds)

    def bounce(self, pin, level, milliseconds):
        for chatter in (0.3, 0.7, 0.2, 0.9, 0.4):
            self.hold(pin, level, chatter)
            self.hold(pin, not level, 1 - chatter)
        self.hold(pin, level, milliseconds)

    def reset(self, milliseconds=300):
        self.uno.reset()
        self.restart()
        self.run(milliseconds)

    @property
    def reports(self):
        return [decode_state(line) for line in self.wire.split(b"\n")[:-1]]


def record(value):
    """A number as the sketch keeps it in EEPROM."""
    return struct.pack("<II", value, value ^ 0xFFFFFFFF)
