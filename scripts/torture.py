"""Feeds coins to a real kiosk while killing it, unplugging it and cutting its power.

After every mishap, each input's line in the books must come to exactly what it kept.
"""

import json
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import accumulate
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Self

import click

from kiosk.cabinet.business_day import Moment
from kiosk.cabinet.money.audit import read_audit
from kiosk.cabinet.store.snapshot import snapshot
from kiosk.hw.cctalk.coins import BUFFER_SIZE, coin_value
from kiosk.hw.virtual.cctalk import VirtualCcTalk
from kiosk.hw.virtual.door import VirtualDoor
from kiosk.hw.virtual.mechanism import COIN_NAMES
from kiosk.hw.virtual.panel import VirtualPanel

_CANTINA = [sys.executable, "-m", "kiosk"]
_PULSE_VALUE = 25
_DOOR_KINDS = {1: "coin", 2: "note", 3: "card"}
_DOOR_VALUES = {1: 10, 2: 100, 3: 50}
_FEEDS = ("panel", "cctalk", *(f"door_{kind}" for kind in _DOOR_KINDS.values()))
_PATIENCE = 60.0


class Cabinet:
    """A kiosk with a virtual panel, door board and ccTalk acceptor, and the true takings."""

    def __init__(self, folder: Path, chance: Random) -> None:
        self._folder = folder
        self._chance = chance
        self._state = folder / "state"
        self._trace = folder / "trace"
        self._panel = VirtualPanel(folder / "panel", pulse_seconds=0.01)
        self._door = VirtualDoor(folder / "door", pulse_seconds=0.02)
        self._acceptor = VirtualCcTalk(folder / "cctalk")
        self._devices = (self._panel, self._door, self._acceptor)
        self._kept: list[int] = []  # the ccTalk coins that the books must show, in order
        self._pulses_sent = 0
        self._slowest_recovery = 0.0
        self._counts: Counter[str] = Counter()
        self._quota = 0

    def __enter__(self) -> Self:
        inputs = {
            number: {"kind": kind, "pulse_value": _DOOR_VALUES[number]}
            for number, kind in _DOOR_KINDS.items()
        }
        devices = [
            {"protocol": "panel", "port": self._panel.port, "pulse_value": _PULSE_VALUE},
            {"protocol": "door", "port": self._door.port, "inputs": inputs},
            {"protocol": "cctalk", "port": self._acceptor.port},
        ]
        config = {"pricing": {"price": 50}, "sound": {"volume": 0}, "devices": devices}
        (self._folder / "config.yaml").write_text(json.dumps(config))
        self._start()
        return self

    def __exit__(self, *_: object) -> None:
        self._kill()
        for device in self._devices:
            device.close()

    def suffer(self, mishap: Callable[[Self], None], quota: int) -> None:
        """Have a mishap amid the coins, and go on until each input has taken `quota` in all."""
        self._wait(self._accepting, "The slots did not open.")
        self._quota = quota
        self._feed(self._chance.uniform(0, 0.4))
        mishap(self)
        self._counts[mishap.__name__] += 1
        self._wait(lambda: self._feed(0.05) and self._accepting(), "The kiosk did not recover.")
        self._wait(self._balanced, "The books do not balance.")

    def kill(self) -> None:
        """`kill -9`. The slots stay open for up to a second more."""
        self._kill()
        self._feed(self._chance.uniform(0, 0.3))
        self._note_unbooked()
        self._start()

    def kill_on_return(self) -> None:
        """Another `kill -9` while the restarted kiosk is catching up."""
        self.kill()
        self._wait(self._awake, "No device woke.")
        self._kill()
        self._start()

    def unplug(self) -> None:
        """Pull every cable, which takes the boards' power too, in whatever pulse they are."""
        for device in self._devices:
            device.unplug()
            self._feed(self._chance.uniform(0, 0.3))
        self._wait(lambda: not self._acceptor.accepting, "The acceptor stayed open.")
        self._note_unbooked()
        for device in self._devices:
            device.plug()
        plugged_at = time.monotonic()
        self._wait(self._accepting, "The kiosk did not reconnect.")
        self._slowest_recovery = max(self._slowest_recovery, time.monotonic() - plugged_at)

    def cut_power(self) -> None:
        """Everything at once. Only the newest ccTalk coins, not yet stored, may go with it."""
        self._kill()
        for device in self._devices:
            device.power_cycle()
        stored = self._booked()["cctalk"]
        safe = sum(total <= stored for total in accumulate(self._kept))
        self._counts["erased"] += len(self._kept) - safe
        del self._kept[safe:]
        self._start()

    def report(self) -> dict[str, float]:
        """Stop the kiosk, and hold `cantina audit` to the true takings."""
        self._kill()
        audit = [*_CANTINA, "audit", "--json", "--state-dir", str(self._state)]
        books, taken = json.loads(subprocess.check_output(audit)), self._taken()
        note, card = taken["door_note"], taken["door_card"]
        kinds = {"coin": taken.total() - note - card, "note": note, "card": card}
        shown = (books["money_in"], books["money_by_kind"], books["open_period"]["expected"])
        if shown != (taken.total(), kinds, taken.total() - card):
            raise self._failure(f"The audit shows {shown}.")
        counts, saved = self._counts, self._panel.pulses + sum(self._door.counts)
        return {
            "panel_coins": counts["panel"],
            "cctalk_coins": counts["cctalk"],
            **{f"door_{kind}s": counts[f"door_{kind}"] for kind in _DOOR_KINDS.values()},
            "kills": counts["kill"] + 2 * counts["kill_on_return"],
            "unplugs": counts["unplug"],
            "power_cuts": counts["cut_power"],
            "pulses_saved": saved,
            "pulses_sent_to_a_dead_board": self._pulses_sent - saved,
            "cctalk_coins_erased_by_power_cuts": counts["erased"],
            "money_kept": self._taken().total(),
            "money_in": books["money_in"],
            "money_caught_up_after_mishaps": counts["caught_up"],
            "slowest_reconnection_seconds": round(self._slowest_recovery, 2),
        }

    def _start(self) -> None:
        self._trace.unlink(missing_ok=True)
        run = [*_CANTINA, "run", "--headless", "--size", "320x180", "--trace", str(self._trace)]
        run += ["--config", str(self._folder / "config.yaml"), "--state-dir", str(self._state)]
        with (self._folder / "output").open("w") as output:
            self._kiosk = subprocess.Popen(run, stdout=output, stderr=output)

    def _kill(self) -> None:
        self._kiosk.kill()
        self._kiosk.wait()

    def _feed(self, seconds: float) -> bool:
        """Drop in coins for a while, and say whether every input has had its quota."""
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            time.sleep(self._chance.uniform(0, 0.12))
            self._feed_pulses("panel", self._panel.insert)
            for number, kind in _DOOR_KINDS.items():
                self._feed_pulses(f"door_{kind}", partial(self._door.insert, number=number))
            self._feed_acceptor()
        return min(self._counts[name] for name in _FEEDS) >= self._quota

    def _feed_pulses(self, name: str, insert: Callable[[int], bool]) -> None:
        pulses = self._chance.choice([1, 1, 2, 4])
        if self._counts[name] < self._quota and insert(pulses):
            self._counts[name] += 1
            self._pulses_sent += pulses

    def _feed_acceptor(self) -> None:
        if self._counts["cctalk"] >= self._quota or not self._acceptor.accepting:
            return
        # An overflow loses coins by design. One place is left for a last-moment reject.
        if self._booked()["cctalk"] < sum(self._kept[: -(BUFFER_SIZE - 2)]):
            return
        position, name = self._chance.choice(list(enumerate(COIN_NAMES, start=1)))
        if self._acceptor.insert(position):
            self._counts["cctalk"] += 1
            self._kept.append(coin_value(name) or 0)

    def _note_unbooked(self) -> None:
        self._counts["caught_up"] += self._taken().total() - self._booked().total()

    def _awake(self) -> bool:
        return self._trace.exists() and '"device"' in self._trace.read_text()

    def _accepting(self) -> bool:
        """Opened by this kiosk, and not merely left open by the one that was killed."""
        return self._awake() and all(device.accepting for device in self._devices)

    def _balanced(self) -> bool:
        return not (self._panel.pulsing or self._door.pulsing) and self._booked() == self._taken()

    def _taken(self) -> Counter[str]:
        door = {
            f"door_{kind}": self._door.counts[number - 1] * _DOOR_VALUES[number]
            for number, kind in _DOOR_KINDS.items()
        }
        return Counter(panel=self._panel.pulses * _PULSE_VALUE, cctalk=sum(self._kept), **door)

    def _booked(self) -> Counter[str]:
        """What `cantina audit` would say, without the second that it takes to start."""
        with closing(snapshot(self._state)) as db:
            devices = read_audit(db, Moment(0, "", 0)).by_device
        door = f"panel:{self._door.board:08X}"
        feeds = {door: "door_coin", f"{door}/2": "door_note", f"{door}/3": "door_card"}
        return Counter(
            {feeds.get(name, name.partition(":")[0]): row.money_in for name, row in devices.items()}
        )

    def _wait(self, condition: Callable[[], bool], complaint: str) -> None:
        give_up = time.monotonic() + _PATIENCE
        while not condition():
            if self._kiosk.poll() is not None:
                raise self._failure("The kiosk stopped by itself.")
            if time.monotonic() > give_up:
                raise self._failure(complaint)
            time.sleep(0.01)

    def _failure(self, complaint: str) -> click.ClickException:
        money = f"Kept: {dict(self._taken())}. Booked: {dict(self._booked())}."
        return click.ClickException(f"{complaint} {money}\n{(self._folder / 'output').read_text()}")


def _count_option(
    name: str, default: int, text: str
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(name, type=click.IntRange(1), default=default, show_default=True, help=text)


@click.command(help=__doc__)
@_count_option("--coins", 1000, "Payments through each input.")
@_count_option("--kills", 100, "Of the kiosk, with SIGKILL.")
@_count_option("--unplugs", 100, "Of all the devices.")
@_count_option("--power-cuts", 10, "Of the kiosk and the devices together.")
@_count_option("--seed", 1, "For the order of mishaps, the coins and the pauses.")
def main(coins: int, kills: int, unplugs: int, power_cuts: int, seed: int) -> None:
    chance, pairs = Random(seed), kills // 5
    mishaps = [Cabinet.kill_on_return] * pairs + [Cabinet.kill] * (kills - 2 * pairs)
    mishaps += [Cabinet.unplug] * unplugs + [Cabinet.cut_power] * power_cuts
    chance.shuffle(mishaps)
    with (
        TemporaryDirectory() as folder,
        Cabinet(Path(folder), chance) as cabinet,
        click.progressbar(mishaps, label="Mishaps", file=sys.stderr) as progress,
    ):
        for done, mishap in enumerate(progress, start=1):
            cabinet.suffer(mishap, quota=coins * done // len(mishaps))
        report = cabinet.report()
    click.echo(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
