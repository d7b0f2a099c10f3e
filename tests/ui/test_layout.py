from dataclasses import replace
from random import Random

import pytest

from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.registry import GAMES
from kiosk.games.rianza.tiles import ALL_TILES
from kiosk.ui.kit.menu import MenuScreen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Box, letterbox
from kiosk.ui.rianza.prompts import ClaimPrompt
from kiosk.ui.shell.gallery import tour
from tests.cabinet_rig import LOCKED, PAID
from tests.ui.layout_faults import layout_faults

ODD = """
pricing: {price: 12345, currency: {symbol: "€", decimals: 2}, bundles: {99999: 12}}
options: {dice_faces: numerals, screen_color: "#33FF66", tile_palette: steel}
table: {opponents: 4}
rianza: {hand_size: 14, max_bet: 77}
hintaro: {matching: at_least, open_dice: yes, max_bet: 77, ante_doubles_every: 77}
"""


@pytest.mark.parametrize("config", ["", PAID + LOCKED + "options: {aurebesh_all: on}", ODD])
def test_no_text_overflows_on_any_screen(open_cabinet, config):
    cabinet = open_cabinet(config)
    console, faults = cabinet.console, {}
    console.canvas.set_density(1.25)  # the fullest that the atlas gets
    for name in tour(console):
        found = layout_faults(console.canvas)
        if isinstance(console.screen, MenuScreen):
            for _ in console.screen.rows():
                cabinet.press("down")
                found += layout_faults(console.canvas)
        faults[name] = sorted(set(found))
    assert len(faults) > 60
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("humans", "droids"), [(1, 1), (1, 3), (1, 4), (3, 2)])
def test_no_text_overflows_wherever_a_game_waits(cabinet, game, humans, droids):
    rng, console, faults = Random(humans + droids), cabinet.console, set()
    console.play(Match(Setup(GAMES[game], GAMES[game].rules(), seat_table(humans, droids)), rng))
    for _ in range(60):
        cabinet.wait_until(lambda: cabinet.says("a") not in ("SKIP", ""), step=0.5)
        if cabinet.screen == "result":
            break
        cabinet.press("start", rng.choice(["up", "left", "down"]))
        faults.update(layout_faults(console.canvas))
        cabinet.press(rng.choice("aaab"))
    assert faults == set()


@pytest.mark.parametrize("size", range(1, 28))
def test_a_hand_of_any_size_keeps_its_cursor_and_verdicts_in_view(cabinet, size):
    cabinet.sit_at("rianza", "claim-large-hand")
    table, hand = cabinet.console.screen, ALL_TILES[:size]
    table.board.view = replace(table.board.view, hand=hand, tiles_left=(size, 28 - size))
    table.prompt = ClaimPrompt(hand)
    cabinet.press("left")
    assert layout_faults(cabinet.console.canvas) == []
    for words in (str(hand[-1]), "LEGAL THIS ROLL", "YOUR READ", "MATCH" if size == 1 else ""):
        assert words in cabinet.text


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda c: c.text("far too long for this box", 110, 140), "overflows its box"),
        (lambda c: c.text("off the edge", 1900, 500), "overflows its box"),
        (lambda c: c.text("no room", 110, 140, room=20), "wider than its room"),
        (lambda c: (c.text("one", 110, 140), c.text("two", 120, 140)), "hits"),
        (lambda c: c.text("tiny", 110, 140, theme.SENTENCE._replace(size=12)), "too small"),
    ],
)
def test_the_overflow_check_can_fail(artwork, draw, fault):
    canvas = Canvas(artwork)
    canvas.frame("card", Box(100, 100, 200, 80))
    draw(canvas)
    assert fault in layout_faults(canvas)[0]


@pytest.mark.parametrize(
    ("size", "area"),
    [
        ((1280, 720), (0, 0, 1280, 720)),
        ((1024, 768), (0, 96, 1024, 576)),
        ((1080, 1920), (0, 656, 1080, 608)),
        ((3440, 1440), (440, 0, 2560, 1440)),
    ],
)
def test_any_display_is_letterboxed(size, area):
    assert letterbox(*size) == area
