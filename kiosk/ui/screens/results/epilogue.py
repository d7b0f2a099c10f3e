"""The pages that follow a result, whichever way the player leaves it."""

from collections.abc import Callable

from kiosk.cabinet.play.results import Standings
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Host
from kiosk.ui.screens.results.initials import InitialsScreen


class Epilogue:
    """Initials for each listed score."""

    def __init__(self, host: Host, standings: Standings) -> None:
        self._host, self._unsigned = host, list(standings.listed.values())

    @property
    def empty(self) -> bool:
        return not self._unsigned

    def show(self, then: Callable[[], None]) -> None:
        if not self._unsigned:
            return then()
        self._host.cue(Cue.HIGH_SCORE)
        score = self._unsigned.pop(0)
        return self._host.push(InitialsScreen(self._host, score, lambda: self.show(then)))
