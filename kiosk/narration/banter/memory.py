"""What the droids remember: the acts of this game, and the lines of the last few."""

from collections import deque

from kiosk.narration.banter.occasions import Act, Occasion

_GAMES_RUNNING = 3
_BESTING = (Occasion.CATCHES, Occasion.FULL_MATCH, Occasion.TAKES_POT)


class Past:
    """The public story of one game."""

    def __init__(self) -> None:
        self._times: dict[Act, int] = {}
        self._bested: set[tuple[int | None, int | None]] = set()  # winner, loser
        self.out: set[int | None] = set()

    def add(self, act: Act) -> None:
        self._times[act.kind()] = self._times.get(act.kind(), 0) + 1
        if act.occasion in _BESTING:
            self._bested.add((act.by, act.to))
            self._bested.discard((act.to, act.by))  # the score is settled
        elif act.occasion is Occasion.MISJUDGES:
            self._bested.add((act.to, act.by))
        elif act.occasion is Occasion.OUT:
            self.out.add(act.by)

    def endings(self, act: Act, speaker: int) -> list[str]:
        """The topic endings that suit an act not yet added, the most pointed first."""
        other = act.to if speaker == act.by else act.by
        earlier = self._times.get(act.kind(), 0)
        suits = {
            "_twice": earlier == 1,
            "_grudge": (other, speaker) in self._bested,
            "_liar": Act(Occasion.CATCHES, None, other) in self._times,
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
