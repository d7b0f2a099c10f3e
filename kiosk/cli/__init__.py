"""Private: the `cantina` command. One module a command, each imported only when it is run."""

import errno
import io
import sqlite3
import sys
from contextlib import suppress
from importlib import import_module

import click

from kiosk.cabinet.spelling import printable
from kiosk.errors import UserError

__all__ = ["main"]

_COMMANDS = {
    "run": "Open the kiosk (the default).",
    "screens": "Write a PNG of every screen.",
    "simulate": "Play games without a screen.",
    "sound": "Play a cue, or write it as a WAV file.",
    "audit": "Show the books.",
    "backup": "Write everything that a cabinet keeps as one file.",
    "restore": "Put a backup in place.",
    "doctor": "Check the configuration, display, sound, ports and store.",
    "virtual": "Pretend to be a panel or a coin acceptor.",
    "bench": "Measure speed and memory.",
    "deploy": "Make this machine boot into the kiosk.",
    "update": "Update a deployed cabinet, and go back if that fails.",
}
_FREE_SPACE = "Free some space on the disk, or write somewhere else."
_CURES: dict[int | None, str] = {
    errno.ENOSPC: _FREE_SPACE,
    errno.EDQUOT: _FREE_SPACE,
    errno.EFBIG: _FREE_SPACE,
    errno.EROFS: "Write somewhere else.",
    errno.EACCES: "Check who owns it.",
    errno.ENAMETOOLONG: "Use a shorter path.",
}
_LONGEST_PATH_SHOWN = 200


class _Cantina(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["run", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_Cantina, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cantina-kiosk")
def _cantina() -> None:
    """4.5 Cantina: an arcade cabinet for Rianza and Hintaro."""


def main() -> None:
    """Run the command that the arguments name."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # its encoding may lack a currency's sign
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            _cantina(prog_name="cantina")
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except UserError as error:
        _fail(str(error))
    except OSError as error:
        _fail(_explain(error))
    except sqlite3.OperationalError as error:
        _fail(f"A store cannot be used: {error}. Check that the disk has room and can be written.")


def _explain(error: OSError) -> str:
    path = f"{printable(str(error.filename)[:_LONGEST_PATH_SHOWN])}: " if error.filename else ""
    return f"{path}{error.strerror or error}. {_CURES.get(error.errno, '')}".rstrip()


def _fail(message: str) -> None:
    with suppress(OSError):
        click.echo(f"Error: {message}", err=True)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                stream.close()  # or Python tries again on its way out, and complains
    sys.exit(2)
