"""The flags that every command shares."""

from pathlib import Path

import click
import platformdirs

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
    metavar="DIR",
    help="Where the store, its backups and the logs are kept.",
)
