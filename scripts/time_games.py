"""How long games and runs of the Circuit take, on the real screens with a simulated clock.

The player decides in 2.5 s, confirms in 1 s, and skips no animation, except for the droids' finish
once they are out.
"""

import statistics

import click

from kiosk.cabinet.office import Office, Wiring
from kiosk.cli.bench.pace import Guest
from kiosk.games.registry import GAMES

_DECIDING, _CONFIRMING = 2.5, 1.0
_STEP = 0.1  # seconds


class _Guest(Guest):
    """Its clock takes long steps, which adds a little to each wait for the store."""

    def _wait(self, seconds: float) -> None:
        super()._wait(max(seconds, _STEP))


def _time_run(guest: Guest, game: str) -> float:
    """From the first play to the loss of a table, or to the ending."""
    console = guest.console
    console.home()
    begun = console.office.session.begin_run(game)
    while not begun.done():
        console.office.settle()
        console.office.poll()
    console.play()
    return guest.play_until(lambda: console.screen.name in ("continue", "result"))


def _row(*cells: str, seconds: list[float]) -> None:
    median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=10)[-1]
    click.echo(f"| {' | '.join(cells)} | {median / 60:.1f} | {slow / 60:.1f} |")


@click.command(help=__doc__)
@click.argument("titles", nargs=-1, type=click.Choice(list(GAMES)))
@click.option("--games", type=click.IntRange(min=2), default=60, help="For each figure.")
def main(titles: tuple[str, ...], games: int) -> None:
    for name in titles or GAMES:
        for player in ("casual", "hinted"):
            with Office.scratch(None, Wiring(seed=1)) as office:
                guest = _Guest(office, player, _DECIDING, _CONFIRMING)
                tables = [guest.play_game(GAMES[name], seed) for seed in range(games)]
                runs = [_time_run(guest, name) for _ in range(games)]
            _row(name.title(), f"`{player}`", "A default table", seconds=tables)
            _row(name.title(), f"`{player}`", "A run", seconds=runs)


if __name__ == "__main__":
    main()
