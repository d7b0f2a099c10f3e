"""The all-time and today's score tables of each game."""

from collections.abc import Callable
from dataclasses import astuple, dataclass, replace
from sqlite3 import Connection

from kiosk.cabinet.money.books import day_of
from kiosk.cabinet.store.writer import Writer, replacing

_PLACES = 10


@dataclass(frozen=True, slots=True)
class Score:
    day: str
    game: str
    initials: str
    points: int


class Scores:
    def __init__(self, db: Connection, writer: Writer, clock: Callable[[], float]) -> None:
        self._writer, self._clock = writer, clock
        rows = db.execute("SELECT day, game, initials, points FROM scores ORDER BY id")
        self._best_first = [Score(*row) for row in rows]

    def top(self, game: str, today: bool) -> list[Score]:
        """The best ten. Of equal scores, the earlier is higher."""
        day = day_of(self._clock())
        scores = (s for s in self._best_first if s.game == game and (s.day == day or not today))
        return list(scores)[:_PLACES]

    def qualifies(self, game: str, points: int) -> bool:
        """Whether a score would be listed. Any that makes the all-time table makes today's."""
        table = self.top(game, today=True)
        return points > (table[-1].points if len(table) == _PLACES else 0)

    def add(self, game: str, initials: str, points: int) -> Score:
        self._best_first.append(new := Score(day_of(self._clock()), game, initials, points))
        self._best_first.sort(key=lambda score: -score.points)
        listed = {id(score) for today in (True, False) for score in self.top(game, today)}
        self._keep([s for s in self._best_first if s.game != game or id(s) in listed])
        return new

    def sign(self, score: Score, initials: str) -> None:
        """Put initials to a score that `add` returned."""
        self._keep([replace(s, initials=initials) if s is score else s for s in self._best_first])

    def clear(self) -> None:
        self._keep([])

    def _keep(self, scores: list[Score]) -> None:
        self._best_first = scores
        self._writer.submit(
            replacing("scores", [(None, *astuple(score), None, None) for score in scores])
        )
