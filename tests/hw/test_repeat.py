from kiosk.hw.controls import Control
from kiosk.hw.repeat import Repeater


def holding(*controls):
    repeater = Repeater()
    for control in controls:
        repeater.press(control, 0.0)
    return repeater


def test_a_held_direction_repeats_after_a_pause_and_then_steadily():
    repeater = holding(Control.LEFT)
    assert [ms for ms in range(5, 800, 10) if repeater.due(ms / 1000)] == [405, 515, 625, 735]


def test_buttons_never_repeat():
    assert holding(Control.A, Control.START, Control.COIN).due(9) == []


def test_a_slow_frame_gives_one_repeat_and_no_burst():
    repeater = holding(Control.UP)
    assert [repeater.due(now) for now in (5.0, 5.01, 5.12)] == [[Control.UP], [], [Control.UP]]


def test_of_two_directions_the_later_repeats_until_it_is_released():
    repeater = holding(Control.UP, Control.LEFT)
    assert repeater.due(1) == [Control.LEFT]
    repeater.release(Control.LEFT)
    assert repeater.due(2) == [Control.UP]
    repeater.release(Control.UP)
    assert repeater.due(3) == []


def test_a_jammed_direction_stops_repeating_and_another_press_does_not_revive_it():
    repeater = holding(Control.UP)
    repeater.press(Control.LEFT, 20)
    repeater.release(Control.LEFT)
    assert repeater.due(21) == []
