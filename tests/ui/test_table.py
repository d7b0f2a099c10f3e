from dataclasses import replace
from random import Random

import pytest

from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.betting import Call, Check, Fold, Raise
from kiosk.games.hintaro.dice import Face, Throw
from kiosk.games.hintaro.game import HINTARO
from kiosk.games.hintaro.moves import DrawLot, Reroll, RollDice, ThrowDie
from kiosk.games.hintaro.variants import Rules
from kiosk.games.registry import GAMES
from kiosk.games.rianza.moves import Challenge, Claim, LetGo
from kiosk.games.rianza.state import Phase
from kiosk.narration.rianza.lesson import tiles
from kiosk.synth.cues import Cue
from kiosk.ui.rianza.scenes import SCENES
from kiosk.ui.screens.next_screen import after_game
from kiosk.ui.shell.gallery_endings import single_result
from kiosk.ui.table.skin import Scene
from kiosk.ui.table.staging import staged


def made(cabinet, *presses):
    """The move that some presses make."""
    before = len(cabinet.match.moves)
    cabinet.press(*presses)
    return next(iter(cabinet.match.moves[before:]), None)


@pytest.mark.parametrize(
    ("presses", "claim"),
    [
        (["a", "a", "a"], "02 34"),  # the cursor goes to the first true partner
        (["left", "a", "c"], "66"),
        (["a", "a", "b", "right", "a", "a"], "02 45"),
        (["a", "b", "b"], ""),
    ],
)
def test_a_picks_c_claims_and_b_takes_back(cabinet, presses, claim):
    cabinet.sit_at("rianza", "claim")
    assert made(cabinet, *presses) == Claim(tiles(claim))


def test_tiles_can_be_picked_and_put_back_by_touch(cabinet):
    cabinet.sit_at("rianza", "claim")
    for tile in ("S3T4", "S5T6", "S3T4"):
        cabinet.click(tile)
    assert made(cabinet, "c") == Claim(tiles("56"))


def test_your_read_judges_the_picked_tiles_together(cabinet):
    cabinet.sit_at("rianza", "claim")
    cabinet.press("right", "right", "right", "a")
    assert "YOUR READ TRUTHFUL" in cabinet.text
    cabinet.press("left", "a")
    assert "YOUR READ BLUFF" in cabinet.text


@pytest.mark.parametrize(
    ("presses", "label", "move"),
    [
        ([], "CALL 2", Call()),
        (["up", "up", "up"], "RAISE TO 5", Raise(5)),
        (["right"], "RAISE TO 7", Raise(7)),
        (["right"] * 6, "RAISE TO 18", Raise(18)),
        (["right"] * 4 + ["up", "left"], "RAISE TO 14", Raise(14)),
        (["up", "up", "left", "down"], "CALL 2", Call()),
    ],
)
def test_a_does_exactly_the_wager_that_it_names(cabinet, presses, label, move):
    cabinet.sit_at("rianza", "wager")
    cabinet.press(*presses)
    assert cabinet.says("a") == label
    assert made(cabinet, "a") == move


def test_an_all_in_warns_and_takes_a_second_press(cabinet):
    cabinet.sit_at("rianza", "wager")
    cabinet.press(*["right"] * 4, "up", "right")
    assert (cabinet.says("a"), "could lose the game" in cabinet.text) == ("ALL-IN 19", True)
    assert made(cabinet, "a") is None
    assert made(cabinet, "down", "up", "a") is None  # changing the amount asks afresh
    assert made(cabinet, "b", "a") is None  # B goes back, and does not fold
    assert made(cabinet, "a") == Raise(19)


def test_folding_is_asked_twice_only_when_checking_is_free(cabinet):
    cabinet.sit_at("rianza", "wager")
    assert made(cabinet, "b") == Fold()
    cabinet.sit_at("hintaro", "bet")
    assert made(cabinet, "b") is None
    assert made(cabinet, "a") == Fold()


def test_the_table_checks_for_a_human_when_all_the_others_have_folded(cabinet):
    claim = SCENES["claim"]
    opening = (replace(claim.moves[0], roller=0), claim.moves[1], Claim(tiles("45")))
    cabinet.console.play(staged(Scene(claim.setup, (*opening, *claim.moves[2:], Fold(), Fold()))))
    before = len(cabinet.match.moves)
    cabinet.wait(1)
    assert cabinet.match.moves[before] == Check()


@pytest.mark.parametrize(("button", "move"), [("a", Challenge()), ("b", LetGo())])
def test_a_challenge_shows_its_stakes_and_takes_either_answer(cabinet, button, move):
    cabinet.sit_at("rianza", "challenge")
    assert "IF A BLUFF You shed 2 7 5 4Q-2 takes 2 7 9" in cabinet.text
    assert "IF TRUE You take 4 7 11 4Q-2 sheds 4 7 3" in cabinet.text
    assert made(cabinet, button) == move


def test_a_press_meant_to_skip_makes_no_challenge(cabinet):
    cabinet.console.play(staged(SCENES["challenge"]))
    cabinet.wait_until(lambda: cabinet.console.screen.prompt, step=0.01)
    moves = len(cabinet.match.moves)
    for _ in range(5):
        cabinet.console.inbox.append(cabinet.tap("a"))
        cabinet.wait(0.05, 0.05)
    assert len(cabinet.match.moves) == moves
    cabinet.wait(0.06, 0.06)
    assert made(cabinet, "a") == Challenge()


@pytest.mark.parametrize(("auto", "phase"), [("off", Phase.ROLL), ("on", Phase.CLAIM)])
def test_auto_advance_rolls_but_never_decides(open_cabinet, auto, phase):
    cabinet = open_cabinet(f"options: {{auto_advance: {auto}}}")
    cabinet.console.play(staged(SCENES["roll"]))
    cabinet.wait(60, 0.5)
    assert cabinet.view.phase is phase


@pytest.mark.parametrize("setting", ["on", "off"])
def test_the_rule_reminder_can_be_turned_off(open_cabinet, setting, monkeypatch):
    monkeypatch.setattr("kiosk.ui.screens.play.PlayTable.teaches", False)
    cabinet = open_cabinet(f"options: {{rule_reminder: {setting}}}")
    cabinet.sit_at("rianza", "claim")
    assert ("No claim, no challenge." in cabinet.text) == (setting == "on")


def test_start_gives_a_hint_and_makes_no_move(cabinet):
    cabinet.sit_at("hintaro", "reroll")
    assert made(cabinet, "start") is None
    assert "Keep both dice: that is your best chance of a rank, 33%." in cabinet.text


@pytest.mark.parametrize("presses", [["up"], []])
def test_decio_is_called_by_any_button_or_by_itself(cabinet, presses):
    cabinet.sit_at("rianza", "decio-call")
    lamps = set()
    for _ in range(10):
        cabinet.wait(0.05)
        lamps.add(bool(cabinet.console.lamps))
    assert (cabinet.says("a"), lamps) == ("DECIO!", {True, False})
    cabinet.press(*presses)
    assert (Cue.DECIO in cabinet.ears.cues) == bool(presses)
    cabinet.wait(3)
    assert Cue.DECIO in cabinet.ears.cues


@pytest.mark.parametrize(("presses", "die"), [([], None), (["left"], 1), (["right"], 0)])
def test_the_reroll_opens_on_keep_when_that_is_best(cabinet, presses, die):
    cabinet.sit_at("hintaro", "reroll")
    assert made(cabinet, *presses, "a") == Reroll(die)


def test_the_reroll_opens_on_the_die_that_spoils_a_hand(cabinet):
    spoilt = RollDice(((Face.KULRO_KULRO, Face.TUKAR), (Face.TUKAR, Face.TUKAR)))
    moves = (DrawLot(1), spoilt, Check(), Check())
    cabinet.sit_at("hintaro", Scene(Setup(HINTARO, Rules(), seat_table(1, 1)), moves))
    assert made(cabinet, "a") == Reroll(1)


def test_hintaro_shows_what_each_throw_and_reroll_would_bring(cabinet):
    cabinet.sit_at("hintaro", "bet")
    assert "IF HIN Kulro-Kulro 2 Kulro IF TARO No rank" in cabinet.text
    assert "REROLL 22% REROLL 17% KEEP 33%" in cabinet.text
    cabinet.press("c")
    assert "YOUR CHAZWA DICE" in cabinet.text


@pytest.mark.parametrize(
    ("scene", "sentence"),
    [
        ("pot-won", "You win 14 cr with Kulro-Kulro, the only rank."),
        ("pot-carries", "Nobody ranks, so 14 cr stays for the next round."),
    ],
)
def test_one_sentence_says_who_won_and_why(cabinet, scene, sentence):
    cabinet.sit_at("hintaro", scene)
    assert sentence in cabinet.text


def test_a_folded_round_plays_quickly_and_by_itself(cabinet):
    cabinet.sit_at("hintaro", "bet")
    cabinet.press("b", "a")
    assert cabinet.console.screen.speed() > 2
    cabinet.wait_until(lambda: cabinet.says("a") == "ROLL", limit=12)
    assert cabinet.view.round == 2


def test_the_droids_finish_can_be_skipped_once_the_human_is_out(cabinet):
    blank, pair = (Face.BLANK, Face.BLANK), (Face.TUKAR, Face.TUKAR)
    all_in = (DrawLot(2), RollDice((blank, pair, blank)), Raise(18), Call(), Fold())
    moves = (*all_in, Reroll(None), Reroll(None), ThrowDie(Throw.BLANK))
    cabinet.sit_at("hintaro", Scene(Setup(HINTARO, Rules(), seat_table(1, 2)), moves))
    cabinet.press("a")
    cabinet.wait_until(lambda: cabinet.says("a") == "SKIP TO END")
    cabinet.press("a")
    cabinet.wait_until(lambda: cabinet.screen == "result", limit=5, step=1 / 60)
    assert "Out in round 1" in cabinet.text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("humans", "droids"), [(1, 3), (2, 0), (2, 3), (5, 0)])
def test_pressing_a_again_and_again_leads_back_to_attract(cabinet, game, humans, droids):
    rules = Rules(starting_credits=5) if game == "hintaro" else GAMES[game].rules()
    cabinet.console.play(Match(Setup(GAMES[game], rules, seat_table(humans, droids)), Random(3)))
    cabinet.press_a_until(lambda: cabinet.screen == "attract")
    assert len(cabinet.events("game_over")) == 1


def test_the_review_lists_the_claims_and_initials_follow_a_win(cabinet):
    cabinet.sit_at("rianza", "decio")
    cabinet.wait_until(lambda: cabinet.screen == "result")
    cabinet.wait_until(lambda: cabinet.says("a") == "DONE", limit=10)
    cabinet.press("c", "c")
    assert "BLUFF S1T3 S2T2 on 3 + 6" in cabinet.text
    cabinet.press("a", "a", "a", "up", "a", "down", "a", "a")
    cabinet.wait(0.4)
    cabinet.press("a", "b")
    assert cabinet.screen == "scores"
    assert "B9A" in cabinet.text


def test_the_result_lists_the_nearest_to_winning_first(cabinet):
    result = single_result(cabinet.console, "rianza", 1, 3, won=False)
    cabinet.console.show(after_game(cabinet.console, result))
    cabinet.wait(1)
    left = [int(label.text.split()[0]) for label in cabinet.labels if " left" in label.text]
    assert len(set(left)) > 1
    assert left == sorted(left)
