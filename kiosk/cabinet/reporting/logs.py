"""The kiosk's log: a few rotating files in the state folder, with warnings on stderr too."""

import atexit
import logging
from logging.handlers import QueueHandler, QueueListener, RotatingFileHandler
from pathlib import Path
from queue import SimpleQueue

_FILE_BYTES = 1_000_000
_OLD_FILES = 5


class _LogFile(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """A full disk costs the line, but not a traceback for every line."""


def start_logging(state_dir: Path) -> None:
    """Log from now until the process ends. A thread does the writing, so no caller waits."""
    console = logging.StreamHandler()
    console.setLevel(logging.WARNING)
    console.setFormatter(logging.Formatter("%(levelname)s: %(message)s"))
    handlers: list[logging.Handler] = [console]
    try:
        handlers.append(_open_file(state_dir / "logs"))
    except OSError as error:
        console.handle(logging.makeLogRecord({"msg": f"No log: {error}", "levelname": "WARNING"}))

    queue: SimpleQueue[logging.LogRecord] = SimpleQueue()
    listener = QueueListener(queue, *handlers, respect_handler_level=True)
    listener.start()
    atexit.register(listener.stop)
    logging.getLogger().addHandler(QueueHandler(queue))
    logging.getLogger("kiosk").setLevel(logging.INFO)


def _open_file(folder: Path) -> logging.Handler:
    folder.mkdir(parents=True, exist_ok=True)
    file = _LogFile(
        folder / "cantina.log",
        maxBytes=_FILE_BYTES,
        backupCount=_OLD_FILES,
        encoding="utf-8",
        errors="backslashreplace",
    )
    file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    return file
