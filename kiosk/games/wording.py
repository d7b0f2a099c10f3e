"""The phrases that both games' hints share."""

from kiosk.games.betting import Betting, Call, Fold, Raise
from kiosk.games.protocol import Move


def how_often(chance: float) -> str:
    """A chance as a newcomer would say it, such as "about 7 times in 10"."""
    tenths = round(chance * 10)
    ends = {0: "less than 1 time in 10", 1: "about 1 time in 10", 10: "more than 9 times in 10"}
    return ends.get(tenths, f"about {tenths} times in 10")


def name_wager(betting: Betting, move: Move) -> str:
    """The actor's betting move, such as "Call 2" or "Raise to 5"."""
    match move:
        case Raise(to):
            return f"Raise to {to}" if betting.stake else f"Bet {to}"
        case Call():
            return f"Call {betting.owed(betting.queue[0])}"
    return "Fold" if move == Fold() else "Check"
