"""The score of a game of the Circuit: points as they are earned, times a multiplier."""

from collections.abc import Collection, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from kiosk.games.protocol import Feat
from kiosk.games.terms import Favour

HINT_COST = 10  # points
A_CREDIT = 10
_A_STREAK = 60  # for each true play that came straight before
_A_SURE_TELL, _SEEN_OFF = 40, 60


class FeatKind(Enum):
    """What a game reports of the player's part in it."""

    TRUE_PLAY = auto()  # a true claim, or a ranked hand
    RARE_PLAY = auto()  # a Full Match, or one of the top two ranks
    PROVED = auto()
    BLUFF = auto()  # one that got through, or a pot that all folded to
    CATCH = auto()
    CREDITS = auto()
    VICTORY = auto()
    TABLE = auto()
    CHAMPION = auto()
    HINTS = auto()
    # These earn nothing themselves, but a favour may act on them.
    SAT_DOWN = auto()
    SAT_DOWN_AGAIN = auto()
    SLIP = auto()  # a bluff or a fold, which ends a streak of true plays
    BEATEN = auto()  # to a pot, where a table is one game
    SWEEP = auto()
    TELL = auto()
    GLIMPSE = auto()
    SEEN_OFF = auto()  # a rival beaten on its pieces
    REDEAL = auto()


class Line(NamedTuple):
    cause: FeatKind | Favour
    points: int = 0
    adds: int = 0  # to the multiplier


class Tally(NamedTuple):
    """A game's lines in the order that they were earned, and the room's own multiplier."""

    lines: tuple[Line, ...]
    room: int

    @property
    def points(self) -> int:
        return max(sum(line.points for line in self.lines), 0)

    @property
    def multiplier(self) -> int:
        return self.room + sum(line.adds for line in self.lines)


def tally(feats: Iterable[Feat], favours: Collection[Favour], room: int, hints: int) -> Tally:
    lines: list[Line] = []
    streak = 0
    for kind, points, _ in feats:
        assert isinstance(kind, FeatKind)
        lines += [Line(kind, points)] if points else []
        so_far = Tally(tuple(lines), room)
        lines += [line for line in _favoured(kind, points, streak, so_far) if line.cause in favours]
        if kind in (FeatKind.TRUE_PLAY, FeatKind.RARE_PLAY):
            streak += 1
        elif kind is FeatKind.SLIP:
            streak = 0
    cost = hint_cost(favours)
    lines += [Line(FeatKind.HINTS, -cost) if cost else Line(Favour.OLD_FRIEND)] * hints
    return Tally(tuple(lines), room)


def hint_cost(favours: Collection[Favour]) -> int:
    return 0 if Favour.OLD_FRIEND in favours else HINT_COST


def _favoured(kind: FeatKind, points: int, streak: int, so_far: Tally) -> Iterator[Line]:
    """What each favour would make of a feat."""
    if kind in (FeatKind.TRUE_PLAY, FeatKind.RARE_PLAY) and streak:
        yield Line(Favour.STRAIGHT_SHOOTER, _A_STREAK * streak)
    match kind:
        case FeatKind.BLUFF:
            yield Line(Favour.SILVER_TONGUE, 2 * points)
        case FeatKind.CATCH if not any(line.adds for line in so_far.lines):
            yield Line(Favour.LIE_DETECTOR, adds=1)
        case FeatKind.CATCH:
            yield Line(Favour.LIE_DETECTOR, points)
        case FeatKind.CREDITS:
            yield Line(Favour.HIGH_ROLLER, points)
        case FeatKind.RARE_PLAY:
            yield Line(Favour.LONG_SHOT, 4 * points)
        case FeatKind.SWEEP:
            yield Line(Favour.CLEAN_SWEEP, adds=so_far.multiplier)
        case FeatKind.TELL:
            yield Line(Favour.KEEN_EYE, _A_SURE_TELL)
        case FeatKind.GLIMPSE:
            yield Line(Favour.MIRROR)
        case FeatKind.SEEN_OFF:
            yield Line(Favour.MIRROR, _SEEN_OFF)
        case FeatKind.REDEAL:
            yield Line(Favour.FRESH_DEAL)
        case FeatKind.SAT_DOWN:
            yield Line(Favour.DEEP_POCKETS)
        case FeatKind.SAT_DOWN_AGAIN:
            yield Line(Favour.SECOND_WIND)
