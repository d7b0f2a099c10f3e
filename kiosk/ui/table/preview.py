"""Fixed moments at the table, for the phase preview and for `cantina screens`."""

from random import Random

from kiosk.cabinet.match import Match
from kiosk.games.protocol import Move
from kiosk.games.seats import Proceed
from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.rianza.scenes import PHASES, SCENES
from kiosk.ui.screen import Binding, Bindings, Host, Screen, stick
from kiosk.ui.skin import Scene
from kiosk.ui.table.table import TableScreen
from kiosk.ui.widgets import panels


def staged(scene: Scene) -> Match:
    """The match at a scene, with its next moves scripted. Forced steps need not be listed."""
    rehearsal = Match(scene.setup, Random(0))
    script: dict[int | None, list[Move]] = {}
    opening = 0
    for index, move in enumerate((*scene.moves, *scene.next)):
        _take_forced_steps(rehearsal)
        if index >= len(scene.moves):
            script.setdefault(rehearsal.actor, []).append(move)
        rehearsal.play(move)
        opening = len(rehearsal.moves) if index < len(scene.moves) else opening
    match = Match(scene.setup, Random(0), script)
    for move in rehearsal.moves[:opening]:
        match.play(move)
    return match


def _take_forced_steps(match: Match) -> None:
    while match.actor is None and match.next_move() == Proceed():
        match.play(Proceed())


class _Still(TableScreen):
    name = "preview"
    badge = "PREVIEW"

    def cue(self, cue: Cue) -> None:
        """A still makes no sound."""


class PhasePreview(Screen):
    """Steps through the four states of the Rianza table."""

    name = "preview"
    patience = 3

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._phase = 0
        self._turn(0)

    def bindings(self) -> Bindings:
        last = self._phase == len(PHASES) - 1
        onward = (
            self.back("CLOSE") if last else Binding("NEXT PHASE", lambda: self._turn(1), Cue.CURSOR)
        )
        return stick("PHASE", self._turn) | {Control.A: onward, Control.B: self.back()}

    def draw(self, canvas: Canvas) -> None:
        self._still.draw(canvas)
        panels.seal(canvas)

    def _turn(self, step: int) -> None:
        self._phase = (self._phase + step) % len(PHASES)
        match = staged(SCENES[PHASES[self._phase]])
        _take_forced_steps(match)
        self._still = _Still(self.host, match)
        self._still.prompt = self._still.open_prompt() if match.awaits_human else None
