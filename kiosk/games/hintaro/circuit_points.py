"""What earns points in Hintaro's Circuit. It reads one seat's view, so it gives nothing away."""

from collections.abc import Iterator
from itertools import pairwise

from kiosk.games.betting import Action, Anted, Wagered
from kiosk.games.hintaro import events
from kiosk.games.hintaro.dice import Rank
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Event, Feat
from kiosk.games.tally import A_CREDIT, FeatKind
from kiosk.games.tells import Told

_A_HAND = {
    Rank.TUKAR_KULRO: Feat(FeatKind.RARE_PLAY, 200),
    Rank.QUADRO_KULRO: Feat(FeatKind.RARE_PLAY, 160),
    Rank.TUKAR_TUKAR: Feat(FeatKind.TRUE_PLAY, 130),
    Rank.KULRO_KULRO: Feat(FeatKind.TRUE_PLAY, 100),
}
_ALL_FOLDED, _A_CATCH = 100, 100


def feats(view: View) -> Iterator[Feat]:
    """The ante doubles, so no game can be dragged out for its points."""
    began = [at for at, event in enumerate(view.history) if isinstance(event, events.RoundBegan)]
    if began:
        yield Feat(FeatKind.SAT_DOWN, 0)
    for start, end in pairwise([*began, len(view.history)]):
        yield from _round(view, view.history[start:end])


def _round(view: View, happened: tuple[Event, ...]) -> Iterator[Feat]:
    assert view.seat is not None
    me, gain, rolled, called = view.seat, 0, False, False
    hand: list[Feat] = []  # it is scored only once the pot is settled
    for event in happened:
        gain += credits_gained(event, me)
        match event:
            case events.Rolled():
                yield Feat(FeatKind.REDEAL if rolled else FeatKind.GLIMPSE, 0)
                rolled = True
            case Told(shown=True):
                yield Feat(FeatKind.TELL, 0)
            case Wagered(view.seat, Action.FOLD):
                yield Feat(FeatKind.SLIP, 0)
            case Wagered(view.seat, Action.CALL | Action.RAISE):
                called = True
            case events.Thrown(ranks=ranks) if held := ranks[me]:
                hand = [_A_HAND[held]]
            case events.PotWon(shares, rank) if me in dict(shares):
                yield from hand if rank else [Feat(FeatKind.BLUFF, _ALL_FOLDED)]
                if rank:
                    yield Feat(FeatKind.SEEN_OFF, 0)
                if rank and called:
                    yield Feat(FeatKind.CATCH, _A_CATCH)
                if gain > 0:
                    yield Feat(FeatKind.CREDITS, A_CREDIT * gain)
            case events.PotWon():
                yield from (*hand, Feat(FeatKind.BEATEN, 0))
            case events.PotCarried():
                yield from hand


def credits_gained(event: Event, seat: int | None) -> int:
    match event:
        case Anted(paid) if seat is not None:
            return -paid[seat]
        case Wagered() if event.seat == seat:
            return -event.paid
        case events.Refunded() if event.seat == seat:
            return event.amount
        case events.PotWon(shares):
            return sum(share for winner, share in shares if winner == seat)
    return 0
