"""A player's game. It is played ahead on another thread, and shown only once it is stored."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future

from kiosk.cabinet.play.live_game import LiveGame
from kiosk.cabinet.play.match import Match, Position
from kiosk.cabinet.play.records import Records
from kiosk.games.notation import write_move
from kiosk.games.protocol import Hint, Move
from kiosk.games.review import Review

_log = logging.getLogger(__name__)

_MOST_AHEAD = 200  # moves, which share a commit


class StoredLiveGame(LiveGame):
    """While `_work` is under way the match is the thinker's, and nothing else touches it."""

    def __init__(
        self,
        match: Match,
        records: Records,
        thinker: Executor,
        finish: Callable[[Position, list[str]], Future[bool]],
        on_over: Callable[[], None],
        wake: Callable[[], None],
    ) -> None:
        """`finish` stores the last move with the result; `on_over` hears that it is shown."""
        super().__init__(match)
        self._records, self._thinker = records, thinker
        self._finish, self._on_over, self._wake = finish, on_over, wake
        self._arriving: deque[Position] = deque()  # from the thinker
        self._stored: deque[Position] = deque()
        self._finishing: Future[bool] | None = None
        self._end_is_out = False
        self._last_moves: list[str] = []
        #: Each human's, by the time that the game is finished.
        self.reviews: dict[int, Review] = {}
        self._closing, self._closed = threading.Lock(), False
        self._work = thinker.submit(self._play_ahead)

    @property
    def over(self) -> bool:
        """Whether the end is stored and shown. A resumed game may have its winner before that."""
        return self._end_is_out and not self._stored

    @property
    def furthest(self) -> Position:
        return self._stored[-1] if self._stored else self._shown

    def hint(self, seat: int, number: int) -> Hint | None:
        counted = len(self.hints)
        hint = super().hint(seat, number)
        if len(self.hints) > counted:
            self._records.note_hints(self.hints)
        return hint

    def poll(self) -> None:
        """Take in what has been stored, once a frame. This is where a droid's bug comes out."""
        self._stored.extend(self._arriving.popleft() for _ in range(len(self._arriving)))
        if self._work.done():
            self._work.result()
        if self._finishing and self._finishing.done() and not self._end_is_out:
            self._end_is_out = True
            self._stored.append(self._match.position)

    def ready(self) -> bool:
        idle = self._work.done() and not self._work.exception()
        if idle and not (self._stored or self._arriving or self.awaits_human or self._closed):
            if self._match.winner is None:
                self._work = self._thinker.submit(self._play_ahead)
            elif self._finishing is None:
                # Only now, so that a power cut before the end was seen still resumes the game.
                self._finishing = self._finish(self._match.position, self._last_moves)
        return bool(self._stored)

    def advance(self) -> None:
        self._shown = self._stored.popleft()
        if self.over:
            self._on_over()

    def close(self) -> None:
        """Store nothing more, so that no move can stray into the next game's record."""
        with self._closing:
            self._closed = True

    def _note_stand_in(self, seat: int) -> None:
        super()._note_stand_in(seat)
        self._records.note_stand_ins(self.stand_ins)

    def _take(self, move: Move) -> None:
        def answer() -> None:
            self._match.play(move)
            self._store([(move, self._match.position)])  # alone, so that it waits for no droid
            self._play_ahead()

        self._work = self._thinker.submit(answer)

    def _play_ahead(self) -> None:
        """Go as far as the next human decision."""
        match, played = self._match, []
        for _ in range(_MOST_AHEAD):
            if match.awaits_human or match.winner is not None or self._closed:
                break
            match.play(move := match.next_move())
            played.append((move, match.position))
        self._store(played)
        if match.winner is not None and not self._closed:
            self._review()  # while the table still acts out the last moves

    def _review(self) -> None:
        try:
            stand_ins = {number for _, number in self.stand_ins}
            self.reviews = self._match.review(self.setup.humans, stand_ins)
        except Exception:  # a finished game stands without one
            _log.exception("No review could be made of %s", self.evidence())

    def _store(self, played: list[tuple[Move, Position]]) -> None:
        if played and self._match.winner is not None:
            self._last_moves = [write_move(played.pop()[0])]
        with self._closing:
            if self._closed or not played:
                return
            written = self._records.append(*(write_move(move) for move, _ in played))
        written.result()
        self._arriving.extend(position for _, position in played)
        self._wake()
