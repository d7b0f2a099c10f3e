"""`cantina restore`: puts a backup in place."""

from pathlib import Path

import click

from kiosk.cabinet.backup.file import read_backup
from kiosk.cabinet.backup.restore import prepare
from kiosk.cabinet.spelling import printable
from kiosk.cabinet.store.lock import sole_use
from kiosk.cli.common import books_folder, config_option, state_dir_option


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--yes", is_flag=True, help="Do not ask first.")
@config_option
@state_dir_option
def command(path: Path, yes: bool, config_file: Path | None, state_dir: Path) -> None:
    """Bring back the books, scores, settings and configuration. Stop the kiosk first.

    The configuration goes to --config, or else to where these books last had theirs.
    """
    with read_backup(path) as backup:  # first, so that a bad one leaves not even a folder
        state_dir = books_folder(state_dir, backup.config_file)
    with sole_use(state_dir), prepare(path, state_dir, config_file) as restoration:
        click.echo("\n".join(map(printable, restoration.changes)))
        if not yes:
            click.confirm("Restore it?", abort=True)
        click.echo(f"Restored. What it replaced is kept in {restoration.carry_out()}.")
