"""What earns points in Rianza's Circuit. It reads one seat's view, so it gives nothing away."""

from collections.abc import Iterator

from kiosk.games.protocol import Feat
from kiosk.games.rianza import events
from kiosk.games.rianza.tiles import Roll, Tiles, Verdict, is_full_match, judge
from kiosk.games.rianza.view import View
from kiosk.games.tally import A_CREDIT, FeatKind
from kiosk.games.tells import Told

_SCORING_ROUNDS = 8  # so that dragging a game out gains nothing
_A_TRUE_TILE, _A_BLUFFED_TILE, _A_FULL_MATCH, _PROVED, _A_CATCH = 40, 100, 120, 60, 100


def feats(view: View) -> Iterator[Feat]:
    roll, dealt = (1, 1), False
    for event in view.history:
        match event:
            case events.RoundBegan(number) if number > _SCORING_ROUNDS:
                break
            case events.Dealt():
                yield Feat(FeatKind.REDEAL if dealt else FeatKind.SAT_DOWN, 0)
                dealt = True
            case events.Rolled():
                roll = event.roll
            case events.Claimed(seat, 2) if seat != view.seat:
                yield Feat(FeatKind.GLIMPSE, 0)
            case Told(shown=True):
                yield Feat(FeatKind.TELL, 0)
            case events.Discarded(view.seat, _, tiles):
                yield from _shed(tiles, roll, challenged=False)
            case events.Transferred(shown) if shown.claimant == view.seat:
                yield from _shed(shown.tiles, roll, challenged=True)
            case events.Transferred(shown) if shown.giver == view.seat:
                yield Feat(FeatKind.CATCH, _A_CATCH)
    if view.seat is not None and view.winner == view.seat:
        yield Feat(FeatKind.CREDITS, A_CREDIT * view.credits[view.seat])


def _shed(tiles: Tiles, roll: Roll, *, challenged: bool) -> Iterator[Feat]:
    size = len(tiles)
    if judge(tiles, roll) is Verdict.BLUFF:
        yield Feat(FeatKind.SLIP, 0)
        if not challenged:
            yield Feat(FeatKind.BLUFF, _A_BLUFFED_TILE * size)
        return
    full = any(is_full_match(tile, roll) for tile in tiles)
    yield (
        Feat(FeatKind.RARE_PLAY, _A_FULL_MATCH)
        if full
        else Feat(FeatKind.TRUE_PLAY, _A_TRUE_TILE * size)
    )
    if challenged:
        yield Feat(FeatKind.PROVED, _PROVED)
