"""The one owner of a paid game, and of a run, from payment to score.

It charges, records, resumes, scores and refunds, and no screen does. Screens and phones are its
clients: they read their own seat's view from `live`, and answer through `submit`.
"""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from functools import partial
from random import Random

from kiosk.cabinet.events import (
    Announcer,
    CircuitCleared,
    CircuitTableBegan,
    FavourTaken,
    GameOver,
    GameStarted,
)
from kiosk.cabinet.health import Health
from kiosk.cabinet.money.ledger import Reason
from kiosk.cabinet.play.circuit import Run
from kiosk.cabinet.play.match import Match, Position
from kiosk.cabinet.play.records import Records
from kiosk.cabinet.play.rematch import Rematch
from kiosk.cabinet.play.results import Result, Standings, score_game, score_run
from kiosk.cabinet.play.scores import Scores
from kiosk.cabinet.play.setup import Seat, Setup
from kiosk.cabinet.play.stored_live_game import StoredLiveGame
from kiosk.cabinet.regulars.card import Outing
from kiosk.cabinet.regulars.cards import Cards
from kiosk.cabinet.regulars.knockouts import Knockouts
from kiosk.cabinet.regulars.outings import outing
from kiosk.cabinet.reporting.faults import Faults
from kiosk.cabinet.store.changes import together
from kiosk.games.protocol import Move
from kiosk.games.terms import PLAYER, Favour
from kiosk.hw.events import Fault
from kiosk.i18n import msg

_log = logging.getLogger(__name__)

_MOST_CRASHES = 2

#: A write that is awaited, what follows if it lands, and the answer that the client holds.
_Pending = tuple[Future[bool], Callable[[], object], Future[bool]]


class Session:
    """For the drawing thread. Nothing here waits: each future is settled by `poll`."""

    def __init__(
        self,
        records: Records,
        scores: Scores,
        cards: Cards,
        knockouts: Knockouts,
        faults: Faults,
        health: Health,
        events: Announcer,
        dice: Random,
        *,
        crashed: bool,
    ) -> None:
        self._records, self._scores, self._faults = records, scores, faults
        self._cards, self._knockouts = cards, knockouts
        self._health, self._events = health, events
        self._uncounted: tuple[Outing, ...] = ()  # the run's games so far, if it has no card
        self._thinker = ThreadPoolExecutor(1, "droids")
        self._pending: _Pending | None = None
        self._open = False  # whether the store has a game to close
        #: For players' games alone, so that a seed fixes them however long attract ran.
        self._dice = dice
        #: Whether the kiosk's last run ended in a crash, rather than a stop or a power cut.
        self._crashed = crashed
        #: Whether a game or a run was left open, and waits for `resume`.
        self.interrupted = bool(records.left_game or records.left_run)
        self.live: StoredLiveGame | None = None
        self.run: Run | None = None
        #: Owed to a lone guest whose paid game was soon lost, until they take it or leave.
        self.rematch: Rematch | None = None
        #: How the last game ended.
        self.result: Result | None = None

    @property
    def busy(self) -> bool:
        """Whether someone has paid for something that is not over."""
        return bool(self._open or self.run or self._pending or self.interrupted)

    @property
    def day(self) -> date:
        """The business day, which decides the Circuit's map."""
        return self._records.day

    def begin(self, setup: Setup) -> Future[bool]:
        """Spend a play on a game at a single table. False if it is not spent."""

        def sit_down() -> None:
            self.run = self.rematch = None
            self.seat(Match(setup, self._dice))

        game = setup.game
        charge = partial(self._records.begin, game.name, game.version, setup.to_record())
        return self._sell(game.name, charge, sit_down)

    def begin_run(self, game: str, player: Seat | None = None) -> Future[bool]:
        """Spend a play on a run of the Circuit. `next_game` starts each of its games."""
        run = Run.begin(game, self.day, self._dice, paid=self._records.charges)
        return self._sell_run(replace(run, player=player))

    def enter_room(self, *, back: bool) -> None:
        if self.run and self.run.entered < self.run.table and not self._open:
            self._keep(self.run.entering(back=back and self.run.at_fork))

    def take_favour(self, favour: Favour) -> None:
        if self.run and favour in self.run.offer and not self._open:
            self._keep(self.run.taking(favour))
            self._events.announce(FavourTaken(favour))

    def take_rematch(self, player: Seat | None = None) -> Future[bool]:
        """Start the rematch that is owed, which costs nothing. `player` may have a new card."""
        if rematch := self.rematch:
            self.rematch, setup = None, rematch.setup
            setup = setup.seating(PLAYER, player) if player else setup
            self._records.begin(setup.game.name, setup.game.version, setup.to_record(), in_run=True)
            self.seat(Match(setup, self._dice))
        return _answer(bool(rematch))

    def continue_run(self) -> Future[bool]:
        """Spend a play to replay the table that was lost."""
        if not (self.run and self.run.lost):
            return _answer(False)
        return self._sell_run(self.run.continued(paid=self._records.charges))

    def next_game(self) -> None:
        """Start the run's next game, which costs nothing."""
        if (run := self.run) and not (run.lost or self._open):
            setup = run.setup()
            self._records.begin(run.game, setup.game.version, setup.to_record(), in_run=True)
            if not (run.winners or run.replaying):
                began = CircuitTableBegan(run.game, run.table, run.continues, run.twist)
                self._events.announce(began)
            self.seat(Match(setup, self._dice))

    def resume(self) -> bool:
        """Take up the game or the run that was left open. False if it had to be refunded."""
        game, run = self._records.left_game, self._records.left_run
        if self._crashed:
            # The one wait for the disk: what follows may take the whole process down again.
            self._records.note_crash().result()
        try:
            rematch = Rematch.from_record(run) if run else None
            self.run = Run.from_record(run, self.day) if run and not rematch else None
            if self._records.crashes >= _MOST_CRASHES:
                return self._give_up(Reason.GAME_CRASHED, "It stopped the kiosk twice running.")
            if game:
                setup = Setup.from_record(game.game, game.version, game.setup)
                match = Match.replay(setup, self._dice, game.moves)
                live = self.seat(match, resumed=True)
                live.hints.update(game.hints)
                live.stand_ins.update(game.stand_ins)
            elif rematch:
                self.rematch = rematch
                self.take_rematch()
        except ValueError as error:
            return self._give_up(Reason.GAME_UNREADABLE, str(error))
        self.interrupted = False
        return True

    def seat(self, match: Match, *, resumed: bool = False) -> StoredLiveGame:
        """Play a match that is paid for already, or that needs no payment."""
        self._leave()
        self._open, self.result = True, None
        self._events.announce(GameStarted(match.setup.game.name, resumed=resumed))
        self.live = StoredLiveGame(
            match, self._records, self._thinker, self._finish, self._over, self._events.wake
        )
        return self.live

    def submit(self, seat: int, number: int, move: Move) -> bool:
        """Answer a decision. A stale, repeated or illegal move is refused, and changes nothing."""
        return bool(self._open and self.live and self.live.submit(seat, number, move))

    def abandon(self) -> Standings:
        """Give up the game and end the run, if there is either. A run keeps its score."""
        standings = self._score_run()
        if self.busy or self.rematch:
            self._leave()
            self._records.abandon(self._cards.change())
        self._forget()
        return standings

    def refund(self, reason: Reason = Reason.GAME_FAILED, note: str = "") -> None:
        """As `abandon`, for a game that we cannot run: its play is given back."""
        self._score_run()
        self._leave()
        self._records.refund(reason, note, self._cards.change())
        self._forget()

    def poll(self) -> None:
        if self.live:
            self.live.poll()
        if self._pending and self._pending[0].done():
            (written, then, answer), self._pending = self._pending, None
            if written.result():
                then()
            answer.set_result(written.result())

    def settle(self) -> None:
        """Wait until the droids have played as far ahead as they were asked to."""
        if self.live:
            self._thinker.submit(lambda: None).result()

    def close(self) -> None:
        """Stop. Whatever is open stays in the store, to be resumed."""
        self._leave()
        self._thinker.shutdown()

    def _sell(
        self, game: str, charge: Callable[[], Future[bool]], then: Callable[[], object]
    ) -> Future[bool]:
        if self._pending or not self._health.sells(game):
            return _answer(False)
        self._leave()
        self._pending = (charge(), then, Future())
        return self._pending[2]

    def _sell_run(self, run: Run) -> Future[bool]:
        def take_up() -> None:
            self.run, self._open, self.result, self.rematch = run, False, None, None
            self._uncounted = self._uncounted if run.continues else ()

        continued = bool(run.continues)
        charge = partial(self._records.buy_run, run.game, run.to_record(), continued=continued)
        return self._sell(run.game, charge, take_up)

    def _keep(self, run: Run) -> None:
        self.run = run
        self._records.keep_run(run.to_record())

    def _give_up(self, reason: Reason, why: str) -> bool:
        game, run = self._records.left_game, self._records.left_run
        _log.error("A stored game was closed. %s Record: %s %s", why, game, run)
        self._faults.report(Fault("kiosk", msg("A stored game was closed and refunded."), why))
        self.refund(reason, why)
        return False

    def _finish(self, end: Position, last_moves: list[str]) -> Future[bool]:
        assert self.live and end.winner is not None
        setup, view, before = self.live.setup, end.view(None), self.run
        hinted = [seat for seat, _ in self.live.hints]
        if before is None:
            helped = {seat for seat, _ in self.live.stand_ins}
            self.result = Result(setup, view, score_game(self._scores, setup, end, hinted, helped))
            if self._records.paid:
                self.rematch = Rematch.earned(setup, end.winner, self._records.seconds)
        else:
            own = end.view(PLAYER)
            run, tally = before.after(own, len(hinted)), before.tally(own, len(hinted))
            standings = score_run(self._scores, run) if run.cleared else Standings()
            self.result = Result(setup, view, standings, run, before, tally)
            self.run = None if run.cleared else run
        knockout = self._knockouts.settle(setup, end.winner)
        self.result = replace(self.result, reviews=self.live.reviews, knockout=knockout)
        self._credit(self.result, end, self.live)
        self._open, covered = False, self.run or self.rematch
        return self._records.finish(
            setup.seats[end.winner].name,
            *last_moves,
            run=covered.to_record() if covered else None,
            scores=together(self._cards.change(), self._knockouts.change()),
        )

    def _credit(self, result: Result, end: Position, game: StoredLiveGame) -> None:
        """A game in which a droid stood in for somebody is not theirs."""
        hinted, helped = ({seat for seat, _ in each} for each in (game.hints, game.stand_ins))
        earlier = self._uncounted if result.run else ()
        outings = {
            seat: (*earlier, outing(result, end.view(seat), hinted=seat in hinted))
            for seat in result.setup.humans
            if seat not in helped
        }
        self._cards.credit(result.standings, result.setup.seats, outings)
        self._uncounted = result.standings.unclaimed.get(PLAYER, ())

    def _over(self) -> None:
        assert self.live and self.live.winner is not None
        setup = self.live.setup
        winner = setup.seats[self.live.winner].name
        self._events.announce(GameOver(setup.game.name, False, winner))
        if self.result and (run := self.result.run) and run.cleared:
            self._events.announce(CircuitCleared(run.game, winner, run.scorecard().total))

    def _score_run(self) -> Standings:
        if (run := self.run) is None:
            return Standings()
        standings, ended = score_run(self._scores, run), Outing(run.game, run.score, run.table)
        self._cards.credit(standings, run.setup().seats, {PLAYER: (*self._uncounted, ended)})
        return standings

    def _leave(self) -> None:
        if self.live:
            self.live.close()
        self.live = None

    def _forget(self) -> None:
        if self._pending:
            self._pending[2].set_result(False)
        self.live = self.run = self.rematch = self._pending = None
        self._open = self.interrupted = False


def _answer(value: bool) -> Future[bool]:
    future: Future[bool] = Future()
    future.set_result(value)
    return future
