"""Keeps a helper process running: the audio process, and the phones' web process."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

Process = subprocess.Popen[bytes]

_FIRST_PAUSE = 0.25  # seconds


class Supervisor:
    def __init__(
        self,
        module: str,
        arguments: Callable[[], list[str] | None],
        converse: Callable[[Process], None],
        on_end: Callable[[], None],
        *,
        longest_pause: float,
        env: Mapping[str, str] = {},
        quiet: bool = False,
    ) -> None:
        """The three callables run on a thread of its own.

        `arguments` gives None while there is no point in starting. `converse` talks to the process
        until it ends, and `on_end` hears of each end that nobody asked for.
        """
        self._module, self._arguments = module, arguments
        self._converse, self._on_end = converse, on_end
        self._longest_pause, self._env, self._quiet = longest_pause, env, quiet
        self._process: Process | None = None
        self._roused = threading.Event()
        self.closed = False

    @property
    def pid(self) -> int | None:
        process = self._process
        return process.pid if process else None

    def start(self) -> None:
        threading.Thread(target=self._supervise, name=self._module, daemon=True).start()

    def kill(self) -> None:
        """End a process that is stuck. Another follows."""
        if process := self._process:
            process.kill()

    def restart(self) -> None:
        """Start again at once, with fresh arguments."""
        self._roused.set()
        self.kill()

    def close(self) -> None:
        self.closed = True
        self.restart()

    def _supervise(self) -> None:
        pause = _FIRST_PAUSE
        while True:
            self._roused.clear()
            if self.closed:
                return
            began = time.monotonic()
            if (arguments := self._arguments()) is not None:
                with suppress(OSError, ValueError):  # it could not start, or died in mid-line
                    self._run(arguments)
                if not self._roused.is_set():
                    self._on_end()
            # Starting Python is costly, so a process that keeps dying is tried ever less often.
            if arguments is None or time.monotonic() - began > self._longest_pause:
                pause = _FIRST_PAUSE
            if not self._roused.wait(pause):
                pause = min(3 * pause, self._longest_pause)

    def _run(self, arguments: list[str]) -> None:
        with subprocess.Popen(
            [sys.executable, "-m", self._module, *arguments],
            cwd=Path(__file__).parents[1],  # so that it is this very copy of the package
            env={**os.environ, **self._env},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if self._quiet else None,
            start_new_session=True,  # Ctrl+C is the kiosk's to handle
        ) as process:
            self._process = process
            try:
                if not self._roused.is_set():
                    self._converse(process)
            finally:
                self._process = None
                process.kill()
