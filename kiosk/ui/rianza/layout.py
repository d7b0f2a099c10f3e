"""Draws the Rianza table. Every part keeps its place, in every phase and at every size."""

import math
from typing import NamedTuple, Self

from kiosk.games.rianza.state import Phase, Standing
from kiosk.games.rianza.tiles import Roll, Tiles
from kiosk.games.rianza.view import View
from kiosk.games.terms import Favour
from kiosk.i18n import msg
from kiosk.narration.records import Situation
from kiosk.narration.rianza import evidence
from kiosk.narration.rianza.situation import NO_CLAIM, why_no_reading
from kiosk.ui.kit.screen import Bindings, stick
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Box, Point, spread
from kiosk.ui.rianza import hand, panels, pieces, read
from kiosk.ui.rianza.claiming import ClaimPrompt
from kiosk.ui.rianza.hand import Light, Showing
from kiosk.ui.rianza.regions import RianzaDuel, RianzaRegions
from kiosk.ui.table import motion, seats, stage
from kiosk.ui.table.board import Board
from kiosk.ui.table.duel import RivalPlace
from kiosk.ui.table.layout import Table
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.widgets import panels as widgets
from kiosk.ui.widgets import tokens

TUMBLE_SECONDS = 0.6
_SCROLL, _UNAIDED = msg("SCROLL"), msg("No Counsel: judge your claim for yourself.")


class Upturned(NamedTuple):
    """A challenged claim that is turned over at its owner's seat."""

    seat: int
    tiles: Tiles
    turned_at: float
    verdict: stage.Stamp | None = None
    stamped_at: float = 0


class RianzaLayout(Board[View]):
    regions, duel_regions = RianzaRegions, RianzaDuel
    at: type[RianzaRegions]

    def __init__(self, table: Table, view: View, anchor: int) -> None:
        super().__init__(table, view, anchor)
        self.upturned: Upturned | None = None
        self.rolling: Roll | None = None  # in the air, and not yet in the view
        self.newcomers: tuple[Tiles, float] = ((), -math.inf)  # in the hand, and until when
        self._hand = hand.Hand(self.timeline)
        self._case: tuple[Situation, evidence.Case] | None = None

    def twin(self) -> Self:
        twin = super().twin()
        twin._hand = hand.Hand(self.timeline)  # drawing may scroll it
        return twin

    def bindings(self) -> Bindings:
        scrolls = len(self.view.hand) + len(self.view.claim) > hand.most_in_view(self.at.hand)
        return stick(_SCROLL, self._hand.scroll) if scrolls else {}

    def is_lit(self, seat: int) -> bool:
        return seat == self.thinking or (self._is_accused(seat) and self.thinking is None)

    def hand_point(self, seat: int) -> Point:
        return self.claim_point(seat) if seat == self.anchor else self.places()[seat].face[:2]

    def claim_point(self, seat: int) -> Point:
        own = self.at.hand
        return (own.cx, own.y + 114) if seat == self.anchor else self.places()[seat].pieces

    def draw_table(self, canvas: Canvas, prompt: Prompt | None) -> None:
        view, at, now = self.view, self.at, self.situation
        claiming = prompt if isinstance(prompt, ClaimPrompt) else None
        canvas.backdrop = "rianza-duel" if self.in_duel else "rianza"
        for seat, place in self.places().items():
            self._draw_claim(canvas, seat, place)
        self._draw_disc(canvas)
        panels.legal(canvas, at.legal, now.rankings, view.phase is Phase.CLAIM)
        panels.race(canvas, at.race, now.seats, self.anchor)
        self._draw_own_place(canvas, tuple(claiming.picked) if claiming else view.claim)
        self._draw_read(canvas, prompt)
        self._draw_hand(canvas, claiming, prompt is not None)
        if self.upturned:
            self._draw_upturned(canvas, self.upturned)

    def _is_accused(self, seat: int) -> bool:
        return seat == self.view.claimant and self.view.claim_sizes[seat] > 0

    def _draw_claim(self, canvas: Canvas, seat: int, place: seats.SeatPlace) -> None:
        (x, y), scale, size = place.pieces, _claim_scale(place), self.situation.seats[seat].laid
        if self.upturned and self.upturned.seat == seat:
            return
        if size and not self.timeline.in_air(("claim", seat)):
            centres = spread(x, size, 196 * scale)
            if glimpse := self.view.glimpses[seat]:
                with canvas.at(centres.pop(0), y):
                    pieces.tile(canvas, glimpse, scale)
                    tokens.coaster(
                        canvas, Favour.MIRROR, -92 * scale, -140 * scale, 90 * scale, True
                    )
            for centre in centres:
                pieces.back(canvas, centre, y, scale, lit=self._is_accused(seat))
        else:
            canvas.sprite("slot-tile", x, y, 2 * scale, theme.FINE)

    def _draw_disc(self, canvas: Canvas) -> None:
        view, pot, calm = self.view, self.situation.pot, canvas.look.reduced_motion
        pot = pot if pot is None else self.counting("pot", pot)
        draw, scale = (panels.ledge, 0.56) if self.in_duel else (panels.disc, 0.76)
        draw(canvas, view.roll, pot, self.counting("boneyard", view.boneyard))
        elapsed = self.timeline.elapsed if self.rolling else 2 * TUMBLE_SECONDS
        tumbles = tuple(motion.tumble(elapsed, TUMBLE_SECONDS, die, calm=calm) for die in (0, 1))
        pieces.roll(canvas, self.rolling or view.roll, *self.at.dice, scale, tumbles)

    def _draw_own_place(self, canvas: Canvas, tiles: Tiles) -> None:
        seat, box = self.anchor, self.at.own_place
        state = self.state_of(seat)
        panels.own_claim(
            canvas, self.at.own_claim, state, tiles, NO_CLAIM[self.view.standings[seat]]
        )
        panels.own_place(canvas, box, state, seat == self.thinking)
        face, role = (box.x + 78, box.y + 122, 0.56), Box(box.x + 4, box.y + 157, 152, 38)
        if box.w > box.h:
            face, role = (box.x + 56, box.cy, 0.34), Box(box.x + 560, box.cy - 19, 160, 38)
        self.faces.draw(canvas, seat, *face)
        if state.role:
            widgets.tag_in(canvas, state.role, role)

    def _draw_read(self, canvas: Canvas, prompt: Prompt | None) -> None:
        view, now, box = self.view, self.situation, self.at.notes
        reading, yours = now.reading, view.seat is not None
        if isinstance(prompt, ClaimPrompt):
            reading = prompt.claim_of(*prompt.picked or filter(None, [prompt.cursor])).reading
        weighing = view.phase is Phase.CHALLENGE and (prompt or not reading)
        if weighing and view.claimant != view.seat:
            if self._case is None or self._case[0] is not now:
                self._case = now, evidence.case_against(view, self.narrator.people)
            read.rival_claim(canvas, box, yours, self._case[1])
        elif not view.terms.counsel:
            read.nothing(canvas, box, yours, _UNAIDED)
        elif reading:
            read.own_claim(canvas, box, reading)
        else:
            read.nothing(canvas, box, yours, why_no_reading(view))

    def _draw_hand(self, canvas: Canvas, claiming: ClaimPrompt | None, asked: bool) -> None:
        view, seat, own = self.view, self.anchor, self.situation.own
        if view.seat is None:
            hand.face_down(canvas, self.at.hand, view.tiles_left[seat], view.claim_sizes[seat])
            return
        waiting = view.roll and view.standings[seat] is Standing.WAITING
        rest = Light.DIM if asked and not waiting else Light.PLAIN
        showing = {
            tile: Showing(Light.CLAIMED if piece.laid else rest, piece.mark)
            for tile, piece in zip((*view.hand, *view.claim), own, strict=True)
        }
        if claiming:
            showing = hand.while_claiming(claiming, showing)
        elif not waiting and self.timeline.lasts(self.newcomers[1]):
            showing |= {tile: hand.NEW for tile in self.newcomers[0] if tile in view.hand}
        self._hand.draw(canvas, self.at.hand, showing, claiming)

    def _draw_upturned(self, canvas: Canvas, upturned: Upturned) -> None:
        """At the seat, and again in the prompt, where the tiles are large enough to read."""
        if upturned.seat == self.anchor:
            return
        place, prompt = self.places()[upturned.seat], self.at.prompt
        flip = self.timeline.since(upturned.turned_at, motion.FLIP_SECONDS)
        spots = ((*place.pieces, _claim_scale(place)), (prompt.right - 130, prompt.cy - 2, 0.55))
        for middle, y, scale in spots:
            xs = spread(middle, len(upturned.tiles), 196 * scale)
            for tile, x in zip(upturned.tiles, xs, strict=True):
                with canvas.at(x, y, squash=motion.flip_width(flip)):
                    if flip < 0.5:
                        pieces.back(canvas, scale=scale, lit=True)
                    else:
                        pieces.tile(canvas, tile, scale)
        if upturned.verdict:
            landed = self.timeline.since(upturned.stamped_at, stage.LAND_SECONDS)
            x, y = place.box.right - 126, place.box.bottom - 20
            stage.stamp(canvas, upturned.verdict, x, y, 0.34, landed)


def _claim_scale(place: seats.SeatPlace) -> float:
    return 0.5 if isinstance(place, RivalPlace) else 0.25 if place.narrow else 0.33
