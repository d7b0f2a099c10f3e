"""The one driver: it runs the demo, the simulator, the guided game and a paid game."""

from collections import deque
from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from kiosk.cabinet.play.setup import Setup
from kiosk.games.notation import read_move
from kiosk.games.protocol import Event, Move

#: Moves fixed in advance, by seat. Those under None are the table's chances, in order.
Foretold = Mapping[int | None, Iterable[Move]]


class Match:
    """A game in progress. It hands out views and filtered events, never the state."""

    def __init__(self, setup: Setup, rng: Random, script: Foretold | None = None) -> None:
        self.setup = setup
        self.moves: list[Move] = []
        self._game = setup.game
        self._state = self._game.start(setup.rules, len(setup.seats))
        self._events: tuple[Event, ...] = ()
        self._rng = rng
        self._script = {seat: deque(moves) for seat, moves in (script or {}).items()}
        self._players = {
            index: self._game.players[seat.name](setup.difficulty)
            for index, seat in enumerate(setup.seats)
            if not seat.human
        }

    @classmethod
    def replay(cls, setup: Setup, rng: Random, record: Iterable[str]) -> "Match":
        """The game that a stored list of moves leads to. Raises ValueError if it leads nowhere."""
        match = cls(setup, rng)
        for text in record:
            match.play(read_move(setup.game, text))
        return match

    @property
    def actor(self) -> int | None:
        """Whose turn it is; None while the table moves."""
        return self._game.actor(self._state)

    @property
    def winner(self) -> int | None:
        return self._game.winner(self._state)

    @property
    def awaits_human(self) -> bool:
        return self.actor in self.setup.humans

    def view(self, seat: int | None) -> Any:
        return self._game.view(self._state, seat)

    def events(self, seat: int | None) -> tuple[Event, ...]:
        """What the last move did, as `seat` saw it."""
        return tuple(event.seen_by(seat) for event in self._events)

    def next_move(self) -> Move:
        """What the script, the table or the droid whose turn it is would do now."""
        actor = self.actor
        scripted = self._script.get(actor)
        if actor is not None:
            return (
                scripted.popleft()
                if scripted
                else self._players[actor](self.view(actor), self._rng)
            )
        move = self._game.chance(self._state, self._rng)
        return scripted.popleft() if scripted and type(scripted[0]) is type(move) else move

    def play(self, move: Move) -> None:
        self._state, self._events = self._game.apply(self._state, move)
        self.moves.append(move)
