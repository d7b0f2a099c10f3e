"""Asking for money, and spending a play."""

import math
from collections.abc import Callable
from concurrent.futures import Future

from kiosk.cabinet.config.amounts import format_money
from kiosk.cabinet.money.pricing import offers_of
from kiosk.i18n import plural
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Host, Screen
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.timeline import Scripted, Until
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
    return plural("{n} PLAY", "{n} PLAYS", count)


#: Asks the session to spend a play, and answers whether it did.
Sale = Callable[[], Future[bool]]


def obstacle(host: Host, game: str) -> str:
    """What stands between a player and a game, if anything does."""
    till = host.office.till
    if refusal(host, game) or not till.due:
        return refusal(host, game)
    due = format_money(till.due, host.config.pricing.currency)
    return f"INSERT {due} MORE" if till.change else f"INSERT {due}"


def refusal(host: Host, game: str) -> str:
    """An obstacle that no coin removes."""
    till = host.office.till
    if host.office.hours.closed:
        return "CLOSING TIME"
    if game not in host.config.games:
        return "NOT ON OFFER"
    return "" if till.free_play or till.writable else "COINS ARE OFF"


class StartButton:
    """Says what a game still needs, and spends the play when it needs nothing."""

    def __init__(self, screen: Screen, box: Box, game: str, purpose: str) -> None:
        self._host, self._timeline = screen.host, screen.timeline
        self._box, self._game, self._purpose = box, game, purpose
        self._refused_at = -math.inf
        self.spending = False

    def spend(self, sale: Sale) -> Scripted[bool]:
        self.spending, sold = True, sale()
        yield Until(sold.done)
        self.spending = False
        if sold.result():
            self._host.cue(Cue.START)
        else:
            self.refuse()
        return sold.result()

    def refuse(self) -> None:
        self._host.cue(Cue.REFUSAL)
        self._refused_at = self._timeline.time

    def shake(self, canvas: Canvas) -> int:
        """How far a refusal has thrown the button sideways."""
        left = 1 - self._timeline.since(self._refused_at, _SHAKE)
        return 0 if canvas.look.reduced_motion else round(24 * left * math.sin(left * 2 * math.tau))

    def draw(self, canvas: Canvas) -> None:
        label = f"{obstacle(self._host, self._game) or 'PRESS START'} {self._purpose}"
        if refused := refusal(self._host, self._game):
            label = f"{refused}: NO MORE GAMES"
        with canvas.at(self.shake(canvas), 0):
            panels.start_button(canvas, self._box, label)
