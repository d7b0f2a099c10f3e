"""Whether the review is honest, measured over simulated games."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple

from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.simulation import Outcome
from kiosk.games.protocol import Move
from kiosk.games.review import Fortune, Kind, Review

_BINS = 10


class Bin(NamedTuple):
    """Decisions of which about the same chance was said. An empty one says its middle."""

    said: float
    won: float
    count: int  # type: ignore[assignment]


class Reviewed(NamedTuple):
    """Means for one place in the set-up. One with nothing to average is 0."""

    accuracy: float
    luck: float
    losses_put_down_to_luck: float
    #: The share won by playing on afresh from the costliest moment, after each of its two answers.
    won_as_advised: float
    won_as_played: float


class Audit:
    """Reviews each game that passes through `watch`, for every seat."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)
        self._figures: defaultdict[tuple[int, str], list[float]] = defaultdict(list)
        self._bins: list[list[tuple[float, bool]]] = [[] for _ in range(_BINS)]

    def watch(self, outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
        for outcome in outcomes:
            for seat, review in outcome.match.review(range(len(outcome.order))).items():
                for name, figure in self._measure(outcome.match, review):
                    self._figures[outcome.order[seat], name].append(figure)
                for choice in review.choices:
                    self._bins[min(int(choice.chance * _BINS), _BINS - 1)].append(
                        (choice.chance, review.won)
                    )
            yield outcome

    def of(self, place: int) -> Reviewed:
        return Reviewed(*(fmean(self._figures[place, name] or [0]) for name in Reviewed._fields))

    def calibration(self) -> list[Bin]:
        return [
            Bin(fmean(said for said, _ in held), fmean(won for _, won in held), len(held))
            if held
            else Bin((index + 0.5) / _BINS, 0, 0)
            for index, held in enumerate(self._bins)
        ]

    def _measure(self, match: Match, review: Review) -> Iterator[tuple[str, float]]:
        yield "luck", review.luck
        if (accuracy := review.accuracy) is not None:
            yield "accuracy", accuracy
        if not review.won:
            yield "losses_put_down_to_luck", review.fortune is Fortune.UNLUCKY
        if moment := review.moment(Kind.COSTLIEST):
            choice, seed = review.choices[moment.at], self._rng.random()
            for name, answer in (("won_as_advised", choice.best), ("won_as_played", choice.move)):
                moves = [*match.moves[: choice.number], answer]
                yield name, _play_on(Match(match.setup, Random(seed)), moves) == review.seat


def _play_on(match: Match, moves: list[Move]) -> int:
    for move in moves:
        match.play(move)
    while match.winner is None:
        match.play(match.next_move())
    return match.winner
