"""For `cantina bench`: does a store slow down after ten years and a million coins?"""

import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median

from kiosk.cabinet.config.layers import default_values
from kiosk.cabinet.money import books
from kiosk.cabinet.office import Office
from kiosk.cabinet.store import files
from kiosk.games.registry import GAMES
from kiosk.hw.events import Tally

_COINS, _COIN_VALUE, _DAYS = 1_000_000, 25, 3_653
_DEVICES = ("panel:00C0FFEE", "cctalk:12345678")
_STARTS, _COINS_TIMED = 31, 100


def fill(state_dir: Path) -> None:
    """Make the store of a cabinet whose two acceptors took a million coins over ten years."""
    with Office.open(state_dir, None) as office:
        price = office.settings.config.pricing.price
    with closing(files.connect(state_dir / files.STORE_NAME, patience=0)) as db:
        db.execute("BEGIN")
        for number in range(_DAYS):
            day = books.day_of(time.time() - (_DAYS - number) * 86_400)
            coins = _COINS * (number + 1) // _DAYS - _COINS * number // _DAYS
            for device, share in zip(_DEVICES, (coins // 2, coins - coins // 2), strict=True):
                tally = Tally(device, (_COIN_VALUE,) * share, position=number)
                books.enter_tally(db, day, tally, testing=False)
            each = coins * _COIN_VALUE // price // len(GAMES)
            books.write_purse(db, books.read_purse(db).bank().add(plays=-each * len(GAMES)))
            for game in GAMES:
                played = dict.fromkeys(["games_started", "games_finished", "plays_spent"], each)
                books.count(db, "games", (day, game), **played)
        db.execute("COMMIT")


def measure() -> dict[str, float]:
    """Median times to open the store and to take a coin, empty and full."""
    with tempfile.TemporaryDirectory() as folder:
        empty, full = Path(folder, "empty"), Path(folder, "full")
        Office.open(empty, None).close()
        fill(full)
        start = _compare(lambda: _time_start(empty), lambda: _time_start(full), _STARTS)
        with Office.open(empty, None) as new, Office.open(full, None) as old:
            coin = _compare(lambda: _time_coin(new), lambda: _time_coin(old), _COINS_TIMED)
    return {
        f"store_{name}_{figure}": value
        for name, figures in {"start": start, "coin": coin}.items()
        for figure, value in figures.items()
    }


def _compare(empty: Callable[[], float], full: Callable[[], float], runs: int) -> dict[str, float]:
    """Timed in pairs, so that a busy moment slows both alike."""
    pairs = [(empty(), full()) for _ in range(runs)]
    return {
        "empty_ms": median(when_empty for when_empty, _ in pairs) * 1000,
        "full_ms": median(when_full for _, when_full in pairs) * 1000,
        "vs_empty": median(when_full / when_empty for when_empty, when_full in pairs),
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
