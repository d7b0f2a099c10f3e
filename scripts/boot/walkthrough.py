"""What a guest and an owner do at the booted cabinet, and what each should find."""

import json
import re
from pathlib import Path
from typing import Any

import click
import numpy as np
from numpy.typing import NDArray
from PIL import Image as Picture

from boot.machine import STICK, BootFailure, Machine
from boot.manual import PROJECT, steps
from boot.stages import COIN
from kiosk.ui.service.menu import PAGES
from kiosk.ui.service.power import PowerPage
from kiosk.ui.service.usb import UsbPage

_ALIKE, _SAME = 0.8, 0.98  # correlations
_AUDIBLE = 30  # of 32,767; a muted mixer gives 0


def expect(holds: object, what: str, otherwise: str = "") -> None:
    if not holds:
        raise BootFailure(f"Not so: {what}. {otherwise}")
    click.echo(f"  ok  {what}")


class Walkthrough:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def see_attract(self) -> None:
        self._await("screen", name="attract")
        wanted = PROJECT / "docs/images/attract.png"
        self._machine.wait_for(
            "a screenshot of attract",
            lambda: _are_alike(self._machine.screenshot("attract"), wanted, _ALIKE),
        )
        click.echo("  ok  a screenshot shows attract")

    def pay_and_play(self) -> None:
        self._await("device", online=True)
        self._machine.drop_coin()
        self._await("coin", value=COIN)
        self._press("1", "start")
        self._await("screen", name="setup")
        self._press("1", "start")
        self._await("game_start", demo=False, resumed=False)
        self._await("decision")
        self._photograph("table")
        click.echo("  ok  a coin on the serial port and two keys start a game")

    def hear_it(self) -> None:
        """Every press has a cue. The file's header is written only when qemu ends."""

        def is_heard() -> bool:
            self._press("esc", "menu")
            samples = self._machine.sound.read_bytes()[44:]
            return bool(np.frombuffer(samples, "<i2", len(samples) // 2).max(initial=0) > _AUDIBLE)

        self._machine.wait_for("sound from the card", is_heard)
        click.echo("  ok  the sound card plays")

    def look_after_it(self) -> None:
        for line in steps("Look after it"):
            said = self._machine.do(line)
            expect("-- No entries --" not in said, f"`{line}` works", said)
        self._machine.wait_for("the game to resume", lambda: self._traced("game_start")[1:])

    def find_game_resumed(self) -> None:
        self._await("game_start", resumed=True)
        self._await("decision")
        resumed = self._photograph("resumed")
        expect(_are_alike(resumed, resumed.with_stem("table"), _SAME), "the same table is back")
        said = self._machine.do("cantina audit --json")
        books = json.loads(said)
        figures = [books[key] for key in ("money_in", "games_started", "plays_available")]
        expect(figures == [COIN, 1, 0], "the coin and its game are booked once", said)

    def back_up_to_a_stick(self) -> None:
        self._machine.do(f"mkfs.vfat -I {STICK} && udevadm settle", as_root=True)
        self._open(UsbPage)
        self._press("ret", "a")
        # The page takes no press until it has let go of the stick.
        while self._traced("screen")[-1]["name"] == UsbPage.name:
            self._photograph("stick")
            self._press("x", "b")
        self._press("x", "b")
        look = f"! findmnt {STICK} && mount {STICK} /mnt && ls /mnt && umount /mnt"
        files = self._machine.do(look, as_root=True)
        expect(".zip" in files, "the service menu backs up to a USB stick, and unmounts it", files)

    def switch_off(self) -> None:
        self._open(PowerPage)
        self._press("ret", "a")
        self._await("screen", name="confirm")
        self._press("down", "down")
        self._photograph("power")
        self._machine.press("ret")
        expect(
            self._machine.ending() == "guest-shutdown", "the service menu switches the machine off"
        )
        said = re.sub(r"\x1b\[[\d;]*m", "", self._machine.console.read_text("utf-8", "replace"))
        is_clean = "Stopped cantina.service" in said and "All filesystems" in said
        expect(
            is_clean and "FAILED" not in said, "the kiosk and the disk stop cleanly", said[-1500:]
        )

    def _open(self, page: type[PowerPage | UsbPage]) -> None:
        self._press("f2", "service")
        for _ in range([each for *_, each in PAGES].index(page)):
            self._press("down", "down")
        self._press("ret", "a")
        self._await("screen", name=page.name)

    def _photograph(self, name: str) -> Path:
        self._machine.do("sleep 1.5", as_root=True)  # by the guest's clock, for motion to end
        return self._machine.screenshot(name)

    def _press(self, key: str, button: str) -> None:
        before = len(self._traced("button", name=button))
        self._machine.press(key)
        self._machine.wait_for(
            f"the {key} key", lambda: len(self._traced("button", name=button)) > before
        )

    def _await(self, event: str, **fields: object) -> None:
        self._machine.wait_for(f"{event} {fields}", lambda: self._traced(event, **fields))

    def _traced(self, event: str, **fields: object) -> list[dict[str, Any]]:
        *whole, _ = self._machine.trace.read_text("utf-8").split("\n")
        lines = map(json.loads, whole)
        return [line for line in lines if (fields | {"event": event}).items() <= line.items()]


def _are_alike(one: Path, other: Path, least: float) -> bool:
    seen, wanted = _thumbnail(one), _thumbnail(other)
    return bool(seen.std() and np.corrcoef(seen, wanted)[0, 1] > least)


def _thumbnail(path: Path) -> NDArray[np.float64]:
    with Picture.open(path) as picture:
        return np.asarray(picture.convert("L").resize((48, 27)), float).ravel()
