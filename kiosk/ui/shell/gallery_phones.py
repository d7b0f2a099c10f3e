"""Three friends on phones, with no network, for the tour of the screens."""

from collections.abc import Iterator
from random import Random

from kiosk.cabinet.party.party import NoPhones
from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.registry import GAMES
from kiosk.ui.screens.phones.absent import AbsentScreen
from kiosk.ui.screens.phones.lobby import LobbyScreen
from kiosk.ui.shell.autopilot import Autopilot
from kiosk.ui.shell.console import Console
from kiosk.ui.shell.gallery_endings import Stop

_NAMES = ("ANA", "BO", "WEDGE")


class SampleLine(NoPhones):
    """It is `enabled` only for this part of the tour."""

    def url_for(self, code: str) -> str:
        return f"http://192.168.1.20:8045/{code}"


def party(console: Console, game: str) -> Iterator[Stop]:
    party = console.office.party
    console.home()
    party.line.enabled = True
    lobby = LobbyScreen(console, Setup(GAMES[game], GAMES[game].rules(), seat_table(3, 1)))
    party.code = "DUNE"
    for name in _NAMES:
        party.handle(name, {"act": "join", "code": party.code, "name": name})
        party.handle(name, {"act": "connected"})
    yield "lobby", lobby, 1
    console.play(Match(party.table(), Random(1)))
    Autopilot(console).wait_until(lambda: party.turn is not None)
    party.handle("BO", {"act": "react", "reaction": 4})
    yield "phones", None, 1
    party.away.add(1)
    console.push(AbsentScreen(console, 1, _NAMES[1]))
    yield "phone-away", None, 0.5
    console.home()
    party.line.enabled = False
