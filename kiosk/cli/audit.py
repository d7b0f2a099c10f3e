"""`cantina audit`: the books, as tables, JSON, CSV or a workbook."""

import json
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import click
import rich.console
from rich import box
from rich.table import Column, Table

from kiosk.cabinet.backup.file import whole_file
from kiosk.cabinet.business_day import Calendar
from kiosk.cabinet.config.schema import ConfigError
from kiosk.cabinet.config.settings import load_config
from kiosk.cabinet.continuity import last_config_file
from kiosk.cabinet.money import books, export
from kiosk.cabinet.money.audit import Audit, read_audit
from kiosk.cabinet.money.figures import LABELS, Figures, figure_text
from kiosk.cabinet.money.statements import (
    LEDGER_HEADS,
    PERIOD_HEADS,
    TITLE_HEADS,
    box_lines,
    free_play_line,
    ledger_line,
    period_line,
    title_lines,
)
from kiosk.cabinet.money.workbook import write_workbook
from kiosk.cabinet.spelling import printable
from kiosk.cabinet.store.files import STORE_NAME
from kiosk.cabinet.store.snapshot import snapshot
from kiosk.cli.common import books_to_read, config_option, output_file, state_dir_option

_DAY_COLUMNS = ("money_in", "money_recovered", "plays_bought", "service_plays", "games_started")
_DEVICE_COLUMNS = ("money_in", "coins", "money_recovered", "money_tested", "coins_unlisted")
_GAME_COLUMNS = (
    *("games_started", "games_finished", "games_abandoned", "games_failed"),
    *("plays_spent", "plays_refunded"),
)
_DAYS_SHOWN, _PERIODS_SHOWN, _ENTRIES_SHOWN = 31, 12, 30
_LONGEST_BAR = 40


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Write JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Write CSV, for other programs.")
@click.option(
    "--xlsx",
    "workbook",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write a workbook, for a bookkeeper.",
)
@config_option
@state_dir_option
def command(
    as_json: bool, as_csv: bool, workbook: Path | None, config_file: Path | None, state_dir: Path
) -> None:
    """Show the books: money, collections, plays and games. It is safe while the kiosk runs."""
    if as_json + as_csv + bool(workbook) > 1:
        raise click.UsageError("Choose one of --json, --csv and --xlsx.")
    state_dir = books_to_read(state_dir, config_file)
    with closing(snapshot(state_dir)) as db:
        audit = read_audit(db, Calendar(time.time, partial(books.read_day_starts, db)).now())
        venue = _venue(config_file or last_config_file(db)) if workbook else ""
        if config_file and not books.hold_money(db):
            audit = replace(audit, currency=load_config(config_file).pricing.currency)
    if not (state_dir / STORE_NAME).exists():
        click.echo(f"No kiosk has run on {state_dir} yet.", err=True)
    if audit.notice:
        click.echo(printable(audit.notice.advice), err=True)

    if workbook:
        with whole_file(output_file(workbook, state_dir, config_file)) as draft:
            write_workbook(draft, state_dir, venue)
    elif as_json:
        click.echo(json.dumps(export.as_json(audit), indent=2))
    elif as_csv:
        click.echo(export.as_csv(audit).encode(), nl=False)
    else:
        tables = (table for table in _tables(audit) if table.row_count)
        rich.console.Console(markup=False, emoji=False, highlight=False).print(*tables)


def _venue(config_file: Path | None) -> str:
    with suppress(ConfigError):  # a bad file is no reason to keep the books from a bookkeeper
        return load_config(config_file).cabinet.name or ""
    return ""


def _tables(audit: Audit) -> Iterator[Table]:
    yield _summary(audit)
    yield _table(["Cash box", "Should hold"], box_lines(audit.open_period, audit.currency))
    yield _table(
        LEDGER_HEADS,
        [ledger_line(each, audit.currency) for each in audit.entries[-_ENTRIES_SHOWN:]],
    )
    periods = [period_line(period, audit.currency) for period in audit.periods[-_PERIODS_SHOWN:]]
    yield _captioned(_table(PERIOD_HEADS, periods), len(audit.periods), "collections")
    days = dict(list(audit.by_day.items())[-_DAYS_SHOWN:])
    yield _captioned(_breakdown(audit, "Day", days, _DAY_COLUMNS), len(audit.by_day), "days")
    yield _breakdown(audit, "Device", audit.by_device, _DEVICE_COLUMNS)
    yield _breakdown(audit, "Game", audit.by_game, _GAME_COLUMNS)
    yield _table(TITLE_HEADS, title_lines(audit))
    yield _chart(audit, "Day", {day: figures.money_in for day, figures in days.items()})
    yield _chart(audit, "Hour", {f"{hour:02}:00": sum_ for hour, sum_ in enumerate(audit.by_hour)})


def _summary(audit: Audit) -> Table:
    cell = partial(figure_text, currency=audit.currency)
    rows = [
        [LABELS[name], cell(name, getattr(audit.today, name)), cell(name, total)]
        for name, total in asdict(audit.total).items()
    ]
    rows += [
        [LABELS[name], "", cell(name, getattr(audit, name))]
        for name in ("plays_available", "change")
    ]
    table = _table(["Books", "Today", "Total"], rows)
    table.caption = free_play_line(audit.free_play)
    return table


def _breakdown(
    audit: Audit, heading: str, groups: dict[str, Figures], names: tuple[str, ...]
) -> Table:
    rows = (
        [group, *(figure_text(*figure, audit.currency) for figure in figures.only(names).items())]
        for group, figures in groups.items()
    )
    return _table([heading, *(LABELS[name] for name in names)], rows)


def _chart(audit: Audit, heading: str, takings: dict[str, int]) -> Table:
    most = max(takings.values(), default=0)
    rows = (
        [name, figure_text("money_in", money, audit.currency), _bar(money, most)]
        for name, money in takings.items()
        if most
    )
    table = _table([heading, "Takings", ""], rows)
    table.columns[-1].justify = "left"
    return table


def _bar(money: int, most: int) -> str:
    return "#" * -(-_LONGEST_BAR * money // most)  # rounded up, so that any takings show


def _captioned(table: Table, count: int, things: str) -> Table:
    if table.row_count < count:
        table.caption = f"The last {table.row_count} of {count:,} {things}. --csv has them all."
    return table


def _table(heads: Iterable[str], rows: Iterable[Iterable[str]]) -> Table:
    # Folding, because the default would cut the end off a long name or sum.
    first, *others = heads
    columns = (Column(head.replace(" ", "\n"), justify="right", overflow="fold") for head in others)
    table = Table(Column(first, overflow="fold"), *columns, box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*map(printable, row))
    return table
