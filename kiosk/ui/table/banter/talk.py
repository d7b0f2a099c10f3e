"""Chooses who speaks after each deed, and what they say."""

from collections.abc import Sequence
from typing import NamedTuple

from kiosk.ui.kit.screen import Host
from kiosk.ui.table.banter.deeds import Deed


class Remark(NamedTuple):
    seat: int
    line: str


class Banter:
    """One game's table talk."""

    def __init__(self, host: Host, game: str, names: Sequence[str], humans: Sequence[int]) -> None:
        self._host, self._game, self._names, self._humans = host, game, names, humans
        self._history: list[tuple[Deed, int | None, int | None]] = []

    def recall(self, deed: Deed, by: int | None = None, to: int | None = None) -> None:
        """Learn in silence of a deed from before the game was resumed."""
        self._history.append((deed, by, to))

    def report(self, deed: Deed, by: int | None = None, to: int | None = None) -> list[Remark]:
        """What is said about a deed: nothing, a line, or a line and its answer."""
        self.recall(deed, by, to)
        return []
