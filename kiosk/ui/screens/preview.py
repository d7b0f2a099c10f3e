"""The phase preview: a table's states, drawn with the options in force."""

from kiosk.cabinet.play.live_game import LiveGame
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen, stick
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.table.skin import skin_for
from kiosk.ui.table.staging import staged, take_forced_steps
from kiosk.ui.table.table import TableScreen
from kiosk.ui.widgets import panels


class Still(TableScreen):
    """A table that is only drawn."""

    name = "preview"
    badge = msg("PREVIEW")
    audible = False


class PhasePreview(Screen):
    """Steps through the states of a game's table."""

    name = "preview"
    patience = 3

    def __init__(self, host: Host, game: str) -> None:
        super().__init__(host)
        skin = skin_for(game)
        self._scenes = [skin.scenes[name] for name in skin.phases]
        self._phase = 0
        self._turn(0)

    def bindings(self) -> Bindings:
        last = self._phase == len(self._scenes) - 1
        onward = (
            self.back(msg("CLOSE"))
            if last
            else Binding(msg("NEXT PHASE"), lambda: self._turn(1), Cue.CURSOR)
        )
        return stick(msg("PHASE"), self._turn) | {Control.A: onward, Control.B: self.back()}

    def draw(self, canvas: Canvas) -> None:
        self._still.draw(canvas)
        panels.block_clicks(canvas)

    def _turn(self, step: int) -> None:
        self._phase = (self._phase + step) % len(self._scenes)
        match = staged(self._scenes[self._phase])
        take_forced_steps(match)
        self._still = Still(self.host, LiveGame(match))
        self._still.prompt = self._still.open_prompt() if match.awaits_human else None
