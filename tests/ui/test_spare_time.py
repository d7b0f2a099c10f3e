"""What the frame loop does between frames: laying out ahead, collecting garbage and dozing."""

import gc
import weakref

import pytest

from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.sprites import Artwork
from kiosk.ui.paint.timeline import Timeline, Wait
from kiosk.ui.shell import tuning
from tests.cabinet_rig import PAID


def pictures(open_cabinet, game, *, rehearsing):
    """Where each frame of a game's opening puts its quads, and the new pieces of each prompt."""
    cabinet = open_cabinet(canvas=Canvas(Artwork()))
    console, canvas = cabinet.console, cabinet.console.canvas
    console.set_up(game)
    frames, made = [], []
    for frame in range(400):
        if frame % 10 == 9:
            console.inbox.append(cabinet.tap("a" if frame > 10 else "start"))
        before, was_asked = (
            canvas._lasting.cache_info().misses,
            getattr(console.screen, "prompt", 0),
        )
        cabinet.wait(0.05, 0.05)
        if was_asked is None and getattr(console.screen, "prompt", None):
            made.append(canvas._lasting.cache_info().misses - before)
        while rehearsing and console.rehearse():
            pass
        frames.append((canvas.backdrop, [piece.edges for piece in canvas.pieces], cabinet.text))
    return frames, made


@pytest.mark.parametrize("game", ["rianza", "hintaro"])
def test_laying_out_ahead_changes_no_frame_and_leaves_a_prompt_less_to_make(open_cabinet, game):
    plain, cold = pictures(open_cabinet, game, rehearsing=False)
    rehearsed, warm = pictures(open_cabinet, game, rehearsing=True)
    assert rehearsed == plain
    assert len(cold) > 1 and sum(warm) < sum(cold) / 2


def test_a_rehearsal_that_fails_costs_the_guest_nothing(cabinet, caplog):
    cabinet.expected_failures = 1
    cabinet.console.screen.foreseen = [lambda: 1 / 0]
    assert cabinet.console.rehearse() and not cabinet.console.rehearse()
    assert "A rehearsal failed" in caplog.text and cabinet.screen == "attract"


def test_old_garbage_waits_until_no_guest_would_see_it_collected(monkeypatch):
    class Knot:
        pass

    monkeypatch.setattr(tuning, "_SWEEPS_TO_A_FULL_ONE", -1)
    knot = Knot()
    knot.itself, alive = knot, weakref.ref(knot)
    gc.collect()
    del knot
    tuning.sweep(unwatched=False)
    assert alive()
    tuning.sweep(unwatched=True)
    assert not alive()


def test_a_still_screen_says_when_it_next_changes():
    timeline = Timeline()
    timeline.run(beat for beat in [Wait(3)])
    timeline.advance(0)
    timeline.begin_drawing()
    timeline.advance(0.5, speed=2)
    assert timeline.still_for == 1
    timeline.later(1.5, lambda: None)
    assert timeline.still_for == 0.75
    timeline.count(2)
    assert timeline.still_for == 0.5


def test_a_coin_wakes_a_dozing_loop_once_it_can_be_shown(open_cabinet):
    office = open_cabinet(PAID, stored=True).office
    plays_at_waking = []
    office.events.alarm = lambda: plays_at_waking.append(office.till.plays)
    office.till.insert(50)
    office.settle()
    assert plays_at_waking[0] == 1


def test_a_stored_move_wakes_the_loop_once_it_can_be_shown(cabinet):
    cabinet.sit_at("rianza", "claim")
    live, shown = cabinet.office.session.live, []

    def look():
        live.poll()
        shown.append(live.ready())

    cabinet.office.events.alarm = look
    live.submit(live.actor, live.number, live.view(live.actor).moves[0])
    cabinet.office.settle()
    assert any(shown)
