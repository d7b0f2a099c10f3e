"""The droids' lines, and who says which."""

import tomllib
from collections import Counter
from random import Random

import pytest

from kiosk.narration.banter.lines import cast, exchanges_for, lines_for
from kiosk.narration.banter.occasions import TOPICS, Act, Occasion
from kiosk.narration.banter.talk import Banter
from kiosk.resources import resource

DROIDS = ("ID-10T", "4Q-2", "L3-37", "N0-P3", "0N-YX")
SPOKEN = {topic for topics in TOPICS.values() for topic in topics[1:] if topic}
ENDINGS = ("", "_twice", "_again", "_grudge", "_liar")


class Room:
    """All of a console that banter needs."""

    def __init__(self, seed=1):
        self.show_rng = Random(seed)

    def table(self, game="rianza", names=("YOU", *DROIDS[:3]), humans=(0,)):
        return Banter(self.show_rng, game, names, humans)


def book(name):
    return tomllib.loads(resource(f"assets/lines/{name.lower()}.toml").read_text("utf-8"))


def chatter(banter, seats=4):
    """Every line that a long game of every occasion draws."""
    acts = [(occasion, by, (by + 1) % seats) for occasion in Occasion for by in range(seats)]
    acts = [act for act in acts if act[0] is not Occasion.OUT] * 3
    return [remark.line for act in acts for remark in banter.remarks_on(Act(*act))]


@pytest.mark.parametrize("droid", DROIDS)
def test_a_droid_has_120_lines_and_one_for_every_topic(droid):
    at_table = [book(droid)[section] for section in ("any", "rianza", "hintaro")]
    topics = {topic for section in at_table for topic in section}
    assert droid in cast()
    assert SPOKEN <= topics <= {topic + ending for topic in SPOKEN for ending in ENDINGS}
    assert sum(len(lines) for section in at_table for lines in section.values()) >= 120
    assert set(book(droid)["screens"]) == {
        "greets",
        "yields",
        "gloats",
        "invites",
        "leads",
        "trails",
        "hint",
        "welcomes",
        "won_last_time",
        "lost_last_time",
    }


def test_every_line_is_short_and_written_once():
    sections = [section for droid in DROIDS for section in book(droid).values()]
    lines = [
        line
        for section in sections
        for topic in section.keys() - {"hint"}
        for line in section[topic]
    ]
    exchanges = [exchange for topic in book("exchanges") for exchange in exchanges_for(topic)]
    lines += [line for exchange in exchanges for line in (exchange.line, exchange.reply)]
    assert set(book("exchanges")) <= SPOKEN
    assert [line for line, times in Counter(lines).items() if times > 1 or len(line) > 40] == []


def test_no_line_comes_twice_in_three_games_running_whatever_demos_come_between():
    room, games = Room(), []
    for _ in range(6):
        games.append(chatter(room.table()))
        for _ in range(3):
            room.table(names=DROIDS[:4], humans=()).remarks_on(Act(Occasion.OPENS))
    for first in range(4):
        lines = [line for game in games[first : first + 3] for line in game]
        assert len(lines) == len(set(lines)) > 100
    assert set(games[0]) & set(games[3])


def test_a_second_bluff_is_remembered_even_across_a_resume():
    banter = Room().table(names=("YOU", "ID-10T"))
    banter.recall(Act(Occasion.CATCHES, by=1, to=0))
    [(seat, line)] = banter.remarks_on(Act(Occasion.CATCHES, by=1, to=0))
    assert seat == 1
    assert line in lines_for("ID-10T", "rianza", "catches_twice")


def test_droids_answer_each_other():
    openings = [Room(seed).table().remarks_on(Act(Occasion.OPENS)) for seed in range(30)]
    pairs = {tuple(remark.line for remark in said) for said in openings if len(said) == 2}
    assert pairs
    assert pairs <= {(exchange.line, exchange.reply) for exchange in exchanges_for("opens")}


def test_a_guest_with_a_droids_name_is_given_no_lines():
    assert chatter(Room().table(names=("4Q-2", "P2"), humans=(0, 1)), seats=2) == []


def test_a_droid_that_is_out_stops_heckling():
    banter = Room().table("hintaro", ("YOU", "4Q-2", "N0-P3"))
    banter.remarks_on(Act(Occasion.OUT, by=1))
    said = [remark for _ in range(20) for remark in banter.remarks_on(Act(Occasion.ALL_IN, by=0))]
    assert {remark.seat for remark in said} == {2}
