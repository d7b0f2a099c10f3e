"""One kiosk to a store. The system lets go of the lock however the kiosk ends."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kiosk.errors import UserError

if sys.platform == "win32":
    import msvcrt

    def _open(state_dir: Path) -> int:
        return os.open(state_dir / "kiosk.lock", os.O_RDWR | os.O_CREAT)

    def _lock(handle: int) -> None:
        msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _open(state_dir: Path) -> int:
        # Locking the folder itself needs no write, so it works on a full or read-only disk.
        return os.open(state_dir, os.O_RDONLY)

    def _lock(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def sole_use(state_dir: Path) -> Iterator[None]:
    """Make the state folder if need be, and hold it against any other kiosk."""
    try:
        state_dir.mkdir(parents=True, exist_ok=True)
        handle = _open(state_dir)
    except OSError as error:
        raise UserError(
            f"The state folder {state_dir} cannot be used: {error.strerror}. Choose another with"
            " --state-dir."
        ) from None
    try:
        if not _try_lock(handle):
            raise UserError(
                f"Another kiosk is already running on {state_dir}. Stop it, or give this one its"
                " own --state-dir."
            )
        yield
    finally:
        os.close(handle)


def is_in_use(state_dir: Path) -> bool:
    """Whether a kiosk is running on this state folder."""
    try:
        handle = _open(state_dir)
    except OSError:
        return False
    try:
        return not _try_lock(handle)
    finally:
        os.close(handle)


def _try_lock(handle: int) -> bool:
    try:
        _lock(handle)
    except OSError:
        return False
    return True
