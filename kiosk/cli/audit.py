"""`cantina audit`: the books, as tables, JSON or CSV."""

import csv
import io
import json
import time
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import click
import rich.console
from pydantic_core import to_jsonable_python
from rich import box
from rich.table import Column, Table

from kiosk.cabinet.config.settings import load_config
from kiosk.cabinet.money.audit import (
    ALL_FIGURES,
    DEVICE_FIGURES,
    GAME_FIGURES,
    Audit,
    Figures,
    figure_label,
    figure_text,
    read_audit,
)
from kiosk.cabinet.money.books import day_of
from kiosk.cabinet.spelling import printable
from kiosk.cabinet.store.files import STORE_NAME
from kiosk.cabinet.store.snapshot import snapshot
from kiosk.cli.common import config_option, state_dir_option

_DAY_COLUMNS = ("money_in", "money_recovered", "plays_bought", "service_plays", "games_started")
_DAYS_SHOWN = 31


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Write JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Write CSV, for a spreadsheet.")
@config_option
@state_dir_option
def command(as_json: bool, as_csv: bool, config_file: Path | None, state_dir: Path) -> None:
    """Show the books: money, plays and games. It is safe to run while the kiosk does."""
    if as_json and as_csv:
        raise click.UsageError("Choose one of --json and --csv.")
    with closing(snapshot(state_dir)) as db:
        audit = read_audit(db, day_of(time.time()))
    if config_file:
        audit = replace(audit, currency=load_config(config_file).pricing.currency)
    if not (state_dir / STORE_NAME).exists():
        click.echo(f"No kiosk has run on {state_dir} yet.", err=True)
    if audit.notice:
        click.echo(printable(audit.notice.advice), err=True)

    if as_json:
        click.echo(json.dumps(_as_json(audit), indent=2))
    elif as_csv:
        click.echo(_as_csv(audit).encode(), nl=False)
    else:
        rich.console.Console(markup=False, emoji=False, highlight=False).print(*_as_tables(audit))


def _breakdowns(audit: Audit) -> Iterator[tuple[str, dict[str, Figures], tuple[str, ...]]]:
    yield "day", audit.by_day, ALL_FIGURES
    yield "device", audit.by_device, DEVICE_FIGURES
    yield "game", audit.by_game, GAME_FIGURES


def _only(figures: Figures, names: Iterable[str]) -> dict[str, int]:
    return {name: getattr(figures, name) for name in names}


def _totals(audit: Audit) -> dict[str, int]:
    return asdict(audit.total) | {"plays_available": audit.plays_available, "change": audit.change}


def _as_json(audit: Audit) -> dict[str, Any]:
    return {
        **_totals(audit),
        "currency": to_jsonable_python(audit.currency),
        "notice": audit.notice and audit.notice.cause,
        "today": asdict(audit.today),
        **{
            f"by_{scope}": {name: _only(figures, names) for name, figures in rows.items()}
            for scope, rows, names in _breakdowns(audit)
        },
    }


def _as_csv(audit: Audit) -> str:
    text, totals = io.StringIO(), _totals(audit)
    writer = csv.DictWriter(text, ["scope", "name", *totals])
    writer.writeheader()
    writer.writerow({"scope": "total", **totals})
    for scope, rows, names in _breakdowns(audit):
        for name, figures in rows.items():
            cell = name if scope == "day" else _text_cell(name)
            writer.writerow({"scope": scope, "name": cell, **_only(figures, names)})
    return text.getvalue()


def _text_cell(text: str) -> str:
    """Keep a spreadsheet from reading a name as a formula or a number."""
    # Where the list separator is a semicolon, what follows one begins a cell too.
    text = printable(text).replace(";", ";'")
    return text if text[:1].isalpha() else f"'{text}"


def _as_tables(audit: Audit) -> Iterator[Table]:
    summary, today = _table("Books", ["today", "total"]), asdict(audit.today)
    for name, total in _totals(audit).items():
        so_far = _cell(audit, name, today[name]) if name in today else ""
        summary.add_row(figure_label(name), so_far, _cell(audit, name, total))
    yield summary
    for scope, rows, names in _breakdowns(audit):
        shown = list(rows.items())
        if scope == "day":
            shown, names = shown[-_DAYS_SHOWN:], _DAY_COLUMNS
        table = _table(figure_label(scope), names)
        for row, figures in shown:
            table.add_row(
                printable(row), *(_cell(audit, *f) for f in _only(figures, names).items())
            )
        if len(shown) < len(rows):
            table.caption = f"The last {len(shown)} of {len(rows):,} days. --csv has them all."
        if shown:
            yield table


def _table(heading: str, names: Iterable[str]) -> Table:
    # Folding, because the default would cut the end off a long name or sum.
    columns = (
        Column(figure_label(name).replace(" ", "\n"), justify="right", overflow="fold")
        for name in names
    )
    return Table(Column(heading, overflow="fold"), *columns, box=box.SIMPLE_HEAD)


def _cell(audit: Audit, name: str, value: int) -> str:
    return printable(figure_text(name, value, audit.currency))
