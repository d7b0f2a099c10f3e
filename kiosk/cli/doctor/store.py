"""Checks the store and the disk that it lies on."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from sqlite3 import Connection

from kiosk.cabinet.config.schema import Config
from kiosk.cabinet.reporting.faults import read_incidents, read_notice
from kiosk.cabinet.store import files, schema
from kiosk.cabinet.store.disk import local_time
from kiosk.cabinet.store.mounts import erased_at_reboot
from kiosk.cabinet.store.snapshot import snapshot
from kiosk.cli.doctor.findings import Finding
from kiosk.errors import UserError

_LEAST_FREE_BYTES = 50_000_000
_FAULTS_SHOWN = 5


def check_store(state_dir: Path) -> tuple[Connection, list[Finding]]:
    try:
        db = snapshot(state_dir)
    except UserError as error:
        return schema.blank(), [Finding("store", "fault", str(error))]
    return db, [_check_folder(state_dir), *_history(db)]


def check_books_last(config: Config, state_dir: Path) -> Iterator[Finding]:
    if not config.pricing.free_play and (kind := erased_at_reboot(state_dir)):
        message = (
            f"The books in {state_dir} lie on a file system that a reboot erases ({kind}). Choose a"
            " folder on a real partition with --state-dir."
        )
        yield Finding("store", "warning", message)


def _check_folder(state_dir: Path) -> Finding:
    store = state_dir.absolute() / files.STORE_NAME
    nearest = next(path for path in (store, *store.parents) if path.exists())
    folder = store.parent if nearest == store else nearest
    if not (folder.is_dir() and os.access(folder, os.W_OK) and os.access(nearest, os.W_OK)):
        cure = "Check its owner, and that the disk is not read-only."
        return Finding("store", "fault", f"{store} cannot be written. {cure}")
    if (free := shutil.disk_usage(folder).free) < _LEAST_FREE_BYTES:
        message = f"The disk has {free / 1e6:.0f} MB left. Free some, or coins will be refused."
        return Finding("store", "fault", message)
    if nearest != store:
        return Finding("store", "ok", f"{store} will be made when the kiosk first runs.")
    backups = files.backups(state_dir)
    latest = "has no backup yet"
    if backups:
        latest = f"was last backed up {local_time(backups[0].made_at)}"
    return Finding("store", "ok", f"{store} is whole, and {latest}.")


def _history(db: Connection) -> Iterator[Finding]:
    if notice := read_notice(db):
        yield Finding("store", "warning", notice.advice)
    for incident in read_incidents(db)[:_FAULTS_SHOWN]:
        message = f"{local_time(incident.last_at)} {incident.fault.cause}"
        yield Finding("earlier fault", "note", message)
