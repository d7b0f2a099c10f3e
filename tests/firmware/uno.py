"""Builds the real sketch, and runs it on a simulated Uno."""

import ctypes
import subprocess
from pathlib import Path

ARDUINO = Path("/usr/share/arduino/hardware/arduino/avr")
SIMAVR = Path("/usr/include/simavr")

_HERE = Path(__file__).parent
_SKETCH = _HERE.parents[1] / "firmware/panel/panel.ino"
_CORE = ARDUINO / "cores/arduino"
_CORE_FILES = "wiring.c wiring_digital.c hooks.c main.cpp abi.cpp Print.cpp HardwareSerial*.cpp"
_AVR_GCC = [
    *("avr-gcc", "-Os", "-mmcu=atmega328p", "-DF_CPU=16000000L", "-DDECIMAL_DIG=__DECIMAL_DIG__"),
    *("-ffunction-sections", "-fdata-sections", "-Wl,--gc-sections"),
    *(f"-I{ARDUINO / d}" for d in (_CORE, "variants/standard", "libraries/EEPROM/src")),
]
_CPP = ["-std=gnu++11", "-fno-exceptions", "-fno-threadsafe-statics"]
_STRICT = ["-Wall", "-Werror"]


def build_core(folder):
    for pattern in _CORE_FILES.split():
        for source in _CORE.glob(pattern):
            flags = _CPP if source.suffix == ".cpp" else []
            subprocess.run([*_AVR_GCC, *flags, "-c", source], cwd=folder, check=True)
    return sorted(folder.glob("*.o"))


def build_sketch(core, elf, *defines):
    sketch = ["-x", "c++", "-include", "Arduino.h", _SKETCH, "-x", "none"]
    subprocess.run([*_AVR_GCC, *_CPP, *_STRICT, *defines, *sketch, *core, "-o", elf], check=True)
    return elf


def build_simulator(folder):
    path = folder / "uno.so"
    gcc = ["gcc", "-O2", "-shared", "-fPIC", f"-I{SIMAVR}"]
    subprocess.run([*gcc, _HERE / "uno.c", "-lsimavr", "-o", path], check=True)
    simulator = ctypes.CDLL(str(path))
    simulator.uno_new.restype = ctypes.c_void_p
    simulator.uno_eeprom.restype = ctypes.POINTER(ctypes.c_uint8 * 1024)
    return simulator


def _port_and_bit(pin):
    """From the name printed on the board, such as D2 or A0."""
    number = int(pin[1:])
    if pin[0] == "A":
        return ord("C"), number
    return (ord("D"), number) if number < 8 else (ord("B"), number - 8)


class Uno:
    def __init__(self, simulator, elf):
        self._c = simulator
        self._uno = ctypes.c_void_p(simulator.uno_new(bytes(elf)))
        self._sent = ctypes.create_string_buffer(4096)
        self.eeprom = simulator.uno_eeprom(self._uno).contents

    def run(self, milliseconds):
        """What the board sends in that time."""
        length = self._c.uno_run(self._uno, round(milliseconds * 1000), self._sent)
        assert length >= 0, "the sketch crashed"
        return self._sent.raw[:length]

    def receive(self, data):
        for byte in data:
            self._c.uno_receive(self._uno, byte)

    def reset(self):
        self._c.uno_reset(self._uno)

    def set(self, pin, level):
        self._c.uno_set_pin(self._uno, *_port_and_bit(pin), int(level))

    def get(self, pin):
        """1 or 0 where the sketch drives the pin, and -1 where it floats."""
        return self._c.uno_get_pin(self._uno, *_port_and_bit(pin))

    def cut_power_in_write(self, nth):
        self._c.uno_cut_power_in_write(self._uno, nth)

    @property
    def torn_address(self):
        """The EEPROM byte that was being written when the power went, if it has."""
        address = self._c.uno_cut_at(self._uno)
        return address if address >= 0 else None
