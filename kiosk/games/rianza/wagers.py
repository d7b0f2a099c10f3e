"""Wagering in Rianza, where credits matter only because running out can lose the game."""

from dataclasses import replace

from kiosk.games.betting import Betting, Raise
from kiosk.games.rianza.judgement import Judgement
from kiosk.games.rianza.outlook import Outlook
from kiosk.games.rianza.view import View
from kiosk.games.seats import with_seat

_SPARE_ANTES = 3


def gain_by_calling(judgement: Judgement, *, hopeful: bool = False) -> float:
    """From -1 to 1, how much likelier a win is after a call than after a fold.

    A `hopeful` player counts on those still to act following it all-in.
    """
    now = judgement.outlook()
    calling = chance_by_staying(judgement, now, hopeful=hopeful)
    folding = chance_by_folding(judgement, now)
    return (calling - folding) / (calling + folding or 1)


def chance_by_staying(
    judgement: Judgement, now: Outlook, raising_to: int = 0, *, hopeful: bool = False
) -> float:
    betting = judgement.view.betting
    assert betting
    if raising_to:
        betting = replace(betting.apply(Raise(raising_to))[0], queue=betting.queue)
    credits = _credits_after(betting, calling=True, followed=hopeful)
    return judgement.win_chance(replace(now, credits=credits))


def chance_by_folding(judgement: Judgement, now: Outlook) -> float:
    assert judgement.view.betting
    credits = _credits_after(judgement.view.betting, calling=False)
    return judgement.win_chance(replace(now.folded(judgement.seat), credits=credits))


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
