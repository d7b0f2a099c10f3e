"""`cantina simulate`, and the counting behind it."""

import json
import sys
from datetime import date

import pytest

from kiosk.cabinet.play import simulation
from kiosk.cabinet.play.circuit import tonight
from kiosk.cabinet.play.setup import Seat, Setup
from kiosk.cli import main
from kiosk.games.rianza.game import RIANZA


@pytest.fixture
def cantina(monkeypatch, capsys):
    """Runs `cantina simulate`, and gives its exit status, output and errors."""

    def run(line, *more):
        monkeypatch.setattr(sys, "argv", ["cantina", "simulate", *line.split(), *map(str, more)])
        with pytest.raises(SystemExit) as end:
            main()
        return end.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def report(cantina):
    def run(line, *more):
        status, output, errors = cantina(f"{line} --games 12 --json", *more)
        assert (status, errors) == (0, "")
        return json.loads(output)

    return run


@pytest.mark.parametrize(
    ("game", "more"), [("rianza", {"bluff_rate", "challenge_rate"}), ("hintaro", set())]
)
def test_the_json_report(report, game, more):
    found = report(f"{game} --seats SHOVER,id-10t,Id-10T")
    assert (list(found), found["games"]) == (["games", "rounds_median", "seats"], 12)
    assert [seat.pop("name") for seat in found["seats"]] == ["shover", "ID-10T", "ID-10T"]
    for seat in found["seats"]:
        assert set(seat) == {"win_rate", "bet_rate", "fold_rate", *more}
        assert all(0 <= rate <= 1 for rate in seat.values())
    assert sum(seat["win_rate"] for seat in found["seats"]) == pytest.approx(1)


def test_rates_are_per_opportunity_and_follow_a_player_round_the_table(report):
    racer, shover = report("rianza --seats racer,shover")["seats"]
    assert (racer["bet_rate"], racer["fold_rate"], shover["bet_rate"]) == (0, 0, 1)


def test_the_players_move_round_the_table():
    setup = Setup(RIANZA, RIANZA.rules(), (Seat("racer"), Seat("keeper"), Seat("casual")))
    firsts = [game.match.setup.seats[0].name for game in simulation.play_games(setup, 4, 0)]
    assert firsts == ["racer", "keeper", "casual", "racer"]


def test_the_same_seed_gives_the_same_report(report):
    first, again, other = (report(f"hintaro --seats value,4Q-2 --seed {n}") for n in (1, 1, 2))
    assert first == again != other


def test_no_wagering_means_no_bets(report):
    assert report("rianza --seats shover,4Q-2 --no-wagering")["seats"][0]["bet_rate"] == 0


def test_house_rules_and_the_level_come_from_the_configuration(report, tmp_path):
    config = tmp_path / "cabinet.yaml"
    config.write_text("rianza: {wagering: false}\ntable: {difficulty: easy}\n")
    table = "rianza --seats racer,L3-37"
    configured = report(table, "--config", config, "--state-dir", tmp_path / "state")
    assert configured == report(f"{table} --no-wagering --difficulty EASY")
    assert configured != report(f"{table} --difficulty hard", "--config", config)
    assert not (tmp_path / "state").exists()


def test_the_plain_report_is_a_table(cantina):
    status, output, _ = cantina("rianza --games 3 --seats", "racer, N0-P3")
    assert status == 0
    assert all(word in output for word in ("N0-P3", "Challenge", "Games: 3."))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("sabacc --seats racer,racer", "'rianza', 'hintaro'"),
        ("rianza", "--seats"),
        ("rianza --seats racer,racer --rooms back", "add --circuit"),
        ("rianza --seats racer --circuit --favours luck", "'silver-tongue'"),
        ("rianza --seats racer --circuit --date 2026-02-30", "--date"),
        ("rianza --seats racer", "2 to 5 names"),
        ("rianza --seats " + "racer," * 6, "not 6"),
        ("hintaro --seats keeper,value", "'keeper' does not play Hintaro. Choose from ID-10T"),
        ("hintaro --seats value,value --no-wagering", "drop --no-wagering"),
        ("rianza --seats racer,racer --games 0", "--games"),
        ("rianza --seats racer,racer --difficulty cruel", "'easy', 'normal', 'hard'"),
        ("rianza --seats racer,racer --config missing.yaml", "missing.yaml"),
    ],
)
def test_a_mistake_gets_one_clear_message(cantina, line, message):
    status, output, errors = cantina(line)
    assert (status, output) == (2, "")
    assert message in errors


def test_a_table_that_will_not_end_is_stopped(cantina, monkeypatch):
    monkeypatch.setattr(simulation, "MOST_ROUNDS", 2)
    status, _, errors = cantina("rianza --seats racer,racer")
    assert status == 2
    assert "still going after 2 rounds" in errors


def test_the_circuit_takes_rooms_favours_and_a_date(cantina):
    def report(*flags):
        return json.loads(cantina("rianza --circuit --games 2 --json", *flags)[1])

    plain, roller = (report("--seats", "casual", "--favours", f) for f in ("none", "high-roller"))
    assert plain["tables_won"] == roller["tables_won"]
    assert plain["score_mean"] < roller["score_mean"]
    assert (len(plain["favours"]), len(plain["tell_means_weak"])) == (12, 3)
    night = report("--seats", "thrower", "--rooms", "back", "--date", "2026-03-01")
    assert night["map"] == list(tonight("rianza", date(2026, 3, 1)))
