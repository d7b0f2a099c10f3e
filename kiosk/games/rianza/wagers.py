"""Wagering in Rianza, where credits matter only because running out can lose the game."""

from dataclasses import replace

from kiosk.games.betting import Betting
from kiosk.games.rianza.judgement import Judgement
from kiosk.games.rianza.view import View
from kiosk.games.seats import with_seat

_SPARE_ANTES = 3


def gain_by_calling(judgement: Judgement, *, hopeful: bool = False) -> float:
    """From -1 to 1, how much likelier a win is after a call than after a fold.

    A `hopeful` player counts on those still to act following it all-in.
    """
    betting, seat, now = judgement.view.betting, judgement.seat, judgement.outlook()
    assert betting
    calls = replace(now, credits=_credits_after(betting, calling=True, followed=hopeful))
    folds = replace(now.folded(seat), credits=_credits_after(betting, calling=False))
    calling, folding = judgement.win_chance(calls), judgement.win_chance(folds)
    return (calling - folding) / (calling + folding or 1)


def _credits_after(betting: Betting, *, calling: bool, followed: bool = False) -> tuple[int, ...]:
    """The stacks once the actor has chosen, and the others have called if they safely can."""
    actor, credits = betting.queue[0], betting.credits
    if calling:
        credits = with_seat(credits, actor, credits[actor] - betting.owed(actor))
    for seat in sorted(betting.contenders, key=lambda seat: (seat - actor) % len(credits)):
        left = credits[seat] - betting.owed(seat)
        solvent_others = sum(map(bool, with_seat(credits, seat, 0)))
        if seat != actor and (followed or left or solvent_others > 1):
            credits = with_seat(credits, seat, left)
    return credits


def most_to_stake(view: View) -> int:
    """The highest stake that leaves the actor its antes for the rest of the game."""
    assert view.betting and view.seat is not None
    reserve = len(view.hand) // 2 + _SPARE_ANTES
    affordable = view.betting.paid[view.seat] + view.credits[view.seat] - reserve
    return min(affordable, max(view.betting.raises(), default=0))


def squeeze(view: View) -> int | None:
    """A safe stake that every rival must fold to or go broke on, if there is one."""
    betting = view.betting
    assert betting
    rivals = [seat for seat in range(view.seats) if seat != view.seat and view.credits[seat]]
    if not rivals or any(seat not in betting.contenders for seat in rivals):
        return None
    stake = max(betting.paid[seat] + view.credits[seat] for seat in rivals)
    return stake if betting.stake < stake <= most_to_stake(view) else None
