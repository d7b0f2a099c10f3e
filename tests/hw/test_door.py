import pytest
from hypothesis import given

from kiosk.hw.board_wire import BoardState, encode_state
from kiosk.hw.events import Tally
from kiosk.hw.specs import DoorSpec, PanelSpec
from tests.hw.rig import Host, noise, seeded

BOARD = "panel:00C0FFEE"
SPEC = DoorSpec(
    port="P",
    inputs={1: {"pulse_value": 25}, 3: {"kind": "card", "pulse_value": 50, "pulse_ms": 10}},
)


def line(*counts, stuck=0):
    return encode_state(BoardState(0xC0FFEE, stuck, counts))


@pytest.fixture
def host():
    host = Host(SPEC)
    host.hear(line(40, 7, 9), b"")
    return host


def test_the_documented_lines_and_no_input_opens_until_the_counts_are_stored():
    host = Host(SPEC)
    assert line(42, 7, 0) == b"P2 00C0FFEE 0 42 7 0*DD3C\n"
    assert host.hear(line(42, 7, 0)).startswith(b"H2 0 ")
    assert [(tally.coins, tally.position) for tally in host.tallies] == [((), 42), ((), 7), ((), 0)]
    assert host.wait(0) == b"H2 5 030 030 010*A1FD\n"


def test_a_backlog_is_one_write_for_each_input(host):
    host.hear(line(41, 7, 9) + line(41, 7, 10) + line(42, 7, 11))
    assert host.tallies[3:] == [
        Tally(BOARD, (25, 25), 42),
        Tally(f"{BOARD}/3", (50, 50), 11, kind="card"),
    ]


def test_pulses_at_an_input_that_is_not_configured_are_counted_and_reported(host):
    host.hear(line(40, 10, 9))
    assert host.tallies[3:] == [Tally(f"{BOARD}/2", (), 10, unlisted=3)]
    assert host.faults == ["The door board on P (input 2) counted a coin that has no value."]


def test_a_wild_jump_at_one_input_costs_the_others_nothing(host):
    host.hear(line(41, 7, 410))
    assert (host.coins, host.faults) == ([25], ["The count on P (input 3) jumped by 401 pulses."])


def test_input_1_goes_on_from_the_count_stored_for_the_board_as_a_panel():
    host = Host(PanelSpec(port="P", pulse_value=25))
    host.hear(line(40))
    host.spec = SPEC
    host.restart()
    host.hear(line(42, 0, 0))
    assert host.coins == [25, 25]


def test_a_panel_that_is_taken_for_a_door_board_is_named():
    host = Host(SPEC)
    host.hear(line(40))
    host.wait(3)
    assert host.why_offline == "The door board on P runs the other build of the sketch."


@seeded
@given(noise)
def test_noise_is_never_money_and_hides_no_line(junk):
    host = Host(SPEC)
    host.hear(line(1, 1, 1), *junk, b"\n" + line(1, 1, 2))
    assert host.coins == [50]
