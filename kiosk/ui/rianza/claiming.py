"""Choosing a claim at the panel, a tile at a time."""

from collections.abc import Hashable

from kiosk.games.rianza.moves import Claim
from kiosk.games.rianza.tiles import Roll, Tile, Tiles
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.narration.records import Answer, Decision, Grade
from kiosk.narration.rianza.covering import coverage
from kiosk.narration.rianza.pieces import name
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, stick
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.rianza import pieces
from kiosk.ui.table import asking, marks
from kiosk.ui.table.prompt import Key, Prompt

_PICK, _CHOOSE, _TAKE_BACK = msg("PICK TILE"), msg("CHOOSE TILE"), msg("TAKE BACK")
_SECOND, _AGAIN = msg("ADD A SECOND TILE?"), msg("Pick again")
_CLAIM_IT, _CLAIM_THEM = msg("CLAIM IT?"), msg("CLAIM THEM?")


class ClaimPrompt(Prompt):
    def __init__(self, decision: Decision, roll: Roll, *, marked: bool = True) -> None:
        """Unless it is `marked`, nothing shows which claims are true."""
        super().__init__(decision)
        self.marked = marked
        self._claims = {a.move.tiles: a for a in decision.answers if isinstance(a.move, Claim)}
        self._roll, self.hand = roll, [tiles[0] for tiles in self._claims if len(tiles) == 1]
        self.picked: list[Tile] = []
        self.cursor: Tile | None = self.hand[0]  # None once no more can be picked

    def claim_of(self, *tiles: Tile) -> Answer:
        return self._claims[tuple(sorted(tiles))]

    def bindings(self) -> Bindings:
        claim = self.claim_of(*self.picked)
        confirm = Binding(claim.label, self.answering(claim.move), None)
        bindings = {Control.A: confirm, Control.B: confirm}
        if self.cursor:
            bindings[Control.A] = Binding(_PICK, self._pick, Cue.PICK)
            bindings |= stick(_CHOOSE, self._move) if self._free()[1:] else {}
        if self.picked:
            bindings |= {Control.B: Binding(_TAKE_BACK, self._unpick, Cue.BACK), Control.C: confirm}
        return bindings

    def draw(self, canvas: Canvas, box: Box, key: Key) -> None:
        picked, claim = tuple(self.picked), self.claim_of(*self.picked)
        if self.cursor and not picked:
            details = {Control.A: name(self.cursor), Control.B: claim.does}
            asking.panel(canvas, box, self.decision.question, self.plates(key, details))
            _notes(canvas, box, self.decision.notes)
            return
        commit: dict[Control, str]
        if self.cursor:
            title, commit = _SECOND, {Control.C: msg("{tile} alone", tile=name(picked[0]))}
        else:
            title, commit = _CLAIM_THEM if picked[1:] else _CLAIM_IT, {Control.A: claim.does}
        asking.panel(canvas, box, title, self.plates(key, commit | {Control.B: _AGAIN}))
        if self.marked:
            _coverage(
                canvas, box, picked, self._roll, len(self.partners()) if self.cursor else None
            )
        else:
            _notes(canvas, box, self.decision.notes)

    def partners(self) -> list[Tile]:
        """The tiles that would make a true pair with the one that is picked."""
        free = self._free() if len(self.picked) == 1 and self.marked else []
        pairs = ((tile, self.claim_of(*self.picked, tile)) for tile in free)
        return [tile for tile, pair in pairs if pair.reading.verdict.grade is not Grade.BAD]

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
        elif (partners := self.partners()) and self.cursor not in partners:
            self.cursor = next((each for each in partners if each > tile), partners[0])

    def _unpick(self) -> None:
        self.cursor = self.picked.pop()


@retained
def _notes(canvas: Canvas, box: Box, notes: tuple[str, ...]) -> None:
    body = asking.ruled(canvas, box)
    for index, note in enumerate(notes):
        canvas.write(note, body.band(21 + 38 * index, 32), color=theme.DIM if index else theme.HOT)


@retained
def _coverage(canvas: Canvas, box: Box, picked: Tiles, roll: Roll, partners: int | None) -> None:
    body = asking.ruled(canvas, box)
    canvas.fill(Box(body.cx - 14, body.y + 16, 2, 88), theme.LINE)
    halves = body.columns(2, 28)
    for number, die, half in zip(roll, coverage(picked, roll, partners), halves, strict=True):
        covered, words = die.mark.grade is Grade.GOOD, half.pad(88, right=-4)
        with canvas.at(half.x + 36, half.y + 56, alpha=1 if covered else 0.5):
            pieces.die(canvas, number, 0.44)
        marks.mark(canvas, words.band(29, 32), die.mark, theme.HOT if covered else theme.WHITE)
        canvas.write(die.note, words.band(61, 32), color=theme.DIM)
