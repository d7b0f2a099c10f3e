"""Finds the fonts, artwork and configuration that ship with the program."""

from pathlib import Path

from kiosk.i18n import msg

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries `assets/` and `config/` inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

REINSTALL = msg("Install the kiosk again, and check the disk.")


def resource(relative: str) -> Path:
    """The path of a shipped file, such as `config/default.yaml`."""
    return _ROOT / relative
