"""Two games that differ only in their secrets must look and sound alike wherever others can see."""

import numpy as np
import pytest

from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.betting import Check
from kiosk.games.hintaro import moves as hintaro
from kiosk.games.hintaro.dice import Face
from kiosk.games.hintaro.game import HINTARO
from kiosk.games.rianza.game import RIANZA
from kiosk.games.rianza.moves import Claim, Deal, LetGo, RollDice
from kiosk.games.rianza.tiles import ALL_TILES
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.quads import Piece
from kiosk.ui.table.skin import Scene
from kiosk.ui.table.staging import staged

KK, K, TK, T, BLANK = Face


def rianza_round(pack, humans=2):
    hands = tuple(tuple(sorted(pack[7 * seat : 7 * seat + 7])) for seat in range(3))
    claims = [Claim(hand[:2]) for hand in hands]
    setup = Setup(RIANZA, RIANZA.rules(), seat_table(humans, 3 - humans))
    return Scene(
        setup, (), (Deal(hands, 0), RollDice((4, 5)), *claims, *[Check()] * 3, *[LetGo()] * 6)
    )


def hintaro_round(dice, die, face):
    setup = Setup(HINTARO, HINTARO.rules(), seat_table(2, 1))
    rerolls = (hintaro.Reroll(die), hintaro.Land(face)) * 3
    return Scene(setup, (), (hintaro.DrawLot(2), hintaro.RollDice(dice), *[Check()] * 3, *rerolls))


def film(cabinet, scene):
    """Every frame as (screen, whether a player's secrets may be on show, quads), and the cues."""
    console, frames = cabinet.console, []
    console.play(staged(scene))
    table, last = console.screen, len(staged(scene._replace(moves=scene.next, next=())).moves)
    match = cabinet.match
    while table.live.number < last:
        cabinet.wait(0.2, 0.2)
        private = console.screen is table and table.viewer is not None and len(table.humans) > 1
        frames.append((cabinet.screen, private, Piece.join(console.canvas.pieces).quads))
        if console.screen.timeline.elapsed > 0.5 and cabinet.says("a") != "SKIP":
            if console.screen is table and table.prompt:
                table.prompt.answer = match.next_move()
            else:
                console.inbox.append(cabinet.tap("a"))
    return frames, cabinet.ears.cues


def compare(open_cabinet, artwork, one, other):
    canvas = Canvas(artwork)
    (first, heard), (second, heard_too) = (
        film(open_cabinet(canvas=canvas), s) for s in (one, other)
    )
    assert heard == heard_too
    return [(a[0], a[1], np.array_equal(a[2], b[2])) for a, b in zip(first, second, strict=True)]


@pytest.mark.parametrize(
    "games",
    [
        (rianza_round(ALL_TILES), rianza_round(ALL_TILES[::-1])),
        (hintaro_round(((KK, T),) * 3, 0, K), hintaro_round(((BLANK, TK),) * 3, 1, T)),
    ],
    ids=["rianza", "hintaro"],
)
def test_no_frame_of_a_hand_over_or_public_phase_depends_on_secrets(open_cabinet, artwork, games):
    frames = compare(open_cabinet, artwork, *games)
    assert {screen for screen, private, _ in frames if not private} == {"table", "handover"}
    assert all(same for _, private, same in frames if not private)
    assert not all(same for _, private, same in frames if private)
    assert sum(private for _, private, _ in frames) < len(frames) * 2 / 3


def test_nothing_that_a_droid_shows_or_says_depends_on_its_tiles(open_cabinet, artwork):
    own, rest = ALL_TILES[:7], ALL_TILES[7:]
    games = rianza_round(own + rest, humans=1), rianza_round(own + rest[::-1], humans=1)
    assert all(same for _, _, same in compare(open_cabinet, artwork, *games))


def test_holding_start_peeks_and_letting_go_hides(cabinet):
    cabinet.sit_at("rianza", "friends-wager")
    assert "S3T4" not in cabinet.text
    cabinet.key("1")
    assert "S3T4" in cabinet.text
    cabinet.key("1", down=False)
    assert "S3T4" not in cabinet.text
    assert not cabinet.console.screen.live.hints


@pytest.mark.parametrize("held", [True, False])
def test_pausing_during_a_peek_hides_the_hand(cabinet, held):
    cabinet.sit_at("rianza", "friends-wager")
    cabinet.key("1") if held else cabinet.press("start")
    assert "S3T4" in cabinet.text
    cabinet.press("menu")
    assert (cabinet.screen, "S3T4" in cabinet.text) == ("pause", False)


def test_a_button_that_cannot_be_held_peeks_for_a_moment(cabinet):
    cabinet.sit_at("rianza", "friends-wager")
    cabinet.press("start")
    assert "S3T4" in cabinet.text
    cabinet.wait(3)
    assert "S3T4" not in cabinet.text


def test_a_friend_sees_their_dice_before_they_bet(cabinet):
    cabinet.sit_at("hintaro", "friends-bet")
    assert (cabinet.screen, "IF HIN" in cabinet.text) == ("handover", False)
    cabinet.press("a")
    assert (cabinet.says("a"), "IF HIN" in cabinet.text) == ("CHECK", True)
