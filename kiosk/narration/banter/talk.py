"""Chooses who speaks after each act, and what they say."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple
from weakref import WeakKeyDictionary

from kiosk.cabinet.regulars.card import Card
from kiosk.narration.banter.lines import cast, exchanges_for, lines_for
from kiosk.narration.banter.memory import Heard, Past
from kiosk.narration.banter.occasions import TOPICS, Act, Occasion

_EXCHANGE, _ANSWER, _POINTED = 0.35, 0.45, 0.75  # chances
# A cabinet has one random stream for its show, so that stands for the cabinet.
_heard_at: WeakKeyDictionary[Random, Heard] = WeakKeyDictionary()


class Remark(NamedTuple):
    seat: int
    line: str


def aside(rng: Random, droid: str, topic: str, code: str = "en") -> str:
    """A fresh line for a screen away from the table, if the droid has one."""
    heard = _heard_at.setdefault(rng, Heard())
    lines = lines_for(droid, "screens", topic, code) if droid in cast() else []
    fresh = [line for line in lines if line not in heard]
    line = rng.choice(fresh) if fresh else ""
    heard.add(line)
    return line


def greeting(rng: Random, droid: str, card: Card, code: str = "en") -> str:
    """A droid calls a regular by name, and speaks of their last game. It may repeat itself."""
    won, lost, won_last = card.against(droid)
    topic = "lost_last_time" if won_last else "won_last_time" if won or lost else "welcomes"
    lines = lines_for(droid, "screens", topic, code) if droid in cast() else []
    line = aside(rng, droid, topic, code) or rng.choice(lines or [""])
    return line.replace("{name}", card.name)


class Banter:
    """One game's table talk. A droid with nothing fresh to say stays silent."""

    def __init__(
        self, rng: Random, game: str, names: Sequence[str], humans: Sequence[int], code: str = "en"
    ) -> None:
        self._game, self._rng, self._humans, self._code = game, rng, humans, code
        self._droids = {
            seat: name for seat, name in enumerate(names) if seat not in humans and name in cast()
        }
        self._past = Past()

    @cached_property
    def _heard(self) -> Heard:
        """A table that is only drawn is no game, and makes no line fresh again."""
        heard = _heard_at.setdefault(self._rng, Heard())
        heard.begin_game(demo=not self._humans)
        return heard

    def recall(self, act: Act) -> None:
        """Learn in silence of an act from before the game was resumed."""
        self._past.add(act)

    def remarks_on(self, act: Act) -> list[Remark]:
        """What is said about an act: nothing, a line, or a line and its answer."""
        remarks = []
        if self._rng.random() < TOPICS[act.occasion].chance:
            remarks = self._exchange(act) or self._lines(act)
        for remark in remarks:
            self._heard.add(remark.line)
        self._past.add(act)
        return remarks

    def _speakers(self, act: Act) -> Iterator[tuple[int, str]]:
        """The droids who might speak of an act, with their topics, the nearest to it first."""
        topics = TOPICS[act.occasion]
        parties = [(act.by, topics.doer), (act.to, topics.target)]
        involved = [(seat, topic) for seat, topic in parties if seat in self._droids and topic]
        yield from ((seat, topic) for seat, topic in involved if seat is not None)
        # Onlookers keep their remarks for the guests, and for what nobody did.
        if topics.onlooker and not involved and (act.by is None or act.by in self._humans):
            seats = [
                s for s in self._droids if s not in self._past.out or act.occasion is Occasion.WINS
            ]
            self._rng.shuffle(seats)
            yield from ((seat, topics.onlooker) for seat in seats)

    def _lines(self, act: Act) -> list[Remark]:
        remarks: list[Remark] = []
        for seat, topic in self._speakers(act):
            if line := self._fresh_line(act, seat, topic):
                remarks.append(Remark(seat, line))
                if seat != act.by or self._rng.random() > _ANSWER:
                    break
        return remarks

    def _fresh_line(self, act: Act, seat: int, topic: str) -> str:
        endings = self._past.endings(act, seat)
        pointed = "_twice" in endings or self._rng.random() < _POINTED
        for ending in (*endings, "") if pointed else ("", *endings):
            lines = lines_for(self._droids[seat], self._game, topic + ending, self._code)
            if fresh := [line for line in lines if line not in self._heard]:
                return self._rng.choice(fresh)
        return ""

    def _exchange(self, act: Act) -> list[Remark]:
        if self._rng.random() > _EXCHANGE:
            return []
        seats = {name: seat for seat, name in self._droids.items() if seat not in self._past.out}
        topics = TOPICS[act.occasion]
        fresh = [
            [Remark(seats[first], line), Remark(seats[second], reply)]
            for first, line, second, reply in exchanges_for(
                topics.doer or topics.onlooker, self._code
            )
            if {first, second} <= seats.keys() and line not in self._heard
            if act.by in (None, seats[first]) and act.to in (None, seats[second])
        ]
        return self._rng.choice(fresh) if fresh else []
