import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.hw.specs import Dg600fSpec
from tests.hw.rig import Host, chunked, noise, seeded

COINS = {1: "01 01 02", 2: "AA01 AA01 AA02", 3: "AA01AB AA01AB AA02A8"}


def new_host(frame_format):
    return Host(Dg600fSpec(port="P", format=frame_format, coins={1: 25, 2: 100}))


@seeded
@given(st.sampled_from([1, 2, 3]), st.data())
def test_each_format_is_read_in_any_chunks(frame_format, data):
    host = new_host(frame_format)
    host.hear(*data.draw(chunked(bytes.fromhex(COINS[frame_format]))))
    assert (host.coins, host.faults, host.online) == ([25, 25, 100], [], True)


@seeded
@given(st.sampled_from([1, 2, 3]), noise)
def test_the_frames_after_any_noise_are_found(frame_format, junk):
    host = new_host(frame_format)
    host.hear(*junk, bytes.fromhex(COINS[frame_format]))
    assert host.coins[-3:] == [25, 25, 100]


@pytest.mark.parametrize("junk", ["AA", "AA01", "AAAA", "01AB", "AA01AC", "AA02AB", "00FF01"])
def test_a_broken_frame_is_no_coin_and_hides_none(junk):
    host = new_host(3)
    host.hear(bytes.fromhex(junk + "AA02A8"))
    assert host.coins == [100]


def test_stray_bytes_far_apart_are_no_frame():
    host = new_host(2)
    host.hear(b"\xaa")
    host.wait(1)
    host.hear(b"\x01")
    assert host.coins == []


def test_an_acceptor_left_in_its_factory_format_is_reported_once():
    host = new_host(3)
    for _ in range(3):
        host.hear(b"\x01")
        host.wait(5)
    assert host.faults == ["The acceptor on P sent something that is not a coin."]


def test_every_coin_of_an_unlisted_value_is_counted():
    host = new_host(3)
    host.hear(bytes.fromhex("AA05AF AA01AB AA05AF"), bytes.fromhex("AA07AD"))
    assert (host.coins, sum(tally.unlisted for tally in host.tallies)) == ([25], 3)
    assert len(host.faults) == 3


def test_a_coin_with_no_value_is_reported_and_a_power_glitch_is_not():
    host = new_host(3)
    host.hear(bytes.fromhex("00 FF AA05AF"))
    assert host.faults == ["The acceptor on P sent coin 5, which has no value."]
    assert host.coins == []
