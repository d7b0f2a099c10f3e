"""The audit as other programs read it: JSON and CSV, with money in its smallest unit."""

import csv
import io
from collections.abc import Iterator
from dataclasses import asdict
from datetime import datetime
from typing import Any

from pydantic_core import to_jsonable_python

from kiosk.cabinet.money.audit import Audit
from kiosk.cabinet.money.figures import ALL_FIGURES, DEVICE_FIGURES, GAME_FIGURES, Figures
from kiosk.cabinet.money.free_play import FreePlay
from kiosk.cabinet.money.ledger import Entry, EntryType
from kiosk.cabinet.money.periods import Period
from kiosk.cabinet.spelling import printable

# A spreadsheet may refer to a column by its letter, so these keep their places.
_FIRST_COLUMNS = ("scope", "name", *ALL_FIGURES[:12], "plays_available", "change")
_PERIOD_COLUMNS = ("opened", "closed", "expected", "counted", "difference")
_ENTRY_FIELDS = ("entry", "device", "kind", "value", "plays", "reason")
_BOX_COLUMNS = ("by_coin", "other_coins", "notes")
_COLUMNS = (
    *_FIRST_COLUMNS,
    *ALL_FIGURES[12:18],
    *_PERIOD_COLUMNS,
    *_BOX_COLUMNS,
    *ALL_FIGURES[18:],
)
_LISTED = 1000  # of the payments, and of the whole ledger


def totals(audit: Audit) -> dict[str, Any]:
    """The lifetime figures, what a guest has in hand, and whether play is free."""
    return _figures(audit.total) | _in_hand(audit) | _free_play(audit.free_play)


def as_json(audit: Audit) -> dict[str, Any]:
    payments = [each for each in audit.entries if each.entry is EntryType.PAYMENT]
    return {
        **totals(audit),
        "currency": to_jsonable_python(audit.currency),
        "notice": audit.notice and audit.notice.cause,
        "today": _figures(audit.today),
        **{
            f"by_{scope}": {name: figures.only(names) for name, figures in rows.items()}
            for scope, rows, names in _breakdowns(audit)
        },
        "mean_seconds": audit.mean_seconds,
        "by_hour": audit.by_hour,
        "periods": [_period_json(period) for period in audit.periods],
        "open_period": _period_json(audit.open_period),
        "payments": [_entry(each, "device", "kind", "value") for each in payments[-_LISTED:]],
        "ledger": [_entry(each, *_ENTRY_FIELDS) for each in audit.entries[-_LISTED:]],
    }


def as_csv(audit: Audit) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS)
    writer.writeheader()
    writer.writerows(_rows(audit))
    return text.getvalue()


def _rows(audit: Audit) -> Iterator[dict[str, Any]]:
    yield {"scope": "total", **asdict(audit.total), **_in_hand(audit)}
    for scope, rows, names in _breakdowns(audit):
        for name, figures in rows.items():
            cell = name if scope == "day" else _text_cell(name)
            yield {"scope": scope, "name": cell, **figures.only(names)}
    for hour, money in enumerate(audit.by_hour):
        if money:
            yield {"scope": "hour", "name": hour, "money_in": money}
    for period in (*audit.periods, audit.open_period):
        coins = ", ".join(f"{count} x {value}" for value, count in period.by_coin.items())
        scope = "open_period" if period is audit.open_period else "period"
        row = {"scope": scope, "name": period.number, **asdict(period.figures)}
        yield row | _collection(period) | {"by_coin": coins}


def _breakdowns(audit: Audit) -> Iterator[tuple[str, dict[str, Figures], tuple[str, ...]]]:
    yield "day", audit.by_day, ALL_FIGURES
    yield "device", audit.by_device, DEVICE_FIGURES
    yield "game", audit.by_game, GAME_FIGURES


def _figures(figures: Figures) -> dict[str, Any]:
    return asdict(figures) | {"money_by_kind": figures.money_by_kind}


def _in_hand(audit: Audit) -> dict[str, int]:
    return {"plays_available": audit.plays_available, "change": audit.change}


def _free_play(free: FreePlay) -> dict[str, Any]:
    return {
        "free_play": free.is_on,
        "free_play_until": _timestamp(None if free.always else free.until),
    }


def _entry(entry: Entry, *names: str) -> dict[str, Any]:
    return {"time": _timestamp(entry.time)} | {name: getattr(entry, name) for name in names}


def _period_json(period: Period) -> dict[str, Any]:
    return {"number": period.number, **_collection(period), **_figures(period.figures)}


def _collection(period: Period) -> dict[str, Any]:
    return {
        "opened": _timestamp(period.opened_at),
        "closed": _timestamp(period.closed_at),
        "expected": period.expected,
        "counted": period.counted,
        "difference": period.difference,
        "by_coin": period.by_coin,
        "other_coins": period.other_coins,
        "notes": period.notes,
    }


def _timestamp(moment: float | None) -> str | None:
    if moment is None:
        return None
    return datetime.fromtimestamp(moment).astimezone().isoformat(timespec="seconds")


def _text_cell(text: str) -> str:
    """Keep a spreadsheet from reading a name as a formula or a number."""
    # Where the list separator is a semicolon, what follows one begins a cell too.
    text = printable(text).replace(";", ";'")
    return text if text[:1].isalpha() else f"'{text}"
