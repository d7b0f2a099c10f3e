"""Tells the operator of a switch that is jammed, or that used to fire and has stopped."""

from sqlite3 import Connection

from kiosk.cabinet.reporting.faults import Faults
from kiosk.cabinet.store.writer import Writer, replacing
from kiosk.hw.controls import CONTROL_NAMES, Control
from kiosk.hw.events import Fault
from kiosk.i18n import msg

QUIET_GAMES = 50
_SELDOM_USED = (Control.SERVICE, Control.COIN)


class Switches:
    def __init__(self, db: Connection, writer: Writer, faults: Faults) -> None:
        self._writer, self._faults = writer, faults
        rows = db.execute("SELECT control, quiet_games FROM switches")
        self._quiet_games = {Control(control): games for control, games in rows}
        self._in_use = False

    @property
    def silent(self) -> list[Control]:
        return [control for control, games in self._quiet_games.items() if games >= QUIET_GAMES]

    def fired(self, control: Control) -> None:
        if control not in _SELDOM_USED:
            mended = control in self.silent
            self._quiet_games[control], self._in_use = 0, True
            if mended:
                self._save()

    def jammed(self, control: Control, where: str) -> None:
        cause = msg("{control} is jammed ({where}).", control=CONTROL_NAMES[control], where=where)
        self._faults.report(Fault("controls", cause, msg("Free the switch, or check its wires.")))

    def game_began(self) -> None:
        """Games that are played by touch alone say nothing about the switches."""
        if not self._in_use:
            return
        self._in_use = False
        for control in self._quiet_games:
            self._quiet_games[control] += 1
            if self._quiet_games[control] == QUIET_GAMES:
                cause = msg(
                    "{control} has not been pressed in {n} games.",
                    control=CONTROL_NAMES[control],
                    n=QUIET_GAMES,
                )
                cure = msg("Its switch may have failed: try it in the button test.")
                self._faults.report(Fault("controls", cause, cure))
        self._save()

    def _save(self) -> None:
        self._writer.submit(replacing("switches", list(self._quiet_games.items())))
