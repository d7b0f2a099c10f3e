"""Keeps the desktop from starting, by way of systemd's default target, and brings it back.

A display manager that merely loses the screen to the kiosk may take with it the job that ends the
boot splash. `systemctl set-default` would not say what to restore, nor work on a bare folder.
"""

from contextlib import suppress
from pathlib import Path

DEFAULT = "etc/systemd/system/default.target"
_NO_DESKTOP = "/lib/systemd/system/multi-user.target"
_EARLIER = "etc/cantina/earlier-default-target"  # empty if the system's own default held


def is_changed(root: Path) -> bool:
    return (root / _EARLIER).exists()


def leave_desktop(root: Path) -> None:
    link, earlier = root / DEFAULT, root / _EARLIER
    if not earlier.exists():  # a second deployment must not record the first one's target
        earlier.parent.mkdir(parents=True, exist_ok=True)
        earlier.write_text(str(link.readlink()) if link.is_symlink() else "", "utf-8")
    link.unlink(missing_ok=True)
    link.symlink_to(_NO_DESKTOP)


def restore(root: Path) -> None:
    link, earlier = root / DEFAULT, root / _EARLIER
    if link.is_symlink() and link.readlink() == Path(_NO_DESKTOP):  # or the owner has since chosen
        link.unlink()
        if target := earlier.read_text("utf-8"):
            link.symlink_to(target)
    earlier.unlink()
    with suppress(OSError):  # the owner may keep a configuration there
        earlier.parent.rmdir()
