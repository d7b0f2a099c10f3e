"""Checks that the pictures, fonts and tables that came with the program can still be read."""

import json
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image, ImageFont

import kiosk.games
from kiosk.cli.doctor.findings import Finding
from kiosk.hw.events import Fault
from kiosk.narration.banter import lines
from kiosk.resources import REINSTALL, resource


def _check_picture(path: Path) -> None:
    with Image.open(path) as image:
        image.verify()


def _check_archive(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        if archive.testzip():
            raise ValueError("a checksum is wrong")


_CHECKS: dict[str, Callable[[Path], object]] = {
    ".png": _check_picture,
    ".npz": _check_archive,
    ".ttf": ImageFont.truetype,
    ".json": lambda path: json.loads(path.read_bytes()),
}


def check_assets() -> Iterator[Finding]:
    folders = (resource("assets"), Path(kiosk.games.__file__).parent)
    paths = {path for folder in folders for path in folder.rglob("*") if path.suffix in _CHECKS}
    # A picture that is gone from one size is known by its twin in the other.
    pictures = {path.name for path in resource("assets/sprites").glob("*/*.png")}
    paths |= {resource(f"assets/sprites/{size}x/{name}") for size in (1, 2) for name in pictures}
    mistakes: list[Fault] = []
    list(lines.read_ahead(mistakes.append))
    damaged = bool(mistakes)
    yield from (Finding("files", "fault", each.advice) for each in mistakes)
    for path in sorted(paths):
        try:
            _CHECKS[path.suffix](path)
        except Exception as error:  # each reader has errors of its own
            damaged = True
            yield Finding("files", "fault", f"{path} cannot be read: {error}. {REINSTALL}")
    if not damaged:
        yield Finding("files", "ok", f"The program's {len(paths)} pictures and tables are whole.")
