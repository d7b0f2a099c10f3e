"""`cantina deploy`: makes a Debian, Ubuntu or Raspberry Pi OS machine boot into the kiosk."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from string import Template

import click
from click.core import ParameterSource

from kiosk.cabinet.config.advice import doubts_about
from kiosk.cabinet.config.settings import load_config
from kiosk.cli.common import config_option, state_dir_option
from kiosk.cli.deploy import target
from kiosk.cli.deploy.installed import Account, account_of
from kiosk.errors import UserError
from kiosk.resources import resource

#: Where each file in `config/deploy` goes.
_PLACES = {
    "cantina.service": "etc/systemd/system",
    "cantina-display.service": "etc/systemd/system",
    "cantina-xorg.conf": "etc/X11",
    "70-cantina.rules": "etc/udev/rules.d",
    "90-cantina.conf": "etc/sysctl.d",
    "50-cantina.rules": "etc/polkit-1/rules.d",
    "cantina": "usr/local/bin",
}
_COMMAND = "cantina"
_SIGNATURE = b"Written by `cantina deploy`"
#: A program from each package that the kiosk starts without, and what is then lost.
_WANTED = (
    ("usr/sbin/alsactl", "alsa-utils", "The sound card may stay muted."),
    ("usr/bin/pkaction", "polkitd", "The service menu cannot shut down or restart."),
    ("usr/bin/udisksctl", "udisks2", "The service menu cannot use a USB stick."),
    ("usr/bin/xset", "x11-xserver-utils", "The display cannot sleep at closing time."),
)
_XORG = Path("/usr/bin/Xorg")
_THIS_MACHINE = Path("/")


@click.command()
@click.option("--user", metavar="NAME", help="Who runs the kiosk. By default, you.")
@click.option("--dry-run", is_flag=True, help="Show what would be done, and change nothing.")
@click.option("--remove", is_flag=True, help="Undo it. The store is kept.")
@click.option(
    "--root",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default=_THIS_MACHINE,
    metavar="DIR",
    help="Install under this folder instead of /.",
)
@config_option
@state_dir_option
def command(
    user: str | None,
    dry_run: bool,
    remove: bool,
    root: Path,
    config_file: Path | None,
    state_dir: Path,
) -> None:
    """Make this machine boot into the kiosk. Run it with sudo, then reboot."""
    if sys.platform != "linux":
        raise UserError("Booting into the kiosk needs Linux with systemd.")
    if remove:
        _remove(root, dry_run)
        return
    _warn_about(config_file, root)
    account = account_of(user)
    if click.get_current_context().get_parameter_source("state_dir") is ParameterSource.DEFAULT:
        state_dir = account.home / ".local/state/cantina"  # under sudo, the default is root's
    if root == _THIS_MACHINE and not dry_run:
        _check_machine(account, config_file)
    write_files(account, config_file, state_dir, root, dry_run)
    _systemctl("enable", root, dry_run)
    if not dry_run:
        with _changing(root / target.DEFAULT):
            target.leave_desktop(root)
    click.echo(f"{'Would make' if dry_run else 'Made'} multi-user.target the default: no desktop")
    click.echo("Nothing was changed." if dry_run else "Reboot to start the kiosk.")


def paths_under(root: Path) -> list[Path]:
    return [root / to / name for name, to in _PLACES.items()]


def write_files(
    account: Account, config_file: Path | None, state_dir: Path, root: Path, dry_run: bool = False
) -> None:
    texts = _render(account, config_file, state_dir)
    for path in paths_under(root):
        if _is_anothers(path):
            click.echo(f"Warning: {path} is another program, and is left alone.", err=True)
        else:
            _write(path, texts[path.name], dry_run)


def _warn_about(config_file: Path | None, root: Path) -> None:
    config = load_config(config_file)
    doubts = list(doubts_about(config))
    if not config.cabinet.locked:
        doubts.append("Guests can quit, and open the service menu. Set cabinet.locked: true.")
    for program, package, loss in _WANTED:
        if not (root / program).exists():
            doubts.append(f"{loss} Run: sudo apt install {package}")
    for doubt in doubts:
        click.echo(f"Warning: {doubt}", err=True)


def _render(account: Account, config_file: Path | None, state_dir: Path) -> dict[str, str]:
    if any(char in sys.executable for char in "\"'\\$"):
        raise UserError(f"systemd cannot run {sys.executable}. Install under a plainer path.")
    words = [sys.executable, "-m", "kiosk", "run", "--state-dir", str(state_dir.absolute())]
    if config_file:
        words += ["--config", str(config_file.absolute())]
    values = {
        "user": account.name,
        "quoted_user": json.dumps(account.name),
        "python": shlex.quote(sys.executable),
        "uid": account.uid,
        "groups": " ".join(account.groups),
        "xorg": _XORG,
        "command": " ".join(map(_unit_word, words)),
    }
    templates = {name: resource(f"config/deploy/{name}").read_text("utf-8") for name in _PLACES}
    return {name: Template(text).substitute(values) for name, text in templates.items()}


def _unit_word(word: str) -> str:
    """One argument, written so that systemd expands nothing in it."""
    if not word.isprintable():
        raise UserError(f"{word!r} cannot go in a systemd unit. Choose a plainer path.")
    escaped = word.translate(str.maketrans({"\\": "\\\\", '"': '\\"', "%": "%%", "$": "$$"}))
    return escaped if shlex.quote(word) == word else f'"{escaped}"'


def _check_machine(account: Account, config_file: Path | None) -> None:
    """Refuse now what would otherwise show only as a black screen after the reboot."""
    if os.geteuid() != 0:
        raise UserError("Installing needs root. Run it again with sudo, or try --dry-run.")
    if not _XORG.exists():
        raise UserError("There is no X server. Run: sudo apt install xserver-xorg")
    if not _works_for(account, [sys.executable, "-c", "import kiosk"]):
        raise UserError(f"{account.name} cannot run {sys.executable}. Install it as that user.")
    if config_file and not _works_for(account, ["test", "-r", str(config_file.absolute())]):
        raise UserError(f"{account.name} cannot read {config_file}. Move it, or use chmod.")


def _works_for(account: Account, words: list[str]) -> bool:
    try:
        return account.run(*words).returncode == 0
    except OSError:
        return False


def _is_anothers(path: Path) -> bool:
    """pip, or the owner, may have put a `cantina` on the path already."""
    if path.name != _COMMAND or not os.path.lexists(path):
        return False
    return path.is_symlink() or not path.is_file() or _SIGNATURE not in path.read_bytes()


@contextmanager
def _changing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"{path} cannot be written: {error.strerror}.") from None


def _write(path: Path, text: str, dry_run: bool) -> None:
    if dry_run:
        click.echo(f"Would write {path}:\n\n{text}")
        return
    with _changing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        path.chmod(0o755 if path.name == _COMMAND else 0o644)  # whatever the umask
    click.echo(f"Wrote {path}")


def _remove(root: Path, dry_run: bool) -> None:
    paths = paths_under(root)
    # Unlike Path.is_file, this does not raise for polkit's folder, which only root may search.
    installed = [path for path in paths if os.path.isfile(path) and not _is_anothers(path)]  # noqa: PTH113
    if not installed:
        click.echo("The kiosk is not deployed here.")
        return
    _systemctl("disable", root, dry_run)
    for path in installed:
        if not dry_run:
            with _changing(path):
                path.unlink()
        click.echo(f"{'Would remove' if dry_run else 'Removed'} {path}")
    if target.is_changed(root):
        if not dry_run:
            with _changing(root / target.DEFAULT):
                target.restore(root)
        click.echo(f"{'Would restore' if dry_run else 'Restored'} the default target")
    click.echo("Nothing was changed." if dry_run else "Reboot to leave the kiosk.")


def _systemctl(verb: str, root: Path, dry_run: bool) -> None:
    words = ["systemctl", f"--root={root}", verb, "cantina.service"]
    if dry_run:
        click.echo(f"Would run: {shlex.join(words)}")
    elif shutil.which("systemctl") is None:
        raise UserError("There is no systemctl. Booting into the kiosk needs systemd.")
    elif (done := subprocess.run(words, capture_output=True, text=True)).returncode:
        raise UserError(f"{shlex.join(words)} failed: {done.stderr.strip()} Did you use sudo?")
