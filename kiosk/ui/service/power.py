"""Shutting the machine down, and restarting it. systemd then stops the kiosk in good order."""

import os
import subprocess
from functools import partial

from kiosk.ui.kit.dialog import ConfirmScreen
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.service.page import ServicePage
from kiosk.ui.widgets.rows import Row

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
        self.timeline.run(self._ask_systemd(verb))

    def _ask_systemd(self, verb: str) -> Script:
        try:
            words = ["systemctl", "--no-ask-password", verb]
            asked = subprocess.Popen(words, stdin=subprocess.DEVNULL)
        except OSError:
            refused = True
        else:
            yield Until(lambda: asked.poll() is not None)
            refused = asked.returncode != 0
        if refused:
            self._news = f"The system refused. {_CURE}"
