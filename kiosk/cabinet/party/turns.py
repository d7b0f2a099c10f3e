"""The phones in one game: whose clock runs, and who answers when it has run out."""

import math
import secrets
from dataclasses import dataclass
from random import Random

from kiosk.cabinet.play.live_game import LiveGame
from kiosk.games.cast import Droid
from kiosk.games.protocol import Difficulty, Hint, Move

#: Real seconds before a droid stands in, for a phone that is there.
PATIENCE = 45
#: Real seconds for which a phone whose page has closed is waited for.
PATIENCE_IF_GONE = 20
_TO_CALL_OUT = 8


@dataclass(slots=True)
class PhoneTurn:
    """A decision that the table is showing, and a phone may answer."""

    seat: int
    number: int
    name: str  # which no other decision has, in any game
    left: float = PATIENCE
    listening: bool = True
    hint: Hint | None = None
    call: str = ""  # there is nothing to decide, only this to call out

    @classmethod
    def of(cls, seat: int, number: int, call: str = "") -> "PhoneTurn":
        seconds = _TO_CALL_OUT if call else PATIENCE
        return cls(seat, number, secrets.token_hex(4), seconds, call=call)

    @property
    def seconds(self) -> int:
        return math.ceil(self.left)

    def follow(self, *, listening: bool) -> None:
        if not listening:
            self.left = min(self.left, PATIENCE_IF_GONE)
        elif not self.listening and not self.call:  # it is back, and needs time to read
            self.left = max(self.left, PATIENCE_IF_GONE)
        self.listening = listening


def stand_ins_move(live: LiveGame, seat: int, rng: Random) -> Move:
    droid = live.setup.game.players[Droid.STEADY](Difficulty.NORMAL)
    return droid(live.view(seat), rng)
