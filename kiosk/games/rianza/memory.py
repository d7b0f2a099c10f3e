"""What a seat can remember of a game of Rianza, gathered from the events that it saw."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from kiosk.games.protocol import Event
from kiosk.games.rianza import events
from kiosk.games.rianza.tiles import Tile, Tiles, Verdict
from kiosk.games.rianza.view import View
from kiosk.games.tells import Told


@dataclass(frozen=True, slots=True)
class Source:
    """The hand that a claim was chosen from."""

    size: int
    known: frozenset[Tile]  # tiles that were surely in it


@dataclass(slots=True)
class Memory:
    """Where tiles were last seen, and what each seat has been seen to do."""

    sizes: list[int]
    last_with: dict[Tile, int] = field(default_factory=dict)  # still there, or in the Boneyard
    holds: defaultdict[int, set[Tile]] = field(default_factory=lambda: defaultdict(set))
    sources: dict[int, Source] = field(default_factory=dict)  # of each seat's latest claim
    shown: Counter[int] = field(default_factory=Counter)  # claims turned face up
    caught: Counter[int] = field(default_factory=Counter)  # those that were bluffs
    offered: Counter[int] = field(default_factory=Counter)  # chances to challenge
    challenged: Counter[int] = field(default_factory=Counter)  # those that were taken
    tells: dict[int, Told] = field(default_factory=dict)  # made with each seat's latest claim

    def note(self, event: Event) -> None:
        match event:
            case events.Declined(seat):
                self.offered[seat] += 1
            case events.Claimed(seat):
                self.sources[seat] = Source(self.sizes[seat], frozenset(self.holds[seat]))
            case Told(seat):
                self.tells[seat] = event
            case events.Discarded(seat, size):
                self.sizes[seat] -= size
                self.holds[seat].clear()
            case events.Transferred(showdown, count, drawn):
                self._note_verdict(showdown)
                self._note_transfer(showdown, count, drawn)
            case events.Dealt(hands):
                self.last_with = {tile: seat for seat, hand in enumerate(hands) for tile in hand}

    def _note_verdict(self, showdown: events.Challenged) -> None:
        self.offered[showdown.challenger] += 1
        self.challenged[showdown.challenger] += 1
        self.shown[showdown.claimant] += 1
        self.caught[showdown.claimant] += showdown.verdict is Verdict.BLUFF

    def _note_transfer(self, showdown: events.Challenged, count: int, drawn: Tiles) -> None:
        giver, taker = showdown.giver, showdown.taker
        if count and not drawn:  # any of the giver's tiles may have gone
            self.holds[giver].clear()
            self.last_with = {tile: s for tile, s in self.last_with.items() if s != giver}
        self.sizes[showdown.claimant] -= len(showdown.tiles)
        self.sizes[giver] -= count
        self.sizes[taker] += len(showdown.tiles) + count
        moved = showdown.tiles + drawn
        self.holds[giver].difference_update(moved)
        self.holds[taker].update(moved)
        self.last_with.update(dict.fromkeys(moved, taker))


def recall(view: View) -> Memory:
    memory = Memory([view.rules.dealt(view.seats)] * view.seats)
    for event in view.history:
        memory.note(event)
    return memory
