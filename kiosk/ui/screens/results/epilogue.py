"""The pages that follow a result, whichever way the player leaves it."""

from collections.abc import Callable

from kiosk.cabinet.play.results import Standings
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.screens.results.initials import InitialsScreen
from kiosk.ui.table.skin import Picture

_RECAP_SECONDS = 10  # on the way to a rematch, which has been asked for already


class Epilogue:
    """The game's recap if it has one, and then initials for each listed score."""

    def __init__(self, host: Host, standings: Standings, recap: Picture | None = None) -> None:
        self._host, self._recap = host, recap
        self._unsigned = list(standings.listed.values())

    @property
    def empty(self) -> bool:
        return not (self._recap or self._unsigned)

    def show(self, then: Callable[[], None], *, rematch: bool = False) -> None:
        if self._recap:
            self._host.push(RecapScreen(self._host, self._recap, lambda: self._sign(then), rematch))
        else:
            self._sign(then)

    def _sign(self, then: Callable[[], None]) -> None:
        if not self._unsigned:
            return then()
        self._host.cue(Cue.HIGH_SCORE)
        score = self._unsigned.pop(0)
        return self._host.push(InitialsScreen(self._host, score, lambda: self._sign(then)))


class RecapScreen(Screen):
    name = "recap"

    def __init__(self, host: Host, page: Picture, then: Callable[[], None], rematch: bool) -> None:
        super().__init__(host)
        self._page, self._then, self._rematch = page, then, rematch
        if rematch:
            self.timeline.run(self._linger())

    def bindings(self) -> Bindings:
        bindings = {Control.A: Binding(msg("CONTINUE"), self._then), Control.B: self.back()}
        return bindings | (
            {Control.START: Binding(msg("REMATCH"), self._then)} if self._rematch else {}
        )

    def draw(self, canvas: Canvas) -> None:
        self._page(canvas)

    def _linger(self) -> Script:
        yield Wait(_RECAP_SECONDS)
        self._then()
