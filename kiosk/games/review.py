"""A finished game, gone over for one seat: how well it played, and how lucky it was.

Play is judged by the game's `values`, from the seat's own view alone. Luck is measured apart, with
every piece face up, against the average of what could have fallen. So neither is the other's
remainder, and what they leave over is the rivals' play.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from math import exp
from statistics import fmean
from typing import Any, NamedTuple

from kiosk.games.betting import Check
from kiosk.games.protocol import AnyGame, Event, Move
from kiosk.games.seats import Proceed

NOISE = 0.02  # the values are estimates, so a smaller cost than this is none
_NOTABLE = 0.04  # the least that a moment is shown for
_A_SWING = 0.15
_FORGIVENESS = 0.22  # a mean slip of this size brings accuracy down to 37
_GOOD, _FAIR = 80, 60  # accuracy
_LUCKY = 0.15
MOST_MOVES = 3000  # of a longer game only the end is gone over: over a hundred rounds


class Choice(NamedTuple):
    """A decision, and the chance of winning that each answer left."""

    number: int
    round: int
    move: Move
    chance: float
    best: Move
    best_chance: float
    worst_chance: float
    other: Move  # the best answer of another kind, such as a fold for a call; or else the best
    other_chance: float
    theirs: bool  # not a stand-in's

    @property
    def cost(self) -> float:
        lost = self.best_chance - self.chance
        return lost if self.theirs and lost >= NOISE else 0


class Kind(StrEnum):
    BEST_CALL = auto()
    COSTLIEST = auto()
    TURNING_POINT = auto()


class Moment(NamedTuple):
    kind: Kind
    at: int  # among the review's choices
    views: tuple[Any, ...]  # every seat's, as the answer was due
    aftermath: tuple[tuple[Event, Any], ...]  # until the next choice, each with the seat's view
    then: float  # the chance of winning by that time


class Play(Enum):
    GOOD = auto()
    FAIR = auto()
    POOR = auto()


class Fortune(Enum):
    LUCKY = auto()
    EVEN = auto()
    UNLUCKY = auto()


@dataclass(frozen=True, slots=True)
class Review:
    seat: int
    end: Any  # the seat's view
    choices: tuple[Choice, ...]
    luck: float
    moments: tuple[Moment, ...]

    @property
    def won(self) -> bool:
        return bool(self.end.winner == self.seat)

    @property
    def cost(self) -> float:
        return sum(choice.cost for choice in self.choices)

    @property
    def accuracy(self) -> int | None:
        """From 0 to 100, or None if nothing that the seat decided could matter.

        A cost counts against the chance that there was to lose, or else a player who is already
        beaten could do no wrong.
        """
        slips = [
            choice.cost / max(choice.best_chance, 0.1)
            for choice in self.choices
            if choice.theirs and choice.best_chance - choice.worst_chance >= NOISE
        ]
        return round(100 * exp(-fmean(slips) / _FORGIVENESS)) if slips else None

    @property
    def play(self) -> Play | None:
        if (accuracy := self.accuracy) is None:
            return None
        if accuracy >= _GOOD and self.cost < 0.2:
            return Play.GOOD
        return Play.FAIR if accuracy >= _FAIR else Play.POOR

    @property
    def fortune(self) -> Fortune:
        """Luck is named only if it led to the result, and is blamed only where play was good."""
        if self.won:
            return Fortune.LUCKY if self.luck >= _LUCKY else Fortune.EVEN
        blamed = self.play in (Play.GOOD, None) and -self.luck >= max(_LUCKY, 2 * self.cost)
        return Fortune.UNLUCKY if blamed else Fortune.EVEN

    def moment(self, kind: Kind) -> Moment | None:
        return next((moment for moment in self.moments if moment.kind is kind), None)


class _Step(NamedTuple):
    before: Any
    move: Move
    events: tuple[Event, ...]
    after: Any


def review(
    game: AnyGame,
    start: Any,
    moves: Sequence[Move],
    seats: Iterable[int],
    stand_ins: Collection[int] = (),
) -> dict[int, Review]:
    """A review for each of these seats. `stand_ins` numbers the moves that a stand-in made."""
    steps = list(_replay(game, start, moves))
    choices: dict[int, list[Choice]] = {seat: [] for seat in seats}
    luck = dict.fromkeys(choices, 0.0)
    for number, (state, move, _, _) in list(enumerate(steps))[-MOST_MOVES:]:
        actor = game.actor(state)
        if actor in choices:
            view = game.view(state, actor)
            choices[actor].append(_judge(game, view, move, number, number not in stand_ins))
        elif actor is None and move != Proceed():
            for seat, added in enumerate(game.luck(state, move)):
                if seat in luck:
                    luck[seat] += added
    return {
        seat: Review(
            seat,
            game.view(steps[-1].after, seat),
            tuple(made),
            luck[seat],
            tuple(_moments(game, steps, seat, made)),
        )
        for seat, made in choices.items()
    }


def best_of(values: dict[Move, float]) -> Move:
    """Of equal answers, the first."""
    return max(values, key=values.__getitem__)


def _replay(game: AnyGame, state: Any, moves: Iterable[Move]) -> Iterator[_Step]:
    for move in moves:
        after, events = game.apply(state, move)
        yield _Step(state, move, events, after)
        state = after


def _judge(game: AnyGame, view: Any, move: Move, number: int, theirs: bool) -> Choice:
    values = game.values(view)
    best, chance = best_of(values), values[move]
    others = {other: value for other, value in values.items() if type(other) is not type(move)}
    other = best_of(others) if others else best
    worst = min(values.values())
    return Choice(
        number, view.round, move, chance, best, values[best], worst, other, values[other], theirs
    )


def _moments(
    game: AnyGame, steps: list[_Step], seat: int, choices: list[Choice]
) -> Iterator[Moment]:
    won = game.winner(steps[-1].after) == seat
    thens = [*(choice.best_chance for choice in choices[1:]), float(won)]
    ends = [*(choice.number for choice in choices[1:]), len(steps)]

    def swing(index: int) -> float:
        """Between two decisions with no chance in between, it is only the estimate that moves."""
        following = steps[choices[index].number : ends[index]]
        befell = any(
            game.actor(step.before) is None and step.move != Proceed() for step in following
        )
        if not befell and index < len(choices) - 1:
            return 0
        return (thens[index] - choices[index].chance) * (1 if won else -1)

    def credit(index: int) -> float:
        """A call is remembered if it was right, and turned out so."""
        choice = choices[index]
        plain = choice.move == Check() or choice.move != choice.best or thens[index] < choice.chance
        return 0 if plain else choice.chance - choice.other_chance

    free, kinds = {index for index, choice in enumerate(choices) if choice.theirs}, {}
    for kind, size, least in (
        (Kind.COSTLIEST, lambda index: choices[index].cost, _NOTABLE),
        (Kind.TURNING_POINT, swing, _A_SWING),
        (Kind.BEST_CALL, credit, _NOTABLE),
    ):
        if free and size(index := max(sorted(free), key=size)) >= least:
            kinds[index] = kind
            free.remove(index)
    for index, kind in sorted(kinds.items()):
        following = steps[choices[index].number : ends[index]]
        state = following[0].before
        views = tuple(game.view(state, each) for each in range(len(game.view(state, None).credits)))
        aftermath = tuple(
            (event.seen_by(seat), game.view(step.after, seat))
            for step in following[:60]  # a seat that is out watches the rest of the game
            for event in step.events
        )
        yield Moment(kind, index, views, aftermath, thens[index])
