"""Shutting the machine down, and restarting it. systemd then stops the kiosk in good order."""

import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Literal

_CGROUP = Path("/proc/self/cgroup")

Verb = Literal["poweroff", "reboot"]


def is_deployed() -> bool:
    """Whether this is the system service that `cantina deploy` installs.

    The environment cannot tell, since some desktops leak systemd's variables to their programs.
    """
    with suppress(OSError):
        groups = _CGROUP.read_bytes().splitlines()
        return any(group.endswith(b":/system.slice/cantina.service") for group in groups)
    return False


def ask_systemd(verb: Verb) -> "subprocess.Popen[bytes] | None":
    """The request, under way. A kiosk tried at a desk must not switch off its owner's computer."""
    if not is_deployed():
        return None
    return subprocess.Popen(["systemctl", "--no-ask-password", verb], stdin=subprocess.DEVNULL)
