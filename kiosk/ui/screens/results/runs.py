"""The Circuit's results: a table won, the ending, and a run that stops short."""

from collections.abc import Callable

from kiosk.cabinet.play.circuit import PLAYER, Run
from kiosk.cabinet.play.results import Result, Standings
from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.screens.circuit import ladder
from kiosk.ui.screens.results import stage
from kiosk.ui.screens.results.count import FOOT, Line, ScoreCount, lines_of
from kiosk.ui.screens.results.result import ResultScreen
from kiosk.ui.screens.speech import Speech
from kiosk.ui.screens.starting import circuit_run
from kiosk.ui.table.words import counted
from kiosk.ui.widgets import panels

_BASK = 1.5  # seconds after a table's winnings are counted


class TableWonScreen(Screen):
    """A short turn on the victory stage, on the way back to the map."""

    name = "table_won"

    def __init__(self, host: Host, result: Result, then: Callable[[], None]) -> None:
        super().__init__(host)
        before, run, held = result.run_before, result.run, result.view.credits[PLAYER]
        assert before and run
        self._then, table = then, before.table
        self._rivals = tuple((droid.value, droid.value) for droid in before.rung.opponents)
        self._triumph = stage.Triumph(
            "YOU WIN!", result.setup.faces[PLAYER], f"TABLE {table} IS YOURS", held
        )
        lines = [
            Line("Credits in hand", f"+{held}", held),
            Line(f"Table {table}", f"x{table}", held * table, multiplies=True),
            Line("Won before", f"+{before.winnings}", run.winnings),
        ]
        self._count = ScoreCount(self, lines[: 3 if before.winnings else 2], "WINNINGS")
        self._note = f"{counted(len(run.circuit.rungs) - table, 'table')} to go"
        self.guard()
        self.timeline.run(self._celebrate())

    def bindings(self) -> Bindings:
        return {Control.A: Binding("CONTINUE", self._then)}

    def draw(self, canvas: Canvas) -> None:
        stage.draw_stage(canvas, self.timeline, self._triumph)
        stage.draw_beaten(canvas, self._rivals)
        self._count.draw(canvas, stage.PANEL, self._note)
        stage.fade_up(canvas, self.timeline)

    def _celebrate(self) -> Script:
        yield from stage.celebrate(self, self._count)
        yield Wait(_BASK)
        self._then()


class EndingScreen(ResultScreen):
    """The Circuit is cleared: every droid is beaten, and the run is told table by table."""

    start_box = stage.START_BOX

    def __init__(self, host: Host, run: Run, standings: Standings) -> None:
        super().__init__(host, circuit_run(host, run.game), standings)
        rungs = run.circuit.rungs
        *rest, self._champion = dict.fromkeys(d.value for rung in rungs for d in rung.opponents)
        label = counted(run.continues, "continue").upper() if run.continues else "ON ONE PLAY"
        face, label = run.setup().faces[PLAYER], f"{run.game.upper()} · {label}"
        self._triumph = stage.Triumph("CHAMPION!", face, label, run.winnings, tuple(rest))
        told = [
            Line(f"Table {table}: {ladder.hosts(rung)}", f"{ladder.earned(run, table)} cr", 0)
            for table, rung in enumerate(rungs, 1)
        ]
        self.count = ScoreCount(self, [*told, *lines_of(standings.cards[PLAYER])])
        self._speech = Speech(self)
        self.timeline.run(stage.celebrate(self, self.count))
        self.timeline.later(3.5, lambda: self._speech.say(self._champion, "yields"))

    def draw(self, canvas: Canvas) -> None:
        panel = stage.PANEL
        stage.draw_stage(canvas, self.timeline, self._triumph)
        stage.draw_beaten(canvas, ((self._champion, self._champion),))
        words = self._speech.line
        canvas.paragraph(words, panel.x + 170, panel.bottom - FOOT + 62, 250, color=theme.WHITE)
        note, proud = self.standing(PLAYER)
        self.count.draw(canvas, panel, note, proud=proud)
        if self.count.done:
            stage.draw_rematch(canvas, self.start)
        stage.fade_up(canvas, self.timeline)


class RunOverScreen(ResultScreen):
    """The count ran out: how far the run got, and its score."""

    def __init__(self, host: Host, run: Run, standings: Standings) -> None:
        super().__init__(host, circuit_run(host, run.game), standings)
        self._run = run
        self.count = ScoreCount(self, lines_of(standings.cards[PLAYER]))
        self.timeline.run(self._count())

    def draw(self, canvas: Canvas) -> None:
        run, panel = self._run, Box(820, 200, 860, 660)
        canvas.text("GAME OVER", 960, 140, theme.BANNER, align=CENTRE)
        ladder.draw_run(canvas, run, Box(240, 200, 540, 660))
        panels.panel(canvas, panel)
        reached = f"TABLE {run.table} OF {len(run.circuit.rungs)}"
        canvas.text(reached, panel.x + 40, panel.bottom - 100, theme.NAME)
        continues = counted(run.continues, "continue")
        canvas.text(continues, panel.x + 40, panel.bottom - 60, color=theme.DIM)
        note, proud = self.standing(PLAYER)
        self.count.draw(canvas, panel, note, proud=proud)
        self.start.draw(canvas)

    def _count(self) -> Script:
        self.host.cue(Cue.GAME_OVER)
        yield Wait(0.9)
        yield from self.count.count()
