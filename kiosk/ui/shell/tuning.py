"""glibc keeps the tens of megabytes that reading pictures and compiling shaders once used."""

import ctypes
import platform

_LIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE = 1 << 20


def tune_for_play() -> None:
    """Call before starting threads. Each would have a heap of its own, which is never trimmed."""
    if _LIBC:
        _LIBC.mallopt(_M_ARENA_MAX, 1)


def return_spare_memory() -> None:
    """Give back what is free now, and from now on each large block as soon as it is."""
    if _LIBC:
        _LIBC.mallopt(_M_MMAP_THRESHOLD, _LARGE)
        _LIBC.malloc_trim(0)
