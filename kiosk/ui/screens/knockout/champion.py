"""The knockout's champion, on the victory stage."""

from functools import partial

from kiosk.cabinet.regulars.knockout import Knockout
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.screens.knockout.common import trophy
from kiosk.ui.screens.results import stage
from kiosk.ui.screens.results.score_count import ScoreCount
from kiosk.ui.widgets import panels, people


class ChampionScreen(Screen):
    name = "champion"

    def __init__(self, host: Host, knockout: Knockout) -> None:
        super().__init__(host)
        champion = knockout.champion
        assert champion
        self._knockout, self._name = knockout, champion.name
        self._triumph = stage.Triumph(msg("CHAMPION!"), champion.portrait or "", champion.name, 90)
        self.guard()
        self.timeline.run(stage.celebrate(self, ScoreCount(self, ())))

    def bindings(self) -> Bindings:
        return {Control.A: Binding(msg("DONE"), partial(self.host.home, self._knockout.game))}

    def draw(self, canvas: Canvas) -> None:
        knockout, panel = self._knockout, stage.StageRegions.on(canvas).panel
        stage.draw_stage(canvas, self.timeline, self._triumph)
        canvas.frame("pill", panel.inset(-6), theme.VOID)
        panels.panel(canvas, panel)
        picture, name, story = panel.inset(30).down(..., 110, 90)
        trophy(canvas, picture)
        people.name(canvas, self._name, name, theme.HUGE, align=CENTRE)
        game, names = knockout.game.upper(), len(knockout.entrants)
        words = msg("The best of {names} at {game} tonight.", names=names, game=game)
        canvas.write(words, story, theme.BODY, align=CENTRE)
        stage.fade_up(canvas, self.timeline)
