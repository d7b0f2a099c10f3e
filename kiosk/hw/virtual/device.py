"""What all pretend devices share: a pseudo-terminal that can be unplugged."""

import fcntl
import os
import select
import struct
import termios
import tty
from contextlib import suppress
from pathlib import Path
from threading import Event, RLock, Thread
from typing import Self

_TICK = 0.01


class VirtualDevice:
    """Starts plugged in. `port` is a link that follows it to a new terminal at each plugging."""

    def __init__(self, link: Path) -> None:
        self.port = str(link)
        self._link = link
        self._lock = RLock()
        self._master: int | None = None
        self._unplugging = Event()
        self.plug()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def plugged(self) -> bool:
        return self._master is not None

    def plug(self) -> None:
        if self.plugged:
            return
        master, slave = os.openpty()
        tty.setraw(slave)
        os.set_blocking(master, False)
        # Packet mode shows the flush with which a host opens the port: there is no DTR to watch.
        fcntl.ioctl(master, termios.TIOCPKT, struct.pack("i", 1))
        if self._link.is_symlink():
            self._link.unlink()
        self._link.symlink_to(os.ttyname(slave))
        self._master = master
        self._unplugging.clear()
        self._thread = Thread(target=self._serve, args=(master, slave), daemon=True)
        self._thread.start()

    def unplug(self) -> None:
        if self.plugged:
            self._link.unlink(missing_ok=True)
            self._unplugging.set()
            self._thread.join()

    def power_cycle(self) -> None:
        """Cut the power for a moment, with the cable left in."""
        with self._lock:
            self._reset()

    def close(self) -> None:
        self.unplug()

    def send(self, data: bytes) -> None:
        """Put bytes on the wire. As on a real one, they are lost if nobody takes them."""
        with self._lock, suppress(BlockingIOError):
            if self._master is not None:
                os.write(self._master, data)

    def _serve(self, master: int, slave: int) -> None:
        while not self._unplugging.is_set():
            readable, _, _ = select.select([master], [], [], _TICK)
            with self._lock, suppress(BlockingIOError):
                packet = os.read(master, 4096) if readable else b"\0"
                if packet[0] & termios.TIOCPKT_FLUSHREAD:
                    self._opened()  # before it speaks, or a host would meet it and then lose it
                self._tick()
                if packet[1:]:
                    self._hear(packet[1:])
        with self._lock:
            self._master = None
            os.close(master)
            os.close(slave)

    def _reset(self) -> None:
        """Forget whatever is not kept through a power cut."""

    def _opened(self) -> None:
        """A host has opened the port."""

    def _hear(self, data: bytes) -> None:
        """The host has sent bytes."""

    def _tick(self) -> None:
        """A moment has passed."""
