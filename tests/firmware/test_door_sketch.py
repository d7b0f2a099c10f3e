"""The door build of the sketch under simavr, against the real driver."""

import struct
from typing import NamedTuple

import pytest

from kiosk.hw.driver import Outputs
from kiosk.hw.specs import DoorSpec, PanelSpec
from tests.firmware.bench import Bench, record


class Pins(NamedTuple):
    pulse: str
    low_refuses: str
    high_refuses: str
    nc_jumper: str


# As the guide's diagram has them.
PINS = {
    1: Pins("D2", "D3", "D4", "A0"),
    2: Pins("D5", "D6", "D7", "A1"),
    3: Pins("D8", "D9", "D10", "A2"),
}
INPUTS = {
    1: {"kind": "coin", "pulse_value": 25, "pulse_ms": 30},
    2: {"kind": "note", "pulse_value": 100, "pulse_ms": 50},
    3: {"kind": "card", "pulse_value": 10, "pulse_ms": 10},
}
MARK = record(0xD0FFEE03)
every_input = pytest.mark.parametrize("number", PINS)


class DoorBench(Bench):
    def __init__(self, uno, inputs=INPUTS):
        super().__init__(uno, DoorSpec(port="uno", inputs=inputs))

    def pulse(self, *numbers, width=50, gap=70, level=0):
        for each, milliseconds in ((level, width), (not level, gap)):
            for number in numbers:
                self.uno.set(PINS[number].pulse, each)
            self.run(milliseconds)

    @property
    def counts(self):
        return self.reports[-1].counts

    @property
    def open(self):
        """The inputs that are let in, which both of an input's inhibit pins must agree on."""
        levels = {
            n: (self.uno.get(p.low_refuses), self.uno.get(p.high_refuses)) for n, p in PINS.items()
        }
        assert set(levels.values()) <= {(1, 0), (0, 1)}
        return [number for number in PINS if levels[number] == (1, 0)]


def only(number, count):
    return tuple(count if each == number else 0 for each in PINS)


def worth(number):
    return INPUTS[number]["pulse_value"]


@pytest.fixture
def uno(new_uno):
    return new_uno("-DDOOR_BOARD=1")


@pytest.fixture
def bench(uno):
    return DoorBench(uno)


def test_each_input_has_its_own_value_and_kind(bench):
    for number in PINS:
        bench.pulse(number)
    paid = [(tally.kind, tally.coins) for tally in bench.tallies if tally.coins]
    assert paid == [("coin", (25,)), ("note", (100,)), ("card", (10,))]


@pytest.mark.parametrize("level", [0, 1])
@pytest.mark.parametrize(("number", "short", "good"), [(1, 13, 16), (2, 23, 26), (3, 5, 8)])
def test_each_input_counts_its_own_width_in_either_polarity(uno, number, short, good, level):
    uno.set(PINS[number].nc_jumper, not level)
    uno.set(PINS[number].pulse, not level)
    bench = DoorBench(uno)
    for width in (0.2, 2, short, 255):
        bench.pulse(number, width=width, level=level)
    assert bench.coins == []
    for width in (good, 245):
        bench.pulse(number, width=width, level=level)
    assert (bench.coins, bench.counts) == ([worth(number)] * 2, only(number, 2))


def test_no_pulse_of_10_ms_is_missed_with_all_three_inputs_going_at_once(uno):
    bench = DoorBench(uno, {number: each | {"pulse_ms": 10} for number, each in INPUTS.items()})
    for _ in range(100):
        bench.pulse(1, 2, 3, width=10, gap=10)
    bench.run(200)
    bench.reset()
    assert (bench.counts, sum(bench.coins)) == ((100, 100, 100), 100 * 135)


@every_input
def test_a_bouncing_relay_is_one_pulse(bench, number):
    bench.bounce(PINS[number].pulse, 0, 50)
    bench.bounce(PINS[number].pulse, 1, 100)
    assert bench.coins == [worth(number)]


def test_money_is_refused_when_the_host_says_so_or_falls_silent_and_at_an_unused_input(uno):
    uno.run(1)
    assert [(uno.get(p.low_refuses), uno.get(p.high_refuses)) for p in PINS.values()] == [
        (0, 1)
    ] * 3
    bench = DoorBench(uno, {1: INPUTS[1], 3: INPUTS[3]})
    for accepting, open_ in ((False, []), (True, [1, 3])):
        bench.outputs = Outputs(accepting=accepting)
        bench.run(15)
        assert bench.open == open_
    bench.connected = False
    bench.run(1030)
    assert bench.open == []


@every_input
def test_a_stuck_wire_shuts_only_its_own_input_and_is_reported(bench, number):
    bench.hold(PINS[number].pulse, 0, 600)
    assert bench.open == [other for other in PINS if other != number]
    assert bench.faults == [f"The door board on uno has a stuck pulse wire at input {number}."]
    bench.hold(PINS[number].pulse, 1, 100)
    assert (bench.open, bench.coins) == ([1, 2, 3], [])


@every_input
def test_money_taken_while_inhibited_and_with_the_host_away_outlasts_a_reset(bench, number):
    bench.outputs = Outputs(accepting=False)
    bench.run(15)
    bench.pulse(number)
    bench.connected = False
    bench.pulse(number)
    bench.connected = True
    bench.reset()
    assert [(t.coins, t.catch_up) for t in bench.tallies if t.coins] == [
        ((worth(number),), False),
        ((worth(number),), True),
    ]


@every_input
@pytest.mark.parametrize(
    ("nth_byte", "torn_to"), [(1, 0), (2, 0xFF), (3, 0x5A), (4, 0), (5, 0xFF), (6, 0x5A), (6, None)]
)
def test_a_power_cut_in_mid_write_costs_at_most_that_pulse(uno, number, nth_byte, torn_to):
    # Full rings, where the next count differs in three bytes from the one that it replaces.
    ring = b"".join(map(record, range(0x10000 - 42, 0x10000)))
    uno.eeprom[:] = record(0xC0FFEE) + ring * 3 + MARK
    bench = DoorBench(uno)
    uno.cut_power_in_write(nth_byte)
    bench.pulse(number)
    assert bench.counts == (0xFFFF,) * 3  # nothing is reported until it is saved
    if torn_to is not None:
        uno.eeprom[uno.torn_address] = torn_to
    bench.reset()
    bench.pulse(number)
    bench.reset()
    credited = len(bench.coins)
    assert credited in (1, 2)
    assert tuple(count - 0xFFFF for count in bench.counts) == only(number, credited)


def test_each_count_goes_round_its_own_ring(bench):
    for pulse in range(45):
        bench.pulse(1, 2, 3, width=30, gap=60)
        if pulse == 20:
            bench.reset()
    bench.run(100)
    counts = [value for value, _ in struct.iter_unpack("<II", bytes(bench.uno.eeprom)[8:-8])]
    assert counts == [43, 44, 45, *range(4, 43)] * 3


def panel_eeprom(count):
    """A panel's full ring, as it stands at this count."""
    counts = sorted(range(count - 126, count + 1), key=lambda each: (each - 1) % 127)
    return b"".join(map(record, [0xC0FFEE, *counts]))


@pytest.mark.parametrize("count", [128, 200, 254])
def test_a_panel_that_becomes_a_door_board_keeps_its_id_and_count(uno, count):
    uno.eeprom[:] = panel_eeprom(count)
    bench = DoorBench(uno)
    bench.pulse(1, 2)
    bench.reset()
    assert (bench.reports[-1].board, bench.counts) == (0xC0FFEE, (count + 1, 1, 0))


@pytest.mark.parametrize("nth_byte", [1, 2, 3, 40, 87, 88, 91, 95])
def test_a_power_cut_while_the_rings_are_laid_out_neither_makes_nor_loses_a_pulse(uno, nth_byte):
    uno.eeprom[:] = panel_eeprom(200)
    uno.cut_power_in_write(nth_byte)
    uno.run(600)
    uno.eeprom[uno.torn_address] = 0xFF
    uno.reset()
    assert DoorBench(uno).counts == (200, 0, 0)


def test_a_door_board_that_becomes_a_panel_keeps_only_its_first_count(new_uno):
    uno = new_uno()
    uno.eeprom[:] = record(0xC0FFEE) + record(7) * 42 + record(90) * 84 + MARK
    bench = Bench(uno, PanelSpec(port="uno", pulse_value=25))
    assert bench.reports[-1].counts == (7,)


def test_a_door_board_that_is_taken_for_a_panel_stays_shut_and_is_named(uno):
    bench = DoorBench(uno)
    bench.spec = PanelSpec(port="uno", pulse_value=25)
    bench.reset(2600)
    assert (bench.open, "runs the other build" in bench.why_offline) == ([], True)
