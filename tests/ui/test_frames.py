"""Each display option, checked on frames that the real renderer drew."""

from itertools import repeat
from unittest.mock import patch

import numpy as np
import pytest

from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.mounting import Mounting
from kiosk.ui.shell.display import open_window
from kiosk.ui.table.skin import skin_for
from kiosk.ui.table.staging import staged
from tests.cabinet_rig import PAID

SCALE = 0.5
ROUNDING = 5  # of 255: Mesa blends in 8 bits or in floats, as each batch of quads allows
DICE, HAND = Box(820, 250, 290, 130), Box(356, 676, 1200, 210)
HANDS_PANEL = Box(1640, 690, 220, 200)


@pytest.fixture(scope="module")
def window():
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("ARCADE_HEADLESS", "1")
        window = open_window((960, 540), headless=True)
    yield window
    window.close()


@pytest.fixture
def shot(window, open_cabinet):
    def shot(options="", scene=("rianza", "claim"), presses=(), config="", seconds=0):
        cabinet = open_cabinet(f"{config}options: {{{options}}}", canvas=window.picture)
        if seconds:
            cabinet.console.play(staged(skin_for(scene[0]).scenes[scene[1]]))
            cabinet.wait(seconds, 0.1)
        elif scene:
            cabinet.sit_at(*scene)
        cabinet.press(*presses)
        return capture(window, cabinet)

    return shot


def capture(window, cabinet):
    window.renderer.paint(cabinet.console.phosphor)
    return np.asarray(window.renderer.capture()).astype(int)


def part(frame, box):
    x, y, w, h = (round(side * SCALE) for side in box)
    return frame[y : y + h, x : x + w]


def alike(one, other):
    return np.abs(one - other).max() <= ROUNDING


def differs(one, other, box):
    return not alike(part(one, box), part(other, box))


def hues(frame):
    """The hue, in degrees, of every pixel that is not white, grey or black."""
    pixels = frame[np.ptp(frame, axis=2) > 16]
    red, green, blue = pixels.T
    return np.degrees(np.arctan2(np.sqrt(3) * (green - blue), 2 * red - green - blue))


def test_dice_faces_change_the_dice_and_leave_the_tiles(shot):
    spike, *others = (shot(f"dice_faces: {faces}") for faces in ("spike", "numerals", "aurebesh"))
    assert differs(*others, DICE)
    assert all(differs(spike, other, DICE) and not differs(spike, other, HAND) for other in others)


def test_aurebesh_all_changes_the_words_and_leaves_tiles_and_dice(shot):
    latin, aurebesh = (shot(f"dice_faces: numerals, aurebesh_all: {on}") for on in ("off", "on"))
    for words in (HANDS_PANEL, Box(40, 20, 260, 56), Box(440, 1010, 200, 50)):
        assert differs(latin, aurebesh, words)
    assert not differs(latin, aurebesh, DICE)
    assert not differs(latin, aurebesh, HAND)


def test_prices_and_the_way_back_stay_readable_in_aurebesh(shot):
    def both(presses):
        return [shot(f"aurebesh_all: {on}", None, presses, PAID) for on in ("off", "on")]

    assert not differs(*both([]), Box(690, 810, 540, 100))
    assert not differs(*both(["menu"]), Box(70, 196, 360, 40))
    assert differs(*both(["menu"]), Box(70, 246, 360, 40))


def test_the_steel_palette_makes_the_tiles_grey(shot):
    def bluish(frame):
        hand = part(frame, HAND)
        return np.mean(hand[:, :, 2] > hand[:, :, 0])

    assert bluish(shot("tile_palette: amber")) == 0
    assert bluish(shot("tile_palette: steel")) > 0.3


def test_the_detail_rows_can_be_turned_off(shot):
    detailed, plain = (shot(f"detail_rows: {on}") for on in ("on", "off"))
    assert differs(detailed, plain, Box(356, 680, 1200, 24))
    assert not differs(detailed, plain, Box(356, 710, 1200, 140))


@pytest.mark.parametrize("scene", [("rianza", "claim"), ("hintaro", "five-seats"), None])
@pytest.mark.parametrize(
    ("color", "rgb"), [("green", (60, 240, 120)), ("'#2040FF'", (32, 64, 255))]
)
def test_a_screen_colour_gives_everything_but_white_its_hue(shot, scene, color, rgb):
    frame = shot(f"screen_color: {color}, tile_palette: steel", scene)
    found = hues(frame)
    assert len(found) > 30_000
    assert np.abs(found - hues(np.array([[rgb]]))).max() < 8
    assert (frame.min(axis=2) > 235).sum() > 100


def test_steel_tiles_take_the_screen_colour_too(shot):
    hand = part(shot("screen_color: green, tile_palette: steel"), HAND)
    assert len(hues(hand)) > 0.7 * hand.shape[0] * hand.shape[1]


def test_the_badge_is_red_and_stays_legible_in_a_screen_colour(shot):
    badge, scene = Box(892, 446, 48, 28), ("hintaro", "five-seats")
    assert np.median(np.abs(hues(part(shot("", scene, seconds=7), badge)))) < 8
    light = part(shot("screen_color: red", scene, seconds=7), badge).min(axis=2)
    assert np.percentile(light, 92) - np.percentile(light, 30) > 150


def test_repainting_only_what_changed_gives_the_same_picture(window, open_cabinet):
    cabinet = open_cabinet(canvas=window.picture)
    cabinet.sit_at("rianza", "claim")
    for press in ["a", "right", "a", "a", "a", "menu", "up", "up", "a", "b", "b", "a", "a"]:
        cabinet.console.inbox.append(cabinet.tap(press))
        for _ in range(4):
            cabinet.wait(0.11, 0.11)
            partial = capture(window, cabinet)
        window.renderer.forget()
        assert alike(partial, capture(window, cabinet))


@pytest.mark.parametrize("rotate", [90, 180, 270])
def test_a_turned_picture_is_the_same_picture_turned(window, open_cabinet, rotate):
    def frame_at(mounting):
        window.renderer.mount(mounting)
        cabinet = open_cabinet(canvas=window.picture)
        cabinet.press("start")
        capture(window, cabinet)
        cabinet.press("down")  # so that part of it is repainted
        return capture(window, cabinet)

    try:
        upright = frame_at(Mounting(480, 480, overscan=10))
        turned = np.rot90(frame_at(Mounting(480, 480, rotate, overscan=10)), rotate // 90)
    finally:
        window.fit()
    assert not upright[:, :48].any() and upright[:, 48].any()
    assert np.abs(upright - turned).mean() < 1


def test_the_system_is_still_heard_while_letters_are_being_prepared(window, open_cabinet):
    from kiosk.ui.shell.loop import Loop  # only once the window has chosen how to draw

    loop = Loop(window, open_cabinet(canvas=window.picture).console)
    with (
        patch.object(window.picture, "preparation", repeat(None)),
        patch("pyglet.app.platform_event_loop.step") as step,
    ):
        loop.rest()
    step.assert_called_once_with(0)
