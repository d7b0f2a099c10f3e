"""What the console asks of the speaker."""

import pytest

from kiosk.synth.wire import Music


def try_music(cabinet):
    cabinet.press("service")
    cabinet.select("Sound and sound test")
    cabinet.go_to("Music test")
    cabinet.press("right", "right")


def test_the_operator_tries_a_piece_and_turns_it_down(open_cabinet):
    cabinet = open_cabinet("sound: {attract: 'off', music_volume: 50}")
    try_music(cabinet)
    cabinet.go_to("Music volume")
    cabinet.press("left")
    assert (cabinet.ears.music, cabinet.ears.setting[3]) == (Music("rianza"), 45)
    cabinet.press("b")
    assert cabinet.ears.music is None


@pytest.mark.parametrize("config", ["options: {music: false}", "options: {sound: false}"])
def test_music_can_be_off(open_cabinet, config):
    cabinet = open_cabinet(config)
    try_music(cabinet)
    assert cabinet.ears.music is None
