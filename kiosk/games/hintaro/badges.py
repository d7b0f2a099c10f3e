"""The badges that a finished game of Hintaro earns."""

from itertools import groupby

from kiosk.games.badges import Badge
from kiosk.games.hintaro import events
from kiosk.games.hintaro.circuit_points import credits_gained
from kiosk.games.hintaro.dice import Rank
from kiosk.games.hintaro.view import View


def badges(view: View) -> set[Badge]:
    me, won = view.seat, view.winner == view.seat
    pots = [event for event in view.history if isinstance(event, events.PotWon)]
    ranks = [pot.rank for pot in pots if me in dict(pot.shares)]
    runs = groupby(me in dict(pot.shares) for pot in pots)
    earned = {
        Badge.LAST_STANDING: won,
        Badge.PERFECT_THROW: Rank.TUKAR_KULRO in ranks,
        Badge.STONE_FACE: ranks.count(None) >= 3,
        Badge.LAST_CHIP: won and _poorest(view) <= 2,
        Badge.HAT_TRICK: any(mine and len(list(run)) >= 3 for mine, run in runs),
    }
    return {badge for badge, is_earned in earned.items() if is_earned}


def _poorest(view: View) -> int:
    """The fewest credits with which the winner began a round, counted back from the end."""
    assert view.seat is not None
    poorest = held = view.credits[view.seat]
    for event in reversed(view.history):
        held -= event.pot if isinstance(event, events.Won) else credits_gained(event, view.seat)
        if isinstance(event, events.RoundBegan):
            poorest = min(poorest, held)
    return poorest
