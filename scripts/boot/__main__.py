"""Boots the committed code in qemu, installed as docs/booting.md says."""

import os
import shutil
import subprocess
from pathlib import Path

import click

from boot.image import Builder, Image
from boot.machine import BootFailure, Machine
from boot.walkthrough import Walkthrough

_KINDS = ("bare", "desktop", "read-only")
_NEEDS = {"debootstrap": "debootstrap", "qemu-system-x86_64": "qemu-system-x86"}


@click.command()
@click.argument("kinds", nargs=-1, type=click.Choice(_KINDS))
@click.option(
    "--folder",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default="/var/cache/cantina-boot-test",
    show_default=True,
    help="Where images, screenshots and logs are kept. It needs 8 GB.",
)
def main(kinds: tuple[str, ...], folder: Path) -> None:
    """Install the kiosk in a Debian image by the manual, boot it and try it. By default, all kinds.

    `desktop` has a display manager and a boot splash. `read-only` has the books on a second disk.
    """
    if os.geteuid() != 0:
        raise click.UsageError("Building the image needs root. Run it again with sudo.")
    if missing := [package for name, package in _NEEDS.items() if not shutil.which(name)]:
        raise click.UsageError(f"Run: sudo apt install {' '.join(missing)}")
    (folder / "cache").mkdir(parents=True, exist_ok=True)
    for kind in kinds or _KINDS:
        here = folder / kind
        shutil.rmtree(here, ignore_errors=True)
        here.mkdir()
        click.echo(f"{kind}: following the manual, in {here}")
        try:
            builder = Builder(folder / "cache", here / "install.log")
            image = builder.build(here, desktop=kind == "desktop", read_only=kind == "read-only")
            _try(image, here, kind)
        except subprocess.CalledProcessError:
            raise click.ClickException(f"A step failed. See {here / 'install.log'}.") from None
        except BootFailure as failure:
            raise click.ClickException(f"{failure} See {here / 'console.log'}.") from None
        click.echo(f"{kind}: passed")


def _try(image: Image, folder: Path, kind: str) -> None:
    with Machine(image, folder) as machine:
        walk = Walkthrough(machine)
        walk.see_attract()
        if kind == "desktop":
            walk.see_no_desktop()
        if kind == "read-only":
            walk.check("findmnt -t overlay /", "the root is an overlay")
        walk.pay_and_play()
        walk.hear_it()
    with Machine(image, folder) as machine:
        walk = Walkthrough(machine)
        walk.find_game_resumed()
        walk.look_after_it()
        walk.switch_off(restart=kind == "desktop")


main(prog_name="scripts/boot-test")
