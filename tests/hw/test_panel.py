import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.hw.board_wire import (
    BoardState,
    decode_outputs,
    decode_state,
    encode_outputs,
    encode_state,
)
from kiosk.hw.driver import Outputs
from kiosk.hw.events import Tally
from kiosk.hw.specs import PanelSpec
from tests.hw.rig import Host, chunked, noise, seeded

BOARD = "panel:00C0FFEE"


def line(pulses=0, buttons=0, board=0xC0FFEE):
    return encode_state(BoardState(board, buttons, (pulses,)))


def new_host(pulse_value=25):
    return Host(PanelSpec(port="P", pulse_value=pulse_value))


@pytest.fixture
def host():
    """Connected to a board whose count is 40."""
    host = new_host()
    host.hear(line(40), b"")
    return host


def test_the_documented_lines():
    assert line(42, 0x10) == b"P1 00C0FFEE 0010 42*34E3\n"
    assert decode_state(b"P1 00C0FFEE 0010 42*34e3") == BoardState(0xC0FFEE, 0x10, (42,))
    assert encode_outputs(Outputs(0x90, True)) == b"H1 0090 1*0012\n"
    assert decode_outputs(b"H1 0090 1*0012") == Outputs(0x90, True)


def test_a_strangers_count_is_stored_before_the_slot_opens_and_is_no_money():
    host = new_host()
    assert host.hear(b"", line(40)) == encode_outputs(Outputs(accepting=False))
    assert host.tallies == [Tally(BOARD, (), 40, catch_up=True)]
    assert host.wait(0) == encode_outputs(Outputs(accepting=True))


def test_lost_and_repeated_lines_do_no_harm(host):
    host.hear(line(41), line(41), line(44).replace(b"\n", b"\r\n"), line(44))
    assert host.tallies[1:] == [Tally(BOARD, (25,), 41), Tally(BOARD, (25, 25, 25), 44)]


def test_a_backlog_is_one_write(host):
    host.hear(line(41) + line(42) + line(43))
    assert host.tallies[1:] == [Tally(BOARD, (25, 25, 25), 43)]


def test_pulses_from_while_the_host_was_away_are_caught_up(host):
    host.restart()
    host.hear(line(42))
    assert host.tallies[1:] == [Tally(BOARD, (25, 25), 42, catch_up=True)]


def test_a_count_that_went_down_only_sets_the_stored_one(host):
    host.hear(line(3), line(4))
    assert host.tallies[1:] == [Tally(BOARD, (), 3), Tally(BOARD, (25,), 4)]


def test_a_jump_of_over_400_goes_to_the_operator_and_not_the_till(host):
    host.hear(line(440), line(841), line(842))
    assert len(host.coins) == 401
    assert host.faults == ["The count on P jumped by 401 pulses."]
    assert sum(tally.unexplained for tally in host.tallies) == 401 * 25


def test_a_panel_with_no_pulse_value_keeps_the_slot_shut():
    host = new_host(pulse_value=None)
    assert encode_outputs(Outputs(accepting=True)) not in host.hear(line(0), b"", line(1))
    assert (host.coins, host.position(BOARD), len(host.faults)) == ([], 1, 1)


def test_another_board_on_the_same_port_has_its_own_count(host):
    host.hear(line(41) + line(90, board=7) + line(41), line(90, board=7), line(91, board=7))
    host.hear(line(41), line(41))
    assert host.coins == [25, 25]


def test_a_button_down_on_connecting_is_no_press_until_pressed_again():
    host = new_host()
    host.hear(*(line(buttons=bits) for bits in (0x10, 0x11, 0x01, 0x11, 0x00)))
    assert host.buttons == [(0, True), (4, True), (0, False), (4, False)]


def test_a_second_of_silence_is_offline_and_releases_the_buttons(host):
    host.hear(line(40, buttons=0x80))
    host.wait(0.99)
    assert host.online
    host.wait(0.02)
    assert host.why_offline == "No reply from the panel on P."
    assert host.buttons == [(7, True), (7, False)]
    assert host.wait(0.25) == encode_outputs(Outputs(accepting=False))
    host.hear(line(41, buttons=0x80))
    assert (host.online, host.coins, len(host.buttons)) == (True, [25], 2)


def test_wishes_go_out_on_each_change_and_four_times_a_second(host):
    assert host.hear(b"") == b""
    host.outputs = Outputs(0x90, True)
    assert host.hear(b"") == b"H1 0090 1*0012\n"
    assert host.wait(0.9) == b"H1 0090 1*0012\n" * 3


def test_a_wrong_baud_rate_is_named():
    host = new_host()
    host.hear(b"\xf8\x80\x00\xfe")
    host.wait(3)
    assert "115200 baud" in host.statuses[-1].fault.cure


def test_no_damaged_bit_makes_money(host):
    for at in range(len(line(41)) - 1):
        for bit in range(8):
            damaged = bytearray(line(41))
            damaged[at] ^= 1 << bit
            if damaged.upper() != line(41):
                host.hear(bytes(damaged))
    assert host.coins == []


def test_an_endless_line_takes_no_memory(host):
    tracemalloc.start()
    for _ in range(200):
        host.hear(b"9" * 4096)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    host.hear(b"\n", line(41))
    assert peak < 200_000
    assert host.coins == [25]


@seeded
@given(noise, st.data())
def test_in_any_noise_and_any_chunks_the_money_is_the_count(junk, data):
    host = new_host()
    stream = b"".join(part + b"\n" + line(count) for count, part in enumerate([b"", *junk]))
    host.hear(*data.draw(chunked(stream)))
    assert (host.coins, host.buttons) == ([25] * len(junk), [])


def test_a_button_that_is_down_from_the_start_is_reported_once_as_jammed():
    host = new_host()
    host.hear(line(buttons=0b0011))
    for quarter in range(4 * 70):
        assert bool(host.faults) == (quarter > 4 * 30)
        host.hear(line(buttons=0b0110))
        host.wait(0.25)
    assert host.faults == ["Panel bit 1 is jammed."]
