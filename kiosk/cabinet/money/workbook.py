"""The books as a workbook, for a bookkeeper: real dates, and money in whole units."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from datetime import date, datetime
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import Any, Literal

from kiosk.cabinet.business_day import Calendar
from kiosk.cabinet.config.currencies import Unit, decimals_of
from kiosk.cabinet.money import books, ledger
from kiosk.cabinet.money.audit import Audit, read_audit
from kiosk.cabinet.money.figures import ALL_FIGURES, GAME_FIGURES, LABELS, Figures
from kiosk.cabinet.money.ledger import Entry, EntryType
from kiosk.cabinet.money.statements import ledger_line
from kiosk.cabinet.store import archive
from kiosk.cabinet.store.snapshot import snapshot

_Kind = Literal["text", "count", "money", "day", "time", "length"]
_Columns = dict[str, _Kind]
_MOST_ROWS = 1_048_575  # under the heading, in one sheet
_DAY_SECONDS = 86_400
_DAILY = tuple(sorted(ALL_FIGURES, key=lambda name: "money" not in name))
_COLLECTIONS: _Columns = {
    "Number": "count",
    "From": "time",
    "Collected": "time",
    "Expected": "money",
    "Counted": "money",
    "Difference": "money",
}
_PERIOD_FIGURES = (
    "money_in",
    "money_coin",
    "money_note",
    "money_card",
    "plays_bought",
    "service_plays",
)
_ENTRIES: _Columns = {
    "Time": "time",
    "Day": "day",
    "Kind": "text",
    "Detail": "text",
    "Value": "money",
    "Plays": "count",
}


def write_workbook(path: Path, state_dir: Path, venue: str) -> None:
    import xlsxwriter  # slow to load, and seldom needed

    with closing(snapshot(state_dir)) as db, TemporaryDirectory() as scratch:
        audit = read_audit(db, Calendar(time.time, partial(books.read_day_starts, db)).now())
        older = archive.copy(state_dir, Path(scratch, archive.ARCHIVE_NAME))
        # Names are the users' own text, so none may become a formula or a link.
        options = {
            "constant_memory": True,
            "tmpdir": scratch,
            "strings_to_formulas": False,
            "strings_to_urls": False,
        }
        book = xlsxwriter.Workbook(path, options)
        book.set_properties({"title": "4.5 Cantina: the books", "company": venue})
        for name, columns, rows in _sheets(audit, partial(_entry_rows, db, older, audit.currency)):
            _write_sheets(book, name, columns, rows, audit.currency, venue)
        try:
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None


def _sheets(
    audit: Audit, entries: Callable[[bool], Iterable[list[Any]]]
) -> Iterator[tuple[str, _Columns, Iterable[list[Any]]]]:
    days = ([date.fromisoformat(day), *_values(sums, _DAILY)] for day, sums in audit.by_day.items())
    yield "Days", {"Day": "day", **_columns(_DAILY)}, days
    periods = (
        [
            p.number,
            p.opened_at,
            p.closed_at,
            p.expected,
            p.counted,
            p.difference,
            *_values(p.figures, _PERIOD_FIGURES),
        ]
        for p in (*audit.periods, audit.open_period)
    )
    yield "Collections", _COLLECTIONS | _columns(_PERIOD_FIGURES), periods
    games = ([game.title(), *_values(sums, GAME_FIGURES)] for game, sums in audit.by_game.items())
    yield "Games", {"Game": "text", **_columns(GAME_FIGURES)}, games
    yield (
        "Payments",
        {"Device" if k == "Detail" else k: kind for k, kind in _ENTRIES.items()},
        entries(True),
    )
    yield "Other entries", _ENTRIES, entries(False)


def _columns(names: Iterable[str]) -> _Columns:
    return {
        LABELS[name]: "money" if "money" in name else "length" if "seconds" in name else "count"
        for name in names
    }


def _values(sums: Figures, names: tuple[str, ...]) -> Iterable[int]:
    return sums.only(names).values()


def _entry_rows(
    db: Connection, older: Path | None, currency: Unit, payments: bool
) -> Iterator[list[Any]]:
    starts = books.read_day_starts(db)
    entry: Entry
    for entry in map(ledger.from_row, archive.all_rows(db, older)):
        if (entry.entry is EntryType.PAYMENT) == payments:
            day = date.fromisoformat(Calendar(partial(float, entry.time), lambda: starts).now().day)
            yield [entry.time, day, *ledger_line(entry, currency)[1:3], entry.value, entry.plays]


def _write_sheets(
    book: Any, name: str, columns: _Columns, rows: Iterable[list[Any]], currency: Unit, venue: str
) -> None:
    """One sheet; or more, if a spreadsheet could not hold the rows in one."""
    decimals = decimals_of(currency)
    sign = "" if currency == "tokens" else "".join(f"\\{char}" for char in currency.symbol)
    patterns = {
        "text": "@",
        "count": "#,##0",
        "money": f"{sign}#,##{0:.{decimals}f}",
        "day": "yyyy-mm-dd",
        "time": "yyyy-mm-dd hh:mm:ss",
        "length": "[h]:mm:ss",
    }
    formats = [book.add_format({"num_format": patterns[kind]}) for kind in columns.values()]
    convert: dict[_Kind, Callable[[Any], Any]] = {
        "money": lambda amount: amount / 10**decimals,
        "time": datetime.fromtimestamp,
        "length": lambda seconds: seconds / _DAY_SECONDS,
        "text": str,
    }
    sheet = _add_sheet(book, name, columns, venue)
    for index, row in enumerate(rows):
        page, line = divmod(index, _MOST_ROWS)
        if page and not line:
            sheet = _add_sheet(book, f"{name} {page + 1}", columns, venue)
        for column, (kind, value) in enumerate(zip(columns.values(), row, strict=True)):
            if value is not None:
                cell = convert[kind](value) if kind in convert else value
                (sheet.write_string if kind == "text" else sheet.write)(
                    line + 1, column, cell, formats[column]
                )


def _add_sheet(book: Any, name: str, columns: _Columns, venue: str) -> Any:
    sheet = book.add_worksheet(name)
    for column, (head, kind) in enumerate(columns.items()):
        sheet.set_column(column, column, max(len(head) + 3, 22 if kind in ("time", "text") else 13))
    sheet.write_row(0, 0, list(map(str, columns)), book.add_format({"bold": True, "bottom": 1}))
    sheet.freeze_panes(1, 1)
    sheet.set_header(f"&L{venue.replace('&', '&&')}&R&A")
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    return sheet
