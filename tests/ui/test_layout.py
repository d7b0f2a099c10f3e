from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from kiosk import languages
from kiosk.cabinet.play.circuit import PLAYER
from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.results import score_run
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.registry import GAMES
from kiosk.games.rianza.moves import Claim
from kiosk.games.rianza.tiles import ALL_TILES
from kiosk.i18n import msg, translate
from kiosk.ui.kit.menu import MenuScreen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Box, Shape, letterbox
from kiosk.ui.paint.quads import visible_labels
from kiosk.ui.paint.regions import Regions
from kiosk.ui.screens.attract import AttractScreen
from kiosk.ui.screens.circuit.continue_screen import ContinueScreen
from kiosk.ui.screens.closed import ClosedScreen
from kiosk.ui.screens.phones.lobby import LobbyScreen
from kiosk.ui.screens.phones.seats import OfferScreen
from kiosk.ui.screens.results.runs import RunOverScreen
from kiosk.ui.screens.setup import SetupScreen
from kiosk.ui.shell.gallery import tour
from kiosk.ui.shell.gallery_endings import run_at
from kiosk.ui.widgets import panels
from tests.cabinet_rig import LOCKED, PAID
from tests.ui.layout_faults import layout_faults, text_faults, translated_faults
from tests.ui.pseudo import PSEUDO

ODD = """
pricing: {price: 12345, currency: {symbol: "€", decimals: 2}, bundles: {99999: 12}}
options: {dice_faces: numerals, screen_color: "#33FF66", tile_palette: steel}
table: {opponents: 4}
rianza: {hand_size: 14, max_bet: 77}
hintaro: {matching: at_least, open_dice: yes, max_bet: 77, ante_doubles_every: 77}
"""


def faults_of_every_screen(cabinet, find):
    console, faults = cabinet.console, {}
    for name in tour(console):
        found = find(console.canvas)
        if isinstance(console.screen, MenuScreen):
            for _ in console.screen.rows():
                cabinet.press("down")
                found += find(console.canvas)
        faults[name] = sorted(set(found))
    assert len(faults) > 60
    return {name: found for name, found in faults.items() if found}


@pytest.mark.parametrize("config", [LOCKED + "options: {aurebesh_all: on}", ODD])
def test_english_fits_every_screen_as_it_is(open_cabinet, config):
    cabinet = open_cabinet(config)
    cabinet.console.canvas.set_density(1.25)  # the fullest that the atlas gets
    assert faults_of_every_screen(cabinet, layout_faults) == {}


def test_every_screen_can_be_read_in_a_longer_language(open_cabinet):
    assert faults_of_every_screen(open_cabinet(PAID, language=PSEUDO), text_faults) == {}


@pytest.mark.parametrize(
    ("code", "shape"),  # English on a wide screen has its own test, above
    [each for each in product(languages.codes(), Shape) if each != ("en", Shape.WIDE)],
)
def test_every_screen_fits_in_every_language_and_shape(open_cabinet, code, shape):
    venue = f"cabinet: {{language: {code}, name: The Rusty Rocket, messages: [Quiz on Tuesdays]}}"
    cabinet = open_cabinet(f"{PAID}\n{venue}", shape=shape)
    assert cabinet.console.canvas.look.shape is shape
    find = layout_faults if code == "en" else translated_faults
    assert faults_of_every_screen(cabinet, find) == {}


@pytest.mark.parametrize(("config", "coins"), [("", 0), (PAID, 25), (PAID, 125)])
def test_so_can_what_the_tour_leaves_out(open_cabinet, monkeypatch, config, coins):
    monkeypatch.setattr("kiosk.cabinet.party.seating.new_code", lambda *_: "DUNE")
    cabinet = open_cabinet(config, language=PSEUDO)
    console, game = cabinet.console, GAMES["rianza"]
    if coins:
        cabinet.insert_coin(coins)
    lost = run_at(game.name, 1, PLAYER + 1, PLAYER + 1)
    for screen in (
        lambda: AttractScreen(console),
        lambda: SetupScreen(console, game.name),
        lambda: LobbyScreen(console, Setup(game, game.rules(), seat_table(2, 1))),
        lambda: OfferScreen(console, 0, "WEDGE"),
        lambda: ContinueScreen(console, lost),
        lambda: RunOverScreen(console, lost, score_run(cabinet.office.scores, lost)),
        lambda: ClosedScreen(console),
    ):
        console.show(screen())
        cabinet.wait(0.1)
        assert text_faults(console.canvas) == []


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
    moves = tuple(Claim(tiles) for count in (0, 1, 2) for tiles in combinations(hand, count))
    view = replace(table.board.view, hand=hand, moves=moves, tiles_left=(size, 28 - size))
    table.board.view, table.prompt = view, table.board.prompt(table.narrator.decision(view))
    cabinet.press("left")
    cabinet.wait(0.4)  # for the tiles to reach their new size
    assert layout_faults(cabinet.console.canvas) == []
    for words in (str(hand[-1]), "LEGAL THIS ROLL", "YOUR READ", "MATCH" if size == 1 else ""):
        assert words in cabinet.text


CARD = Box(100, 100, 200, 80)


@pytest.fixture
def canvas(artwork):
    canvas = Canvas(artwork)
    canvas.begin(theme.Look(language=PSEUDO))
    canvas.frame("card", CARD)
    yield canvas
    canvas.begin(theme.Look())


def shrunk(canvas):
    with canvas.at(110, 140, zoom=0.5):
        canvas.text(msg("far"), 0, 0)


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda c: c.write("Fold", CARD), "is untranslated"),
        (lambda c: c.write(msg("Go") + "!", CARD), "is untranslated"),
        (lambda c: c.write(msg("Go {where}", where="west"), CARD), "is untranslated"),
        (lambda c: c.text(msg("far too long for this box"), 110, 140), "is clipped"),
        (lambda c: c.text(msg("off the edge"), 1900, 500), "is clipped"),
        (lambda c: c.write(msg("no room at all"), CARD.part(60, 30)), "is condensed"),
        (lambda c: (c.write(msg("one"), CARD), c.write(msg("two"), CARD)), "overlaps"),
        (lambda c: c.write(msg("tiny"), CARD, theme.BODY._replace(size=19)), "is too small"),
        (shrunk, "is too small"),
    ],
)
def test_each_check_of_text_can_fail(canvas, draw, fault):
    draw(canvas)
    [found] = text_faults(canvas)
    assert fault in found


def test_the_pseudo_language_is_longer_and_keeps_its_blanks():
    english = msg(
        "Friends take turns at this panel, and one play buys the table for {n:,}.", n=1000
    )
    longer = translate(english, PSEUDO)
    assert len(longer) / len(english) == pytest.approx(1.3, abs=0.03)
    assert longer.endswith("1.000.")


@pytest.mark.parametrize(
    ("room", "lines", "size", "condensed"),
    [
        ((600, 40), 1, 24, 1),
        ((260, 80), 2, 24, 1),
        ((330, 40), 1, 24, 0.9),
        ((250, 40), 1, 20, 0.8),
    ],
)
def test_text_wraps_then_condenses_then_shrinks(canvas, room, lines, size, condensed):
    box = Box(400, 400, *room)
    canvas.write("The droids are recharging.", box)
    labels = [label for label, _ in visible_labels(canvas.pieces)]
    assert " ".join(label.text for label in labels) == "The droids are recharging."
    assert len(labels) == lines
    for label in labels:
        assert box.encloses(label.box)
        assert (label.size, label.condensed) == (size, pytest.approx(condensed))


def test_a_retained_part_tells_a_message_from_its_english(canvas):
    panels.tag_in(canvas, "GO", Box(400, 400, 200, 40))
    panels.tag_in(canvas, msg("GO"), Box(400, 400, 200, 40))
    assert [label.text for label, _ in visible_labels(canvas.pieces)] == ["GÖÑ"]


def test_another_shape_is_another_arrangement_of_the_same_regions(canvas):
    class Wide(Regions):
        words, picture = Box(0, 0, 300, 100).across(..., 90, gap=10)

    class Upright(Wide, shape=Shape.UPRIGHT):
        picture, words = Box(0, 0, 100, 300).down(90, ..., gap=10)

    assert Wide.on(canvas).picture == (210, 0, 90, 100)
    canvas.begin(theme.Look(shape=Shape.UPRIGHT))
    assert Wide.on(canvas).words == (0, 100, 100, 200)


@pytest.mark.parametrize(
    ("size", "area"),
    [
        ((1280, 720), (0, 0, 1280, 720)),
        ((1024, 768), (0, 96, 1024, 576)),
        ((3440, 1440), (440, 0, 2560, 1440)),
    ],
)
def test_any_display_is_letterboxed(size, area):
    assert letterbox(*size) == area
