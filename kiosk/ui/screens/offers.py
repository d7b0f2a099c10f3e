"""The two things that a play buys from set-up or a result."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kiosk.cabinet.play.setup import Setup
from kiosk.games.terms import PLAYER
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
        take = partial(host.office.session.take_rematch, setup.seats[PLAYER])
        return Offer(setup.game.name, False, take, host.play, True)
    return single_table(host, setup)


def circuit_run(host: Host, setup: Setup) -> Offer:
    """For the game and the player of this set-up."""
    game, player = setup.game.name, setup.seats[PLAYER]
    return Offer(game, True, lambda: host.office.session.begin_run(game, player), host.play)
