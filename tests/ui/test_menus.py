import pytest

from kiosk.games.protocol import Difficulty
from kiosk.synth.cues import Cue
from tests.cabinet_rig import LOCKED


def test_set_up_opens_on_three_droids_normal_and_wagering(cabinet):
    cabinet.start_game("rianza")
    setup = cabinet.match.setup
    assert [seat.name for seat in setup.seats] == ["YOU", "ID-10T", "4Q-2", "L3-37"]
    assert (setup.difficulty, setup.rules.wagering) == (Difficulty.NORMAL, True)


def test_every_choice_on_set_up_reaches_the_game(cabinet):
    cabinet.press("start", "a", "left", "a", "down", "left", "a", "right")
    cabinet.select("HOUSE RULES")
    cabinet.press("right", "b", "c")
    assert "Hand size: 5" in cabinet.text
    cabinet.press("b", "start")
    setup = cabinet.match.setup
    assert (len(setup.seats), setup.difficulty) == (5, Difficulty.HARD)
    assert (setup.rules.wagering, setup.rules.hand_size) == (False, 5)


def seats(cabinet):
    return [seat.name for seat in cabinet.console.screen.setup.seats]


@pytest.mark.parametrize(
    ("mode", "screen", "names"),
    [
        ("single", "table", ["YOU", "ID-10T", "4Q-2", "L3-37"]),
        ("friends", "table", ["P1", "P2", "ID-10T", "4Q-2"]),
        ("circuit", "circuit", None),
    ],
)
def test_set_up_opens_on_the_mode_row_at_the_configured_mode(open_cabinet, mode, screen, names):
    cabinet = open_cabinet(f"table: {{mode: {mode}}}")
    cabinet.press("start")
    assert (cabinet.console.screen.row.label, cabinet.console.screen.row.value) == ("MODE", mode)
    cabinet.press("start")
    assert cabinet.screen == screen
    if names:
        assert [seat.name for seat in cabinet.office.session.live.setup.seats] == names


def test_a_seat_steps_through_the_free_droids_a_friend_and_empty(cabinet):
    cabinet.press("start", "down")
    firsts = []
    for _ in range(5):
        cabinet.press("a")
        firsts.append(seats(cabinet)[1])
    assert firsts == ["N0-P3", "0N-YX", "P2", "4Q-2", "ID-10T"]


def test_the_last_opponent_cannot_be_sent_away(open_cabinet):
    cabinet = open_cabinet("table: {opponents: 1}")
    cabinet.press("start", "down")
    for _ in range(8):
        cabinet.press("a")
        assert len(seats(cabinet)) == 2


def test_a_friend_keeps_their_seat_and_portrait_as_others_come_and_go(cabinet):
    cabinet.press("start", "down", "left", "a", "a", "a")
    assert cabinet.console.screen.setup.faces == ("p1", "ID-10T", "4Q-2", "L3-37", "p5")
    cabinet.click("4Q-2")
    cabinet.press("a", "a", "a")
    assert seats(cabinet) == ["P1", "ID-10T", "L3-37", "P5"]
    assert cabinet.console.screen.setup.faces[-1] == "p5"


def test_hintaro_says_that_smaller_stakes_take_fewer_minutes(cabinet):
    def minutes():
        texts = [label.text for label in cabinet.labels]
        return next(int(texts[i - 1]) for i, text in enumerate(texts) if text.endswith("or so"))

    cabinet.press("right", "start")
    assert "Edge of the Empire" in cabinet.text
    standard = minutes()
    cabinet.press("down", "down", "left", "left")
    assert minutes() < standard < 10


def test_a_held_direction_repeats_until_it_is_let_go(cabinet):
    cabinet.press("menu")
    cabinet.key("down")
    assert cabinet.console.screen.cursor == 1
    cabinet.wait(0.7, 0.01)
    cabinet.key("down", down=False)
    cabinet.wait(1)
    assert cabinet.console.screen.cursor in (5, 6)


def test_whatever_can_be_chosen_can_be_clicked(cabinet):
    cabinet.click("A game of chance cubes")
    cabinet.click("PRESS START")
    cabinet.click("Hard")
    cabinet.click("PRESS START TO BEGIN")
    assert (cabinet.match.setup.game.name, cabinet.match.setup.difficulty) == ("hintaro", "hard")
    cabinet.click("PAUSE")
    cabinet.click("RULES")
    cabinet.click("DICE KEY")
    assert "THE SHARED HINTARO DIE" in cabinet.text


def test_a_click_cannot_reach_the_table_beneath_the_pause_menu(cabinet):
    cabinet.sit_at("rianza", "claim")
    cabinet.press("menu")
    cabinet.click("S0T2")
    assert cabinet.screen == "pause"


def test_new_game_warns_first_and_opens_on_the_safe_answer(cabinet):
    cabinet.start_game("rianza")
    cabinet.press("menu")
    cabinet.select("NEW GAME")
    assert "This game will be lost" in cabinet.text
    cabinet.press("a")
    assert cabinet.screen == "pause"
    cabinet.press("a", "down", "a")
    assert (cabinet.screen, cabinet.books.games_abandoned) == ("setup", 1)


@pytest.mark.parametrize("way_in", [["menu"], ["start"], ["start", "start", "menu"]])
def test_every_menu_offers_quit_unless_the_cabinet_is_locked(open_cabinet, way_in):
    locked = open_cabinet(LOCKED)
    locked.press(*way_in)
    assert "QUIT" not in locked.text
    unlocked = open_cabinet()
    unlocked.press(*way_in, "up", "a", "down", "a")
    assert not unlocked.console.running


@pytest.mark.parametrize("way_in", ["menu", "start"])
def test_pressing_a_again_and_again_never_quits(cabinet, way_in):
    cabinet.press(way_in, *"a" * 40)
    assert cabinet.console.running


def test_a_new_voice_is_heard_on_the_next_note(cabinet):
    cabinet.press("menu")
    cabinet.go_to("Voice")
    cabinet.press("right", "down", "left")
    assert cabinet.ears.setting == ("droid", -1, 80, 60)
    cabinet.go_to("Sound")
    cabinet.press("left", "c")
    assert (cabinet.ears.setting[2], cabinet.ears.cues[-1]) == (0, Cue.FULL_MATCH)


def test_the_phase_preview_steps_through_four_states(cabinet):
    cabinet.press("menu")
    cabinet.select("Phase preview")
    for words in ("The roll decides", "Full Match S4T5", "YOUR WAGER", "CHALLENGE 4Q-2?"):
        assert words in cabinet.text
        cabinet.press("a")
    assert cabinet.screen == "options"


def test_options_are_kept_across_a_restart_on_an_unlocked_machine(open_cabinet):
    first = open_cabinet(stored=True)
    first.press("menu", "left")
    first.office.close()
    assert open_cabinet(stored=True).console.config.options.dice_faces == "numerals"


def test_a_guests_options_last_until_attract_on_a_locked_cabinet(open_cabinet):
    cabinet = open_cabinet(LOCKED + "table: {opponents: 1}")
    cabinet.press("menu", "left", "b")
    cabinet.start_game("rianza")
    assert cabinet.console.canvas.look.dice_faces == "numerals"
    cabinet.press_a_until(lambda: cabinet.screen == "attract")
    assert cabinet.console.config.options.dice_faces == "spike"


def test_a_guest_who_sets_options_and_walks_off_leaves_nothing_behind(open_cabinet):
    cabinet = open_cabinet(LOCKED)
    cabinet.press("menu", "left", "b")
    cabinet.wait_until(lambda: cabinet.screen == "demo", step=1)
    assert cabinet.console.config.options.dice_faces == "spike"
