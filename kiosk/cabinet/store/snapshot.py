"""Looks at a store without changing it, whether or not a kiosk is running on it."""

from pathlib import Path
from sqlite3 import Connection

from kiosk.cabinet.store import files, schema
from kiosk.errors import UserError


def snapshot(state_dir: Path) -> Connection:
    """A copy in memory, with today's schema."""
    try:
        db = files.load_current(state_dir)
    except files.DamagedError as damage:
        raise UserError(
            f"The store {state_dir / files.STORE_NAME} is damaged ({damage}). Start the kiosk: it"
            " sets the file aside and restores the latest backup."
        ) from None
    except OSError as error:
        denied = isinstance(error, PermissionError)
        cure = "Run this as the user who runs the kiosk." if denied else "Check --state-dir."
        raise UserError(
            f"The state folder {state_dir} cannot be read: {error.strerror}. {cure}"
        ) from None
    schema.migrate(db)
    return db
