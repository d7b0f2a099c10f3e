"""Table Options, with a live preview."""

from functools import partial

from kiosk.games.registry import GAMES
from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.kit.menu import MenuScreen, stacked
from kiosk.ui.kit.option_rows import DEV_TOOLS, TABLE_OPTIONS
from kiosk.ui.kit.screen import Binding, Bindings
from kiosk.ui.paint.canvas import Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.screens.preview import PhasePreview
from kiosk.ui.table.skin import skin_for
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.rows import Choice, Option, Row, draw_help, draw_row, including

_TABLE, _DEV_TOOLS = Box(40, 84, 1340, 456), Box(40, 550, 1340, 358)
_PREVIEW = Box(1400, 84, 480, 824)
_HEARD = ("sound", "voice", "octave")


class OptionsScreen(MenuScreen):
    name = "options"
    patience = 3

    def rows(self) -> list[Row]:
        game = _showpiece()
        preview = Row(
            "Phase preview",
            f"Step through the states of the {game.title()} table, drawn with these options.",
            action=lambda: self.host.push(PhasePreview(self.host, game)),
            note=", ".join(skin_for(game).phases).capitalize(),
        )
        return [*map(self._row, (*TABLE_OPTIONS, *DEV_TOOLS)), preview, *self.quit_row()]

    def bindings(self) -> Bindings:
        return super().bindings() | {
            Control.C: Binding("TEST SOUND", lambda: None, Cue.FULL_MATCH),
            Control.MENU: self.back("CLOSE"),
        }

    def draw(self, canvas: Canvas) -> None:
        aside = "Opponents, wagering, and difficulty are chosen up front, on the title screen."
        panels.heading(canvas, "TABLE OPTIONS", aside)
        panels.panel(canvas, _TABLE, "TABLE", "OPTIONS")
        panels.panel(canvas, _DEV_TOOLS, "DEV TOOLS", "TUNING")
        _preview(canvas)
        boxes = [
            *stacked(Box(54, _TABLE.y + 58, 1312, 49), len(TABLE_OPTIONS), 0),
            *stacked(Box(54, _DEV_TOOLS.y + 58, 1312, 49), len(DEV_TOOLS) + 1, 0),
        ]
        if self.quit_row():
            last = boxes.pop()
            boxes += [last._replace(w=last.w - 200), Box(last.right - 190, last.y, 190, last.h)]
        for index, (row, box) in enumerate(zip(self.rows(), boxes, strict=True)):
            draw_row(canvas, row, index, box, 400, index == self.cursor)
        panels.cursor(canvas, self.timeline, boxes[self.cursor])
        draw_help(canvas, self.row.help, 956, self.row.plain)

    def _row(self, option: Option) -> Row:
        value = getattr(self.host.config.options, option.field)
        choices = including(option.choices, Choice(value, "Own"))
        choose, plain = partial(self._choose, option.field), option.field == "aurebesh_all"
        return Row(option.label, option.help, choices, value, choose, plain=plain)

    def _choose(self, field: str, value: object) -> None:
        self.host.office.settings.choose(f"options.{field}", value)
        if field in _HEARD:
            self.host.cue(Cue.TRUTH)


@retained
def _preview(canvas: Canvas) -> None:
    panels.panel(canvas, _PREVIEW, "PREVIEW", "LIVE")
    if sampler := skin_for(_showpiece()).sampler:
        with canvas.at(_PREVIEW.cx, _PREVIEW.cy):
            sampler(canvas)


def _showpiece() -> str:
    """The game that shows the options off."""
    return next(game for game in GAMES if skin_for(game).phases)
