"""Whether a folder will still be there after a reboot, as far as Linux's mount table tells."""

import os
import re
from pathlib import Path, PurePosixPath

_IN_MEMORY = {"tmpfs", "ramfs", "devtmpfs", "rootfs"}
#: Where Docker and its kind keep a container's own files, out of its sight but on a real disk.
_CONTAINERS = {"docker", "containerd", "containers"}


def erased_at_reboot(folder: Path, table: Path = Path("/proc/self/mounts")) -> str | None:
    """The kind of file system that the folder is on, if a reboot empties it."""
    try:
        mounts = [line.split(" ") for line in os.fsdecode(table.read_bytes()).splitlines()]
    except OSError:
        return None
    device, kind, options = _mount_of(os.path.realpath(folder), mounts)
    if kind == "overlay":
        upper = re.search("upperdir=([^,]*)", options)
        return None if upper and _is_lasting(_unescape(upper[1]), mounts) else kind
    return "zram" if device.startswith("/dev/zram") else kind if kind in _IN_MEMORY else None


def _is_lasting(upper: str, mounts: list[list[str]]) -> bool:
    """Whether the layer that takes an overlay's writes is known to be on a disk."""
    if _CONTAINERS & set(PurePosixPath(upper).parts):
        return True
    return _mount_of(upper, mounts)[1] not in {*_IN_MEMORY, "overlay", ""}


def _mount_of(path: str, mounts: list[list[str]]) -> tuple[str, str, str]:
    """The device, kind and options of the innermost mount over a path; of equals, the latest."""
    over = [each for each in mounts if PurePosixPath(path).is_relative_to(_unescape(each[1]))]
    device, _, kind, options, *_ = max(reversed(over), key=lambda m: len(m[1]), default=[""] * 4)
    return device, kind, options


def _unescape(field: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), field)
