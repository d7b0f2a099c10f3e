"""Who runs a deployed cabinet, and how, as its unit says."""

import os
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from kiosk.errors import UserError

UNIT = "etc/systemd/system/cantina.service"  # under the root

_GROUPS = ("dialout", "input", "audio", "video", "render")


@dataclass(frozen=True, slots=True)
class Account:
    name: str
    uid: int
    gid: int
    home: Path
    groups: tuple[str, ...]  # those that reach the cabinet's devices, if this machine has them

    def run(self, *words: str | Path) -> "subprocess.CompletedProcess[str]":
        """Run a program as this user. Only root can become another."""
        as_root = os.geteuid() == 0
        return subprocess.run(
            words,
            user=self.uid if as_root else None,
            group=self.gid if as_root else None,
            extra_groups=os.getgrouplist(self.name, self.gid) if as_root else None,
            cwd="/",
            capture_output=True,
            text=True,
        )


def account_of(user: str | None) -> Account:
    import grp  # neither module exists on Windows
    import pwd

    name = user or os.environ.get("SUDO_USER") or pwd.getpwuid(os.getuid()).pw_name
    try:
        entry = pwd.getpwnam(name)
    except KeyError:
        raise UserError(f"There is no user {name!r}. Make one with adduser.") from None
    if entry.pw_uid == 0:
        raise UserError("The kiosk should not run as root. Name an ordinary user with --user.")
    known = {group.gr_name for group in grp.getgrall()}
    groups = tuple(group for group in _GROUPS if group in known)
    return Account(name, entry.pw_uid, entry.pw_gid, Path(entry.pw_dir), groups)


@dataclass(frozen=True, slots=True)
class Deployment:
    account: Account
    python: Path
    state_dir: Path
    config_file: Path | None

    def run(self, python: Path, *words: str) -> "subprocess.CompletedProcess[str]":
        """One of a version's commands, as the kiosk's user and on its files."""
        config = ("--config", self.config_file) if self.config_file else ()
        return self.account.run(
            python, "-P", "-m", "kiosk", *words, "--state-dir", self.state_dir, *config
        )


def read_deployment(root: Path) -> Deployment:
    unit = root / UNIT
    text = unit.read_text("utf-8") if sys.platform == "linux" and unit.exists() else ""
    settings = dict(re.findall("^(User|ExecStart)=(.+)$", text, re.MULTILINE))
    words = [
        re.sub(r"([%$])\1", r"\1", word) for word in shlex.split(settings.get("ExecStart", ""))
    ]
    if "--state-dir" not in words:
        raise UserError("No cabinet is deployed here. In a clone, `git pull` updates the kiosk.")
    paths = {flag: Path(value) for flag, value in pairwise(words) if flag.startswith("--")}
    return Deployment(
        account_of(settings["User"]), Path(words[0]), paths["--state-dir"], paths.get("--config")
    )
