"""If one of these fails, a game that an earlier release saved would be lost, or end otherwise."""

import json
from dataclasses import replace
from random import Random

import pytest

from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Setup
from kiosk.games.notation import read_move
from kiosk.games.registry import GAMES
from kiosk.narration.narrator import narrator_for
from scripts.record_games import happenings, record_file, result

RELEASED = [(name, old) for name, game in GAMES.items() for old in range(1, game.version + 1)]


def stored_games(name, version):
    """A new version has none until `scripts/record_games.py` has been run."""
    return [json.loads(line) for line in record_file(name, version).read_text().splitlines()]


def replay(name, version):
    for stored in stored_games(name, version):
        setup = Setup.from_record(name, version, stored["setup"])
        match, narrator = Match(setup, Random()), narrator_for(setup)
        for move, *happened in stored["moves"]:
            match.play(read_move(setup.as_played(), json.dumps(move)))
            assert happenings(match) == happened
            assert narrator.situation(match.view(0)).seats  # today's table can still show it
        assert result(match) == stored["result"]


@pytest.mark.parametrize(("name", "version"), RELEASED)
def test_a_stored_game_replays_to_the_same_events_and_result(name, version):
    replay(name, version)


@pytest.mark.parametrize("name", GAMES)
def test_the_stored_games_hold_every_move_every_house_rule_and_tells(name):
    game, stored = GAMES[name], stored_games(name, GAMES[name].version)
    made = {kind for each in stored for move, *_ in each["moves"] for kind in move}
    assert made == {"Tell", *(kind.__name__ for kind in game.move_types)}
    assert {term for each in stored for term in each["setup"].get("terms", ())} >= {
        "stacks",
        "mirror",
        "redeals",
    }
    for rule, default in game.rules():
        assert any(each["setup"]["rules"].get(rule, default) != default for each in stored), rule


def with_higher_antes(game):
    return replace(game, start=lambda rules, n: game.start(rules.model_copy(update={"ante": 5}), n))


def test_a_change_of_rules_is_caught_until_the_old_ones_are_kept(monkeypatch):
    released = GAMES["hintaro"]
    changed = with_higher_antes(released)
    monkeypatch.setitem(GAMES, "hintaro", changed)
    with pytest.raises(AssertionError):
        replay("hintaro", released.version)

    raised = replace(changed, version=released.version + 1)
    monkeypatch.setitem(GAMES, "hintaro", raised)
    with pytest.raises(ValueError, match="does not play version"):
        replay("hintaro", released.version)

    monkeypatch.setitem(GAMES, "hintaro", replace(raised, earlier=(released,)))
    replay("hintaro", released.version)
