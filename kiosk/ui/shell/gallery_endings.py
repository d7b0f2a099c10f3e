"""Finished games and runs in progress, for the tour of the screens that follow a game."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random

from kiosk.cabinet.play.circuit import PLAYER, Run
from kiosk.cabinet.play.match import Match, Position
from kiosk.cabinet.play.results import Result, Standings, score_game, score_run
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.registry import GAMES
from kiosk.ui.kit.screen import Screen
from kiosk.ui.screens.circuit.continue_screen import ContinueScreen
from kiosk.ui.screens.circuit.map import CircuitMap
from kiosk.ui.screens.next_screen import after_game
from kiosk.ui.screens.results.runs import EndingScreen, RunOverScreen
from kiosk.ui.shell.navigator import Navigator

_EARNINGS = (26, 61, 105, 100, 155)  # from a game at each table

#: A picture's name, its screen, and the seconds to wait. With no screen, the last one plays on.
Stop = tuple[str, Screen | None, float]


def played_out(setup: Setup, *, won: bool) -> Position:
    """The end of the first game, by seed, that the humans win or lose by following the hints."""
    for seed in count():
        match = Match(setup, Random(seed))
        while match.winner is None:
            hint = setup.game.hint(match.view(match.actor)) if match.awaits_human else None
            match.play(hint.move if hint else match.next_move())
        if (match.winner in setup.humans) == won:
            break
    return match.position


def single_result(host: Navigator, game: str, humans: int, droids: int, *, won: bool) -> Result:
    setup = Setup(GAMES[game], host.config.rules_for(game), seat_table(humans, droids))
    end = played_out(setup, won=won)
    return Result(setup, end.view(None), score_game(host.office.scores, setup, end, [PLAYER]))


def run_at(game: str, tables_won: int, *winners: int) -> Run:
    run = Run(game, tables_won=tables_won, winners=winners)
    games = run.circuit.games_to_win
    return replace(run, earnings=tuple(games * earned for earned in _EARNINGS[:tables_won]))


def single_tables(host: Navigator, game: str) -> Iterator[Stop]:
    yield "result-friends", after_game(host, single_result(host, game, 3, 0, won=True)), 1.5
    yield "defeat", after_game(host, single_result(host, game, 1, 3, won=False)), 1.5
    yield "victory", after_game(host, single_result(host, game, 1, 3, won=True)), 3
    yield "result", None, 5


def circuit(host: Navigator, game: str) -> Iterator[Stop]:
    if not (ladder := GAMES[game].circuit):
        return
    wins, tables = ladder.games_to_win, len(ladder.tables)
    yield "circuit", CircuitMap(host, run_at(game, 0)), 2
    if wins > 1:
        yield "circuit-between-games", CircuitMap(host, run_at(game, 1, PLAYER)), 1
    before = run_at(game, 1, *[PLAYER] * (wins - 1))
    end = played_out(before.setup(), won=True).view(None)
    result = Result(before.setup(), end, Standings(), before.after(end), before)
    yield "circuit-table-won", after_game(host, result), 2
    yield "circuit-leaving", None, 3.5
    yield "circuit-travel", None, 1.8
    yield "circuit-table-3", None, 2
    for table in range(4, tables + 1):
        yield f"circuit-table-{table}", CircuitMap(host, run_at(game, table - 1)), 1
    lost = replace(run_at(game, tables - 1, *[PLAYER + 1] * wins), continues=1)
    yield "continue", ContinueScreen(host, lost), 6.5
    yield "circuit-over", RunOverScreen(host, lost, score_run(host.office.scores, lost)), 3
    cleared = run_at(game, tables)
    yield "circuit-ending", EndingScreen(host, cleared, score_run(host.office.scores, cleared)), 5
