"""A backup as one file: a ZIP of the store, the ledger's archive and the configuration."""

import json
import os
import shutil
import sqlite3
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.cabinet.backup.redaction import redact
from kiosk.cabinet.store import archive, files, schema
from kiosk.cabinet.store.snapshot import snapshot
from kiosk.errors import UserError
from kiosk.i18n import msg

_FORMAT = "4.5 Cantina backup"
_MANIFEST, _CONFIG = "manifest.json", "cabinet.yaml"
#: The most that each part may unpack to, in bytes.
_PARTS = {
    _MANIFEST: 10**4,
    _CONFIG: 2 * 10**6,
    files.STORE_NAME: 10**8,
    archive.ARCHIVE_NAME: 10**9,
}


@dataclass(frozen=True, slots=True)
class Contents:
    made_at: float
    db: sqlite3.Connection  # in memory, with today's schema
    archive: Path | None
    config_file: Path | None


def write_backup(path: Path, state_dir: Path, config_file: Path | None) -> None:
    """It is safe while a kiosk runs. The file appears whole, or not at all."""
    with closing(snapshot(state_dir)) as db, TemporaryDirectory() as scratch:
        config = redact(db, config_file)
        # After the store, so that a row on its way to the archive is in both, and never in neither.
        older = archive.copy(state_dir, Path(scratch, archive.ARCHIVE_NAME))
        with (
            whole_file(path) as draft,
            zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped,
        ):
            zipped.writestr(_MANIFEST, json.dumps({"format": _FORMAT, "made_at": time.time()}))
            zipped.writestr(files.STORE_NAME, db.serialize())
            if config is not None:
                zipped.writestr(_CONFIG, config)
            if older:
                zipped.write(older, archive.ARCHIVE_NAME)


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """Write a draft, which takes the name only once it is all on the disk."""
    draft = path.with_name(f"{path.name}.part")
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
        files.sync_folder(path.parent)
    except BaseException:
        if os.access(draft, os.W_OK):
            draft.unlink()
        raise


@contextmanager
def read_backup(path: Path) -> Iterator[Contents]:
    """Unpack and check all of it. Whatever is wrong is a UserError."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        try:
            made_at = _unpack(path, folder)
            db = files.load(folder / files.STORE_NAME, foreign=True)
            older, config = (folder / name for name in (archive.ARCHIVE_NAME, _CONFIG))
            if older.exists():
                archive.check(older)
        except (
            zipfile.BadZipFile,
            zlib.error,
            EOFError,
            KeyError,
            ValueError,
            RuntimeError,
            files.DamagedError,
            sqlite3.Error,
        ):
            raise UserError(
                msg(
                    "{file} is damaged, or is not a cabinet's backup. Nothing was changed.",
                    file=path.name,
                )
            ) from None
        with closing(db):
            schema.migrate(db)
            yield Contents(
                made_at, db, older if older.exists() else None, config if config.exists() else None
            )


def _unpack(path: Path, folder: Path) -> float:
    """Only the parts that we know, under names of our own choosing."""
    with zipfile.ZipFile(path) as zipped:
        for name in {_MANIFEST, files.STORE_NAME, *zipped.namelist()}:
            if zipped.getinfo(name).file_size > _PARTS[name]:
                raise ValueError(name)
            with zipped.open(name) as packed, (folder / name).open("wb") as part:
                shutil.copyfileobj(packed, part)
    match json.loads((folder / _MANIFEST).read_bytes()):
        case {"format": str(kind), "made_at": float(made_at)} if (
            kind == _FORMAT and 0 <= made_at < 1e10
        ):
            return made_at
    raise ValueError(_MANIFEST)
