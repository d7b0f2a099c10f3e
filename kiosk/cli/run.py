"""`cantina run`: the kiosk."""

import gc
import logging
import math
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kiosk.cabinet.power import is_deployed
from kiosk.cabinet.reporting.crashes import CrashReport, last_run_crashed
from kiosk.cabinet.reporting.journal import OPEN_FOR_PLAY
from kiosk.cabinet.reporting.logs import logging_to
from kiosk.cabinet.reporting.trace import Trace
from kiosk.cli.common import books_folder, config_option, state_dir_option
from kiosk.cli.sizes import size_option
from kiosk.errors import UserError
from kiosk.hw.events import Fault
from kiosk.i18n import msg
from kiosk.synth.speaker import Speaker
from kiosk.ui.shell.display import Owner, Size, open_window
from kiosk.ui.shell.tuning import tune_for_play

if TYPE_CHECKING:  # these are slow to load, and wait until the collector is off
    from kiosk.cabinet.config.schema import Config
    from kiosk.cabinet.party.line import PhoneLine
    from kiosk.cabinet.reporting.faults import Faults
    from kiosk.ui.shell.input_router import Arrival

_WINDOW, _OFF_SCREEN = (1280, 720), (1920, 1080)
_FAULT_SECONDS = 30  # then systemd starts the kiosk again, and it reads the file afresh
_SIGNAL_SECONDS = 1  # by which the order to stop may lag behind the X server's
_LOST = "The display has gone, so the kiosk stopped. Any game in progress is kept."


def _finite(ctx: click.Context, param: click.Parameter, number: float | None) -> float | None:
    if number is not None and math.isnan(number):
        raise click.BadParameter("it must be a number.")
    return number


@click.command("run")
@config_option
@state_dir_option
@click.option("--windowed", is_flag=True, help="Open a window instead of filling the screen.")
@size_option
@click.option("--headless", is_flag=True, help="Draw off screen. Serial devices stay live.")
@click.option(
    "--for",
    "seconds",
    type=click.FloatRange(min=0),
    callback=_finite,
    metavar="SECONDS",
    help="Exit after this long.",
)
@click.option(
    "--pace",
    type=click.FloatRange(0.1, 1000),
    default=1,
    callback=_finite,
    metavar="N",
    help="Run animations, droids and the attract loop N times faster.",
)
@click.option(
    "--seed", type=int, metavar="N", help="Fix the dice, the deals and the droids' choices."
)
@click.option(
    "--trace",
    "trace_file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write events as JSON lines.",
)
def command(
    config_file: Path | None,
    state_dir: Path,
    windowed: bool,
    size: Size | None,
    headless: bool,
    seconds: float | None,
    pace: float,
    seed: int | None,
    trace_file: Path | None,
) -> None:
    """Open the kiosk, full screen unless --windowed, --size or --headless is given."""
    size = size or (_OFF_SCREEN if headless else _WINDOW if windowed else None)
    _stop_on_signals(stopped := threading.Event())
    tune_for_play()
    gc.disable()  # loading makes no garbage worth looking for; the loop turns this back on
    from kiosk.cabinet.backup.restore import WAITING, restore_what_waits
    from kiosk.cabinet.office import Office, Wiring

    with ExitStack() as shown, ExitStack() as opened:
        try:
            state_dir = books_folder(state_dir, config_file)
            opened.enter_context(logging_to(state_dir))
            restore_what_waits(state_dir, config_file)
            wiring = Wiring(
                seed,
                last_run_crashed(state_dir),
                has_sound=lambda: speaker.fault is None,  # not asked until it is made, below
                phone_line=_phone_line,
            )
            office = opened.enter_context(Office.open(state_dir, config_file, wiring))
        except UserError as error:
            if "NOTIFY_SOCKET" in os.environ:  # a deployed cabinet has no terminal to print on
                _show_fault(str(error), size, headless, _after(seconds or _FAULT_SECONDS, stopped))
            raise
        crash_report = opened.enter_context(CrashReport(state_dir))
        office.events.subscribe(opened.enter_context(closing(Trace(trace_file))).note)
        advice = msg("Playing on in silence; `cantina doctor` says more.")
        speaker: Speaker = Speaker(
            lambda cause: office.faults.report(Fault("sound", cause, advice)),
            office.settings.config.sound.device,
        )
        office.settings.subscribe(lambda config: speaker.use(config.sound.device))
        if mqtt := office.settings.config.mqtt:
            from kiosk.net.mqtt import Reporter

            opened.enter_context(Reporter(office, mqtt))
        if folder := office.settings.config.backups.folder:
            from kiosk.cabinet.backup.second_set import SecondSet

            opened.enter_context(SecondSet(Path(folder), state_dir, config_file, office.faults))
        inbox: deque[Arrival] = deque()
        on_lost = partial(_stop_without_display, opened, stopped, crash_report)
        owner = Owner(inbox.append, lambda: office.settings.config, on_lost)
        window = shown.enter_context(closing(open_window(size, headless=headless, owner=owner)))

        from kiosk.ui.shell.console import Console
        from kiosk.ui.shell.loop import Loop

        console = Console(office, window.picture, speaker, inbox=inbox, seed=seed, pace=pace)
        loop = opened.enter_context(Loop(window, console))
        _stop_on_signals(stopped)  # again: on macOS, pyglet's event loop puts in its own
        opened.enter_context(closing(office.party.line)).start()
        loop.frame()  # the picture comes first: starting the audio process would hold it up
        opened.enter_context(closing(speaker)).start()
        logging.getLogger(__name__).info(OPEN_FOR_PLAY)
        loop.run(_after(math.inf if seconds is None else seconds, stopped))
    if (state_dir / WAITING).exists() and not (stopped.is_set() or is_deployed()):
        os.execv(sys.executable, sys.orig_argv)  # as systemd would start it again


def _phone_line(config: "Config", faults: "Faults", wake: Callable[[], None]) -> "PhoneLine":
    from kiosk.cabinet.party.line import NoPhones

    if not config.phones.enabled:
        return NoPhones()
    from kiosk.net.phones.link import PhoneLink

    return PhoneLink(config.phones.address, config.phones.port, faults, wake)


def _stop_on_signals(stopped: threading.Event) -> None:
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT"):  # Windows has only two
            signal.signal(number, lambda *_: stopped.set())


def _stop_without_display(opened: ExitStack, stopped: threading.Event, report: CrashReport) -> int:
    """Stop in good order, and give the exit status. At shutdown, X stops alongside the kiosk."""
    opened.close()
    if stopped.wait(_SIGNAL_SECONDS):
        return 0
    report.write(_LOST)
    click.echo(_LOST, err=True)
    return 1


def _after(seconds: float, stopped: threading.Event) -> Callable[[], bool]:
    deadline = time.monotonic() + seconds
    return lambda: stopped.is_set() or time.monotonic() >= deadline


def _show_fault(message: str, size: Size | None, headless: bool, until: Callable[[], bool]) -> None:
    click.echo(message, err=True)
    with closing(open_window(size, headless=headless)) as window:
        from kiosk.ui.shell.loop import show_fault

        show_fault(window, message, until)
