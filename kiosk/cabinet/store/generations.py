"""A folder of numbered backups, thinned by age."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

_RECENT, _DAYS, _MONTHS = 10, 31, 24
_STAMP = "%Y%m%dT%H%M%SZ"


@dataclass(frozen=True, order=True, slots=True)
class Backup:
    """Backups are ordered by number, because a board with no clock battery forgets the date."""

    number: int
    made_at: float
    path: Path


def stamp(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime(_STAMP)


def listing(folder: Path, suffix: str) -> list[Backup]:
    """Newest first."""
    found = []
    for path in folder.glob(f"*{suffix}"):
        number, _, made = path.stem.partition("-")
        with suppress(ValueError):  # someone else's file
            made_at = datetime.strptime(made, _STAMP).replace(tzinfo=UTC).timestamp()
            found.append(Backup(int(number), made_at, path))
    return sorted(found, reverse=True)


@contextmanager
def another(folder: Path, suffix: str, now: float) -> Iterator[Path]:
    """The path for a new backup. Only once that is written are older ones dropped."""
    earlier = listing(folder, suffix)
    number = earlier[0].number + 1 if earlier else 1
    yield folder / f"{number:06}-{stamp(now)}{suffix}"
    backups = listing(folder, suffix)
    kept = {
        *backups[:_RECENT],
        *_last_of_each(backups, "%F", _DAYS),
        *_last_of_each(backups, "%Y-%m", _MONTHS),
    }
    for backup in set(backups) - kept:
        backup.path.unlink()


def _last_of_each(backups: list[Backup], period: str, count: int) -> list[Backup]:
    last: dict[str, Backup] = {}
    for backup in backups:
        last.setdefault(datetime.fromtimestamp(backup.made_at).strftime(period), backup)
    return list(last.values())[:count]
