"""A PC in qemu, with a keyboard, a screen, a sound card, a coin port and a shell to look in by.

It is emulated, so it needs no device of the host's.
"""

import json
import re
import shlex
import socket
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Self

from boot.image import MOST_BYTES, Image

USER = "owner"
COIN_PORT, TRACE_PORT, STICK = "/dev/ttyS2", "/dev/ttyS3", "/dev/sda"  # in the guest

_STICK_BYTES = 16 << 20
# With qemu's own needs, this stays under 2 GB.
_PC = "-nodefaults -display none -no-reboot -smp 1 -m 1280 -cpu Nehalem -accel tcg,tb-size=256"
_KERNEL_WORDS = "console=ttyS0 net.ifnames=0 mitigations=off systemd.debug_shell=ttyS1"


class BootFailure(Exception):
    """The cabinet did not do as the manual says."""


class Machine:
    """Leaving the `with` block is a power cut, and so is running out of time."""

    @classmethod
    def bare(cls, image: Image, minutes: int) -> Self:
        """With a shell in place of systemd."""
        return cls(image, minutes, [], "first=1")

    @classmethod
    def workshop(cls, image: Image, minutes: int, second_disk: Path) -> Self:
        """With a network, for downloads."""
        disk = f"file={second_disk},format=raw,if=virtio,readonly=on"
        return cls(image, minutes, ["-drive", disk, "-nic", "user,ipv6=off,model=virtio-net-pci"])

    @classmethod
    def cabinet(cls, image: Image, minutes: int) -> Self:
        """With no network. Its clock counts instructions, so a slow host cannot trip a watchdog."""
        (stick := image.folder / "stick.img").write_bytes(bytes(_STICK_BYTES))
        parts = [
            *("-icount", "shift=0", "-rtc", "clock=vm"),
            *("-vga", "std", "-global", "VGA.xres=640", "-global", "VGA.yres=360"),
            *("-audiodev", f"wav,id=speaker,path={image.folder}/sound.wav"),
            *("-device", "intel-hda", "-device", "hda-output,audiodev=speaker"),
            *("-drive", f"id=stick,file={stick},format=raw,if=none"),
            *("-device", "qemu-xhci", "-device", "usb-storage,drive=stick,removable=on"),
        ]
        return cls(image, minutes, parts)

    def __init__(self, image: Image, minutes: int, parts: list[str], words: str = "") -> None:
        self._image, self._minutes, self._parts, self._words = image, minutes, parts, words
        self._opened, self._timed_out = ExitStack(), False
        self.sound, self.trace = image.folder / "sound.wav", image.folder / "trace.jsonl"
        self.console = image.folder / "console.log"

    def __enter__(self) -> Self:
        with ExitStack() as opened:
            ours, theirs = zip(*(socket.socketpair() for _ in range(3)), strict=True)
            self._control, self._shell, self._coins = map(opened.enter_context, ours)
            numbers = [end.fileno() for end in theirs]
            self._qemu = opened.enter_context(
                subprocess.Popen(self._command(*numbers), pass_fds=numbers)
            )
            opened.callback(self._qemu.kill)
            timer = threading.Timer(60 * self._minutes, self._time_out)
            timer.start()
            opened.callback(timer.cancel)
            for end in theirs:
                end.close()
            self._replies = self._control.makefile()
            self._ask("qmp_capabilities")
            self._hear(rb"# $")
            self._shell.sendall(b"stty -echo -icanon; PS1=; PS2=; export PATH=/usr/sbin:/usr/bin\n")
            self._opened = opened.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def do(self, script: str, *, as_root: bool = False) -> str:
        """Type a script, as after logging in, and give its output. It must succeed."""
        self._type(script, as_root)
        said = self._hear(rb"@\d+@\r\n").partition("@2\n")[2]
        output, status, _ = said.rsplit("@", 2)
        if int(status):
            raise BootFailure(f"A command failed in the guest:\n{output[-1500:]}")
        return output

    def end_with(self, line: str) -> None:
        self._type(line, as_root=False)
        self.ending()

    def unplug(self) -> None:
        """Stop, once all that the guest has written is in the image."""
        self._control.sendall(b'{"execute": "quit"}')
        self.ending()

    def ending(self) -> str:
        """Wait for the machine to stop, and say why it did, such as `guest-shutdown`."""
        reason = self._reply(lambda reply: reply.get("event") == "SHUTDOWN")["data"]["reason"]
        self._qemu.wait()
        return str(reason)

    def press(self, key: str) -> None:
        self._ask("send-key", keys=[{"type": "qcode", "data": key}])

    def drop_coin(self) -> None:
        self._coins.sendall(b"COIN\n")

    def screenshot(self, name: str) -> Path:
        path = self._image.folder / f"{name}.png"
        self._ask("screendump", filename=str(path), format="png")
        return path

    def wait_for(self, what: str, happened: Callable[[], object]) -> None:
        while not happened():
            if self._qemu.poll() is not None:
                raise self._stopped(what)
            time.sleep(0.5)

    def _command(self, control: int, shell: int, coins: int) -> list[str]:
        image = self._image
        return [
            *("setpriv", "--pdeathsig=KILL", "prlimit", f"--fsize={MOST_BYTES}"),
            *("qemu-system-x86_64", *_PC.split()),
            *("-chardev", f"socket,id=control,fd={control}", "-mon", "control,mode=control"),
            *("-chardev", f"socket,id=shell,fd={shell}"),
            *("-chardev", f"socket,id=coins,fd={coins}"),
            *("-serial", f"file:{self.console}", "-serial", "chardev:shell"),
            *("-chardev", f"file,id=trace,path={self.trace}"),
            *("-device", "pci-serial,chardev=coins", "-device", "pci-serial,chardev=trace"),
            *("-kernel", str(image.kernel), "-initrd", str(image.initrd)),
            *("-append", f"{_KERNEL_WORDS} {self._words}"),
            *("-drive", f"file={image.disk},format=qcow2,if=virtio", *self._parts),
        ]

    def _time_out(self) -> None:
        self._timed_out = True
        self._qemu.kill()

    def _stopped(self, awaited: str) -> BootFailure:
        why = f"Its {self._minutes} minutes ran out" if self._timed_out else "qemu stopped"
        return BootFailure(f"{why}, while the test waited for {awaited}.")

    def _type(self, script: str, as_root: bool) -> None:
        shell = "sh -c" if as_root else f"runuser --login {USER} -c"
        typed = (
            f"{{ echo @$((1+1)); {shell} {shlex.quote(script)}; echo @$?@; }} </dev/null 2>&1 | cat"
        )
        self._shell.sendall(f"{typed}\n".encode())

    def _ask(self, command: str, **arguments: object) -> None:
        with suppress(OSError):  # then no reply comes either
            self._control.sendall(json.dumps({"execute": command, "arguments": arguments}).encode())
        reply = self._reply(lambda reply: "return" in reply or "error" in reply)
        if "error" in reply:
            raise BootFailure(f"qemu refused {command}: {reply['error']['desc']}")

    def _reply(self, wanted: Callable[[dict[str, Any]], bool]) -> dict[str, Any]:
        with suppress(OSError):
            for reply in map(json.loads, self._replies):
                if wanted(reply):
                    return dict(reply)
        raise self._stopped("qemu's answer")

    def _hear(self, ending: bytes) -> str:
        heard = bytearray()
        with (self._image.folder / "shell.log").open("ab", buffering=0) as log, suppress(OSError):
            while piece := self._shell.recv(65536):
                heard += piece
                log.write(piece)
                if re.search(ending, heard[-len(piece) - 16 :]):
                    return heard.decode(errors="replace").replace("\r", "")
        raise self._stopped(f"the shell, which last said {bytes(heard[-200:])!r}")
