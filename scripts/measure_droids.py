"""Measure the droids, and print the tables of docs/simulating.md."""

import gc
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from random import Random
from statistics import quantiles
from time import thread_time

import click
import rich.console
from rich.progress import track

from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Seat, Setup, seat_table
from kiosk.cabinet.play.simulation import Outcome, play_games, summarise
from kiosk.games.betting import Action, Wagered
from kiosk.games.cast import Droid
from kiosk.games.hintaro.game import HINTARO
from kiosk.games.protocol import AnyGame, Difficulty
from kiosk.games.registry import GAMES
from kiosk.games.rianza import events
from kiosk.games.rianza.game import RIANZA

EASY, NORMAL, HARD, MASTER = Difficulty
TILE_ONLY = {"wagering": False}

#: Who plays which level, under which rules.
PAIRINGS: list[tuple[AnyGame, dict[str, bool], str, Difficulty]] = [
    (RIANZA, TILE_ONLY, "casual", EASY),
    (RIANZA, TILE_ONLY, "racer", EASY),
    (RIANZA, TILE_ONLY, "racer", NORMAL),
    (RIANZA, TILE_ONLY, "racer", HARD),
    (RIANZA, TILE_ONLY, "keeper", HARD),
    (RIANZA, {}, "shover", HARD),
    (HINTARO, {}, "value", EASY),
    (HINTARO, {}, "value", NORMAL),
    (HINTARO, {}, "value", HARD),
    (HINTARO, {}, "shover", HARD),
]


def play(setup: Setup, games: int) -> Iterable[Outcome]:
    console = rich.console.Console(stderr=True)
    outcomes = play_games(setup, games, seed=0)
    return track(
        outcomes, total=games, console=console, transient=True, disable=not console.is_terminal
    )


def row(*cells: object) -> None:
    click.echo(f"| {' | '.join(map(str, cells))} |")


def heading(*cells: str) -> None:
    click.echo()
    row(*cells)
    row(*["---"] * len(cells))


def all_four(game: AnyGame, level: Difficulty) -> Setup:
    return Setup(game, game.rules(), seat_table(0, 4), level)


def win_rate(setup: Setup, games: int) -> str:
    """The first seat's."""
    return f"{summarise(setup, play(setup, games)).rates[0]['win_rate']:.1%}"


def yardsticks(games: int) -> None:
    heading("Game", "Player", "Level", "Against ID-10T", "Against three droids")
    for game, rules, player, level in PAIRINGS:
        tables = ((Seat(player), *seat_table(0, droids)) for droids in (1, 3))
        cells = [win_rate(Setup(game, game.rules(**rules), each, level), games) for each in tables]
        title = game.name.title() + (", tile-only" if rules else "")
        row(title, f"`{player}`", level.title(), *cells)


def masters(game: AnyGame, games: int) -> None:
    """How often Hard, and each yardstick, beats one Master and three."""
    assert game.circuit
    stakes = dict.fromkeys((game.rules(), game.circuit.rules))
    heading("Player", *["Against 0N-YX", "At the Circuit's stakes"][: len(stakes)], "Against three")
    yardsticks = [name for name in game.players if name not in set(Droid)]
    for player in (Seat(Droid.STEADY.value, level=HARD), *map(Seat, yardsticks)):
        tables = [Setup(game, rules, (player, Seat("0N-YX")), MASTER) for rules in stakes]
        tables.append(Setup(game, game.rules(), (player, *seat_table(0, 3)), MASTER))
        cells = [win_rate(table, games) for table in tables]
        row("ID-10T on Hard" if player.level else f"`{player.name}`", *cells)


def personalities(games: int) -> None:
    """Over a quarter of the games."""
    heading("Game", "Level", "Rate", *(seat.name for seat in seat_table(0, 4)))
    for game in GAMES.values():
        for level in (EASY, NORMAL, HARD):
            setup = all_four(game, level)
            rates = summarise(setup, play(setup, games // 4)).rates
            for name in rates[0]:
                cells = (f"{seat[name]:.1%}" for seat in rates)
                row(game.name.title(), level.title(), name.removesuffix("_rate"), *cells)


def liveliness(games: int) -> None:
    """What happens in a default game of Rianza among four Normal droids."""
    rounds: list[set[str]] = []
    decios = 0
    for outcome in play(all_four(RIANZA, NORMAL), games):
        for event in outcome.match.view(None).history:
            match event:
                case events.Rolled():
                    rounds.append(set())
                case Wagered(action=Action.BET | Action.RAISE, all_in=all_in):
                    rounds[-1].add("a droid betting all-in" if all_in else "a bet")
                case events.Challenged():
                    rounds[-1].add("a challenge")
                case events.Won(decio=True):
                    decios += 1
    counts = Counter(sight for sights in rounds for sight in sights)
    heading("Rianza", "Share")
    row("Games that end by DECIO", f"{decios / games:.1%}")
    for sight in ("a bet", "a challenge", "a droid betting all-in"):
        row(f"Rounds with {sight}", f"{counts[sight] / len(rounds):.1%}")


def speed(games: int) -> None:
    """The processor time of a droid's decisions, over a twentieth of the games."""
    heading("Game", "Table", "Median", "99th percentile", "Slowest")
    gc.disable()  # its pauses fall on whatever happens to be running
    for game, (level, seats) in product(GAMES.values(), ((HARD, 4), (MASTER, 2))):
        times = []
        for seed in range(games // 20 + 1):
            match = Match(Setup(game, game.rules(), seat_table(0, seats), level), Random(seed))
            while match.winner is None:
                began, move = thread_time(), match.next_move()
                if match.actor is not None:
                    times.append(1000 * (thread_time() - began))
                match.play(move)
        cuts = quantiles(times, n=100)
        cells = (f"{time:.1f} ms" for time in (cuts[49], cuts[98], max(times)))
        row(game.name.title(), f"{seats} on {level.title()}", *cells)
    gc.enable()


TABLES: dict[str, Callable[[int], None]] = {
    table.__name__: table for table in (speed, yardsticks, personalities, liveliness)
} | {f"master-{name}": partial(masters, game) for name, game in GAMES.items()}


@click.command(help=__doc__)
@click.argument("tables", nargs=-1, type=click.Choice(list(TABLES)))
@click.option("--games", type=click.IntRange(min=1), default=2000, help="For each figure.")
def main(tables: tuple[str, ...], games: int) -> None:
    for name in tables or TABLES:
        TABLES[name](games)


if __name__ == "__main__":
    main()
