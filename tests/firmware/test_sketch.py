"""The panel build of the sketch under simavr, against the real driver."""

import random
import struct

import pytest

from kiosk.hw.board_wire import encode_outputs
from kiosk.hw.driver import Outputs
from kiosk.hw.specs import PanelSpec
from kiosk.hw.virtual.device import VirtualDevice
from tests.firmware.bench import Bench, record
from tests.hw.rig import Books, running, wait_until

# As the build guide's diagram has them.
BUTTONS = ["A0", "A1", "A2", "A3", "A4", "A5", "D4", "D5", "D6", "D7"]
LAMPS = ["D8", "D9", "D10", "D11", "D12", "D13"]
COIN, INHIBIT = "D2", "D3"


class PanelBench(Bench):
    def __init__(self, uno, pulse_level=0):
        self.pulse_level = pulse_level
        uno.set(COIN, not pulse_level)
        super().__init__(uno, PanelSpec(port="uno", pulse_value=25))

    def pulse(self, width=30, gap=70):
        self.hold(COIN, self.pulse_level, width)
        self.hold(COIN, not self.pulse_level, gap)

    @property
    def count(self):
        return self.reports[-1].counts[0]


@pytest.fixture
def bench(new_uno):
    return PanelBench(new_uno())


def test_an_idle_board_reports_four_times_a_second(bench):
    bench.wire = b""
    bench.run(2000)
    assert [(report.bits, report.counts) for report in bench.reports] == [(0, (0,))] * 8
    assert [status.online for status in bench.statuses] == [True]


def test_each_bouncing_button_is_one_press(bench):
    for pin in BUTTONS:
        bench.bounce(pin, 0, 30)
        bench.bounce(pin, 1, 30)
    assert bench.buttons == [(bit, down) for bit in range(10) for down in (True, False)]


def test_a_glitch_is_no_press(bench):
    bench.hold("A4", 0, 2)
    bench.hold("A4", 1, 50)
    assert bench.buttons == []


def test_each_lamp_follows_its_own_bits(bench):
    for bit, lamp in enumerate(["D13"] * 4 + LAMPS[:5]):
        bench.outputs = Outputs(lamps=1 << bit)
        bench.run(15)
        assert [pin for pin in LAMPS if bench.uno.get(pin)] == [lamp]


@pytest.mark.parametrize(("level", "build"), [(0, []), (1, ["-DCOIN_PULSE_LEVEL=HIGH"])])
def test_only_pulses_of_a_coins_width_count_in_either_polarity(new_uno, level, build):
    bench = PanelBench(new_uno(*build), level)
    for width in (0.2, 2, 10, 13, 205, 600):
        bench.pulse(width)
    assert bench.coins == []
    for width in (16, 20, 50, 100, 198):
        bench.pulse(width)
    assert bench.coins == [25] * 5


def test_a_bouncing_coin_switch_is_one_coin(bench):
    bench.bounce(COIN, 0, 30)
    bench.hold(COIN, 1, 1)
    bench.hold(COIN, 0, 30)
    bench.bounce(COIN, 1, 100)
    assert bench.coins == [25]


def test_no_pulse_is_missed_while_the_last_is_being_saved(bench):
    for _ in range(40):
        bench.pulse(width=17, gap=8)
    bench.run(100)
    assert bench.coins == [25] * 40


def test_a_pulse_cut_short_by_power_up_is_no_coin(bench):
    bench.uno.set(COIN, 0)
    bench.uno.reset()
    bench.pulse(width=60, gap=400)
    assert bench.coins == []


def test_a_stuck_coin_wire_inhibits_until_it_is_freed(bench):
    bench.hold(COIN, 0, 250)
    assert bench.uno.get(INHIBIT) == 0
    bench.hold(COIN, 1, 100)
    assert (bench.uno.get(INHIBIT), bench.coins) == (1, [])


@pytest.mark.parametrize(("accept", "build"), [(1, []), (0, ["-DACCEPT_LEVEL=LOW"])])
def test_coins_are_refused_when_the_host_says_so_or_falls_silent(new_uno, accept, build):
    bench = PanelBench(new_uno(*build))
    bench.outputs = Outputs(accepting=False)
    bench.run(15)
    assert bench.uno.get(INHIBIT) == 1 - accept
    bench.outputs = Outputs(lamps=0x10, accepting=True)
    bench.run(15)
    bench.connected = False
    bench.run(950)
    assert (bench.uno.get(INHIBIT), bench.uno.get("D8")) == (accept, 1)
    bench.run(80)
    assert (bench.uno.get(INHIBIT), bench.uno.get("D8")) == (1 - accept, 0)


def test_noise_and_damaged_lines_never_open_the_slot(bench):
    bench.connected = False
    bench.run(1100)
    line, chance = encode_outputs(Outputs(accepting=True)), random.Random(1)
    for at in range(len(line) - 1):
        bench.uno.receive(chance.randbytes(30) + line[:at] + b"?" + line[at + 1 :])
        bench.run(20)
        assert bench.uno.get(INHIBIT) == 0
    bench.uno.receive(chance.randbytes(30) + line.replace(b"\n", b"\r\n"))
    bench.run(20)
    assert bench.uno.get(INHIBIT) == 1


def test_coins_taken_while_the_host_is_away_outlast_the_reset_on_its_return(bench):
    bench.pulse()
    bench.connected = False
    bench.pulse()
    bench.pulse()
    bench.connected = True
    bench.reset()
    assert [(t.coins, t.catch_up) for t in bench.tallies[1:]] == [((25,), False), ((25, 25), True)]
    assert len({report.board for report in bench.reports}) == 1


@pytest.mark.parametrize("torn_to", [0x00, 0xFF, 0x5A, None])
@pytest.mark.parametrize("nth_byte", range(1, 7))
def test_a_power_cut_in_mid_write_costs_at_most_that_pulse(new_uno, nth_byte, torn_to):
    uno = new_uno()
    # A full ring, where the next count differs in three bytes from the one that it replaces.
    uno.eeprom[:] = b"".join(map(record, [0xC0FFEE, *range(0x10000 - 127, 0x10000)]))
    bench = PanelBench(uno)
    uno.cut_power_in_write(nth_byte)
    bench.pulse()
    assert bench.count == 0xFFFF  # nothing is reported until it is saved
    if torn_to is not None:
        uno.eeprom[uno.torn_address] = torn_to
    bench.reset()
    saved = bench.count
    assert saved in (0xFFFF, 0x10000)
    bench.pulse()
    bench.reset()
    assert bench.count == saved + 1
    assert len(bench.coins) == saved + 1 - 0xFFFF


def test_the_count_wears_every_slot_alike_across_resets(bench):
    for pulse in range(130):
        bench.pulse(width=17, gap=30)
        if pulse % 40 == 0:
            bench.reset()
    bench.reset()
    counts = [value for value, _ in struct.iter_unpack("<II", bytes(bench.uno.eeprom)[8:])]
    assert counts == [128, 129, 130, *range(4, 128)]
    assert len(bench.coins) == bench.count == 130


def test_what_another_sketch_left_in_eeprom_is_no_count(new_uno):
    uno = new_uno()
    uno.eeprom[:] = random.Random(2).randbytes(1016) + record(0xFFFFFFFF)
    bench = PanelBench(uno)
    bench.pulse()
    bench.reset()
    assert (bench.count, bench.coins) == (1, [25])


class PluggedUno(VirtualDevice):
    """The simulated board on a pseudo-terminal, living through a list of coin wire levels."""

    def __init__(self, link, uno):
        self.uno = uno
        self.levels = []
        super().__init__(link)

    def _opened(self):
        self.uno.reset()

    def _hear(self, data):
        self.uno.receive(data)

    def _tick(self):
        if self.levels:
            self.uno.set(COIN, self.levels.pop(0))
        self.send(self.uno.run(25))


def test_the_runner_takes_a_coin_from_the_sketch_through_a_real_port(new_uno, tmp_path):
    books = Books()
    with (
        PluggedUno(tmp_path / "uno", new_uno()) as board,
        running(books, PanelSpec(port=board.port, pulse_value=25)),
    ):
        wait_until(lambda: board.uno.get(INHIBIT) == 1)
        board.levels += [0, 0, 1, 1] * 4
        wait_until(lambda: len(books.coins) >= 4)
    assert books.coins == [25] * 4
