"""Asking for money, and spending a play."""

import math
from collections.abc import Callable
from concurrent.futures import Future
from enum import Enum, auto

from kiosk.cabinet.config.amounts import format_money
from kiosk.cabinet.money.pricing import offers_of
from kiosk.i18n import msg, plural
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
        return msg("FREE PLAY"), msg("PRESS START")
    if till.plays:
        return msg("PRESS START"), plural("{n} PLAY READY", "{n} PLAYS READY", till.plays)
    if not till.writable:
        return msg("NO COINS"), msg("COINS ARE OFF")
    if till.change:
        due = format_money(till.due, pricing.currency)
        return msg("INSERT COIN"), msg("{sum} MORE FOR A PLAY", sum=due)
    offers = offers_of(pricing)
    cost, plays = offers[int(host.real_time // 3) % len(offers)]
    price = format_money(cost, pricing.currency)
    return msg("INSERT COIN"), plural("{sum} = {n} PLAY", "{sum} = {n} PLAYS", plays, sum=price)


#: Asks the session to spend a play, and answers whether it did.
Sale = Callable[[], Future[bool]]


class Purpose(Enum):
    BEGIN = auto()
    LOBBY = auto()
    REMATCH = auto()
    COVERED = auto()  # a rematch that the last play pays for
    CONTINUE = auto()


def can_start(host: Host, game: str) -> bool:
    return not (refusal(host, game) or host.office.till.due)


def refusal(host: Host, game: str) -> str:
    """What stands between a player and a game, if no coin would remove it."""
    till = host.office.till
    if host.office.hours.closed:
        return msg("CLOSING TIME")
    if game not in host.config.games:
        return msg("NOT ON OFFER")
    return "" if till.free_play or till.writable else msg("COINS ARE OFF")


def next_step(host: Host, purpose: Purpose) -> str:
    """What a player must do for a game."""
    till = host.office.till
    due = format_money(till.due, host.config.pricing.currency)
    match purpose:
        case Purpose.BEGIN:
            ready, pay = msg("PRESS START TO BEGIN"), msg("INSERT {sum} TO BEGIN", sum=due)
            more = msg("INSERT {sum} MORE TO BEGIN", sum=due)
        case Purpose.LOBBY:
            ready = msg("PRESS START WHEN ALL ARE IN")
            pay = msg("INSERT {sum} WHEN ALL ARE IN", sum=due)
            more = msg("INSERT {sum} MORE WHEN ALL ARE IN", sum=due)
        case Purpose.REMATCH:
            ready = msg("PRESS START FOR A REMATCH")
            pay = msg("INSERT {sum} FOR A REMATCH", sum=due)
            more = msg("INSERT {sum} MORE FOR A REMATCH", sum=due)
        case Purpose.COVERED:
            return msg("PRESS START FOR A FREE REMATCH")
        case Purpose.CONTINUE:
            ready = msg("FREE PLAY") if till.free_play else msg("SPENDS 1 PLAY")
            pay = msg("INSERT {sum} TO CONTINUE", sum=due)
            more = msg("INSERT {sum} MORE TO CONTINUE", sum=due)
    return ready if not till.due else more if till.change else pay


class StartButton:
    """Says what a game still needs, and spends the play when it needs nothing."""

    def __init__(self, screen: Screen, game: str, purpose: Purpose) -> None:
        self._host, self._timeline = screen.host, screen.timeline
        self._game, self._purpose = game, purpose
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

    def draw(self, canvas: Canvas, box: Box) -> None:
        label = next_step(self._host, self._purpose)
        if self._purpose is not Purpose.COVERED and (reason := refusal(self._host, self._game)):
            label = msg("{reason}: NO MORE GAMES", reason=reason)
        with canvas.at(self.shake(canvas), 0):
            panels.start_button(canvas, box, label)
