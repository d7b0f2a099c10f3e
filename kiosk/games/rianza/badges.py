"""The badges that a finished game of Rianza earns."""

from collections.abc import Iterator
from itertools import accumulate

from kiosk.games.badges import Badge
from kiosk.games.protocol import Event
from kiosk.games.rianza import events
from kiosk.games.rianza.tiles import Verdict, judge
from kiosk.games.rianza.view import View


def badges(view: View) -> set[Badge]:
    me, history = view.seat, view.history
    assert me is not None
    dealt = next(len(event.hands[me]) for event in history if isinstance(event, events.Dealt))
    most = max(accumulate((_tiles_gained(event, me) for event in history), initial=dealt))
    decio = any(isinstance(e, events.Won) and e.seat == me and e.decio for e in history)
    settled = [e for e in history if isinstance(e, events.Discarded | events.Transferred)]
    slipped_out = decio and isinstance(settled[-1], events.Discarded)
    showdowns = [event for event in history if isinstance(event, events.Challenged)]
    bluffs, won = list(_bluffs(view)), view.winner == me
    earned = {
        Badge.FIRST_DECIO: decio,
        Badge.FULL_MATCH: any(
            shown.claimant == me and shown.verdict is Verdict.FULL_MATCH for shown in showdowns
        ),
        Badge.BARE_FACED: slipped_out and bluffs[-1],
        Badge.COMEBACK: won and dealt < 12 <= most,
        Badge.CLEAN_HANDS: decio and not any(bluffs),
        Badge.BLOODHOUND: sum(shown.challenger == shown.giver == me for shown in showdowns) >= 3,
        Badge.QUICK_DRAW: decio and dealt >= 7 and view.round <= 2,
        Badge.CLEANED_OUT: won and not decio,
    }
    return {badge for badge, is_earned in earned.items() if is_earned}


def _bluffs(view: View) -> Iterator[bool]:
    """Whether each of the seat's claims was one."""
    roll = (1, 1)
    for event in view.history:
        match event:
            case events.Rolled():
                roll = event.roll
            case events.Claimed(view.seat, _, tiles) if tiles:
                yield judge(tiles, roll) is Verdict.BLUFF


def _tiles_gained(event: Event, seat: int) -> int:
    match event:
        case events.Discarded() if event.seat == seat:
            return -event.size
        case events.Transferred(shown, count) if seat in (shown.giver, shown.taker):
            moved = count + len(shown.tiles) * (shown.giver == shown.claimant)
            return moved if seat == shown.taker else -moved
    return 0
