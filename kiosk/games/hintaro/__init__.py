"""Hintaro: roll two Chazwa dice, survive the Hintaro die, and match a rank."""

from kiosk.games.hintaro.dice import Rank, rank

__all__ = ["Rank", "rank"]
