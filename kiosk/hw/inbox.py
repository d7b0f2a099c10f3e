"""Reads a port on a thread of its own, so that no byte waits on a slow disk."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Condition, Event, Thread

from kiosk.hw.connection import Connection, PortError

_CAPACITY = 64 * 1024  # past this, bytes wait in the system's buffer instead


class Inbox:
    """The bytes read and not yet taken. Whoever waits for them can be woken without any."""

    def __init__(self) -> None:
        self._changed = Condition()
        self._data = bytearray()
        self._error: PortError | None = None
        self._woken = False

    @contextmanager
    def reading(self, connection: Connection) -> Iterator[None]:
        """Fill the inbox from a port, and close the port afterwards."""
        self._data.clear()
        self._error = None
        done = Event()
        reader = Thread(target=self._fill, args=(connection, done), name="serial in", daemon=True)
        with closing(connection):
            reader.start()
            try:
                yield
            finally:
                with self._changed:
                    done.set()
                    self._changed.notify_all()
                connection.interrupt()
                reader.join()

    def take(self, timeout: float) -> bytes:
        """Wait for bytes. A dead port raises only once its last bytes have been taken."""
        with self._changed:
            self._changed.wait_for(lambda: self._data or self._error or self._woken, timeout)
            if self._error and not self._data:
                raise self._error
            data = bytes(self._data)
            self._data.clear()
            self._woken = False
            self._changed.notify_all()
            return data

    def wake(self) -> None:
        with self._changed:
            self._woken = True
            self._changed.notify_all()

    def _fill(self, connection: Connection, done: Event) -> None:
        try:
            while not done.is_set():
                if data := connection.read():
                    with self._changed:
                        self._data += data
                        self._changed.notify_all()
                        self._changed.wait_for(lambda: len(self._data) < _CAPACITY or done.is_set())
        except PortError as error:
            with self._changed:
                self._error = error
                self._changed.notify_all()
