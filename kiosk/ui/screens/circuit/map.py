"""The map between games: the beaten droid slumps, the winnings roll, and the token moves on."""

from enum import Enum, auto

from kiosk.cabinet.play.circuit import PLAYER, Run
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen
from kiosk.ui.kit.sound import Music
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.timeline import Script, Until, Wait
from kiosk.ui.screens.circuit import scenery
from kiosk.ui.screens.pause import PauseScreen
from kiosk.ui.screens.rules import RulesScreen
from kiosk.ui.screens.speech import Speech
from kiosk.ui.widgets.pieces import Mood

_ROLL, _ROLL_TICKS, _FAREWELL, _TRAVEL, _ENTRANCE = 1.0, 8, 1.2, 2.0, 0.8  # seconds, but the ticks
_READING = 7  # seconds before auto-advance sits down


class _Act(Enum):
    LEAVING = auto()  # the table that has just been won
    TRAVELLING = auto()
    ARRIVED = auto()


class CircuitMap(Screen):
    name = "circuit"

    def __init__(self, host: Host, run: Run, before: Run | None = None) -> None:
        """`before` is the run as it stood before the game that has just ended."""
        super().__init__(host)
        self._run, self._setup, self._speech = run, run.setup(), Speech(self)
        climbed = before is not None and before.table < run.table
        self._act = _Act.LEAVING if climbed else _Act.ARRIVED
        self._winnings = (before or run).winnings
        self._set_off_at, self._travel = 0.0, _TRAVEL
        if not (run.tables_won or run.winners or run.continues):
            self._act, self._travel = _Act.TRAVELLING, _ENTRANCE
        self.guard()
        self.timeline.run(self._show())

    def bindings(self) -> Bindings:
        host, setup = self.host, self._setup
        arrived = self._act is _Act.ARRIVED
        return {
            Control.A: Binding(msg("SIT DOWN"), self._sit)
            if arrived
            else Binding(msg("SKIP"), self._skip),
            Control.C: Binding(
                msg("RULES"), lambda: host.push(RulesScreen(host, setup.game.name, setup.rules))
            ),
            Control.MENU: Binding(msg("PAUSE"), lambda: host.push(PauseScreen(host, setup))),
        }

    def music(self) -> Music:
        return Music("attract", 0.3)

    def draw(self, canvas: Canvas) -> None:
        run, act = self._run, self._act
        canvas.backdrop = "circuit"
        lit = {_Act.LEAVING: run.table - 1, _Act.ARRIVED: run.table}.get(act)
        scenery.draw_title(canvas, run)
        scenery.draw_winnings(canvas, self._winnings)
        scenery.draw_path(canvas, run.table - (act is _Act.LEAVING))
        for table, opposition in enumerate(run.circuit.tables, 1):
            lift = self._speech.bob(opposition.opponents[0]) if table == lit else 0
            scenery.draw_table(canvas, run, table, table == lit, self._mood(table), lift)
        travelled = float(act is _Act.ARRIVED)
        if act is _Act.TRAVELLING and not canvas.look.reduced_motion:
            travelled = self.timeline.since(self._set_off_at, self._travel)
        scenery.draw_token(canvas, self._setup.faces[PLAYER], run.table, travelled)
        scenery.draw_card(canvas, run)
        if lit:
            place = scenery.MapRegions.on(canvas).pedestals[lit - 1]
            tail = min(
                place.x - 60 * (len(run.circuit.tables[lit - 1].opponents) - 1),
                place.bubble.right - 40,
            )
            self._speech.draw(canvas, place.bubble, tail)

    def _mood(self, table: int) -> Mood:
        run = self._run
        if table <= run.tables_won:
            return Mood.BEATEN
        if table > run.table or not run.winners:
            return Mood.IDLE
        return {PLAYER: Mood.HURT, PLAYER + 1: Mood.GLOATING}.get(run.winners[-1], Mood.IDLE)

    def _show(self) -> Script:
        run = self._run
        if self._act is _Act.LEAVING:
            self._speech.say(run.circuit.tables[run.table - 2].opponents[0], "yields")
            yield from self._roll_winnings()
            yield Wait(_FAREWELL)
        if self._act is not _Act.ARRIVED:
            self._act, self._set_off_at = _Act.TRAVELLING, self.timeline.time
            self.host.cue(Cue.TRAVEL if self._travel == _TRAVEL else Cue.WHOOSH)
            yield Wait(self._travel)
        yield from self._arrive()

    def _arrive(self) -> Script:
        run, self._act = self._run, _Act.ARRIVED
        topic = "greets"
        if run.winners:
            topic = "leads" if run.winners[-1] == PLAYER + 1 else "trails"
        elif run.table == len(run.circuit.tables):
            self.host.cue(Cue.CHAMPION)
        self._speech.say(run.opposition.opponents[0], topic)
        yield from self._roll_winnings()
        yield Wait(_READING)
        yield Until(lambda: self.host.config.options.auto_advance)
        self._sit()

    def _roll_winnings(self) -> Script:
        start, gain = self._winnings, self._run.winnings - self._winnings
        for tick in range(1, _ROLL_TICKS + 1) if gain else ():
            yield Wait(_ROLL / _ROLL_TICKS)
            self._winnings = start + gain * tick // _ROLL_TICKS
            self.host.sound.play(Cue.COUNT, tick)

    def _skip(self) -> None:
        self._winnings = self._run.winnings
        self.guard()
        self.timeline.run(self._arrive())

    def _sit(self) -> None:
        self.host.office.session.next_game()
        self.host.play()
