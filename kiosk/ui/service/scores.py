"""Takes one score off the public tables, and leaves the rest."""

from datetime import date
from functools import partial

from kiosk.cabinet.play.scores import Score
from kiosk.games.registry import GAMES
from kiosk.i18n import dated, joined, msg, number
from kiosk.ui.kit.dialog import ConfirmScreen
from kiosk.ui.service.host import OperatorHost
from kiosk.ui.service.page import ServicePage
from kiosk.ui.widgets.rows import Choice, Row


def _table_name(game: str, today: bool, circuit: bool) -> str:
    kind = msg("the Circuit") if circuit else msg("single tables")
    return joined((game, kind, msg("today") if today else msg("all time")), ", ")


#: Each table's game, whether it is today's, and whether it is the Circuit's.
_TABLES = tuple(
    Choice((name, today, circuit), _table_name(name.title(), today, circuit))
    for name, game in GAMES.items()
    for circuit in ((False, True) if game.circuit else (False,))
    for today in (False, True)
)


class ScoresPage(ServicePage):
    name = "service_scores"
    title = msg("REMOVE A SCORE")
    label_share = 0.25

    def __init__(self, host: OperatorHost) -> None:
        super().__init__(host)
        listing = (table for table in _TABLES if host.office.scores.top(*table.value))
        self._table = next(listing, _TABLES[0]).value

    def rows(self) -> list[Row]:
        scores = self.host.office.scores.top(*self._table)
        help = msg("Left and right choose a table.") if scores else msg("This table is empty.")
        return [
            Row(msg("Table"), help, _TABLES, self._table, self._choose),
            *(
                Row(
                    f"{place}.  {score.initials}",
                    msg("Remove this score from every table that lists it."),
                    action=partial(self._ask, score),
                    note=joined(
                        (number(score.points), dated(date.fromisoformat(score.day))), "  ·  "
                    ),
                )
                for place, score in enumerate(scores, 1)
            ),
        ]

    def _choose(self, table: tuple[str, bool, bool]) -> None:
        self._table = table

    def _ask(self, score: Score) -> None:
        warning = msg(
            "{initials}, {points:,} points, will be erased.",
            initials=score.initials,
            points=score.points,
        )
        remove = partial(self._remove, score)
        self.host.push(
            ConfirmScreen(self.host, msg("REMOVE IT?"), warning, msg("YES, REMOVE IT"), remove)
        )

    def _remove(self, score: Score) -> None:
        self.host.office.scores.remove(score)
        self.cursor = min(self.cursor, len(self.rows()) - 1)
