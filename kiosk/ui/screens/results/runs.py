"""The Circuit's results: a table won, the ending, and a run that stops short."""

from collections.abc import Callable

from kiosk.cabinet.play.circuit import Run
from kiosk.cabinet.play.results import Result, Standings
from kiosk.games.tally import FeatKind, Tally
from kiosk.games.terms import PLAYER, Favour
from kiosk.hw.controls import Control
from kiosk.i18n import joined, msg, number, plural
from kiosk.narration.circuit import name_cause
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, TOP, Canvas
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Regions
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.screens.circuit import ladder
from kiosk.ui.screens.offers import circuit_run
from kiosk.ui.screens.results import stage
from kiosk.ui.screens.results.result import ResultScreen
from kiosk.ui.screens.results.score_count import FOOT, Line, ScoreCount, lines_of
from kiosk.ui.screens.review.button import ReviewButton
from kiosk.ui.screens.speech import Speech
from kiosk.ui.widgets import panels

_BASK = 1.5  # seconds after a table's score is counted


class TableWonScreen(Screen):
    """A short turn on the victory stage, on the way back to the map."""

    name = "table_won"

    def __init__(self, host: Host, result: Result, then: Callable[[], None]) -> None:
        super().__init__(host)
        before, run, tally = result.run_before, result.run, result.tally
        assert before and run and tally
        self._then, table, self._review = then, before.table, ReviewButton(self, result)
        self._rivals = tuple((droid.value, droid.value) for droid in before.room.opponents)
        face, label = result.setup.faces[PLAYER], msg("TABLE {table} IS YOURS", table=table)
        self._triumph = stage.Triumph(None, face, label, result.view.credits[PLAYER])
        self._count = ScoreCount(self, _game_lines(before, tally))
        self._note = plural("{n} table to go", "{n} tables to go", len(run.circuit.tables) - table)
        self.guard()
        self.timeline.run(self._celebrate())

    def bindings(self) -> Bindings:
        return {Control.A: Binding(msg("CONTINUE"), self._then)} | self._review.bindings()

    def draw(self, canvas: Canvas) -> None:
        stage.draw_stage(canvas, self.timeline, self._triumph)
        stage.draw_beaten(canvas, self._rivals)
        self._count.draw(canvas, stage.StageRegions.on(canvas).panel, self._note)
        stage.fade_up(canvas, self.timeline)

    def _celebrate(self) -> Script:
        yield from stage.celebrate(self, self._count)
        yield Wait(_BASK)
        self._then()


class EndingScreen(ResultScreen):
    """The Circuit is cleared: every droid is beaten, and the run is told table by table."""

    def __init__(
        self, host: Host, run: Run, standings: Standings, last: Result | None = None
    ) -> None:
        super().__init__(host, circuit_run, run.setup(), standings, last)
        tables = run.circuit.tables
        *rest, self._champion = dict.fromkeys(d.value for room in tables for d in room.opponents)
        label = _continues(run).upper() if run.continues else msg("ON ONE PLAY")
        face, label = run.setup().faces[PLAYER], joined((run.game.upper(), label), " · ")
        self._triumph = stage.Triumph(msg("CHAMPION!"), face, label, 0, tuple(rest))
        told = [
            Line(
                msg("Table {table}: {droids}", table=table, droids=ladder.opponents(room)),
                ladder.takings(run, table) or msg("Won"),
                sum(run.scores[:table]),
            )
            for table, room in enumerate(tables, 1)
        ]
        self.count = ScoreCount(self, told)
        self._speech = Speech(self)
        self.timeline.run(stage.celebrate(self, self.count))
        self.timeline.later(3.5, lambda: self._speech.say(self._champion, "yields"))

    def draw(self, canvas: Canvas) -> None:
        panel = stage.StageRegions.on(canvas).panel
        stage.draw_stage(canvas, self.timeline, self._triumph)
        stage.draw_beaten(canvas, ((self._champion, self._champion),))
        words = panel.band(37 - FOOT, FOOT - 41).pad(170)._replace(w=250)
        canvas.write(self._speech.line, words, color=theme.WHITE, down=TOP)
        note, proud = self.standing(PLAYER)
        self.count.draw(canvas, panel, note, proud=proud)
        if self.count.done:
            stage.draw_rematch(canvas, self.start)
        stage.fade_up(canvas, self.timeline)


class _RunOverRegions(Regions):
    title = Box(40, 50, 1840, 120)
    run, score = Box(240, 200, 1440, 660).across(540, ..., gap=40)
    start = Box(460, 890, 1000, 72)


class _UprightRunOver(_RunOverRegions, shape=Shape.UPRIGHT):
    title = Box(40, 50, 1000, 130)
    run, score = Box(40, 210, 1000, 1370).down(660, ..., gap=30)
    start = Box(40, 1616, 1000, 84)


class RunOverScreen(ResultScreen):
    """The count ran out: how far the run got, and its score."""

    def __init__(
        self, host: Host, run: Run, standings: Standings, last: Result | None = None
    ) -> None:
        super().__init__(host, circuit_run, run.setup(), standings, last)
        self._run = run
        self.count = ScoreCount(self, lines_of(standings.scorecards[PLAYER]))
        self.timeline.run(self._count())

    def draw(self, canvas: Canvas) -> None:
        run, at = self._run, _RunOverRegions.on(canvas)
        canvas.write(msg("GAME OVER"), at.title, theme.BANNER, align=CENTRE)
        ladder.draw_run(canvas, run, at.run)
        panels.panel(canvas, at.score)
        reached, continues = at.score.band(-134, 88).pad(40)._replace(w=360).down(..., ...)
        words = msg("TABLE {table} OF {tables}", table=run.table, tables=len(run.circuit.tables))
        canvas.write(words, reached, theme.NAME)
        canvas.write(_continues(run), continues, color=theme.DIM)
        note, proud = self.standing(PLAYER)
        self.count.draw(canvas, at.score, note, proud=proud)
        self.start.draw(canvas, at.start)

    def _count(self) -> Script:
        self.host.cue(Cue.GAME_OVER)
        yield Wait(0.9)
        yield from self.count.count()


def _game_lines(before: Run, tally: Tally) -> list[Line]:
    """The game that won a table: its points by cause, its multiplier, and what came before."""
    points: dict[str, int] = {}
    for cause, earned, _ in sorted(tally.lines, key=lambda line: isinstance(line.cause, Favour)):
        apart = isinstance(cause, Favour) or cause in (FeatKind.TABLE, FeatKind.HINTS)
        label = name_cause(before.game, cause) if apart else msg("Your play")
        points[label] = points.get(label, 0) + earned
    lines, so_far = [], 0
    for label, earned in points.items():
        so_far += earned
        lines += [Line(label, number(earned, "+,"), max(so_far, 0), costs=earned < 0)] * bool(
            earned
        )
    times = tally.room
    lines += [Line(msg("The room"), f"x{times}", tally.points * times, True)] * (times > 1)
    for cause, _, adds in (line for line in tally.lines if line.adds):
        times += adds
        label = name_cause(before.game, cause)
        lines.append(Line(label, msg("now x{n}", n=times), tally.points * times, True))
    total = before.score + tally.points * times
    return lines + [Line(msg("Banked before"), number(before.score, "+,"), total)] * bool(
        before.score
    )


def _continues(run: Run) -> str:
    return plural("{n} continue", "{n} continues", run.continues)
