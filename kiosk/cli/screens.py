"""`cantina screens`: a picture of every screen."""

from contextlib import closing
from pathlib import Path

import click

from kiosk.cabinet.office import Office
from kiosk.cli.common import config_option, state_dir_option
from kiosk.cli.sizes import size_option
from kiosk.errors import UserError
from kiosk.ui.shell.console import Console
from kiosk.ui.shell.display import Size, open_window
from kiosk.ui.shell.gallery import tour


@click.command("screens")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@size_option
@config_option
@state_dir_option
def command(folder: Path, size: Size | None, config_file: Path | None, state_dir: Path) -> None:
    """Write a PNG of every screen and table phase into DIR. It needs no display.

    They are drawn with the options in the configuration. The store is not opened.
    """
    with (
        Office.scratch(config_file) as office,
        closing(open_window(size or (1920, 1080), headless=True)) as window,
    ):
        window.fit(office.settings.config.display)
        console = Console(office, window.picture, seed=1)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for name in tour(console):
                window.renderer.paint(console.phosphor)
                window.renderer.capture().save(folder / f"{name}.png", compress_level=1)
                click.echo(folder / f"{name}.png")
        except OSError as error:
            raise UserError(f"Pictures cannot be written to {folder}: {error.strerror}.") from None
