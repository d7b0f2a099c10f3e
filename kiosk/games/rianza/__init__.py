"""Rianza: claim tiles that match the roll, or bluff, and be first to call DECIO."""

from kiosk.games.rianza.tiles import Tile, Verdict, judge

__all__ = ["Tile", "Verdict", "judge"]
