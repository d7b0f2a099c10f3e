"""Playing many runs of the Circuit with no screen, and summing them up."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date
from random import Random
from statistics import fmean, quantiles
from typing import Literal, NamedTuple

from kiosk.cabinet.play.circuit import Run
from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Seat, Setup
from kiosk.games.protocol import SeatView
from kiosk.games.tells import Tell
from kiosk.games.terms import PLAYER, Favour

#: It plays as `hinted` until it leads a table 1-0, and then as `loser`.
THROWER = "thrower"
_HINTED, _LOSER = "hinted", "loser"

#: The tells that were shown, by table and by whether the droid was weak.
Tells = Counter[tuple[int, bool]]


@dataclass(frozen=True, slots=True)
class Climber:
    """Who plays, and how they choose."""

    seat: Seat
    day: date
    rooms: Literal["front", "back", "random"] = "front"
    favours: Literal["random", "none"] | Favour = "random"  # one is held from the start, alone


class RunSummary(NamedTuple):
    runs: int
    tables_won: list[float]  # the share of runs that win each
    score_mean: float
    champion_scores: list[float] | None  # the 10th, 50th and 90th percentile
    tell_means_weak: list[float | None]  # at each table that has tells


class Played(NamedTuple):
    end: SeatView  # the player's
    hints: int
    weak: tuple[bool, ...]  # for each tell that was shown, whether its droid was


def play_game(setup: Setup, seed: str) -> Played:
    """A player who follows the hints pays for each."""
    assert setup.game.circuit
    match, hints, weak = Match(setup, Random(seed)), 0, []
    hinted, before = setup.seats[PLAYER].name == _HINTED and setup.terms.counsel, match.position
    while match.winner is None:
        move, now = match.next_move(), match.position
        if move == Tell(shown=True):
            weak.append(
                bool(setup.game.circuit.is_weak(before.view(before.actor), match.moves[-1]))
            )
        hints += hinted and now.actor == PLAYER
        match.play(move)
        before = now
    return Played(match.view(PLAYER), hints, tuple(weak))


def play_run(
    game: str, climber: Climber, seed: str, play: Callable[[Setup, str], Played] = play_game
) -> tuple[Run, Tells]:
    """A run with no continues. Its deals owe nothing to its choices, so climbers compare fairly."""
    choices, tells, seat = Random(seed), Tells(), climber.seat
    run = Run.begin(game, climber.day, choices)
    if climber.favours != "random":
        held = (climber.favours,) if isinstance(climber.favours, Favour) else ()
        run = replace(run, favours=held, served=len(run.circuit.tables))
    while not (run.lost or run.cleared):
        if run.at_fork:
            coin = choices.random() < 0.5
            run = run.entering(back=coin if climber.rooms == "random" else climber.rooms == "back")
        if offer := run.offer:
            run = run.taking(choices.choice(offer))
        if climber.seat.name == THROWER:
            seat = replace(seat, name=_LOSER if run.winners == (PLAYER,) else _HINTED)
        played = play(run.setup(seat), f"{seed}/{run.table}/{len(run.winners)}/{run.replaying}")
        tells.update((run.table, weak) for weak in played.weak)
        run = run.after(played.end, played.hints)
    return run, tells


def summarise_runs(played: Iterable[tuple[Run, Tells]]) -> RunSummary:
    runs, tells = [], Tells()
    for run, shown in played:
        runs.append(run)
        tells += shown
    tables = list(enumerate(runs[0].circuit.tables, 1))
    champions = [float(run.score) for run in runs if run.cleared]
    deciles = quantiles(champions, n=10, method="inclusive") if champions[1:] else champions * 9
    counts = [(tells[n, True], tells[n, False]) for n, room in tables if room.tell]
    return RunSummary(
        len(runs),
        [fmean(run.tables_won >= table for run in runs) for table, _ in tables],
        fmean(run.score for run in runs),
        deciles[::4] or None,
        [weak / (weak + strong) if weak + strong else None for weak, strong in counts],
    )
