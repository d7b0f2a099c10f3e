import time

import numpy as np
import pytest

from kiosk.synth.buffering import BUFFERS, Buffering
from kiosk.synth.cues import Cue
from kiosk.synth.mixer import BLOCK
from kiosk.synth.playback import Playback
from kiosk.synth.speaker import _MOST_UNANSWERED
from kiosk.synth.voices import RATE
from kiosk.synth.wire import Music, Order, Setting, Utterance
from tests.synth.listening import decibels

DRONE = Music("rianza", dropped=True)  # steady, so that its level is easily read


def ordered(playback, music, cue=None, **setting):
    never_late = time.monotonic() + 600
    playback.obey(Order(never_late, Setting("droid", **setting), music, cue))
    return playback


def run(playback, seconds):
    blocks = round(seconds * RATE / BLOCK)
    return np.concatenate([playback.work_ahead() or playback.block() for _ in range(blocks)])


def test_music_ducks_under_a_cue_and_comes_back():
    playback = ordered(Playback(), DRONE)
    alone = decibels(run(playback, 3)[-RATE:])
    tone = run(ordered(Playback(), None, Cue.TONE), 0.9)
    beneath = run(ordered(playback, DRONE, Cue.TONE), 0.9) - tone
    assert -10 < decibels(beneath) - alone < -4
    assert decibels(run(playback, 3)[-RATE:]) == pytest.approx(alone, abs=0.2)


def test_music_has_a_volume_of_its_own_and_at_none_the_desk_is_idle():
    full, half = (run(ordered(Playback(), DRONE, music_volume=n), 2)[RATE:] for n in (100, 50))
    assert decibels(full) - decibels(half) == pytest.approx(12, abs=0.2)
    assert not ordered(Playback(), DRONE, music_volume=0).busy


def test_the_loudest_moment_does_not_clip():
    playback = ordered(Playback(), Music("attract"))
    run(playback, 1)
    for cue in (Cue.FANFARE, Cue.POUR, Cue.MULTIPLIER, Cue.STAMP):
        ordered(playback, Music("attract"), cue)
    assert 0.6 < np.abs(run(playback, 3)).max() < 1


def test_the_callback_finds_a_tenth_of_a_second_of_music_ready():
    playback = ordered(Playback(), DRONE)
    while playback.wants_music:
        playback.work_ahead()
    assert all(playback.block().any() for _ in range(RATE // 10 // BLOCK))


def test_the_longest_orders_fit_in_the_smallest_pipe():
    setting, music = Setting("music-box", -2, 100, 100), Music("hintaro", 0.35, False)
    order = Order(
        12345678.123456789, setting, music, max(Cue, key=len), 16, Utterance(1.25, 9999, "?")
    )
    assert Order.decode(order.encode()) == order
    assert len(order.encode()) * _MOST_UNANSWERED <= 4096


@pytest.mark.parametrize(
    ("stalls", "size"),
    [([], 0), ([5], 0), ([0.1, 0.3], 0), ([5, 70], 0), ([5, 30], 1), (range(1, 70), 3)],
)
def test_the_buffer_grows_only_on_a_machine_that_keeps_dropping_out(stalls, size):
    buffering, stalled = Buffering(), {round(100 * at) + n for at in stalls for n in range(5)}
    buffering.started(0, holds=0.012)
    for tick in range(7500):
        if tick not in stalled:
            buffering.called(tick / 100, underflow=False)
    assert buffering.wanted == BUFFERS[size]


def test_after_a_steady_hour_a_smaller_buffer_is_tried():
    buffering = Buffering()
    buffering.started(0, holds=0.012)
    buffering.called(1, underflow=True)
    buffering.called(2, underflow=True)
    buffering.rested(3000)
    assert buffering.wanted == BUFFERS[1]
    buffering.rested(4000)
    assert buffering.wanted == BUFFERS[0]
