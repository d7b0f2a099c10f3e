"""The two things that a play buys from set-up or a result."""

from collections.abc import Callable
from typing import NamedTuple

from kiosk.cabinet.play.setup import Setup
from kiosk.ui.kit.screen import Host
from kiosk.ui.screens.paying import Sale


class Offer(NamedTuple):
    game: str
    circuit: bool
    sale: Sale
    open: Callable[[], None]  # shows what has been bought
    covered: bool = False  # by the last play


def single_table(host: Host, setup: Setup) -> Offer:
    return Offer(setup.game.name, False, lambda: host.office.session.begin(setup), host.play)


def rematch(host: Host, setup: Setup) -> Offer:
    if host.office.session.rematch:
        return Offer(setup.game.name, False, host.office.session.take_rematch, host.play, True)
    return single_table(host, setup)


def circuit_run(host: Host, game: str) -> Offer:
    return Offer(game, True, lambda: host.office.session.begin_run(game), host.play)
