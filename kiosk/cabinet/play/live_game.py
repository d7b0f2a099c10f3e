"""A game as its clients know it: a move at a time, and each only as its own seat saw it."""

from collections import deque
from typing import Any

from kiosk.cabinet.play.match import Match, Position
from kiosk.games.notation import write_move
from kiosk.games.protocol import Event, Hint, Move

_REVEALED_KEPT = 64  # more than a frame reveals, at any pace


class LiveGame:
    """One that costs nothing and keeps nothing: a demo, the guide or a preview.

    The table's screen calls `advance`, acts the move out, and then calls `reveal`. Every other
    client is told only what is `revealed`, so that none can give away an outcome.
    """

    def __init__(self, match: Match) -> None:
        self.setup = match.setup
        #: The decisions, as (seat, move number), for which a hint was given.
        self.hints: set[tuple[int, int]] = set()
        #: Those that a droid made for a human who was away.
        self.stand_ins: set[tuple[int, int]] = set()
        self._match = match
        self._shown = match.position
        self._answered = -1
        #: The latest positions that the table has finished acting out, the newest last.
        self.revealed = deque([match.position], _REVEALED_KEPT)

    @property
    def number(self) -> int:
        """The number of the next move, which an answer must quote."""
        return self._shown.number

    @property
    def actor(self) -> int | None:
        """Whose turn it is; None while the table moves."""
        return self._shown.actor

    @property
    def winner(self) -> int | None:
        return self._shown.winner

    @property
    def over(self) -> bool:
        return self.winner is not None

    @property
    def awaits_human(self) -> bool:
        """Whether it is a human's turn, and they have yet to answer."""
        return self.actor in self.setup.humans and self._answered != self.number

    @property
    def furthest(self) -> Position:
        """The last that is known, shown or not. It is only for laying out ahead."""
        return self._shown

    def view(self, seat: int | None) -> Any:
        return self._shown.view(seat)

    def events(self, seat: int | None) -> tuple[Event, ...]:
        """What the last move did, as `seat` saw it."""
        return self._shown.events(seat)

    def submit(self, seat: int, number: int, move: Move) -> bool:
        """Take a human's answer. One that is stale, repeated or illegal changes nothing."""
        if not (self._is_asked(seat, number) and move in self.view(seat).moves):
            return False
        self._answered = number
        self._take(move)
        return True

    def stand_in(self, seat: int, move: Move) -> None:
        """Take a droid's answer for the human who is being asked."""
        if self._is_asked(seat, self.number):
            self._note_stand_in(seat)
            self.submit(seat, self.number, move)

    def hint(self, seat: int, number: int) -> Hint | None:
        """Advice on the decision that is being asked. It counts once against the score."""
        if not (self._is_asked(seat, number) and self.setup.terms.counsel):
            return None
        self.hints.add((seat, number))
        return self.setup.game.hint(self.view(seat))

    def ready(self) -> bool:
        """Whether the next move may be shown."""
        return not self.awaits_human and not self.over

    def advance(self) -> None:
        """Show the next move, once it is `ready`."""
        if self._match.position is self._shown:
            self._match.play(self._match.next_move())
        self._shown = self._match.position

    def reveal(self) -> None:
        """The table has acted out the last move, so a phone may be told of it."""
        self.revealed.append(self._shown)

    def evidence(self) -> str:
        """The whole game, secrets included, for the log after a bug."""
        game, moves = self.setup.game, ", ".join(map(write_move, list(self._match.moves)))
        return f"{game.name} {game.version}, {self.setup.to_record()}, [{moves}]"

    def _is_asked(self, seat: int, number: int) -> bool:
        return self.awaits_human and (seat, number) == (self.actor, self.number)

    def _note_stand_in(self, seat: int) -> None:
        self.stand_ins.add((seat, self.number))

    def _take(self, move: Move) -> None:
        self._match.play(move)
