"""The scoring formula that every game shares."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from math import prod
from typing import NamedTuple

from kiosk.games.protocol import AnyGame, Difficulty, Feat, SeatView

HINT_COST = 50
_FOR_PLAYING = 100
_FOR_WINNING = 1000
_MOST_FOR_SKILL = 900  # less than winning is worth, so no loser outscores a winner
_LEVEL = {Difficulty.EASY: 1, Difficulty.NORMAL: 2, Difficulty.HARD: 4, Difficulty.MASTER: 6}


class Merit(Enum):
    """The kinds of feat that every game has."""

    VICTORY = auto()
    GAME_PLAYED = auto()
    HINTS_TAKEN = auto()
    TABLE = auto()  # of the Circuit


class Multiplier(NamedTuple):
    cause: int | Difficulty  # the number of droids, or their level
    times: int


@dataclass(frozen=True, slots=True)
class Scorecard:
    """A score, line by line."""

    feats: tuple[Feat, ...] = ()
    multipliers: tuple[Multiplier, ...] = ()

    @property
    def total(self) -> int:
        points = max(sum(feat.points for feat in self.feats), 0)
        return points * prod(multiplier.times for multiplier in self.multipliers)


def within_par(feats: Iterable[Feat], rounds: int, par: int) -> list[Feat]:
    """Skill is averaged past `par` rounds, so that stalling gains nothing, and has a ceiling."""
    earned = [feat._replace(points=feat.points * par // max(rounds, par)) for feat in feats]
    total = sum(feat.points for feat in earned)
    if total <= 0:
        return []
    share = min(_MOST_FOR_SKILL, total)
    return [f._replace(points=f.points * share // total) for f in earned if f.points]


def _hints_taken(count: int) -> list[Feat]:
    return [Feat(Merit.HINTS_TAKEN, -HINT_COST * count, count)] if count else []


def scorecard(
    game: AnyGame, view: SeatView, droids: Mapping[int, Difficulty], hints: int = 0
) -> Scorecard:
    """A finished game's score for the view's seat. Friends could farm one, so only droids count."""
    if not droids:
        return Scorecard()
    won = [Feat(Merit.VICTORY, _FOR_WINNING)] if view.winner == view.seat else []
    feats = [*won, Feat(Merit.GAME_PLAYED, _FOR_PLAYING), *game.feats(view, droids)]
    level = min(droids.values(), key=_LEVEL.__getitem__)
    multipliers = (Multiplier(len(droids), len(droids) + 1), Multiplier(level, _LEVEL[level]))
    return Scorecard((*feats, *_hints_taken(hints)), multipliers)
