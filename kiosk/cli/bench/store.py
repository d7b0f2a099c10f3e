"""For `cantina bench`: does a store slow down after ten years and a million payments?"""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from typing import TypeVar

from kiosk.cabinet.business_day import Calendar
from kiosk.cabinet.config.layers import default_values
from kiosk.cabinet.money import books
from kiosk.cabinet.money.periods import close_period
from kiosk.cabinet.office import Office
from kiosk.cabinet.store import archive, files
from kiosk.cli.bench.figures import Figures, Plan
from kiosk.games.registry import GAMES
from kiosk.hw.events import Tally
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.sprites import Artwork
from kiosk.ui.service.menu import BOOKS_PAGES
from kiosk.ui.shell.autopilot import Autopilot
from kiosk.ui.shell.console import Console

_COINS, _COIN_VALUE, _DAYS = 1_000_000, 25, 3_653
_DEVICES = ("panel:00C0FFEE", "cctalk:12345678")
_STARTS, _COINS_TIMED, _MENUS = 11, 40, 5
_T = TypeVar("_T")
_PEAK_MEMORY = """
import pathlib, sys
from kiosk.cabinet.office import Office
with Office.open(pathlib.Path(sys.argv[1]), None) as office:
    office.till.insert(25)
    office.settle()
print(pathlib.Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])
"""


def fill(state_dir: Path, coins: int) -> None:
    """Make the books of a cabinet that took so many coins in ten years, and was emptied weekly."""
    Office.open(state_dir, None).close()
    with closing(files.connect(state_dir / files.STORE_NAME, patience=0)) as db:
        db.execute("BEGIN")
        for number in range(_DAYS):
            then = time.time() - (_DAYS - number) * 86_400
            now = Calendar(partial(float, then), lambda: "05:00").now()
            today = coins * (number + 1) // _DAYS - coins * number // _DAYS
            for device, share in zip(_DEVICES, (today // 2, today - today // 2), strict=True):
                # Booked as one sum, and listed coin by coin, since that is far quicker to make.
                books.enter_tally(db, now, Tally(device, (_COIN_VALUE,) * share, position=number))
                db.execute(
                    "DELETE FROM ledger WHERE (time, device) = (?, ?) AND number > ?",
                    [then, device, coins * number // _DAYS],
                )
                row = "INSERT INTO ledger VALUES (NULL, ?, 'payment', ?, 'coin', ?, 0, NULL)"
                db.executemany(row, [(then, device, _COIN_VALUE)] * share)
            each = books.read_purse(db).plays // len(GAMES)
            books.write_purse(db, replace(books.read_purse(db), spent=each * len(GAMES)).bank())
            for game in GAMES:
                played = dict.fromkeys(["games_started", "games_finished", "plays_spent"], each)
                books.count(db, "games", (now.day, game), **played)
            if number % 7 == 0:
                close_period(db, then, None, None)
            if number % 100 == 0 or number == _DAYS - 1:
                archive.keep(rows := archive.due(db), state_dir, then)
                archive.forget(rows, db)
        db.execute("COMMIT")
        db.execute("VACUUM")  # of the room that a real cabinet, archiving as it goes, never needs


def measure(plan: Plan) -> Iterator[Figures]:
    """Median times to open the store, take a coin and read the books, empty and full."""
    empty, full = plan.folder / "empty", plan.folder / "full"
    Office.open(empty, None).close()
    fill(full, _COINS)
    for _ in range(plan.rounds):
        yield _compare("start", _time_start, empty, full, _STARTS)
        yield {"store_memory_mb": _peak_memory(full) - _peak_memory(empty)}
        with Office.open(empty, None) as new, Office.open(full, None) as old:
            yield _compare("coin", _time_coin, new, old, _COINS_TIMED)
            at_new, at_old = (Console(office, Canvas(Artwork())) for office in (new, old))
            yield _compare("menu", _time_menu, at_new, at_old, _MENUS)


def _peak_memory(state_dir: Path) -> float:
    return int(subprocess.check_output([sys.executable, "-c", _PEAK_MEMORY, state_dir])) / 1024


def _time_menu(console: Console) -> float:
    """Each page that reads the books, until its figures are laid out."""
    began = time.perf_counter()
    for page in BOOKS_PAGES:
        console.show(screen := page(console))
        Autopilot(console).wait_until(partial(getattr, screen, "audit"))
    return time.perf_counter() - began


def _compare(name: str, timed: Callable[[_T], float], empty: _T, full: _T, runs: int) -> Figures:
    """Timed in pairs, so that a busy moment slows both alike."""
    pairs = [(timed(empty), timed(full)) for _ in range(runs)]
    return {
        f"store_{name}_empty_ms": median(when_empty for when_empty, _ in pairs) * 1000,
        f"store_{name}_full_ms": median(when_full for _, when_full in pairs) * 1000,
        f"store_{name}_vs_empty": median(when_full / when_empty for when_empty, when_full in pairs),
    }


def _time_start(state_dir: Path) -> float:
    default_values.cache_clear()  # a real start has read nothing yet
    began = time.perf_counter()
    with Office.open(state_dir, None):
        return time.perf_counter() - began


def _time_coin(office: Office) -> float:
    position = (office.till.position(_DEVICES[0]) or 0) + 1
    began = time.perf_counter()
    office.till.record(Tally(_DEVICES[0], (_COIN_VALUE,), position))
    return time.perf_counter() - began
