"""`cantina update`: installs a new version beside the running one, and goes back if it fails."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import click

from kiosk.cabinet.reporting.journal import OPEN_FOR_PLAY
from kiosk.cabinet.store import files, generations, schema
from kiosk.cli import deploy
from kiosk.cli.common import books_folder
from kiosk.cli.deploy.installed import Deployment, read_deployment
from kiosk.errors import UserError

_VERSIONS = "opt/cantina"
_START_SECONDS, _STEADY_SECONDS = 120, 10
_LINES_SHOWN = 8


@click.command()
@click.argument("source", metavar="GIT_URL_OR_WHEEL")
@click.option(
    "--root",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default="/",
    metavar="DIR",
    help="Update the installation under this folder instead of /.",
)
@click.option("--take-over", is_flag=True, hidden=True)
def command(source: str, root: Path, take_over: bool) -> None:
    """Update a deployed cabinet. Run it with sudo.

    It installs, checks, backs up and restarts. If the new version fails, the old one is put back.
    """
    cabinet = read_deployment(root)
    if take_over:  # the new version writes its own units
        deploy.write_files(cabinet.account, cabinet.config_file, cabinet.state_dir, root)
        return
    if not os.access(root / "etc/systemd/system", os.W_OK):
        raise UserError("Updating needs root. Run it again with sudo.")
    signal.signal(signal.SIGHUP, signal.SIG_IGN)  # a dropped SSH link must not leave it half done
    os.umask(0o022)
    home = files.unused_name(root / _VERSIONS / "version", time.time())
    with ExitStack() as undo:
        undo.callback(shutil.rmtree, home, ignore_errors=True)
        python = _install(_requirement(source), cabinet, home)
        _check(python, cabinet)
        _switch(python, cabinet, root)
        undo.pop_all()
    for older in home.parent.glob("version-*"):
        if older != home and not cabinet.python.is_relative_to(older):
            shutil.rmtree(older)
    click.echo(f"Updated: {_run(python, '-P', '-m', 'kiosk', '--version').strip()}.")


def _requirement(source: str) -> str:
    path = Path(source).absolute()
    if source.endswith(".whl") and path.is_file():
        return str(path)
    if source.startswith("git@"):
        return "git+ssh://" + source.replace(":", "/", 1)
    if "://" in source:
        return source if source.endswith(".whl") else "git+" + source.removeprefix("git+")
    raise UserError(f"{source} is neither a wheel's file nor a git URL.")


def _install(requirement: str, cabinet: Deployment, home: Path) -> Path:
    click.echo("Installing the new version. The cabinet plays on meanwhile.")
    _run(cabinet.python, "-m", "venv", home)
    _run(python := home / "bin/python", "-m", "pip", "install", "--quiet", requirement)
    return python


def _check(python: Path, cabinet: Deployment) -> None:
    click.echo("Checking it against the configuration and the books.")
    done = cabinet.run(python, "doctor", "--json")
    try:
        checks = json.loads(done.stdout)["checks"]
    except ValueError:
        raise UserError(
            f"The new version does not run. Nothing was changed.\n{_tail(done)}"
        ) from None
    for check in checks:
        if check["status"] == "fault" and check["check"] in ("configuration", "files", "store"):
            raise UserError(f"Nothing was changed. The new version says: {check['message']}")


def _switch(python: Path, cabinet: Deployment, root: Path) -> None:
    books = books_folder(cabinet.state_dir, cabinet.config_file)
    click.echo("Stopping the kiosk, and backing up.")
    with ExitStack() as undo:
        undo.callback(_start)
        _run("systemctl", "stop", "cantina.service")
        if (books / files.STORE_NAME).exists():
            backup = books / f"before-update-{generations.stamp(time.time())}.zip"
            if (done := cabinet.run(python, "backup", str(backup))).returncode:
                raise UserError(f"No backup could be made. Nothing was changed.\n{_tail(done)}")
        undo.enter_context(_put_back_on_failure(books, root))
        _run(python, "-P", "-m", "kiosk", "update", "-", "--take-over", "--root", root)
        click.echo("Starting the new version.")
        if not _comes_up(books / "logs/cantina.log"):
            raise UserError(
                "The new version did not come up, so the old one is back."
                " `journalctl -u cantina` says why."
            )
        undo.pop_all()


@contextmanager
def _put_back_on_failure(books: Path, root: Path) -> Iterator[None]:
    units = {path: path.read_bytes() for path in deploy.paths_under(root) if path.is_file()}
    store, backups = books / files.STORE_NAME, files.backups(books)
    version = _version_of(store)
    try:
        yield
    except (Exception, KeyboardInterrupt):
        subprocess.run(["systemctl", "stop", "cantina.service"], check=False)
        for path, text in units.items():
            path.write_bytes(text)
        # An upgrade leaves a copy that the old version can open. Devices' counts tell the rest.
        if (earlier := store.with_name(f"{store.name}.v{version}")).exists() and _version_of(
            store
        ) != version:
            files.set_aside(store, time.time())
            earlier.rename(store)
            for newer in set(files.backups(books)) - set(backups):
                newer.path.unlink()
        raise


def _version_of(store: Path) -> int | None:
    with suppress(sqlite3.Error), closing(files.connect(store, patience=1)) as db:
        return schema.version_of(db)
    return None


def _start() -> None:
    _run("systemctl", "daemon-reload")
    _run("systemctl", "start", "--no-block", "cantina.service")


def _comes_up(log: Path) -> bool:
    """Whether it opens for play, once, and is still running a little later."""

    def openings() -> set[str]:
        parts = log.parent.glob(f"{log.name}*")  # it may roll over meanwhile
        lines = (line for part in parts for line in part.read_text("utf-8", "replace").splitlines())
        return {line for line in lines if line.endswith(OPEN_FOR_PLAY)}

    before, give_up = openings(), time.monotonic() + _START_SECONDS
    _start()
    while not openings() - before and time.monotonic() < give_up:
        time.sleep(0.5)
    time.sleep(_STEADY_SECONDS)
    active = subprocess.run(["systemctl", "is-active", "--quiet", "cantina.service"], check=False)
    return len(openings() - before) == 1 and not active.returncode


def _run(*words: str | Path) -> str:
    done = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        raise UserError(
            f"{' '.join(map(str, words))} failed, so the old version stays.\n{_tail(done)}"
        )
    return done.stdout


def _tail(done: "subprocess.CompletedProcess[str]") -> str:
    return "\n".join(done.stderr.splitlines()[-_LINES_SHOWN:])
