"""Private: the `cantina` command. One module a command, each imported only when it is run."""

import sys
from importlib import import_module

import click

from kiosk.errors import UserError

__all__ = ["main"]

_COMMANDS = {
    "run": "Open the kiosk (the default).",
    "screens": "Write a PNG of every screen.",
    "simulate": "Play games without a screen.",
    "sound": "Play a cue, or write it as a WAV file.",
    "audit": "Show the books.",
    "doctor": "Check the configuration, display, sound, ports and store.",
    "virtual": "Pretend to be a panel or a coin acceptor.",
    "bench": "Measure speed and memory.",
    "deploy": "Make this machine boot into the kiosk.",
}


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
    try:
        _cantina(prog_name="cantina")
    except UserError as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(2)
