"""Shutting the machine down, and restarting it. systemd then stops the kiosk in good order."""

import os
import subprocess
import threading
from functools import partial

from kiosk.ui.kit.dialog import ConfirmScreen
from kiosk.ui.service.page import ServicePage
from kiosk.ui.widgets.rows import Row

_PATIENCE_SECONDS = 60
_CURE = "Install polkitd, and run cantina deploy again."


class PowerPage(ServicePage):
    name = "service_power"
    title = "SHUT DOWN OR RESTART"
    _news = ""

    def rows(self) -> list[Row]:
        return [
            self._row("Shut down", "poweroff", "Pull the plug once the screen is dark."),
            self._row("Restart", "reboot", "The whole machine starts again."),
        ]

    def _row(self, label: str, verb: str, note: str) -> Row:
        words = (f"{label.upper()}?", "Plays and the game in progress are kept.", "YES")
        return Row(
            label,
            self._news,
            action=lambda: self.host.push(
                ConfirmScreen(self.host, *words, partial(self._begin, verb))
            ),
            note=note,
        )

    def _begin(self, verb: str) -> None:
        # The service menu of a kiosk tried at a desk must not switch off its owner's computer.
        if "NOTIFY_SOCKET" not in os.environ:
            self._news = "This works only on a cabinet set up with cantina deploy."
            return
        self._news = "Stopping. Wait a moment."
        threading.Thread(target=self._ask_systemd, args=[verb], daemon=True).start()

    def _ask_systemd(self, verb: str) -> None:
        words = ["systemctl", "--no-ask-password", verb]
        try:
            subprocess.run(words, stdin=subprocess.DEVNULL, timeout=_PATIENCE_SECONDS, check=True)
        except (OSError, subprocess.SubprocessError):
            self._news = f"The system refused. {_CURE}"
