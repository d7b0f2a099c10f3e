"""Works a pretend device from the keyboard."""

import os
import re
import select
import termios
import tty
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import getrandbits

from kiosk.hw.controls import PANEL_BITS, Control
from kiosk.hw.virtual.cctalk import VirtualCcTalk
from kiosk.hw.virtual.device import VirtualDevice
from kiosk.hw.virtual.door import VirtualDoor
from kiosk.hw.virtual.mechanism import Mechanism
from kiosk.hw.virtual.panel import VirtualPanel
from kiosk.hw.virtual.senders import VirtualDg600f, VirtualLines

_KEY = re.compile(r"\x1b[\[O][0-9;]*.|.", re.DOTALL)
_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_WORLD_COINS = (
    *("US025A", "US100A", "US010A", "US005A", "EU050A", "EU100A", "TK001A", "EU200A"),
    *("GB050A", "GB100A", "GB200A", "JP050A", "JP100A", "KR100A", "KR500A"),
)
_NO_SUCH_COIN = 16
_COIN_KEYS = {"5": "first coin (25c, €0.50)", "6": "second coin ($1, €1)", "7": "third coin"}
_BUTTON_KEYS = {
    **{arrow: Control(arrow) for arrow in _ARROWS.values()},
    "z": Control.A,
    "x": Control.B,
    "c": Control.C,
    "1": Control.START,
    "2": Control.MENU,
    "9": Control.SERVICE,
}


@dataclass(frozen=True, slots=True)
class KeyAction:
    """What a key does. One that gives False was refused."""

    label: str
    do: Callable[[], bool | None]


@dataclass(frozen=True, slots=True)
class Terminal:
    """A device, the rest of its line in the configuration, its keys, and what it shows."""

    device: VirtualDevice
    settings: str
    actions: dict[str, KeyAction]
    state: Callable[[], str] = str

    def all_actions(self) -> dict[str, KeyAction]:
        return self.actions | {
            "u": KeyAction("unplug", self.device.unplug),
            "p": KeyAction("plug in", self.device.plug),
            "r": KeyAction("power cut", self.device.power_cycle),
        }


def _buttons(press: Callable[[Control], None]) -> dict[str, KeyAction]:
    return {
        key: KeyAction(control.name, partial(press, control))
        for key, control in _BUTTON_KEYS.items()
    }


def _coins(insert: Callable[[int], bool], quarter: int, dollar: int) -> dict[str, KeyAction]:
    return {
        "5": KeyAction("coin of 25", partial(insert, quarter)),
        "6": KeyAction("coin of 100", partial(insert, dollar)),
    }


def _slot(accepting: bool) -> str:
    return "taking coins" if accepting else "refusing coins"


def _panel(link: Path) -> Terminal:
    # A new id, since its count starts again at 0.
    panel = VirtualPanel(link, board=getrandbits(32), pulse_seconds=0.13)

    def state() -> str:
        lit = [control for control, bit in PANEL_BITS.items() if panel.lamps >> bit & 1]
        return f"{_slot(panel.accepting)}; lamps: {' '.join(lit) or 'none'}"

    actions = _buttons(panel.press) | _coins(panel.insert, 1, 4)
    return Terminal(panel, ", pulse_value: 25", actions, state)


def _door(link: Path) -> Terminal:
    door = VirtualDoor(link, board=getrandbits(32), pulse_seconds=0.13)

    def state() -> str:
        return f"{_slot(door.accepting)}; open inputs: {' '.join(map(str, door.open)) or 'none'}"

    actions = _coins(door.insert, 1, 4) | {
        "n": KeyAction("note of 500", partial(door.insert, 5, 2)),
        "t": KeyAction("card tapped for 200", partial(door.insert, 4, 3)),
    }
    inputs = (
        "1: {pulse_value: 25}, 2: {kind: note, pulse_value: 100}, 3: {kind: card, pulse_value: 50}"
    )
    return Terminal(door, f", inputs: {{{inputs}}}", actions, state)


def _cctalk(link: Path) -> Terminal:
    acceptor = VirtualCcTalk(link, Mechanism(names=_WORLD_COINS))

    def coins() -> dict[str, tuple[int, str]]:
        """Each key's position and name. The keys follow the cabinet's currency."""
        return dict(zip(_COIN_KEYS, acceptor.mechanism.enabled.items(), strict=False))

    def insert(key: str) -> bool:
        return acceptor.insert(coins()[key][0] if key in coins() else _NO_SUCH_COIN)

    def state() -> str:
        keys = ", ".join(f"{key} is {name}" for key, (_, name) in coins().items())
        return f"{_slot(True)}: {keys}" if acceptor.accepting else _slot(False)

    actions = {key: KeyAction(label, partial(insert, key)) for key, label in _COIN_KEYS.items()}
    return Terminal(
        acceptor, "", actions | {"j": KeyAction("jam", partial(acceptor.fail, 14))}, state
    )


def _dg600f(link: Path) -> Terminal:
    acceptor = VirtualDg600f(link)
    return Terminal(acceptor, ", format: 3, coins: {1: 25, 2: 100}", _coins(acceptor.insert, 1, 2))


def _lines(link: Path) -> Terminal:
    sketch = VirtualLines(link)
    words = ", ".join(f"{control.upper()}: {control}" for control in PANEL_BITS)
    actions = _buttons(sketch.press) | {"5": KeyAction("coin of 25", sketch.insert)}
    return Terminal(sketch, f", buttons: {{{words}}}, coins: {{COIN: 25}}", actions)


TERMINALS = {"panel": _panel, "door": _door, "cctalk": _cctalk, "dg600f": _dg600f, "lines": _lines}


def read_keys(source: int) -> Iterator[str]:
    """Keys as they are typed or piped, and "" ten times a second, until the input ends."""
    with _unbuffered(source):
        while True:
            if select.select([source], [], [], 0.1)[0]:
                typed = os.read(source, 4096).decode(errors="replace")
                if not typed or typed == "\x04":
                    return
                for key in _KEY.findall(typed):
                    yield _ARROWS.get(key[-1], "") if len(key) > 1 else key.lower()
            yield ""


@contextmanager
def _unbuffered(source: int) -> Iterator[None]:
    if not os.isatty(source):
        yield
        return
    settings = termios.tcgetattr(source)
    tty.setcbreak(source)
    try:
        yield
    finally:
        termios.tcsetattr(source, termios.TCSADRAIN, settings)
