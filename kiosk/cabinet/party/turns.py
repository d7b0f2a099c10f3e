"""A phone's turn: how long it has, and who answers when that has run out."""

from dataclasses import dataclass
from random import Random

from kiosk.cabinet.play.sitting import Sitting
from kiosk.games.cast import Droid
from kiosk.games.protocol import Difficulty, Hint, Move

# Real seconds before a droid stands in: for a phone that is there, and for one that has gone.
_PATIENCE, _PATIENCE_IF_GONE = 45, 20


@dataclass(slots=True)
class PhoneTurn:
    """A decision that the table is showing, and a phone may answer."""

    seat: int
    number: int
    name: str  # which no other decision has, in any game
    seconds: int = _PATIENCE  # left before a droid stands in
    listening: bool = True
    hint: Hint | None = None

    def follow(self, *, listening: bool) -> None:
        if not listening:
            self.seconds = min(self.seconds, _PATIENCE_IF_GONE)
        elif not self.listening:  # it is back, and needs time to read
            self.seconds = max(self.seconds, _PATIENCE_IF_GONE)
        self.listening = listening


def stand_ins_move(sitting: Sitting, seat: int, rng: Random) -> Move:
    droid = sitting.setup.game.players[Droid.STEADY](Difficulty.NORMAL)
    return droid(sitting.view(seat), rng)
