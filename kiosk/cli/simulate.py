"""`cantina simulate`: play games without a screen, and report how each seat did."""

import json
import time
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import click
import rich.console
from rich.progress import track
from rich.table import Table

from kiosk.cabinet.business_day import Calendar
from kiosk.cabinet.config.settings import load_config
from kiosk.cabinet.play.circuit import Run
from kiosk.cabinet.play.setup import Seat, Setup
from kiosk.cabinet.play.simulated_reviews import Audit
from kiosk.cabinet.play.simulated_runs import (
    THROWER,
    Climber,
    RunSummary,
    play_run,
    summarise_runs,
)
from kiosk.cabinet.play.simulation import Summary, play_games, summarise
from kiosk.cli.common import config_option, state_dir_option
from kiosk.errors import UserError
from kiosk.games.protocol import MAX_SEATS, MIN_SEATS, AnyGame, BaseRules, Difficulty
from kiosk.games.registry import GAMES
from kiosk.games.terms import Favour

_T = TypeVar("_T")
_MOST_GAMES = 1_000_000
_PLAYERS = " ".join(f"{name.title()}: {', '.join(game.players)}." for name, game in GAMES.items())


@click.command("simulate")
@click.argument("game_name", metavar="GAME", type=click.Choice(list(GAMES), case_sensitive=False))
@click.option(
    "--seats",
    required=True,
    metavar="A,B,...",
    help=f"Who plays. NAME:LEVEL gives a droid a level of its own. {_PLAYERS}"
    f" Rianza's Circuit also has {THROWER}.",
)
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
@click.option(
    "--circuit", is_flag=True, help="Play runs of the Circuit, with one seat and no continues."
)
@click.option(
    "--rooms",
    type=click.Choice(["front", "back", "random"], case_sensitive=False),
    help="With --circuit, the room to take at each fork. The default is front.",
)
@click.option(
    "--favours",
    type=click.Choice(["random", "none", *map(str, Favour)], case_sensitive=False),
    metavar="random|none|NAME",
    help="With --circuit, the favours to take. The default is random. A NAME is held from the"
    f" start, alone: {', '.join(Favour)}.",
)
@click.option(
    "--date",
    "night",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="With --circuit, the business day whose map is played. The default is today.",
)
@click.option(
    "--review", is_flag=True, help="Review every game, and report how true the reviews are."
)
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
    circuit: bool,
    rooms: str | None,
    favours: str | None,
    night: datetime | None,
    review: bool,
    no_wagering: bool,
    as_json: bool,
    config_file: Path | None,
    state_dir: Path,
) -> None:
    """Play GAME (rianza or hintaro) without a screen, rotating who starts.

    House rules come from the configuration. The store is neither read nor changed.
    """
    game, config = GAMES[game_name], load_config(config_file)
    level = Difficulty(difficulty or config.table.difficulty)
    if circuit:
        if no_wagering:
            raise UserError("The Circuit has rules of its own; drop --no-wagering.")
        if review:
            raise UserError("--review is for single tables; drop --circuit.")
        today = Calendar(time.time, lambda: config.cabinet.day_starts).now().day
        day = night.date() if night else date.fromisoformat(today)
        climber = _climber(game, seats, level, rooms, favours, day)
        runs = (play_run(game.name, climber, f"{seed}/{number}") for number in range(games))
        _report_circuit(game, climber, summarise_runs(_with_progress(runs, games)), as_json)
        return
    if rooms or favours or night:
        raise UserError("--rooms, --favours and --date are for the Circuit; add --circuit.")
    players = _seats(game, seats)
    if not MIN_SEATS <= len(players) <= MAX_SEATS:
        raise UserError(
            f"--seats takes {MIN_SEATS} to {MAX_SEATS} names with commas between,"
            f" not {len(players)}."
        )
    rules = config.rules_for(game.name)
    setup = Setup(game, _tile_only(game, rules) if no_wagering else rules, players, level)
    outcomes = _with_progress(play_games(setup, games, seed), games)
    audit = Audit(seed) if review else None
    summary = summarise(setup, audit.watch(outcomes) if audit else outcomes)
    (_print_json if as_json else _print_table)(setup, summary, audit)


def _with_progress(played: Iterable[_T], total: int) -> Iterable[_T]:
    errors = rich.console.Console(stderr=True)
    hidden = not errors.is_terminal
    return track(played, "Playing", total, console=errors, transient=True, disable=hidden)


def _climber(
    game: AnyGame, seats: str, level: Difficulty, rooms: Any, favours: Any, day: date
) -> Climber:
    if game.circuit is None:
        raise UserError(f"{game.name.title()} has no Circuit; drop --circuit.")
    throws = seats.strip().casefold() == THROWER and game.circuit.tables[0].games_to_win > 1
    players = (Seat(THROWER),) if throws else _seats(game, seats)
    if len(players) != 1:
        raise UserError(f"With --circuit, --seats takes one name, not {len(players)}.")
    seat = replace(players[0], level=players[0].level or level)
    held = Favour(favours) if favours in list(Favour) else favours
    return Climber(seat, day, rooms or "front", held or "random")


def _report_circuit(game: AnyGame, climber: Climber, summary: RunSummary, as_json: bool) -> None:
    run = Run.begin(game.name, climber.day, Random())
    if as_json:
        report = summary._asdict() | {"map": run.map, "favours": list(Favour)}
        click.echo(json.dumps(report, indent=2))
        return
    caption = f"Runs: {summary.runs:,}. Mean score: {summary.score_mean:,.0f}."
    if summary.champion_scores:
        caption += " Champions score {:,.0f} to {:,.0f}.".format(*summary.champion_scores[::2])
    title = f"{game.name.title()}'s Circuit, {climber.seat.name}"
    columns = ("Table", "Opponents", "Level", "Back room", "Won")
    table = Table(*columns, title=title, caption=caption)
    for number, (room, share) in enumerate(
        zip(run.circuit.tables, summary.tables_won, strict=True), 1
    ):
        twist = run.twist_at(number) if climber.rooms != "front" else None
        table.add_row(str(number), ", ".join(room.opponents), room.level, twist, f"{share:.1%}")
    rich.console.Console().print(table)


def _tile_only(game: AnyGame, rules: BaseRules) -> BaseRules:
    if "wagering" not in game.rules.model_fields:
        raise UserError(f"{game.name.title()} is always played for credits; drop --no-wagering.")
    return rules.model_copy(update={"wagering": False})


def _seats(game: AnyGame, text: str) -> tuple[Seat, ...]:
    return tuple(_seat(game, word) for word in text.split(",") if word.strip())


def _seat(game: AnyGame, word: str) -> Seat:
    name, _, level = (part.strip() for part in word.partition(":"))
    players = {name.casefold(): name for name in game.players}
    if name.casefold() not in players:
        raise UserError(
            f"{name!r} does not play {game.name.title()}. Choose from {', '.join(game.players)}."
        )
    if level and level.casefold() not in list(Difficulty):
        raise UserError(f"{level!r} is not a level. Choose from {', '.join(Difficulty)}.")
    return Seat(players[name.casefold()], level=Difficulty(level.casefold()) if level else None)


def _print_json(setup: Setup, summary: Summary, audit: Audit | None) -> None:
    seats = [
        {"name": seat.name, **rates} for seat, rates in zip(setup.seats, summary.rates, strict=True)
    ]
    report = {"games": summary.games, "rounds_median": summary.rounds_median, "seats": seats}
    if audit:
        report["seats"] = [seat | audit.of(place)._asdict() for place, seat in enumerate(seats)]
        report["calibration"] = [each._asdict() for each in audit.calibration()]
    click.echo(json.dumps(report, indent=2))


def _print_table(setup: Setup, summary: Summary, audit: Audit | None) -> None:
    table = Table(
        "Seat",
        title=f"{setup.game.name.title()}, {setup.difficulty.value}",
        caption=f"Games: {summary.games:,}. Median rounds: {summary.rounds_median:g}.",
    )
    for rate in summary.rates[0]:
        table.add_column(rate.removesuffix("_rate").title(), justify="right")
    for seat, rates in zip(setup.seats, summary.rates, strict=True):
        name = f"{seat.name}:{seat.level}" if seat.level else seat.name
        table.add_row(name, *(f"{rate:.1%}" for rate in rates.values()))
    rich.console.Console().print(table)
    if audit:
        _print_audit(setup, audit)


def _print_audit(setup: Setup, audit: Audit) -> None:
    columns = ("Accuracy", "Luck", "Losses put down to luck", "Won as advised", "Won as played")
    seats = Table("Seat", *columns, title="Reviews")
    for place, seat in enumerate(setup.seats):
        accuracy, luck, *shares = audit.of(place)
        seats.add_row(seat.name, f"{accuracy:.0f}", f"{luck:+.1%}", *(f"{s:.1%}" for s in shares))
    bins = Table("Said", "Won", "Decisions", title="Chance of winning")
    for said, won, count in audit.calibration():
        bins.add_row(f"{said:.1%}", f"{won:.1%}", f"{count:,}")
    rich.console.Console().print(seats, bins)
