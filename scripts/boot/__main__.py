"""Boots the committed code in qemu, installed as docs/booting.md says."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import platformdirs

from boot.image import Image
from boot.machine import BootFailure, Machine
from boot.stages import stages
from boot.walkthrough import Walkthrough

_NEEDS = {
    "mmdebstrap": "mmdebstrap",
    "fakeroot": "fakeroot",
    "mke2fs": "e2fsprogs",
    "depmod": "kmod",
    "cpio": "cpio",
    "qemu-img": "qemu-utils",
    "qemu-system-x86_64": "qemu-system-x86",
}
_MINUTES_TO_A_BOOT = 20


@click.command()
@click.option(
    "--folder",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default=lambda: platformdirs.user_cache_path("cantina-boot-test"),
    help="Where the image, screenshots and logs are kept. It needs 6 GB.",
)
def main(folder: Path) -> None:
    """Install the kiosk in a Debian image by the manual, boot it and try it.

    Each stage that finishes is kept, so a second run carries on from there.
    """
    if os.geteuid() == 0:
        raise click.UsageError("It needs no privilege. Run it as an ordinary user, without sudo.")
    if missing := [package for name, package in _NEEDS.items() if not shutil.which(name)]:
        raise click.UsageError(f"Run: sudo apt install {' '.join(missing)}")
    if "," in str(folder):
        raise click.UsageError("qemu cannot use a folder with a comma in its path.")
    folder.mkdir(parents=True, exist_ok=True)
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # one core, for all that it starts
    image = Image(folder)
    for stage in image.carry_on(stages()):
        with _step(stage.name, folder):
            stage.make(image, stage.minutes)
            image.keep(stage)
    with _step("first night", folder), Machine.cabinet(image, _MINUTES_TO_A_BOOT) as machine:
        walk = Walkthrough(machine)
        walk.see_attract()
        walk.pay_and_play()
        walk.hear_it()
    with (
        _step("after the power cut", folder),
        Machine.cabinet(image, _MINUTES_TO_A_BOOT) as machine,
    ):
        walk = Walkthrough(machine)
        walk.find_game_resumed()
        walk.look_after_it()
        walk.back_up_to_a_stick()
        walk.switch_off()
    click.echo(f"Passed. The screenshots are in {folder}.")


@contextmanager
def _step(name: str, folder: Path) -> Iterator[None]:
    click.echo(f"{name}:")
    began = time.monotonic()
    try:
        yield
    except (BootFailure, subprocess.SubprocessError) as failure:
        raise click.ClickException(f"{failure} The logs are in {folder}.") from None
    click.echo(f"  done in {(time.monotonic() - began) / 60:.1f} minutes")


main(prog_name="scripts/boot-test")
