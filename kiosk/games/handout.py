"""What the phones of every game with betting say about it."""

from kiosk.games.betting import Betting, Check, Fold, Raise
from kiosk.games.protocol import Move, PhoneMove, SeatView
from kiosk.games.wording import name_wager


def stakes(view: SeatView, betting: Betting | None) -> tuple[tuple[str, str], ...]:
    """The pot, the seat's credits, and what it owes in this betting."""
    assert view.seat is not None
    owed = betting.owed(view.seat) if betting and view.seat in betting.contenders else 0
    sums = {"POT": view.pot, "YOU HAVE": view.credits[view.seat], "YOU OWE": owed}
    return tuple((label, f"{amount} cr") for label, amount in sums.items())


def wagers(betting: Betting, folding: str, all_in: str) -> tuple[PhoneMove, ...]:
    """Each betting move. `folding` and `all_in` say what those cost in this game."""
    assert betting.actor is not None
    credits, free = betting.credits[betting.actor], Check() in betting.legal_moves()

    def answer(move: Move) -> PhoneMove:
        cost, raising = betting.apply(move)[1].paid, isinstance(move, Raise)
        if move == Fold():
            return PhoneMove(move, "FOLD", folding, grave=free)
        if cost and cost == credits:
            return PhoneMove(move, f"ALL-IN {cost}", all_in, amount=raising, grave=True)
        does = f"Pay {cost} cr, and keep {credits - cost}." if cost else "Stay in for nothing."
        return PhoneMove(move, name_wager(betting, move).upper(), does, amount=raising)

    return tuple(map(answer, betting.legal_moves()))
