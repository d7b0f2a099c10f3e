"""The flags that every command shares."""

import os
from pathlib import Path

import click
import platformdirs

_LONGEST_STATE_DIR = 490  # SQLite opens no path of over 512 bytes, its journal's included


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
