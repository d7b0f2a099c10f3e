"""Picks up the game that was open when the power went, or refunds it."""

import logging

from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.records import StoredGame
from kiosk.cabinet.play.setup import Setup
from kiosk.hw.events import Fault
from kiosk.ui.kit.screen import Bindings, Host, Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.timeline import Script, Until

_log = logging.getLogger(__name__)

_MOST_FAILURES = 2


class ResumeScreen(Screen):
    name = "resume"

    def __init__(self, host: Host, stored: StoredGame) -> None:
        super().__init__(host)
        self.timeline.run(self._resume(stored))

    def bindings(self) -> Bindings:
        return {}

    def draw(self, canvas: Canvas) -> None:
        canvas.text("BACK TO YOUR GAME", 960, 510, theme.CALLOUT, align=CENTRE)

    def _resume(self, stored: StoredGame) -> Script:
        if stored.failed_resumes >= _MOST_FAILURES:
            return self._refund(stored, "It stopped the kiosk twice at the same move.")
        # Counted first, in case what follows takes the whole process down.
        yield Until(self.host.office.games.resuming().done)
        try:
            setup = Setup.from_record(stored.game, stored.version, stored.setup)
            match = Match.replay(setup, self.host.dice, stored.moves)
        except ValueError as error:
            return self._refund(stored, f"It no longer replays: {error}")
        return self.host.play(match, resumed=True)

    def _refund(self, stored: StoredGame, reason: str) -> None:
        host = self.host
        _log.error("A stored game was closed. %s Record: %s", reason, stored)
        host.office.games.refund(reason)
        host.office.faults.report(Fault("kiosk", "A stored game was closed and refunded.", reason))
        host.health.announce("The last game could not go on. Its play is back.", host.real_time)
        host.home()
