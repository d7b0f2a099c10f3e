"""The screen that they have: turned, cropped, another shape, or very fine."""

import numpy as np
import pytest

from kiosk.cabinet.config.settings import load_config
from kiosk.cli.doctor import display as doctor
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.mounting import Mounting
from kiosk.ui.paint.sprites import Artwork
from kiosk.ui.paint.theme import Look
from kiosk.ui.shell.display import _cure


@pytest.mark.parametrize(
    ("mounting", "area", "top_left"),
    [
        (Mounting(800, 600), (0, 75, 800, 450), (0, 75)),
        (Mounting(800, 600, stretch=True), (0, 0, 800, 600), (0, 0)),
        (Mounting(1920, 1080, overscan=5), (96, 54, 1728, 972), (96, 54)),
        (Mounting(1080, 1920, 90), (0, 0, 1080, 1920), (1080, 0)),
        (Mounting(1920, 1080, 180), (0, 0, 1920, 1080), (1920, 1080)),
        (Mounting(1920, 1080, 270), (0, 0, 1920, 1080), (0, 1080)),
        (Mounting(1080, 1920), (0, 0, 1080, 1920), (0, 0)),
        (Mounting(600, 800), (75, 0, 450, 800), (75, 0)),
    ],
)
def test_the_picture_lies_where_the_settings_say_and_touch_follows(mounting, area, top_left):
    assert (mounting.area, mounting.to_window(0, 0)) == (area, top_left)
    assert mounting.to_canvas(*mounting.to_window(300, 800)) == pytest.approx((300, 800))


def test_the_operator_fits_the_screen_against_a_test_card(cabinet):
    cabinet.press("service")
    cabinet.select("Screen")
    assert "THIS WAY UP" in cabinet.text
    cabinet.press("right", "down", "right", "right", "down", "right")
    display = cabinet.console.config.display
    assert (display.rotate, display.overscan, display.stretch) == (90, 2, True)


def test_switching_aurebesh_at_4k_again_and_again_never_fills_the_atlas():
    canvas = Canvas(Artwork(4096), density=2)
    for aurebesh in (False, True, False, True):

        def draw():
            for style in theme.COMMON_TYPES:
                canvas.text("THE QUICK BROWN FOX jumps 0123456789", 0, 0, style)

        canvas.compose(Look(aurebesh_all=aurebesh), draw)
        list(canvas.preparation)
        assert not canvas.artwork.atlas.overflowed


def test_a_full_atlas_is_emptied_and_the_picture_is_still_whole():
    canvas = Canvas(Artwork(256))
    for words in ("ABCDEF", "GHIJKL", "MNOPQR", "STUVWXYZ0123456789"):
        canvas.compose(Look(), lambda words=words: canvas.text(words, 0, 0, theme.HUGE))
        texels = np.ptp(canvas.pieces[0].quads[:, :, 2:4], axis=1)
        assert len(texels) == len(words) and texels.min() > 10


@pytest.mark.parametrize(
    ("symbol", "drawn"),
    [("€£¥₹", True), ("₽₩₪₺", True), ("₴₫₱₦", True), ("฿złč", True), ("円", False)],
)
def test_a_currency_sign_is_drawn_or_doctor_says_that_it_cannot_be(tmp_path, symbol, drawn):
    file = tmp_path / "cabinet.yaml"
    file.write_text(f"pricing: {{currency: {{symbol: {symbol}}}}}", encoding="utf-8")
    assert all(map(metrics.can_draw, symbol)) == drawn
    warnings = [finding.message for finding in doctor._check_currency(load_config(file))]
    assert [symbol in warning for warning in warnings] == [True] * (not drawn)


def test_packages_are_named_only_when_they_could_be_the_cure():
    assert "install" in _cure(ImportError('Library "GLU" not found.'))
    assert "install" not in _cure(ValueError("invalid literal for int()"))


def test_a_long_animation_does_not_cost_the_table_its_words(artwork):
    canvas = Canvas(artwork)
    canvas.text("YOUR HAND", 66, 716)
    for step in range(5000):
        canvas.sprite("square", step, 0)
    canvas.text("YOUR HAND", 66, 716)
    assert canvas.pieces[-1] is canvas.pieces[0]


def test_a_word_keeps_its_spacing_and_its_whole_pixels_wherever_it_is_put(artwork):
    canvas = Canvas(artwork)
    for x, y in ((100, 50), (300.4, 80.6)):
        canvas.text("Challenge", x, y)
    first, second = (piece.quads[:, :, :2] for piece in canvas.pieces)
    assert (second - first == (200, 31)).all()
