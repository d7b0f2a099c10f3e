"""Shutting the machine down, and restarting it."""

from functools import partial

from kiosk.cabinet.power import Verb, ask_systemd
from kiosk.i18n import msg
from kiosk.ui.kit.dialog import ConfirmScreen
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.service.page import ServicePage
from kiosk.ui.widgets.rows import Row

_REFUSED = msg("The system refused. Install polkitd, and run cantina deploy again.")


class PowerPage(ServicePage):
    name = "service_power"
    title = msg("SHUT DOWN OR RESTART")
    _news = ""

    def rows(self) -> list[Row]:
        return [
            self._row(
                msg("Shut down"),
                msg("SHUT DOWN?"),
                "poweroff",
                msg("Pull the plug once the screen is dark."),
            ),
            self._row(
                msg("Restart"), msg("RESTART?"), "reboot", msg("The whole machine starts again.")
            ),
        ]

    def _row(self, label: str, question: str, verb: Verb, note: str) -> Row:
        words = (question, msg("Plays and the game in progress are kept."), msg("YES"))
        return Row(
            label,
            self._news,
            action=lambda: self.host.push(
                ConfirmScreen(self.host, *words, partial(self._begin, verb))
            ),
            note=note,
        )

    def _begin(self, verb: Verb) -> None:
        self.timeline.run(self._ask(verb))

    def _ask(self, verb: Verb) -> Script:
        try:
            asked = ask_systemd(verb)
        except OSError:
            self._news = _REFUSED
            return
        if asked is None:
            self._news = msg("This works only on a cabinet set up with cantina deploy.")
            return
        self._news = msg("Stopping. Wait a moment.")
        yield Until(lambda: asked.poll() is not None)
        if asked.returncode:
            self._news = _REFUSED
