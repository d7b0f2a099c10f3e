"""What one seat has been told of a game: the latest news, and the last outcome in full."""

from collections import deque
from typing import NamedTuple
from weakref import WeakKeyDictionary

from kiosk.cabinet.play.live_game import LiveGame
from kiosk.cabinet.play.results import Result
from kiosk.i18n import msg, plural
from kiosk.narration.narrator import narrator_for
from kiosk.narration.phrases import in_credits
from kiosk.narration.records import Part, Piece, Report, SeatState, Situation
from kiosk.narration.review import Debrief, debrief


class Holding(NamedTuple):
    """A seat's numbers, in words."""

    left: str = ""
    credits: str = ""
    put_in: str = ""


def holdings(seats: tuple[SeatState, ...]) -> tuple[Holding, ...]:
    return tuple(
        Holding(
            "" if seat.pieces_left is None else plural("{n} left", "{n} left", seat.pieces_left),
            "" if seat.credits is None else in_credits(seat.credits),
            msg("Put in {n}", n=seat.wagered) if seat.wagered else "",
        )
        for seat in seats
    )


class Outcome(NamedTuple):
    """A showdown or a pot. It outlasts the news after it, so that there is time to read it."""

    number: int  # of the move that began it
    reports: tuple[Report, ...]
    shared: tuple[Piece, ...]  # what the hands were judged against
    seats: tuple[SeatState, ...] = ()  # as it left them
    holdings: tuple[Holding, ...] = ()


class Story:
    """It reads only the positions that the big screen has finished acting out."""

    def __init__(self, live: LiveGame, seat: int) -> None:
        self.narrator, self._seat = narrator_for(live.setup, seat), seat
        self.news: deque[str] = deque(maxlen=3)
        self.outcome: Outcome | None = None
        self._debrief: Debrief | None = None
        self._told_to = live.revealed[0].number - 1
        self.situation: Situation = self.narrator.situation(live.revealed[0].view(seat))

    def catch_up(self, live: LiveGame) -> None:
        for position in live.revealed:
            if position.number <= self._told_to:
                continue
            self._told_to, view = position.number, position.view(self._seat)
            self.situation = self.narrator.situation(view)
            for event in position.events(self._seat):
                self._tell(self.narrator.report(event, view))

    def debrief(self, result: Result) -> Debrief | None:
        if self._debrief is None and (review := result.reviews.get(self._seat)):
            self._debrief = debrief(result.setup.game, review, self.narrator)
        return self._debrief

    def _tell(self, report: Report) -> None:
        self.news.extend([report.sentence] if report.sentence else [])
        if report.part is Part.NONE:
            return
        now, before = self.situation, self.outcome
        if before is None or report.part is Part.FIRST:
            shared = now.shared if report.why else ()
            before = Outcome(self._told_to, (), shared)
        self.outcome = before._replace(
            reports=(*before.reports, report), seats=now.seats, holdings=holdings(now.seats)
        )


_STORIES: WeakKeyDictionary[LiveGame, dict[int, Story]] = WeakKeyDictionary()


def story_of(live: LiveGame, seat: int) -> Story:
    stories = _STORIES.setdefault(live, {})
    story = stories[seat] = stories.get(seat) or Story(live, seat)
    story.catch_up(live)
    return story
