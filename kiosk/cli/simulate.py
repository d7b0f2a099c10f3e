"""`cantina simulate`: play games without a screen, and report how each seat did."""

import json
from pathlib import Path

import click
import rich.console
from rich.progress import track
from rich.table import Table

from kiosk.cabinet.config.settings import load_config
from kiosk.cabinet.play.setup import Seat, Setup
from kiosk.cabinet.play.simulation import Summary, play_games, summarise
from kiosk.cli.common import config_option, state_dir_option
from kiosk.errors import UserError
from kiosk.games.protocol import MAX_SEATS, MIN_SEATS, AnyGame, BaseRules, Difficulty
from kiosk.games.registry import GAMES

_MOST_GAMES = 1_000_000
_PLAYERS = " ".join(f"{name.title()}: {', '.join(game.players)}." for name, game in GAMES.items())


@click.command("simulate")
@click.argument("game_name", metavar="GAME", type=click.Choice(list(GAMES), case_sensitive=False))
@click.option("--seats", required=True, metavar="A,B,...", help=f"Who plays. {_PLAYERS}")
@click.option(
    "--difficulty",
    type=click.Choice([level.value for level in Difficulty], case_sensitive=False),
    help="The droids' level. The default is the configured one.",
)
@click.option(
    "--games",
    type=click.IntRange(1, _MOST_GAMES),
    default=200,
    show_default=True,
    metavar="N",
    help="How many games to play.",
)
@click.option("--seed", default=0, metavar="N", help="The same seed plays the same games.")
@click.option("--no-wagering", is_flag=True, help="Play Rianza's tile-only variant.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of a table.")
@config_option
@state_dir_option
def command(
    game_name: str,
    seats: str,
    difficulty: str | None,
    games: int,
    seed: int,
    no_wagering: bool,
    as_json: bool,
    config_file: Path | None,
    state_dir: Path,
) -> None:
    """Play GAME (rianza or hintaro) without a screen, rotating who starts.

    House rules come from the configuration. The store is neither read nor changed.
    """
    game, config = GAMES[game_name], load_config(config_file)
    rules = config.rules_for(game.name)
    setup = Setup(
        game,
        _tile_only(game, rules) if no_wagering else rules,
        _seats(game, seats),
        Difficulty(difficulty or config.table.difficulty),
    )
    errors = rich.console.Console(stderr=True)
    outcomes = track(
        play_games(setup, games, seed),
        description="Playing",
        total=games,
        console=errors,
        transient=True,
        disable=not errors.is_terminal,
    )
    (_print_json if as_json else _print_table)(setup, summarise(setup, outcomes))


def _tile_only(game: AnyGame, rules: BaseRules) -> BaseRules:
    if "wagering" not in game.rules.model_fields:
        raise UserError(f"{game.name.title()} is always played for credits; drop --no-wagering.")
    return rules.model_copy(update={"wagering": False})


def _seats(game: AnyGame, text: str) -> tuple[Seat, ...]:
    names = [name.strip() for name in text.split(",") if name.strip()]
    if not MIN_SEATS <= len(names) <= MAX_SEATS:
        raise UserError(
            f"--seats takes {MIN_SEATS} to {MAX_SEATS} names with commas between, not {len(names)}."
        )
    players = {name.casefold(): name for name in game.players}
    for name in names:
        if name.casefold() not in players:
            raise UserError(
                f"{name!r} does not play {game.name.title()}. "
                f"Choose from {', '.join(game.players)}."
            )
    return tuple(Seat(players[name.casefold()]) for name in names)


def _print_json(setup: Setup, summary: Summary) -> None:
    seats = [
        {"name": seat.name, **rates} for seat, rates in zip(setup.seats, summary.rates, strict=True)
    ]
    report = {"games": summary.games, "rounds_median": summary.rounds_median, "seats": seats}
    click.echo(json.dumps(report, indent=2))


def _print_table(setup: Setup, summary: Summary) -> None:
    table = Table(
        "Seat",
        title=f"{setup.game.name.title()}, {setup.difficulty.value}",
        caption=f"Games: {summary.games:,}. Median rounds: {summary.rounds_median:g}.",
    )
    for rate in summary.rates[0]:
        table.add_column(rate.removesuffix("_rate").title(), justify="right")
    for seat, rates in zip(setup.seats, summary.rates, strict=True):
        table.add_row(seat.name, *(f"{rate:.1%}" for rate in rates.values()))
    rich.console.Console().print(table)
