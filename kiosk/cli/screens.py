"""`cantina screens`: a picture of every screen."""

import json
from contextlib import closing
from pathlib import Path

import click

from kiosk.cabinet.office import Office
from kiosk.cli.common import config_option, state_dir_option
from kiosk.cli.sizes import size_option
from kiosk.errors import UserError
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.mounting import Mounting
from kiosk.ui.paint.quads import visible_labels
from kiosk.ui.shell.console import Console
from kiosk.ui.shell.display import Size, open_window
from kiosk.ui.shell.gallery import TOUR_WIRING, tour


@click.command("screens")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--text", is_flag=True, help="Beside each picture, list its text as JSON.")
@size_option
@config_option
@state_dir_option
def command(
    folder: Path, text: bool, size: Size | None, config_file: Path | None, state_dir: Path
) -> None:
    """Write a PNG of every screen and table phase into DIR. It needs no display.

    They are drawn with the options in the configuration. The store is not opened.
    """
    with (
        Office.scratch(config_file, TOUR_WIRING) as office,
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
                if text:
                    listed = _text_of(console.canvas, window.renderer.mounting)
                    (folder / f"{name}.json").write_text(json.dumps(listed, indent=1), "utf-8")
        except OSError as error:
            raise UserError(f"Pictures cannot be written to {folder}: {error.strerror}.") from None


def _text_of(canvas: Canvas, mounting: Mounting) -> list[dict[str, object]]:
    """Each visible line, in the picture's own pixels. A box is as high as a capital letter."""
    return [
        {
            "text": label.text,
            "box": [round(side) for side in mounting.box_in_window(label.box)],
            "size": round(label.size * mounting.density, 1),
        }
        for label, _ in visible_labels(canvas.pieces, mounting.canvas)
    ]
