"""A run of the Circuit: a small frozen state, advanced by each game's result."""

import json
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from pydantic import TypeAdapter

from kiosk.cabinet.play.setup import Seat, Setup, seat_table
from kiosk.games.protocol import Circuit, Feat, Opposition, SeatView
from kiosk.games.registry import GAMES
from kiosk.games.scoring import Merit, Scorecard, hints_taken

PLAYER = 0  # the player's seat
_A_CREDIT, _A_TABLE, _A_HINT = 50, 250, 100  # points; a table's are times its number


@dataclass(frozen=True, slots=True)
class Run:
    game: str
    paid: bool = False  # whether its start, or its last continue, cost a play
    tables_won: int = 0
    winners: tuple[int, ...] = ()  # of the games so far at the table being played
    earnings: tuple[int, ...] = ()  # the winnings, by table
    continues: int = 0
    hints: int = 0

    @property
    def circuit(self) -> Circuit[Any]:
        circuit = GAMES[self.game].circuit
        assert circuit
        return circuit

    @property
    def table(self) -> int:
        """The number, from 1, of the table that is being played, or was last."""
        return min(self.tables_won + 1, len(self.circuit.tables))

    @property
    def opposition(self) -> Opposition:
        return self.circuit.tables[self.table - 1]

    @property
    def cleared(self) -> bool:
        return self.tables_won == len(self.circuit.tables)

    @property
    def lost(self) -> bool:
        """Whether a droid has taken this table, so that only a continue goes on."""
        return any(self.winners.count(seat) >= self.circuit.games_to_win for seat in self.winners)

    @property
    def winnings(self) -> int:
        return sum(self.earnings)

    def setup(self, player: Seat | None = None) -> Setup:
        """The next game."""
        opposition = self.opposition
        droids = (Seat(droid.value, tell=opposition.tell) for droid in opposition.opponents)
        seats = (player or seat_table(1, 0)[0], *droids)
        return Setup(
            GAMES[self.game], self.circuit.rules, seats, opposition.level, len(self.winners)
        )

    def after(self, end: SeatView, hints: int = 0) -> Self:
        """The run once a game has ended so."""
        assert end.winner is not None
        earnings = [*self.earnings, *[0] * (self.table - len(self.earnings))]
        earnings[-1] += end.credits[PLAYER] * self.table
        winners = (*self.winners, end.winner)
        run = replace(self, winners=winners, earnings=tuple(earnings), hints=self.hints + hints)
        if winners.count(PLAYER) < self.circuit.games_to_win:
            return run
        return replace(run, tables_won=self.tables_won + 1, winners=())

    def continued(self, *, paid: bool) -> Self:
        """The same table from its first game, with the winnings back at zero."""
        return replace(
            self, paid=paid, winners=(), earnings=(), hints=0, continues=self.continues + 1
        )

    def to_record(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_record(cls, text: str) -> "Run":
        """Raises ValueError if it cannot be played."""
        run = TypeAdapter(Run).validate_json(text)
        if run.game not in GAMES or GAMES[run.game].circuit is None:
            raise ValueError(f"This release has no Circuit of {run.game}.")
        return run

    def scorecard(self) -> Scorecard:
        feats = [Feat(Merit.WINNINGS, self.winnings * _A_CREDIT, self.winnings)]
        # Tables won before a continue went with their winnings.
        if won := [n + 1 for n, earned in enumerate(self.earnings[: self.tables_won]) if earned]:
            feats.append(Feat(Merit.TABLES_WON, _A_TABLE * sum(won), len(won)))
        return Scorecard((*feats, *hints_taken(self.hints, _A_HINT)))
