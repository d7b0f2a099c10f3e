"""One kiosk to a store. The system lets go of the lock however the kiosk ends."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kiosk.errors import UserError

if sys.platform == "win32":
    import msvcrt

    _NAME, _FLAGS = "kiosk.lock", os.O_RDWR | os.O_CREAT

    def _lock(handle: int) -> None:
        msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    # Locking the folder itself needs no write, so it works on a full or read-only disk.
    _NAME, _FLAGS = ".", os.O_RDONLY

    def _lock(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)


#: The handle of each lock that this process holds.
_held: dict[Path, int] = {}


@contextmanager
def sole_use(state_dir: Path) -> Iterator[None]:
    """Make the state folder if need be, and hold it against any other kiosk."""
    try:
        _held[state_dir] = _take(state_dir)
    except BlockingIOError:
        raise UserError(
            f"Another kiosk is already running on {state_dir}. Stop it, or give this one its"
            " own --state-dir."
        ) from None
    except OSError as error:
        raise UserError(
            f"The state folder {state_dir} cannot be used: {error.strerror}. Choose another with"
            " --state-dir."
        ) from None
    try:
        yield
    finally:
        os.close(_held.pop(state_dir))


def renew(state_dir: Path) -> None:
    """A lock goes with its folder. If that was removed or moved, make and hold another."""
    handle = _held[state_dir]
    with suppress(FileNotFoundError):
        if os.path.samestat(os.fstat(handle), (state_dir / _NAME).stat()):
            return
    _held[state_dir] = _take(state_dir)
    os.close(handle)


def is_in_use(state_dir: Path) -> bool:
    """Whether a kiosk is running on this state folder."""
    try:
        handle = os.open(state_dir / _NAME, _FLAGS)
    except OSError:
        return False
    try:
        return not _try_lock(handle)
    finally:
        os.close(handle)


def _take(state_dir: Path) -> int:
    state_dir.mkdir(parents=True, exist_ok=True)
    handle = os.open(state_dir / _NAME, _FLAGS)
    if not _try_lock(handle):
        os.close(handle)
        raise BlockingIOError(errno.EAGAIN, "another kiosk is running on its folder")
    return handle


def _try_lock(handle: int) -> bool:
    try:
        _lock(handle)
    except OSError:
        return False
    return True
