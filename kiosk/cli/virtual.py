"""`cantina virtual`: a pretend device, so that a cabinet can be tried with no hardware."""

import json
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kiosk.cli.common import state_dir_option
from kiosk.errors import UserError

if TYPE_CHECKING:
    from kiosk.hw.virtual.terminal import Terminal

_LAST_COIN = 1.0  # leaving pulls the cable, so a coin piped in last needs time to arrive


@click.command()
@click.argument("protocol", type=click.Choice(["panel", "door", "cctalk", "dg600f", "lines"]))
@click.option(
    "--link",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="Where its port appears. By default, virtual-PROTOCOL in the state directory.",
)
@state_dir_option
def command(protocol: str, link: Path | None, state_dir: Path) -> None:
    """Pretend to be a board or a coin acceptor, worked from the keyboard or a pipe."""
    if sys.platform == "win32":
        raise UserError("A virtual device needs a pseudo-terminal, which Windows does not have.")
    terminal = _plug_in(protocol, (link or state_dir / f"virtual-{protocol}").absolute())
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the link is removed
    with terminal.device, suppress(KeyboardInterrupt):
        _introduce(protocol, terminal)
        _work(terminal)


def _plug_in(protocol: str, link: Path) -> "Terminal":
    from kiosk.hw.virtual.terminal import TERMINALS

    if link.exists():
        raise UserError(f"{link} is taken. Stop the device that has it, or choose another --link.")
    try:
        link.parent.mkdir(parents=True, exist_ok=True)
        return TERMINALS[protocol](link)
    except OSError as error:
        raise UserError(f"Cannot make {link}: {error.strerror}. Choose another --link.") from error


def _introduce(protocol: str, terminal: "Terminal") -> None:
    port = terminal.device.port
    quoted = json.dumps(port, ensure_ascii=False)
    click.echo(f"Virtual {protocol} on {port}\n\nPut this in the configuration:\n")
    click.echo("cabinet: {trial: true}  # keeps pretend money out of the real books\ndevices:")
    click.echo(f"  - {{protocol: {protocol}, port: {quoted}{terminal.settings}}}\n\nKeys:")
    for key, action in terminal.all_actions().items():
        click.echo(f"  {key:<6} {action.label}")
    click.echo(f"  {'q':<6} quit\n")


def _work(terminal: "Terminal") -> None:
    from kiosk.hw.virtual.terminal import read_keys

    actions, shown, done_at = terminal.all_actions(), "", 0.0
    for key in read_keys(sys.stdin.fileno()):
        if key == "q":
            break
        if action := actions.get(key):
            click.echo(f"{action.label}: refused" if action.do() is False else action.label)
            done_at = time.monotonic() + _LAST_COIN
        if (state := terminal.state()) != shown:
            click.echo(f"[{state}]")
            shown = state
    time.sleep(max(0, done_at - time.monotonic()))
