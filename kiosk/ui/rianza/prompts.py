"""Choosing a claim, and deciding whether to challenge one."""

from collections.abc import Hashable

from kiosk.games.rianza.moves import Challenge, Claim, LetGo
from kiosk.games.rianza.tiles import Roll, Tile, Tiles, Verdict, judge
from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, stick
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.words import counted


class ClaimPrompt(Prompt):
    def __init__(self, hand: Tiles) -> None:
        self.hand = hand
        self.picked: list[Tile] = []
        self.cursor: Tile | None = hand[0]  # None once no more can be picked

    def bindings(self) -> Bindings:
        claim = self.answering(Claim(tuple(sorted(self.picked))))
        confirm = Binding(f"CLAIM {counted(len(self.picked), 'tile').upper()}", claim, None)
        bindings = {Control.A: confirm, Control.B: Binding("NO CLAIM", claim, None)}
        if self.cursor:
            bindings[Control.A] = Binding("PICK TILE", self._pick, Cue.PICK)
            bindings |= stick("CHOOSE TILE", self._move) if self._free()[1:] else {}
        if self.picked:
            bindings |= {
                Control.B: Binding("TAKE BACK", self._unpick, Cue.BACK),
                Control.C: confirm,
            }
        return bindings

    def partners(self, roll: Roll) -> list[Tile]:
        """The tiles that would make a true pair with the one that is picked."""
        free = self._free() if len(self.picked) == 1 else []
        return [tile for tile in free if judge([*self.picked, tile], roll) is not Verdict.BLUFF]

    def focus(self, token: Hashable) -> None:
        if token in self.picked:
            self.picked.sort(key=lambda tile: tile == token)
        elif isinstance(token, Tile) and self.may_pick(token):
            self.cursor = token

    def may_pick(self, tile: Tile) -> bool:
        return self.cursor is not None and tile in self._free()

    def _free(self) -> list[Tile]:
        return [tile for tile in self.hand if tile not in self.picked]

    def _move(self, step: int) -> None:
        assert self.cursor
        free = self._free()
        self.cursor = free[(free.index(self.cursor) + step) % len(free)]

    def _pick(self) -> None:
        tile = self.cursor
        assert tile
        self._move(1)
        self.picked.append(tile)
        if len(self.picked) == 2 or not self._free():
            self.cursor = None

    def _unpick(self) -> None:
        self.cursor = self.picked.pop()


class ChallengePrompt(Prompt):
    def bindings(self) -> Bindings:
        return {
            Control.A: Binding("CHALLENGE", self.answering(Challenge()), None),
            Control.B: Binding("LET IT GO", self.answering(LetGo()), Cue.BACK),
        }
