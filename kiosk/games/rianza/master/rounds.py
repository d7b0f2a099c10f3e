"""The history of a game between two, told round by round."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from kiosk.games.betting import Action, Wagered
from kiosk.games.protocol import Event
from kiosk.games.rianza import events
from kiosk.games.rianza.master.hands import mask
from kiosk.games.rianza.tiles import Roll

#: What a player faced: nothing to pay, a small bet or a large one; and what it did.
FREE, SMALL, LARGE = range(3)
FOLDED = 3  # or it stayed, as FREE, or put the stake up by a SMALL or a LARGE amount
_MOST_FOR_SMALL = 3  # credits


@dataclass(slots=True)
class Round:
    """All but the first two fields are by seat. Tiles are masks."""

    roller: int
    roll: Roll
    tiles: tuple[int, ...]  # how many, as the dice fell
    claims: dict[int, events.Claimed] = field(default_factory=dict)
    wagers: tuple[list[tuple[int, int]], ...] = field(default_factory=lambda: ([], []))
    doubted: dict[int, bool] = field(default_factory=dict)  # if it was offered a challenge
    shown: dict[int, events.Challenged] = field(default_factory=dict)  # if its claim was
    buried: set[int] = field(default_factory=set)  # the seats whose claims were not
    passed: list[tuple[int, int]] = field(default_factory=list)  # a giver and its tiles, in order


def rounds(history: Sequence[Event]) -> list[Round]:
    told: list[Round] = []
    for event in history:
        match event:
            case events.Dealt(hands):
                tiles = [max(map(len, hands))] * 2
            case events.RoundBegan(_, first):
                roller = first
            case events.Rolled(roll):
                told.append(now := Round(roller, roll, tuple(tiles)))
                paid = [0, 0]
            case events.Claimed(seat):
                now.claims[seat] = event
            case Wagered(seat, action, _, total):
                did = FOLDED if action is Action.FOLD else _bet_size(total - max(paid))
                now.wagers[seat].append((_bet_size(max(paid) - paid[seat]), did))
                paid[seat] = total
            case events.Declined(seat):
                now.doubted[seat] = False
            case events.Discarded(seat, size):
                now.buried.add(seat)
                tiles[seat] -= size
            case events.Transferred(showdown, count, drawn):
                now.doubted[showdown.challenger] = True
                now.shown[showdown.claimant] = showdown
                if showdown.taker == showdown.claimant:  # a bluff is seen to leave and come back
                    now.passed.append((showdown.claimant, mask(showdown.tiles)))
                now.passed.append((showdown.giver, mask(showdown.tiles + drawn)))
                tiles[showdown.claimant] -= len(showdown.tiles)
                tiles[showdown.giver] -= count
                tiles[showdown.taker] += len(showdown.tiles) + count
    return told


def _bet_size(credits: int) -> int:
    return FREE if credits <= 0 else SMALL if credits <= _MOST_FOR_SMALL else LARGE
