"""The kiosk's log: a few rotating files in the state folder, with warnings on stderr too."""

import logging
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import QueueHandler, QueueListener, RotatingFileHandler
from pathlib import Path
from queue import SimpleQueue

_FILE_BYTES = 1_000_000
_OLD_FILES = 5
_LINES_HELD = 2_000  # while the file cannot be written


class _LogFile(RotatingFileHandler):
    """Opens its file for each line, so it outlives a removed folder or a disk out of order."""

    def __init__(self, path: Path, console: logging.Handler) -> None:
        super().__init__(
            path,
            maxBytes=_FILE_BYTES,
            backupCount=_OLD_FILES,
            encoding="utf-8",
            errors="backslashreplace",
            delay=True,
        )
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        self._path, self._console = path, console
        self._unwritten: deque[logging.LogRecord] = deque(maxlen=_LINES_HELD)
        with suppress(OSError):  # the first line to be held back says why
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()

    def emit(self, record: logging.LogRecord) -> None:
        was_working = not self._unwritten
        self._unwritten.append(record)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            while self._unwritten:
                self._append(self._unwritten[0])
                self._unwritten.popleft()
        except OSError as error:
            if was_working:
                warning = f"No log until {self._path} can be written: {error.strerror}."
                self._console.handle(
                    logging.makeLogRecord({"msg": warning, "levelname": "WARNING"})
                )

    def _append(self, record: logging.LogRecord) -> None:
        line = self.format(record) + self.terminator
        if self._path.is_file() and self._path.stat().st_size + len(line) >= _FILE_BYTES:
            self.doRollover()
        with self._open() as file:
            file.write(line)


@contextmanager
def logging_to(state_dir: Path) -> Iterator[None]:
    """A thread does the writing, so no caller waits."""
    console = logging.StreamHandler()
    console.setLevel(logging.WARNING)
    console.setFormatter(logging.Formatter("%(levelname)s: %(message)s"))
    file = _LogFile(state_dir / "logs" / "cantina.log", console)

    queue: SimpleQueue[logging.LogRecord] = SimpleQueue()
    listener = QueueListener(queue, file, console, respect_handler_level=True)
    listener.start()
    logging.getLogger().addHandler(handler := QueueHandler(queue))
    logging.getLogger("kiosk").setLevel(logging.INFO)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)
        listener.stop()
