"""Playing many games with no screen, and counting how each seat did."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random
from statistics import median

from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Setup
from kiosk.errors import UserError
from kiosk.games.seats import clockwise

MOST_ROUNDS = 2000


@dataclass(frozen=True, slots=True)
class Outcome:
    """A finished game."""

    match: Match
    order: tuple[int, ...]  # for each of the match's seats, its place in the set-up
    habits: Counter[tuple[int, str, bool]]  # decisions by place, rate, and whether they count


@dataclass(frozen=True, slots=True)
class Summary:
    games: int
    rounds_median: float
    rates: tuple[dict[str, float], ...]  # by place in the set-up


def play_games(setup: Setup, games: int, seed: int) -> Iterator[Outcome]:
    """Games between droids and yardsticks, who move one seat round the table for each."""
    for number in range(games):
        order = clockwise(number, len(setup.seats))
        rotated = replace(setup, seats=tuple(setup.seats[place] for place in order))
        yield _play_out(Match(rotated, Random(f"{seed}/{number}")), order)


def _play_out(match: Match, order: tuple[int, ...]) -> Outcome:
    habits: Counter[tuple[int, str, bool]] = Counter()
    while match.winner is None:
        actor, move = match.actor, match.next_move()
        if actor is not None:
            view = match.view(actor)
            if view.round > MOST_ROUNDS:
                raise UserError(
                    f"A game was still going after {MOST_ROUNDS} rounds. "
                    "Try other seats, or house rules that force an end."
                )
            habits.update((order[actor], *h) for h in match.setup.game.habits(view, move).items())
        match.play(move)
    return Outcome(match, order, habits)


def summarise(setup: Setup, outcomes: Iterable[Outcome]) -> Summary:
    """Each seat's rates, per opportunity. A rate that never had an opportunity is 0."""
    counts: Counter[tuple[int, str, bool]] = Counter()
    rounds = []
    for outcome in outcomes:
        end = outcome.match.view(None)
        rounds.append(end.round)
        counts.update(outcome.habits)
        counts.update((place, "win_rate", s == end.winner) for s, place in enumerate(outcome.order))

    def rate(place: int, name: str) -> float:
        done = counts[place, name, True]
        return done / (done + counts[place, name, False]) if done else 0.0

    names = ("win_rate", *setup.game.rates)
    rates = tuple({name: rate(place, name) for name in names} for place in range(len(setup.seats)))
    return Summary(len(rounds), median(rounds), rates)
