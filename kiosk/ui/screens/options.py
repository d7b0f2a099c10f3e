"""Table Options, with a live preview."""

from functools import partial

from kiosk.games.rianza import Tile
from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.rianza import pieces
from kiosk.ui.screen import Binding, Bindings
from kiosk.ui.screens.menu import MenuScreen, stacked
from kiosk.ui.screens.option_rows import DEV_TOOLS, TABLE_OPTIONS
from kiosk.ui.skin import Option, label_of
from kiosk.ui.table.preview import PhasePreview
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.rows import Choice, Row, including

_TABLE, _DEV_TOOLS = Box(40, 92, 1340, 374), Box(40, 482, 1340, 438)
_PREVIEW = Box(1400, 92, 480, 828)
_HEARD = ("sound", "voice", "octave")


class OptionsScreen(MenuScreen):
    name = "options"
    patience = 3

    def rows(self) -> list[Row]:
        preview = Row(
            "Phase preview",
            "Step through the four states of the Rianza table, drawn with these options.",
            action=lambda: self.host.push(PhasePreview(self.host)),
            note="Roll, claim, wager, challenge",
        )
        return [*map(self._row, (*TABLE_OPTIONS, *DEV_TOOLS)), preview, *self.quit_row()]

    def bindings(self) -> Bindings:
        return super().bindings() | {
            Control.C: Binding("TEST SOUND", lambda: None, Cue.FULL_MATCH),
            Control.MENU: self.back("CLOSE"),
        }

    def draw(self, canvas: Canvas) -> None:
        aside = "Opponents, wagering and difficulty are set on the title screen."
        panels.heading(canvas, "TABLE OPTIONS", aside)
        panels.panel(canvas, _TABLE, "TABLE", "OPTIONS")
        panels.panel(canvas, _DEV_TOOLS, "DEV TOOLS", "TUNING")
        _preview(canvas)
        boxes = [
            *stacked(Box(54, _TABLE.y + 62, 1312, 58), len(TABLE_OPTIONS), 3),
            *stacked(Box(54, _DEV_TOOLS.y + 62, 1312, 58), len(DEV_TOOLS) + 1, 3),
        ]
        if self.quit_row():
            last = boxes.pop()
            boxes += [last._replace(w=last.w - 200), Box(last.right - 190, last.y, 190, last.h)]
        self.draw_rows(canvas, boxes, 400)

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
    look, x = canvas.look, _PREVIEW.cx
    panels.panel(canvas, _PREVIEW, "PREVIEW", "LIVE")
    with canvas.at(x, 364):
        pieces.tile(canvas, Tile(4, 5), 1.26)
    detail = f"{look.tile_palette.title()}, detail rows {'on' if look.detail_rows else 'off'}"
    canvas.text(detail, x, 606, color=theme.DIM, align=CENTRE)
    canvas.sprite("table-disc", x, 744, 0.42)
    pieces.roll(canvas, (4, 5), x, 700, 0.82)
    canvas.text(f"{label_of(TABLE_OPTIONS[0], look.dice_faces)}: 4 and 5", x, 838, align=CENTRE)
    panels.rule(canvas, _PREVIEW, 856)
    canvas.text("Claim. Bluff. Call Decio.", x, 898, theme.LABEL, align=CENTRE)
