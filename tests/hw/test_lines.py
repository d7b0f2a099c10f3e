import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.hw.controls import Control
from kiosk.hw.events import Status, Tap
from kiosk.hw.specs import LinesSpec
from tests.hw.rig import Host, chunked, noise, seeded


def new_host():
    return Host(LinesSpec(port="P", buttons={"BTN 1": "a", 7: "start"}, coins={"COIN": 25}))


@seeded
@given(noise, st.sampled_from([b"\n", b"\r\n", b"\r"]), st.data())
def test_words_are_heard_after_any_noise_with_any_line_ending(junk, ending, data):
    host = new_host()
    host.hear(*junk, ending)
    host.events.clear()
    host.hear(*data.draw(chunked(ending.join([b"BTN 1", b"COIN", b"COIN", b"7", b""]))))
    assert host.events == [Tap("P", Control.A), Tap("P", Control.START)]
    assert host.coins == [25, 25]


@pytest.mark.parametrize("text", [b"NO COIN", b"COINS", b"coin", b"ready", b" " * 5000 + b"COIN"])
def test_only_the_exact_word_is_money(text):
    host = new_host()
    host.hear(text[:-4], text[-4:] + b"\n")
    assert (host.coins, host.events) == ([], [Status("P", True)])


def test_spaces_and_the_litter_of_a_reset_do_not_hide_a_word():
    host = new_host()
    host.hear(b"\x00\xfeCOIN \r\n")
    assert host.coins == [25]


def hold(host, word, times, every):
    for _ in range(times):
        host.hear(word + b"\n")
        host.wait(every)


def presses(host):
    return [event.control for event in host.events if type(event) is Tap]


@pytest.mark.parametrize("every", [0.001, 0.02, 0.1, 0.25])
def test_a_word_repeated_while_its_button_is_down_is_one_press(every):
    host = new_host()
    for _ in range(2):
        hold(host, b"7", 40, every)
        host.wait(0.3)
    assert presses(host) == [Control.START] * 2
    assert len(host.events) <= 3 + 2 * 40 * every / 0.08  # nor does it flood the console


def test_coin_words_all_count_however_quickly_they_come():
    host = Host(LinesSpec(port="P", buttons={"SLOT": "coin"}, coins={"COIN": 25}))
    hold(host, b"SLOT\nCOIN", 4, 0.02)
    assert (presses(host), host.coins) == ([Control.COIN] * 4, [25] * 4)


def test_a_sketch_that_prints_once_a_press_can_have_every_word_count():
    host = Host(LinesSpec(port="P", buttons={"A": "a"}, repeat_ms=0))
    hold(host, b"A\nA", 2, 0.1)
    assert presses(host) == [Control.A] * 4
