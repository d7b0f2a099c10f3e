"""Three friends on phones, with no network, for the tour of the screens."""

from collections.abc import Iterator
from random import Random

from kiosk.cabinet.party.line import NoPhones
from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.cast import Droid
from kiosk.games.protocol import Difficulty
from kiosk.games.registry import GAMES
from kiosk.ui.screens.phones.between import ChangeTableScreen
from kiosk.ui.screens.phones.lobby import LobbyScreen
from kiosk.ui.screens.phones.seats import AbsentScreen, ClaimScreen, WhoseSeatScreen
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
    party.line.enabled = True
    lobby = _gather(console, game, droids=1)
    yield "lobby", lobby, 1
    _play(console, moves=5)
    party.handle("BO", {"act": "react", "reaction": 4})
    yield "phones", None, 1
    party.away |= {1: True, 2: True}
    for name, screen in (
        ("phone-seats", WhoseSeatScreen(console, {1: _NAMES[1], 2: _NAMES[2]})),
        ("phone-away", AbsentScreen(console, 1, _NAMES[1])),
        ("phone-claim", ClaimScreen(console, "", _NAMES[2])),
    ):
        console.push(screen)
        yield name, None, 0.5
        console.pop()
    yield "change-table", ChangeTableScreen(console, game), 0.5
    for other in (each for each in GAMES if each != game):
        console.show(_gather(console, other, droids=2))
        _play(console, moves=2)
        yield f"phones-{other}", None, 1
    console.home()
    party.line.enabled = False


def _gather(console: Console, game: str, droids: int) -> LobbyScreen:
    party = console.office.party
    console.home()
    lobby = LobbyScreen(console, Setup(GAMES[game], GAMES[game].rules(), seat_table(3, droids)))
    party.guests.codes.append("DUNE")
    for name in _NAMES:
        party.handle(name, {"act": "join", "code": "DUNE", "name": name})
        party.handle(name, {"act": "connected"})
    return lobby


def _play(console: Console, moves: int) -> None:
    """The phones make so many moves, and the next is asked for."""
    party, pilot = console.office.party, Autopilot(console)
    assert party.lobby
    console.play(Match(party.table(party.lobby), Random(1)))
    for _ in range(moves):
        pilot.wait_until(lambda: party.turn is not None, step=0.25)
        turn, live = party.turn, party.live
        assert turn and live
        view = live.view(turn.seat)
        move = live.setup.game.players[Droid.STEADY](Difficulty.NORMAL)(view, Random(1))
        asked = {"act": "move", "turn": turn.name, "answer": view.moves.index(move)}
        party.handle(_NAMES[turn.seat], asked)
    pilot.wait_until(lambda: party.turn is not None, step=0.25)
