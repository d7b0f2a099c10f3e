"""The result of a heat. It has no rematch, and leads back to the knockout."""

from functools import partial

from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.ui.kit.screen import Binding, Bindings
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.screens.knockout.bracket import show_knockout
from kiosk.ui.screens.results.single import VictoryScreen


class HeatResultScreen(VictoryScreen):
    def bindings(self) -> Bindings:
        onward = Binding(msg("CONTINUE"), partial(show_knockout, self.host))
        return self._card_bindings() | self._review.bindings() | {Control.A: onward}

    def draw_onward(self, canvas: Canvas) -> None:
        """The strip says all that there is."""
