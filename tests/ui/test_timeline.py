import pytest

from kiosk.ui.paint.timeline import Timeline, Wait


def three_seconds(done):
    for beat in range(30):
        yield Wait(0.1)
        done.append(beat)


@pytest.mark.parametrize("frame", [1 / 60, 1 / 7, 1.01])
def test_a_script_keeps_its_timing_at_any_frame_rate(frame):
    timeline, done = Timeline(), []
    timeline.run(three_seconds(done))
    while timeline.busy:
        timeline.advance(frame)
    assert done == list(range(30))
    assert 2.999 <= timeline.time <= 3.001 + frame


def test_a_waiting_table_is_drawn_again_only_when_something_moves(cabinet):
    cabinet.sit_at("rianza", "claim")
    cabinet.wait(3)
    assert sum(cabinet.console.tick(1 / 60) for _ in range(120)) <= 6  # the droids blink


def test_drawing_the_same_screen_again_builds_nothing(cabinet):
    cabinet.sit_at("rianza", "claim")
    before = list(cabinet.console.canvas.pieces)
    cabinet.console.redraw()
    assert cabinet.console.tick(0)
    assert cabinet.console.canvas.pieces == before


def test_no_press_is_lost_in_a_slow_frame(cabinet):
    cabinet.press("menu")
    cabinet.console.inbox.extend([cabinet.tap("down")] * 7)
    cabinet.console.tick(0.9)
    assert cabinet.console.screen.cursor == 7
