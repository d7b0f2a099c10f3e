"""Goes back to the game or the run that was open when the power went."""

from kiosk.i18n import msg
from kiosk.ui.kit.screen import Bindings, Host, Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.regions import Page
from kiosk.ui.paint.timeline import Script


class ResumeScreen(Screen):
    name = "resume"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.timeline.run(self._resume())

    def bindings(self) -> Bindings:
        return {}

    def draw(self, canvas: Canvas) -> None:
        canvas.write(msg("BACK TO YOUR GAME"), Page.on(canvas).dialog, theme.CALLOUT, align=CENTRE)

    def _resume(self) -> Script:
        host, session = self.host, self.host.office.session
        yield self.timeline.next_frame()
        if not session.resume():
            host.office.health.announce(
                msg("The last game could not go on. Its play is back."), host.real_time
            )
        if session.busy:
            host.play()
        else:
            host.home()
