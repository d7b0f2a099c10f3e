"""A run of the Circuit: a small frozen state, advanced by each choice and each game's result."""

import json
from dataclasses import asdict, dataclass, replace
from datetime import date
from random import Random
from typing import Any, Self

from pydantic import TypeAdapter

from kiosk.cabinet.play.setup import Seat, Setup, seat_table
from kiosk.games.protocol import Circuit, Feat, Room, SeatView
from kiosk.games.registry import GAMES
from kiosk.games.rooms import FORKS, map_for
from kiosk.games.scoring import Merit, Scorecard
from kiosk.games.tally import FeatKind, Tally, tally
from kiosk.games.terms import FOR_POINTS, PLAYER, Favour, Twist

_VICTORY, _A_TABLE, CHAMPIONS_BONUS = 200, 200, 1000  # points
_OFFERED = 3


@dataclass(frozen=True, slots=True)
class Run:
    game: str
    paid: bool = False  # whether its start, or its last continue, cost a play
    tables_won: int = 0
    winners: tuple[int, ...] = ()  # of the games so far at the table being played
    scores: tuple[int, ...] = ()  # by table
    continues: int = 0
    map: tuple[Twist, ...] = ()  # the twist at each fork
    back_rooms: tuple[int, ...] = ()  # the tables at which one was chosen
    entered: int = 0  # the last table whose room has been chosen
    seed: int = 0  # of the offers, so that a power cut cannot draw one again
    favours: tuple[Favour, ...] = ()
    served: int = 0  # the last table before which one was taken
    winded: bool = False  # whether the Second Wind is spent
    replaying: bool = False  # whether it was spent on the last game
    player: Seat | None = None

    @classmethod
    def begin(cls, game: str, day: date, rng: Random, *, paid: bool = False) -> Self:
        return cls(game, paid, map=tonight(game, day), seed=rng.getrandbits(48))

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
    def cleared(self) -> bool:
        return self.tables_won == len(self.circuit.tables)

    @property
    def lost(self) -> bool:
        """Whether a droid has taken this table, so that only a continue goes on."""
        return any(self.winners.count(seat) >= self.room.games_to_win for seat in self.winners)

    @property
    def score(self) -> int:
        return sum(self.scores)

    # The room.

    def twist_at(self, table: int) -> Twist | None:
        """The twist in a table's back room, if it has one."""
        return dict(zip(FORKS, self.map, strict=False)).get(table)

    @property
    def twist(self) -> Twist | None:
        return self.twist_at(self.table) if self.table in self.back_rooms else None

    @property
    def at_fork(self) -> bool:
        return bool(self.twist_at(self.table)) and self.entered < self.table and not self.winners

    def entering(self, *, back: bool) -> Self:
        earlier = tuple(table for table in self.back_rooms if table != self.table)
        return replace(self, entered=self.table, back_rooms=earlier + (self.table,) * back)

    @property
    def room(self) -> Room:
        """The table as its twist and the favours leave it."""
        circuit, room = self.circuit, self.circuit.tables[self.table - 1]
        if self.twist:
            room = circuit.twists[self.twist].change(room)
        if self.replaying:
            room = circuit.replayed(room)
        for favour in self.favours:
            room = circuit.favours[favour](room) if favour in circuit.favours else room
        return replace(room, tell=100) if room.tell and Favour.KEEN_EYE in self.favours else room

    @property
    def multiplier(self) -> int:
        return self.table + (self.circuit.twists[self.twist].pays[self.table] if self.twist else 0)

    # The favours.

    @property
    def offer(self) -> tuple[Favour, ...]:
        """What the barkeep offers now. One is always for points, and none is past its use."""
        if self.served >= self.table or self.winners:
            return ()
        rng = Random(f"{self.seed}/{self.table}")
        useless = () if self.circuit.tables[self.table - 1].tell else (Favour.KEEN_EYE,)
        left = [favour for favour in Favour if favour not in (*self.favours, *useless)]
        left.remove(scoring := rng.choice([favour for favour in left if favour in FOR_POINTS]))
        return tuple(rng.sample([scoring, *rng.sample(left, _OFFERED - 1)], _OFFERED))

    def taking(self, favour: Favour) -> Self:
        return replace(self, favours=(*self.favours, favour), served=self.table)

    # A game.

    def setup(self, player: Seat | None = None) -> Setup:
        """The next game."""
        room = self.room
        droids = (Seat(droid.value, tell=room.tell) for droid in room.opponents)
        seats = (player or self.player or seat_table(1, 0)[0], *droids)
        return Setup(GAMES[self.game], room.rules, seats, room.level, len(self.winners), room.terms)

    def tally(self, view: SeatView, hints: int = 0) -> Tally:
        """What the game has earned so far, from the player's own view of it."""
        feats = [*self.circuit.feats(view)]
        if self.replaying and feats:
            feats.insert(1, Feat(FeatKind.SAT_DOWN_AGAIN, 0))
        if view.winner == PLAYER:
            feats.append(Feat(FeatKind.VICTORY, _VICTORY))
        if view.winner == PLAYER and self.winners.count(PLAYER) + 1 == self.room.games_to_win:
            last = self.table == len(self.circuit.tables)
            feats.append(
                Feat(FeatKind.CHAMPION, CHAMPIONS_BONUS) if last else Feat(FeatKind.TABLE, _A_TABLE)
            )
            beaten = any(feat.kind is FeatKind.BEATEN for feat in feats)
            if not (beaten or self.replaying or set(self.winners) - {PLAYER}):
                feats.append(Feat(FeatKind.SWEEP, 0))
        return tally(feats, self.favours, self.multiplier, hints)

    def after(self, end: SeatView, hints: int = 0) -> Self:
        """The run once a game has ended so, in the player's view.

        A lost game pays nothing if the run goes on, so none is worth throwing. The one that ends
        the run pays its points, with no multiplier.
        """
        assert end.winner is not None
        won, earned = end.winner == PLAYER, self.tally(end, hints)
        run = replace(
            self, entered=self.table, served=max(self.served, self.table), replaying=False
        )
        if not won and Favour.SECOND_WIND in self.favours and not self.winded:
            return replace(run, winded=True, replaying=True)
        run = replace(run, winners=(*self.winners, end.winner))
        scores = [*self.scores, *[0] * (self.table - len(self.scores))]
        scores[-1] += earned.points * (earned.multiplier if won else run.lost)
        if run.winners.count(PLAYER) < self.room.games_to_win:
            return replace(run, scores=tuple(scores))
        return replace(run, scores=tuple(scores), tables_won=self.tables_won + 1, winners=())

    def continued(self, *, paid: bool) -> Self:
        """The same table from its fork, with the same favours, and the score back at zero."""
        run = replace(self.entering(back=False), entered=self.table - 1, winners=(), scores=())
        return replace(run, paid=paid, served=self.table, continues=self.continues + 1)

    def scorecard(self) -> Scorecard:
        tables = enumerate(self.scores, 1)
        return Scorecard(tuple(Feat(Merit.TABLE, score, table) for table, score in tables if score))

    # The store.

    def to_record(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_record(cls, text: str, day: date) -> "Run":
        """Raises ValueError if it cannot be played. One that has no map is given this day's."""
        run = TypeAdapter(Run).validate_json(text)
        if run.game not in GAMES or GAMES[run.game].circuit is None:
            raise ValueError(f"This release has no Circuit of {run.game}.")
        for table, twist in zip(FORKS, run.map, strict=False):
            if twist not in run.circuit.twists or table not in run.circuit.twists[twist].pays:
                raise ValueError(f"This release has no {twist} at table {table}.")
        if run.map:
            return run
        scores = TypeAdapter(_CreditsRun).validate_json(text).scores(run.tables_won)
        return replace(run, map=tonight(run.game, day), scores=run.scores or scores)


@dataclass(frozen=True, slots=True)
class _CreditsRun:
    """A run as release 1 stored it, when the score was made of credits."""

    earnings: tuple[int, ...] = ()
    hints: int = 0

    def scores(self, tables_won: int) -> tuple[int, ...]:
        """By table, adding up to what that release would have paid."""
        scores, owed = [], 100 * self.hints
        for table, credits in enumerate(self.earnings, 1):
            score = 50 * credits + 250 * table * (bool(credits) and table <= tables_won)
            scores.append(max(score - owed, 0))
            owed = max(owed - score, 0)
        return tuple(scores)


def tonight(game: str, day: date) -> tuple[Twist, ...]:
    """The twists at a game's forks on this business day."""
    return map_for(game, Run(game).circuit.twists, day)
