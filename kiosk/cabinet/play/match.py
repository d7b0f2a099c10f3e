"""Plays one game: for the demo, the simulator, the guided game and a paid game alike."""

from collections import Counter, deque
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from kiosk.cabinet.play.setup import Setup
from kiosk.games.notation import read_move
from kiosk.games.protocol import AnyGame, Event, Move
from kiosk.games.review import Review, review
from kiosk.games.seats import Proceed

#: Moves fixed in advance, by seat. Those under None are the table's chances, in order.
Foretold = Mapping[int | None, Iterable[Move]]


@dataclass(frozen=True, slots=True)
class Position:
    """A game after so many moves. It hands out views and filtered events, never the state."""

    _game: AnyGame
    _state: Any
    _events: tuple[Event, ...] = ()
    number: int = 0  # of the next move

    @property
    def actor(self) -> int | None:
        """Whose turn it is; None while the table moves."""
        return self._game.actor(self._state)

    @property
    def winner(self) -> int | None:
        return self._game.winner(self._state)

    def view(self, seat: int | None) -> Any:
        return self._game.view(self._state, seat)

    def events(self, seat: int | None) -> tuple[Event, ...]:
        """What the last move did, as `seat` saw it."""
        return tuple(event.seen_by(seat) for event in self._events)

    def chance(self, rng: Random) -> Move:
        return self._game.chance(self._state, rng)

    def after(self, move: Move) -> "Position":
        return Position(self._game, *self._game.apply(self._state, move), self.number + 1)


class Match:
    """A position, and whoever decides what comes next.

    Each droid, and each kind of chance, draws from a stream of its own. So another droid in a
    seat leaves the dice as they were, and the same seed gives the same game across a restart.
    """

    def __init__(self, setup: Setup, rng: Random, foretold: Foretold | None = None) -> None:
        self.setup = setup
        self.moves: list[Move] = []
        self._game = setup.as_played()
        self.position = Position(self._game, self._game.start(setup.rules, len(setup.seats)))
        self._seed = rng.getrandbits(128)
        self._scratch = Random(0)
        self._drawn: Counter[int | str] = Counter()
        self._foretold = {seat: deque(moves) for seat, moves in (foretold or {}).items()}
        self._players = {
            seat: self._game.players[setup.seats[seat].name](level)
            for seat, level in setup.droids.items()
        }

    @classmethod
    def replay(cls, setup: Setup, rng: Random, record: Iterable[str]) -> "Match":
        """The game that a stored list of moves leads to. Raises ValueError if it leads nowhere."""
        match = cls(setup, rng)
        for text in record:
            match.play(read_move(match._game, text))
        return match

    @property
    def actor(self) -> int | None:
        return self.position.actor

    @property
    def winner(self) -> int | None:
        return self.position.winner

    @property
    def awaits_human(self) -> bool:
        return self.actor in self.setup.humans

    def view(self, seat: int | None) -> Any:
        return self.position.view(seat)

    def events(self, seat: int | None) -> tuple[Event, ...]:
        return self.position.events(seat)

    def next_move(self) -> Move:
        """What was foretold, or else what the table or the droid whose turn it is would do."""
        actor = self.actor
        foretold = self._foretold.get(actor)
        if actor is None:
            move = self._chance()
            return foretold.popleft() if foretold and type(foretold[0]) is type(move) else move
        if foretold:
            return foretold.popleft()
        return self._players[actor](self.view(actor), self._stream(actor))

    def play(self, move: Move) -> None:
        actor, self.position = self.actor, self.position.after(move)
        self._drawn[type(move).__name__ if actor is None else actor] += 1
        self.moves.append(move)

    def review(self, seats: Iterable[int], stand_ins: Collection[int] = ()) -> dict[int, Review]:
        """The finished game, gone over for each of these seats. It is too slow for a frame."""
        start = self._game.start(self.setup.rules, len(self.setup.seats))
        return review(self._game, start, self.moves, seats, stand_ins)

    def _chance(self) -> Move:
        move = self.position.chance(self._scratch)  # only to learn its kind
        if not isinstance(move, Proceed):
            move = self.position.chance(self._stream(type(move).__name__))
        circuit, leg = self._game.circuit, self.setup.leg
        if circuit and leg is not None and not self.moves:
            return circuit.opening(move, len(self.setup.seats), leg, self.setup.terms)
        return move

    def _stream(self, name: int | str) -> Random:
        return Random(f"{self._seed}/{name}/{self._drawn[name]}")
