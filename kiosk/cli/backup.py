"""`cantina backup`: everything that a cabinet keeps, as one file."""

from contextlib import closing
from pathlib import Path

import click

from kiosk.cabinet.backup.file import write_backup
from kiosk.cabinet.config.layers import file_values
from kiosk.cabinet.continuity import last_config_file, settings_for
from kiosk.cabinet.store.files import STORE_NAME
from kiosk.cabinet.store.snapshot import snapshot
from kiosk.cli.common import books_to_read, config_option, output_file, state_dir_option
from kiosk.errors import UserError


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path))
@config_option
@state_dir_option
def command(path: Path, config_file: Path | None, state_dir: Path) -> None:
    """Write the books, scores, settings and configuration as one file. The kiosk may be running.

    With no --config, it takes the file that these books were last run with.
    """
    state_dir = books_to_read(state_dir, config_file)
    with closing(snapshot(state_dir)) as db:
        config_file = config_file or last_config_file(db)
        settings_for(db, config_file, file_values(config_file))
    if not (state_dir / STORE_NAME).exists():
        raise UserError(f"No kiosk has run on {state_dir}, so there is nothing to back up.")
    write_backup(output_file(path, state_dir, config_file), state_dir, config_file)
    click.echo(f"Wrote {path}, with {config_file or 'no configuration file'}.")
