"""A PC in qemu, with a keyboard, a screen, a sound card, a coin port and a shell to look in by."""

import json
import re
import shlex
import socket
import subprocess
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Self

from boot.image import USER, Image

PATIENCE_SECONDS = 1800  # emulation on a busy machine is very slow

_KERNEL_WORDS = (
    "root=/dev/vda rw console=ttyS0 splash plymouth.ignore-serial-consoles mitigations=off "
    "systemd.debug_shell=ttyS1"
)


class BootFailure(Exception):
    """The cabinet did not do as the manual says."""


class Machine:
    """Leaving the `with` block is a power cut."""

    def __init__(self, image: Image, folder: Path) -> None:
        self._image, self._folder = image, folder
        self._opened = ExitStack()
        self.sound = folder / "sound.wav"

    def __enter__(self) -> Self:
        with ExitStack() as opened:
            ours, theirs = zip(*(socket.socketpair() for _ in range(3)), strict=True)
            for end in ours:
                opened.enter_context(end).settimeout(PATIENCE_SECONDS)
            self._control, self._shell, self._coins = ours
            numbers = [end.fileno() for end in theirs]
            self._qemu = opened.enter_context(
                subprocess.Popen(self._command(*numbers), pass_fds=numbers)
            )
            opened.callback(self._qemu.kill)
            for end in theirs:
                end.close()
            self._replies = self._control.makefile()
            self._ask("qmp_capabilities")
            self._hear(rb"# $")
            self._shell.sendall(b"stty -echo -icanon; PS1=\n")
            self._opened = opened.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def run(self, line: str, *, user: str = USER) -> tuple[int, str]:
        """The exit status and output of a command, typed as after logging in."""
        quoted = shlex.quote(f"cd; {line}")
        typed = f"runuser -u {user} -- bash -lc {quoted} </dev/null >/tmp/said 2>&1"
        self._shell.sendall(f"{typed}; s=$?; echo @$((1+1)); cat /tmp/said; echo @$s@\n".encode())
        said = self._hear(rb"@2\r\n(.*)@(\d+)@\r\n")
        return int(said[2]), said[1].decode(errors="replace").replace("\r", "")

    def press(self, key: str) -> None:
        self._ask("send-key", keys=[{"type": "qcode", "data": key}])

    def drop_coin(self) -> None:
        self._coins.sendall(b"COIN\n")

    def screenshot(self, name: str) -> Path:
        path = self._folder / f"{name}.png"
        self._ask("screendump", filename=str(path), format="png")
        return path

    def ending(self) -> str:
        """Wait for the machine to stop by itself: `guest-shutdown` or `guest-reset`."""
        return str(self._reply(lambda reply: reply.get("event") == "SHUTDOWN")["data"]["reason"])

    def wait_for(self, what: str, happened: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not happened():
            if time.monotonic() > deadline:
                raise BootFailure(f"Gave up waiting for {what}.")
            time.sleep(2)

    def _command(self, control: int, shell: int, coins: int) -> list[str]:
        words = [
            "qemu-system-x86_64 -nodefaults -display none -no-reboot -m 1536 -cpu Nehalem",
            # The guest's clock counts instructions, so a busy host cannot trip its watchdog.
            "-accel tcg -icount shift=0 -rtc clock=vm",
            "-vga std -global VGA.xres=640 -global VGA.yres=360",
            "-device intel-hda -device hda-output,audiodev=speaker",
            f"-chardev socket,id=control,fd={control} -mon control,mode=control",
            f"-chardev socket,id=shell,fd={shell} -chardev socket,id=coins,fd={coins}",
        ]
        return [
            *" ".join(words).split(),
            *("-serial", f"file:{self._folder / 'console.log'}"),
            *("-serial", "chardev:shell", "-serial", "chardev:coins"),
            *("-audiodev", f"wav,id=speaker,path={self.sound}"),
            *("-kernel", str(self._image.kernel), "-initrd", str(self._image.initrd)),
            *("-append", _KERNEL_WORDS),
            *(w for d in self._image.disks for w in ("-drive", f"file={d},format=raw,if=virtio")),
        ]

    def _ask(self, command: str, **arguments: object) -> None:
        self._control.sendall(json.dumps({"execute": command, "arguments": arguments}).encode())
        reply = self._reply(lambda reply: "return" in reply or "error" in reply)
        if "error" in reply:
            raise BootFailure(f"qemu refused {command}: {reply['error']['desc']}")

    def _reply(self, wanted: Callable[[dict[str, Any]], bool]) -> dict[str, Any]:
        with suppress(OSError):
            for reply in map(json.loads, self._replies):
                if wanted(reply):
                    return dict(reply)
        raise BootFailure("qemu stopped, or did not answer.")

    def _hear(self, pattern: bytes) -> re.Match[bytes]:
        heard = b""
        with suppress(OSError):
            while piece := self._shell.recv(65536):
                heard += piece
                if found := re.search(pattern, heard, re.DOTALL):
                    return found
        raise BootFailure(f"The machine's shell stopped after saying {heard[-200:]!r}.")
