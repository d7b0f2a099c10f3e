"""What the droids may speak of in Hintaro. All of it is public."""

from collections.abc import Iterator

from kiosk.games.hintaro import events
from kiosk.games.hintaro.dice import Throw
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Event
from kiosk.narration.banter.occasions import Occasion as Deed
from kiosk.ui.hintaro.outcomes import ranks_if
from kiosk.ui.table.voices import Report


def of_event(event: Event, runner_up: int | None = None) -> Iterator[Report]:
    match event:
        case events.Kept(seat):
            yield Report(Deed.KEEPS, seat)
        case events.Rerolled(seat):
            yield Report(Deed.REROLLS, seat)
        case events.PotWon(((first, _), (second, _), *_)):
            yield Report(Deed.SPLITS, first, second)
        case events.PotWon(((seat, _),), rank):
            yield Report(Deed.TAKES_POT, seat, runner_up) if rank else Report(Deed.STEALS, seat)
        case events.PotCarried():
            yield Report(Deed.CARRIES)
        case events.Eliminated(seats):
            yield from (Report(Deed.OUT, seat) for seat in seats)
        case events.Won(seat):
            yield Report(Deed.WINS, seat)


def of_throw(view: View) -> Iterator[Report]:
    """Whom the die has cost a rank, or given one."""
    before = ranks_if(view, Throw.BLANK)
    for seat in view.contenders:
        if (seat in before) != bool(view.ranks[seat]):
            yield Report(Deed.SPOILED if seat in before else Deed.SAVED, seat)
