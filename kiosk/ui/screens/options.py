"""Table Options, with a live preview."""

from functools import partial

from kiosk.games.registry import GAMES
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.menu import MenuScreen, stacked
from kiosk.ui.kit.option_rows import DEV_TOOLS, TABLE_OPTIONS
from kiosk.ui.kit.screen import Binding, Bindings
from kiosk.ui.paint.canvas import Canvas, retained
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Regions
from kiosk.ui.screens.preview import PhasePreview
from kiosk.ui.table.skin import skin_for
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.rows import Choice, Option, Row, draw_help, draw_row, including

_HEARD = ("sound", "voice", "octave")


class _Regions(Regions):
    rows, preview = Box(40, 84, 1840, 824).across(..., 480, gap=20)
    table, dev_tools = rows.down(456, ..., gap=10)
    help = Box(40, 910, 1840, 74)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    table, dev_tools, preview = Box(40, 130, 1000, 1440).down(456, 358, ..., gap=12)
    help = Box(40, 1580, 1000, 150)


class OptionsScreen(MenuScreen):
    name = "options"
    patience = 3

    def rows(self) -> list[Row]:
        game = _showpiece()
        preview = Row(
            msg("Phase preview"),
            msg(
                "Step through the states of the {game} table, drawn with these options.",
                game=game.title(),
            ),
            action=lambda: self.host.push(PhasePreview(self.host, game)),
            note=msg("Roll, claim, wager, challenge"),
        )
        return [*map(self._row, (*TABLE_OPTIONS, *DEV_TOOLS)), preview, *self.quit_row()]

    def bindings(self) -> Bindings:
        return super().bindings() | {
            Control.C: Binding(msg("TEST SOUND"), lambda: None, Cue.FULL_MATCH),
            Control.MENU: self.back(msg("CLOSE")),
        }

    def draw(self, canvas: Canvas) -> None:
        aside = msg("Opponents, wagering, and difficulty are chosen up front, at set-up.")
        panels.heading(canvas, msg("TABLE OPTIONS"), aside)
        at = _Regions.on(canvas)
        panels.panel(canvas, at.table, msg("TABLE"), "OPTIONS")
        panels.panel(canvas, at.dev_tools, msg("DEV TOOLS"), "TUNING")
        _preview(canvas, at.preview)
        boxes = [
            *stacked(at.table.inset(14, 0).band(58, 49), len(TABLE_OPTIONS), 0),
            *stacked(at.dev_tools.inset(14, 0).band(58, 49), len(DEV_TOOLS) + 1, 0),
        ]
        if self.quit_row():
            boxes += boxes.pop().across(..., 190, gap=10)
        for index, (row, box) in enumerate(zip(self.rows(), boxes, strict=True)):
            draw_row(canvas, row, index, box, 400, index == self.cursor)
        panels.cursor(canvas, self.timeline, boxes[self.cursor])
        draw_help(canvas, self.row.help, at.help, self.row.plain)

    def _row(self, option: Option) -> Row:
        value = getattr(self.host.config.options, option.field)
        choices = including(option.choices, Choice(value, msg("Own")))
        choose, plain = partial(self._choose, option.field), option.field == "aurebesh_all"
        return Row(option.label, option.help, choices, value, choose, plain=plain)

    def _choose(self, field: str, value: object) -> None:
        self.host.office.choose_option(field, value)
        if field in _HEARD:
            self.host.cue(Cue.TRUTH)


@retained
def _preview(canvas: Canvas, box: Box) -> None:
    panels.panel(canvas, box, msg("PREVIEW"), "LIVE")
    if sampler := skin_for(_showpiece()).sampler:
        with canvas.at(*box.centre):
            sampler(canvas)


def _showpiece() -> str:
    """The game that shows the options off."""
    return next(game for game in GAMES if skin_for(game).phases)
