"""Every game that the cabinet knows, by name."""

from kiosk.games.hintaro.game import HINTARO
from kiosk.games.protocol import AnyGame
from kiosk.games.rianza.game import RIANZA

_ALL: tuple[AnyGame, ...] = (RIANZA, HINTARO)

GAMES = {game.name: game for game in _ALL}
