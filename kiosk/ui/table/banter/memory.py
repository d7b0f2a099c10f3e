"""What the droids remember: the deeds of this game, and the lines of the last few."""

from collections import deque
from typing import NamedTuple

from kiosk.ui.table.banter.deeds import Deed

_GAMES_RUNNING = 3
_BESTING = (Deed.CATCHES, Deed.FULL_MATCH, Deed.TAKES_POT)


class Act(NamedTuple):
    deed: Deed
    by: int | None
    to: int | None

    def kind(self) -> "Act":
        """What must be the same for another act to count as this one again."""
        if self.deed is Deed.CATCHES:  # the bluffer's habit, whoever caught it
            return self._replace(by=None)
        return self if self.deed is Deed.CHALLENGES else self._replace(to=None)


class Past:
    """The public story of one game."""

    def __init__(self) -> None:
        self._times: dict[Act, int] = {}
        self._bested: set[tuple[int | None, int | None]] = set()  # winner, loser
        self.out: set[int | None] = set()

    def add(self, act: Act) -> None:
        self._times[act.kind()] = self._times.get(act.kind(), 0) + 1
        if act.deed in _BESTING:
            self._bested.add((act.by, act.to))
            self._bested.discard((act.to, act.by))  # the score is settled
        elif act.deed is Deed.MISJUDGES:
            self._bested.add((act.to, act.by))
        elif act.deed is Deed.OUT:
            self.out.add(act.by)

    def endings(self, act: Act, speaker: int) -> list[str]:
        """The topic endings that suit an act not yet added, the most pointed first."""
        other = act.to if speaker == act.by else act.by
        earlier = self._times.get(act.kind(), 0)
        suits = {
            "_twice": earlier == 1,
            "_grudge": (other, speaker) in self._bested,
            "_liar": Act(Deed.CATCHES, None, other) in self._times,
            "_again": earlier > 0,
        }
        return [ending for ending, applies in suits.items() if applies]


class Heard:
    """The lines of the latest games. Demos in between do not make a guest's games fade."""

    def __init__(self) -> None:
        self._games: deque[set[str]] = deque([set()], _GAMES_RUNNING)
        self._guests_games: deque[set[str]] = deque(maxlen=_GAMES_RUNNING)

    def begin_game(self, *, demo: bool) -> None:
        self._games.append(set())
        if not demo:
            self._guests_games.append(self._games[-1])

    def add(self, line: str) -> None:
        self._games[-1].add(line)

    def __contains__(self, line: str) -> bool:
        return any(line in game for game in (*self._games, *self._guests_games))
