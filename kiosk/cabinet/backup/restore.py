"""Puts a backup in place of a state folder's books, and of the configuration."""

import json
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

from kiosk.cabinet.backup.file import Contents, read_backup, whole_file
from kiosk.cabinet.backup.merge import merge
from kiosk.cabinet.backup.redaction import NO_PASSWORD
from kiosk.cabinet.business_day import Calendar
from kiosk.cabinet.config.amounts import format_money
from kiosk.cabinet.config.currencies import decimals_of, may_be_the_same
from kiosk.cabinet.config.layers import file_values
from kiosk.cabinet.config.schema import ConfigError
from kiosk.cabinet.continuity import last_config_file, settings_for
from kiosk.cabinet.money import books, figures, ledger
from kiosk.cabinet.store import archive, files, schema
from kiosk.cabinet.store.disk import local_time
from kiosk.cabinet.store.lock import sole_use
from kiosk.errors import UserError
from kiosk.i18n import msg, plural

#: A backup that the service menu has left in the state folder, for the next start.
WAITING = "restore-at-start.zip"


@dataclass(frozen=True, slots=True)
class Restoration:
    """A restore that has been worked out and checked, but not yet made."""

    state_dir: Path
    db: Connection
    archive: Path
    config_file: Path
    config: str | None
    changes: list[str]  # in sentences

    def carry_out(self) -> Path:
        """Give the folder that keeps what was replaced. The caller holds the state folder."""
        now, store = time.time(), self.state_dir / files.STORE_NAME
        kept = files.unused_name(self.state_dir / "before-restore", now)
        kept.mkdir()
        for path in (
            *self.state_dir.glob(f"{store.name}*"),
            self.state_dir / archive.ARCHIVE_NAME,
            self.config_file,
        ):
            if path.is_file():
                shutil.copy2(path, kept)
        if self.config is not None:
            self.config_file.parent.mkdir(parents=True, exist_ok=True)
            with whole_file(self.config_file.resolve()) as draft:
                draft.touch(0o600)
                draft.write_text(self.config, "utf-8")
        for copy in archive.copies(self.state_dir):
            copy.parent.mkdir(exist_ok=True)
            with whole_file(copy) as draft:
                shutil.copyfile(self.archive, draft)
        files.back_up(self.db, self.state_dir, now)
        store.with_name(f"{store.name}-journal").unlink(missing_ok=True)
        files.save(self.db, store)
        files.mark_as_original(self.state_dir)
        return kept


@contextmanager
def prepare(path: Path, state_dir: Path, config_file: Path | None) -> Iterator[Restoration]:
    """Nothing is changed yet. A backup that cannot be restored here is a UserError."""
    with (
        read_backup(path) as backup,
        closing(_present_books(state_dir)) as present,
        TemporaryDirectory() as scratch,
    ):
        db, older = backup.db, Path(scratch, archive.ARCHIVE_NAME)
        _refuse_another_currency(db, present)
        config_file = config_file or last_config_file(present) or state_dir / "cabinet.yaml"
        takings = figures.lifetime(db).money_in
        missed = archive.unite(
            older, db, backup.archive, present, archive.copy(state_dir, Path(scratch, "present"))
        )
        now = Calendar(time.time, partial(books.read_day_starts, db)).now()
        merge(db, present, list(map(ledger.from_row, missed)), now)
        changes = _changes(backup, takings)
        config = None
        if backup.config_file:
            settings_for(db, backup.config_file, file_values(backup.config_file))
            config = _with_password(backup.config_file, config_file, changes)
            changes.append(msg("The configuration goes to {file}.", file=config_file))
        known = config_file.absolute() if backup.config_file else last_config_file(present)
        db.execute("UPDATE cabinet SET config_file = ?", [known and os.fsencode(known)])
        yield Restoration(state_dir, db, older, config_file, config, changes)


def restore_what_waits(state_dir: Path, config_file: Path | None) -> None:
    """Before the store is opened. It is tried once, so that a bad one cannot stop each start."""
    if (waiting := state_dir / WAITING).exists():
        with sole_use(state_dir):
            try:
                with prepare(waiting, state_dir, config_file) as restoration:
                    restoration.carry_out()
            finally:
                waiting.unlink()


def _present_books(state_dir: Path) -> Connection:
    for path in (state_dir / files.STORE_NAME, *(each.path for each in files.backups(state_dir))):
        with suppress(files.DamagedError):
            if path.exists():
                schema.migrate(db := files.load(path))
                return db
    return schema.blank()


def _refuse_another_currency(db: Connection, present: Connection) -> None:
    old, new = books.read_currency(present), books.read_currency(db)
    if books.hold_money(present) and not (
        may_be_the_same(old, new) and decimals_of(old) == decimals_of(new)
    ):
        raise UserError(
            msg(
                "These books are kept in {old}, but the backup's in {new}."
                " Move the state folder away first.",
                old=str(old),
                new=str(new),
            )
        )


def _changes(backup: Contents, takings: int) -> list[str]:
    db = backup.db
    money = partial(format_money, currency=books.read_currency(db))
    newer, plays = figures.lifetime(db).money_in - takings, books.read_purse(db).plays
    changes: list[str] = [
        msg("The scores, cards and settings go back to {time}.", time=local_time(backup.made_at)),
        msg("The backup has takings of {sum}.", sum=money(takings)),
    ]
    if newer:
        changes.append(
            msg("Another {sum}, which only these books know of, stays.", sum=money(newer))
        )
    return [
        *changes,
        plural("{n} play is in hand afterwards.", "{n} plays are in hand afterwards.", plays),
    ]


def _with_password(backed_up: Path, present: Path, changes: list[str]) -> str:
    """A backup has no password, so the present file's is kept if it is for the same broker."""
    text, new = backed_up.read_text("utf-8"), file_values(backed_up).get("mqtt")
    if not new or NO_PASSWORD not in text:
        return text
    with suppress(ConfigError):
        old = file_values(present).get("mqtt")
        if old and old.password and (old.host, old.port) == (new.host, new.port):
            return text.replace(
                NO_PASSWORD, json.dumps(old.password.get_secret_value(), ensure_ascii=False)
            )
    changes.append(msg("A backup has no MQTT password. Write it in the configuration again."))
    return text
