"""The flags that every command shares."""

import os
from pathlib import Path

import click
import platformdirs

from kiosk.errors import UserError

_LONGEST_STATE_DIR = 484  # SQLite opens no path of over 512 bytes, its journal's included
_TRIAL = "trial"


def _short_enough(ctx: click.Context, param: click.Parameter, folder: Path) -> Path:
    if len(os.fsencode(os.path.realpath(folder))) > _LONGEST_STATE_DIR:
        raise click.BadParameter(
            f"the path is too long. Use one of {_LONGEST_STATE_DIR} bytes or fewer."
        )
    return folder


config_option = click.option(
    "--config",
    "config_file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A YAML file that overrides the default configuration.",
)

state_dir_option = click.option(
    "--state-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=lambda: platformdirs.user_state_path("cantina", appauthor=False),
    callback=_short_enough,
    metavar="DIR",
    help="Where the store, its backups and the logs are kept.",
)


def books_folder(state_dir: Path, config_file: Path | None) -> Path:
    """Where this file's books are. A trial has its own, so no pretend money reaches the real."""
    from kiosk.cabinet.config.layers import file_values

    return state_dir / _TRIAL if file_values(config_file).get("cabinet.trial") else state_dir


def books_to_read(state_dir: Path, config_file: Path | None) -> Path:
    """As `books_folder`. Given no file, a trial's books are read if there are no others."""
    from kiosk.cabinet.store.files import STORE_NAME

    if config_file or any(state_dir.glob(f"{STORE_NAME}*")):
        return books_folder(state_dir, config_file)
    if any(state_dir.glob(f"{_TRIAL}/{STORE_NAME}")):
        click.echo("Only a trial has run here, so these are its books, of pretend money.", err=True)
        return state_dir / _TRIAL
    return state_dir


def output_file(path: Path, state_dir: Path, config_file: Path | None) -> Path:
    """A file that a command may write, which is never one that the cabinet needs."""
    target, books = path.resolve(), state_dir.resolve()
    is_ours = target.is_relative_to(books) and target.suffix not in (".zip", ".xlsx")
    if is_ours or (config_file and target == config_file.resolve()):
        raise UserError(f"{path} is the cabinet's own. Write to another file.")
    if not target.parent.is_dir():
        raise UserError(f"There is no folder {target.parent}. Is its disk plugged in?")
    return target
