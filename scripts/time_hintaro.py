"""How long Hintaro takes a practised player, timed on the real screens with a simulated clock.

    .venv/bin/python scripts/time_hintaro.py --games 100

The player makes the hinted move after 2.5 s, confirms after 1 s, and skips no animation, except
for the droids' finish once they are out.
"""

import statistics
from random import Random

import click

from kiosk.cabinet.office import Office
from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.hintaro.game import HINTARO
from kiosk.games.hintaro.variants import Rules
from kiosk.hw.controls import Control
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.sprites import Artwork
from kiosk.ui.screens.play import PlayTable
from kiosk.ui.shell.autopilot import Autopilot
from kiosk.ui.shell.console import Console

_DECISION, _CONFIRMATION, _STEP = 2.5, 1.0, 0.25


def _time_one(console: Console, setup: Setup, seed: int) -> tuple[float, int]:
    """The seconds that a game takes, and the rounds that the player is in."""
    pilot, began, rounds = Autopilot(console), console.real_time, 0
    console.play(Match(setup, Random(seed)))
    while isinstance(table := console.screen, PlayTable):
        if table.prompt:
            pilot.wait(_DECISION, _DECISION)
            table.prompt.answer = HINTARO.hint(table.sitting.view(0)).move
        elif table.bindings()[Control.A].label != "SKIP":
            pilot.wait(_CONFIRMATION, _STEP)
            console.inbox.append(Autopilot.tap(Control.A))
            console.tick(0)
        if 0 in table.board.view.alive:
            rounds = table.board.view.round
        pilot.wait(_STEP, _STEP)
    return console.real_time - began, rounds


@click.command()
@click.option("--games", default=100, show_default=True)
@click.option("--opponents", default=3, show_default=True)
def main(games: int, opponents: int) -> None:
    setup = Setup(HINTARO, Rules(), seat_table(1, opponents))
    with Office.scratch() as office:
        console = Console(office, Canvas(Artwork()), seed=1)
        seconds, rounds = zip(
            *(_time_one(console, setup, seed) for seed in range(games)), strict=True
        )
    median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=10)[-1]
    click.echo(f"Median {median / 60:.1f} minutes; nine in ten under {slow / 60:.1f}.")
    click.echo(
        f"Median {statistics.median(rounds)} rounds, at {sum(seconds) / sum(rounds):.1f} s each."
    )


if __name__ == "__main__":
    main()
