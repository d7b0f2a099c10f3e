"""The all-time and today's score tables of each game, and of its Circuit."""

from collections.abc import Callable
from dataclasses import astuple, dataclass, replace
from sqlite3 import Connection

from kiosk.cabinet.business_day import Calendar
from kiosk.cabinet.rude_words import is_rude
from kiosk.cabinet.store.changes import Change
from kiosk.cabinet.store.writer import Writer, replacing
from kiosk.games.registry import GAMES

#: A score must beat this to be listed. Turning up and losing does not.
FLOOR = 2000
_PLACES = 10
_DAYS_KEPT = 3  # so that a score entered while the clock is wrong erases no day's table


@dataclass(frozen=True, slots=True)
class Score:
    day: str
    game: str
    initials: str
    points: int
    tables_won: int | None = None  # these two are a run's
    continues: int | None = None
    card: str | None = None

    @property
    def in_circuit(self) -> bool:
        return self.tables_won is not None


class Scores:
    def __init__(
        self,
        db: Connection,
        writer: Writer,
        calendar: Calendar,
        blocked_words: Callable[[], tuple[str, ...]],
    ) -> None:
        self._writer, self._calendar, self._blocked_words = writer, calendar, blocked_words
        columns = "day, game, initials, points, tables_won, continues, card"
        rows = db.execute(f"SELECT {columns} FROM scores ORDER BY id")
        self._best_first = [Score(*row) for row in rows]

    def top(self, game: str, today: bool, circuit: bool = False) -> list[Score]:
        """The best ten. Of equal scores, the earlier is higher."""
        return self._table(game, self._calendar.now().day if today else None, circuit)

    def initials_for(self, name: str) -> str:
        """As much of a name as can be listed."""
        shorter = (name[:3], name[:1])
        return next((each for each in shorter if not is_rude(each, self._blocked_words())), "-")

    def qualifies(self, game: str, points: int, circuit: bool = False) -> bool:
        """Whether a score would be listed. Any that makes the all-time table makes today's."""
        table = self.top(game, True, circuit)
        return points > max(table[-1].points if len(table) == _PLACES else 0, FLOOR)

    def enter(
        self, game: str, initials: str, points: int, *run: int, card: str | None = None
    ) -> Score:
        """List a score, given a run's tables won and continues. The caller stores `change()`."""
        today = self._calendar.now().day
        tables_won, continues = run or (None, None)
        new = Score(today, game, initials, points, tables_won, continues, card)
        self._best_first.append(new)
        self._best_first.sort(key=lambda score: -score.points)
        days = [None, today, *sorted({score.day for score in self._best_first})[-_DAYS_KEPT:]]
        tables = [(day, circuit) for day in days for circuit in (True, False)]
        listed = {id(score) for table in tables for score in self._table(game, *table)}
        self._best_first = [s for s in self._best_first if s.game != game or id(s) in listed]
        return new

    def change(self) -> Change:
        """What makes the store hold the tables as they are."""
        return replacing("scores", [(None, *astuple(score)) for score in self._best_first])

    def add(self, game: str, initials: str, points: int, *run: int) -> Score:
        """As `enter`, in a transaction of its own."""
        new = self.enter(game, initials, points, *run)
        self._keep(self._best_first)
        return new

    def sign(self, score: Score, initials: str) -> Score:
        """Put initials to a listed score."""
        signed = replace(score, initials=initials)
        self._keep([signed if each is score else each for each in self._best_first])
        return signed

    def put_on_card(self, score: Score, card: str, name: str) -> Score:
        """The caller stores `change()`."""
        owned = replace(score, initials=self.initials_for(name), card=card)
        self._best_first = [owned if each is score else each for each in self._best_first]
        return owned

    def leader(self, game: str) -> Score | None:
        """Tonight's best run, or else its best single game."""
        return next(iter(self.top(game, True, circuit=True) or self.top(game, True)), None)

    def champion(self, game: str) -> Score | None:
        """The best of the listed runs that cleared the Circuit."""
        circuit = GAMES[game].circuit
        runs = (score for score in self._best_first if score.game == game and score.in_circuit)
        return next(
            (run for run in runs if circuit and run.tables_won == len(circuit.tables)), None
        )

    def remove(self, score: Score) -> None:
        self._keep([other for other in self._best_first if other is not score])

    def clear(self) -> None:
        self._keep([])

    def _table(self, game: str, day: str | None, circuit: bool) -> list[Score]:
        table = (s for s in self._best_first if (s.game, s.in_circuit) == (game, circuit))
        return [score for score in table if day in (None, score.day)][:_PLACES]

    def _keep(self, scores: list[Score]) -> None:
        self._best_first = scores
        self._writer.submit(self.change())
