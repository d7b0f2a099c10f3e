"""How the process shares out memory and time, so that frames stay even and little is held."""

import ctypes
import gc
import os
import platform
import sys

_LIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE = 1 << 20
_SWEEP_AT, _NEVER_FURTHER = 300, 50_000  # new objects
_SWEEPS_TO_A_FULL_ONE = 200


def tune_for_play() -> None:
    """Call before starting threads, or loading numpy or pydantic."""
    if _LIBC:  # each thread would have a heap of its own, which is never trimmed
        _LIBC.mallopt(_M_ARENA_MAX, 1)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # its spare threads spin, on the rasteriser's cores
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # or it would search every installed package
    sys.setswitchinterval(0.0005)  # or each OpenGL call could wait 5 ms for a droid to let go
    gc.set_threshold(_NEVER_FURTHER)  # `sweep` does the work, between frames


def sweep(*, unwatched: bool) -> None:
    """Collect new garbage. A full collection drops frames, so it waits until no guest minds."""
    new, _, sweeps = gc.get_count()
    if unwatched and sweeps > _SWEEPS_TO_A_FULL_ONE:
        gc.collect()
    elif new > _SWEEP_AT:
        gc.collect(1)


def return_spare_memory() -> None:
    """glibc keeps the tens of megabytes that reading pictures and compiling shaders once used.

    Give back what is free now, and from now on each large block as soon as it is.
    """
    if _LIBC:
        _LIBC.mallopt(_M_MMAP_THRESHOLD, _LARGE)
        _LIBC.malloc_trim(0)
