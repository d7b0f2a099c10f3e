"""Finds a USB stick, and mounts it through UDisks for just as long as it is needed."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kiosk.errors import UserError
from kiosk.i18n import msg

_PATIENCE = 120  # seconds; unmounting waits for a slow stick's last writes
_LIST = ("lsblk", "--json", "--tree", "--output", "PATH,TRAN,FSTYPE,MOUNTPOINT")
_USABLE = {"vfat", "exfat", "ntfs", "ext2", "ext3", "ext4"}
_REMOVABLE = ("/media/", "/run/media/", "/mnt/")


@dataclass
class Stick:
    top: Path
    unmounted: bool = False  # only then may it be pulled out


@contextmanager
def mounted_stick(second_set: str | None) -> Iterator[Stick]:
    """Nothing on it can be run. One that was mounted already is left so."""
    if (part := _find(second_set)) is None:
        raise UserError(msg("No USB stick was found. Plug one in, and try again."))
    if part["mountpoint"]:  # by a desktop, or for the second set of backups
        yield Stick(Path(part["mountpoint"]))
        return
    on_it = ("--no-user-interaction", "--block-device", part["path"])
    done = _run("udisksctl", "mount", *on_it, "--options", "noexec,nosuid,nodev")
    if done.returncode:
        raise UserError(
            msg("The stick cannot be opened. Try another, formatted as FAT32 or exFAT.")
        )
    try:
        if not (part := _find(second_set)) or not part["mountpoint"]:
            raise FileNotFoundError
        yield (stick := Stick(Path(part["mountpoint"])))
    finally:
        done = _run("udisksctl", "unmount", *on_it)
    stick.unmounted = not done.returncode


def _find(second_set: str | None) -> dict[str, Any] | None:
    """The first usable part of a USB disk that the system does not itself run from."""
    found = []
    for disk in json.loads(_run(*_LIST).stdout or "{}").get("blockdevices", ()):
        parts = [disk, *disk.get("children", ())]
        mounts = (part["mountpoint"] for part in parts if part["mountpoint"])
        if disk["tran"] == "usb" and all(mount.startswith(_REMOVABLE) for mount in mounts):
            found += [part for part in parts if part["fstype"] in _USABLE]
    return min(found, key=lambda part: _is_fixture(part["mountpoint"], second_set), default=None)


def _is_fixture(mount: str | None, second_set: str | None) -> bool:
    """A disk that is mounted for good, or holds the second set, is not the one just plugged in."""
    if not mount:
        return False
    return mount.startswith("/mnt/") or bool(second_set and Path(second_set).is_relative_to(mount))


def _run(*words: str) -> "subprocess.CompletedProcess[bytes]":
    try:
        return subprocess.run(
            words, stdin=subprocess.DEVNULL, capture_output=True, timeout=_PATIENCE
        )
    except FileNotFoundError:
        raise UserError(msg("USB sticks need Linux, with udisks2 installed.")) from None
    except subprocess.TimeoutExpired:
        raise UserError(msg("The stick does not answer. Try another.")) from None
