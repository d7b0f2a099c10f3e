"""Asking for money, and spending a play."""

import math

from kiosk.cabinet.money.pricing import format_money, offers_of
from kiosk.cabinet.play.setup import Setup
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Host, Screen
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.table.words import counted
from kiosk.ui.widgets import panels

_SHAKE = 0.7  # seconds


def invitation(host: Host) -> tuple[str, str]:
    """The call to a passer-by, and the line beneath it."""
    till, pricing = host.office.till, host.config.pricing
    if till.free_play:
        return "FREE PLAY", "PRESS START"
    if till.plays:
        return "PRESS START", f"{_plays(till.plays)} READY"
    if not till.writable:
        return "NO COINS", "COINS ARE OFF"
    if till.change:
        return "INSERT COIN", f"{format_money(till.due, pricing.currency)} MORE FOR A PLAY"
    offers = offers_of(pricing)
    cost, plays = offers[int(host.real_time // 3) % len(offers)]
    return "INSERT COIN", f"{format_money(cost, pricing.currency)} = {_plays(plays)}"


def _plays(count: int) -> str:
    return counted(count, "play").upper()


class StartButton:
    """Says what stands between a player and a game, and spends the play when nothing does."""

    def __init__(self, screen: Screen, box: Box, purpose: str) -> None:
        self._host, self._timeline = screen.host, screen.timeline
        self._box, self._purpose = box, purpose
        self._refused_at = -math.inf

    def binding(self, label: str, setup: Setup) -> Binding:
        return Binding(label, lambda: self._timeline.run(self._start(setup)), None)

    def draw(self, canvas: Canvas) -> None:
        left = 1 - self._timeline.since(self._refused_at, _SHAKE)
        with canvas.at(round(24 * left * math.sin(left * 2 * math.tau)), 0):
            panels.start_button(canvas, self._box, self._label())

    def _label(self) -> str:
        till = self._host.office.till
        if self._host.office.hours.closed:
            return "CLOSING TIME: NO MORE GAMES"
        if not (till.free_play or till.writable):
            return "COINS ARE OFF: CALL THE OPERATOR"
        if not till.due:
            return f"PRESS START {self._purpose}"
        due = format_money(till.due, self._host.config.pricing.currency)
        return f"INSERT {due}{' MORE' if till.change else ''} {self._purpose}"

    def _start(self, setup: Setup) -> Script:
        host = self._host
        begun = host.office.session.begin(setup)
        yield Until(begun.done)
        if begun.result():
            host.cue(Cue.START)
            host.play()
        else:
            host.cue(Cue.REFUSAL)
            self._refused_at = self._timeline.time
