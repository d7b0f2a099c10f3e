"""Puts what the cabinet announces in the log."""

import logging

from kiosk.cabinet.events import (
    Announcement,
    DeviceChanged,
    GameOver,
    GameStarted,
)

_log = logging.getLogger(__name__)

#: `cantina update`, of this version or an older one, waits for this line. It must never change.
OPEN_FOR_PLAY = "Open for play."


def log_announcement(announcement: Announcement) -> None:
    """Coins and faults are logged as they happen, in case the kiosk stops before its next frame."""
    match announcement:
        case DeviceChanged(port, online):
            _log.info("%r is %s", port, "online" if online else "offline")
        case GameStarted(game, demo=False, resumed=resumed):
            _log.info("A game of %s %s", game, "was resumed" if resumed else "began")
        case GameOver(game, demo=False, winner=winner):
            _log.info("%r won a game of %s", winner, game)
