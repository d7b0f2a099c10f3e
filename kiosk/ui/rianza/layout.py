"""Draws the Rianza table. Every part keeps its place, in every phase and at every size."""

import math
from collections import deque
from typing import NamedTuple

from kiosk.games.rianza.state import Phase, Standing
from kiosk.games.rianza.tiles import Roll, Tile, Tiles
from kiosk.games.rianza.view import View
from kiosk.hw.controls import Control
from kiosk.ui.kit.screen import Bindings, stick
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Point, spread
from kiosk.ui.rianza import asking, evidence, hand, narration, panels, pieces, read
from kiosk.ui.rianza.hand import Light, Showing
from kiosk.ui.rianza.prompts import ChallengePrompt, ClaimPrompt
from kiosk.ui.table import motion, seats, stage
from kiosk.ui.table.answers import PROMPT
from kiosk.ui.table.board import Board, Table
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.wager import Terms, WagerPrompt
from kiosk.ui.widgets import panels as widgets
from kiosk.ui.widgets.pieces import temper

TUMBLE_SECONDS, STAMP_SECONDS = 0.6, 0.12
_EARLY = (Phase.DEAL, Phase.ANTE, Phase.ROLL)
_STATUS = {Standing.NO_CLAIM: "NO CLAIM", Standing.FOLDED: "FOLDED", Standing.RESOLVED: "SETTLED"}
_TERMS = Terms("Tiles come back", "With no credits, you could lose the game.")


class Upturned(NamedTuple):
    """A challenged claim that is turned over at its owner's seat."""

    seat: int
    tiles: Tiles
    turned_at: float
    verdict: str = ""
    stamped_at: float = 0


class RianzaLayout(Board[View]):
    footnote_room = 1300

    def __init__(self, table: Table, view: View, anchor: int) -> None:
        super().__init__(table, view, anchor)
        self.headline = ""  # in place of the one that the view suggests
        self.log: deque[str] = deque(maxlen=3)
        self.upturned: Upturned | None = None
        self.rolling = False
        self.newcomers: tuple[Tiles, float] = ((), -math.inf)  # in the hand, and until when
        self._hand = hand.Hand(self.timeline)
        self._case: tuple[View, evidence.Case] | None = None

    def bindings(self) -> Bindings:
        scrolls = len(self.view.hand) + len(self.view.claim) > hand.MOST_IN_VIEW
        return stick("SCROLL", self._hand.scroll) if scrolls else {}

    def pot_point(self) -> Point:
        return panels.POT_POINT

    def own_chips_point(self) -> Point:
        return panels.OWN_CHIPS

    def hand_point(self, seat: int) -> Point:
        return hand.MIDDLE if seat == self.anchor else self.places()[seat].face[:2]

    def claim_point(self, seat: int) -> Point:
        return hand.MIDDLE if seat == self.anchor else self.places()[seat].pieces

    def draw(self, canvas: Canvas, prompt: Prompt | None) -> None:
        view, claiming = self.view, prompt if isinstance(prompt, ClaimPrompt) else None
        roll = None if self.rolling else view.roll
        canvas.backdrop = "rianza"
        steps = ("ROLL", "CLAIM", *["WAGER"] * view.rules.wagering, "CHALLENGE")
        seats.header(canvas, "rianza", steps, steps.index(self._step()), view.round)
        if view.seats == 2:
            panels.ornaments(canvas)
        for seat in self.places():
            self._draw_rival(canvas, seat)
        self._draw_disc(canvas, roll)
        panels.legal(
            canvas, roll, view.rules.wagering, roll is not None and view.phase is Phase.CLAIM
        )
        panels.hands(canvas, self._hand_sizes())
        self._draw_own_place(canvas, claiming)
        self._draw_read(canvas, prompt, roll)
        self._draw_prompt(canvas, prompt, roll)
        self._draw_hand(canvas, claiming, roll, prompt is not None)
        self._draw_upturned(canvas)

    def _step(self) -> str:
        view = self.view
        if self.rolling or view.phase in _EARLY or not view.round:
            return "ROLL"
        return view.phase.name if view.phase in (Phase.CLAIM, Phase.WAGER) else "CHALLENGE"

    def _draw_rival(self, canvas: Canvas, seat: int) -> None:
        view, place, name = self.view, self.places()[seat], self.names[seat]
        size, standing = view.claim_sizes[seat], view.standings[seat]
        status = f"CLAIMS {size}" if size else _STATUS.get(standing, "")
        paid = view.betting.paid[seat] if view.betting else 0
        accused = seat == view.claimant and size > 0
        card = seats.SeatCard(
            name,
            self.credits_of(seat) if view.rules.wagering else None,
            f"{self.counting(('left', seat), view.tiles_left[seat])} left",
            status if standing is Standing.FOLDED else self.remarks.get(seat, status),
            "ROLLER" if seat == view.roller and view.round else "",
            acting=seat == self.thinking or (accused and self.thinking is None),
            dimmed=standing is Standing.FOLDED,
            note=f"Bet {paid}" if paid else "" if place.narrow else temper(name),
        )
        self.draw_seat(canvas, seat, card)
        (x, y), scale = place.pieces, _claim_scale(place)
        if self.upturned and self.upturned.seat == seat:
            return
        if size and not self.timeline.in_air(("claim", seat)):
            for centre in spread(x, size, 196 * scale):
                pieces.back(canvas, centre, y, scale, lit=accused)
        else:
            canvas.sprite("slot-tile", x, y, 2 * scale, theme.FINE)

    def _draw_disc(self, canvas: Canvas, roll: Roll | None) -> None:
        view, calm = self.view, canvas.look.reduced_motion
        pot = self.counting("pot", view.pot) if view.rules.wagering else None
        named = "{} + {}".format(*roll) if roll else "-"
        panels.disc(canvas, named, pot, self.counting("boneyard", view.boneyard))
        elapsed = self.timeline.elapsed if self.rolling else 2 * TUMBLE_SECONDS
        tumbles = tuple(motion.tumble(elapsed, TUMBLE_SECONDS, die, calm=calm) for die in (0, 1))
        pieces.roll(canvas, view.roll, *panels.DICE_POINT, 0.76, tumbles)

    def _draw_own_place(self, canvas: Canvas, claiming: ClaimPrompt | None) -> None:
        view, seat = self.view, self.anchor
        yours = self.names[seat] == "YOU"
        tiles = tuple(claiming.picked) if claiming else view.claim
        status = _STATUS.get(view.standings[seat], "nothing committed").lower()
        size = len(tiles) or view.claim_sizes[seat]
        panels.own_claim(canvas, "YOUR CLAIM" if yours else "CLAIM", size, tiles, status)
        credits = self.credits_of(seat) if view.rules.wagering else None
        left = self.counting(("left", seat), view.tiles_left[seat])
        title = "YOUR HAND" if yours else self.names[seat]
        panels.own_hand(canvas, title, left, credits, seat == self.thinking)
        self.faces.draw(canvas, seat, *panels.OWN_FACE)
        if view.round and view.roller == seat:
            widgets.tag(canvas, "ROLLER", panels.OWN_FACE[0] + 2, 852)

    def _draw_read(self, canvas: Canvas, prompt: Prompt | None, roll: Roll | None) -> None:
        view, tiles = self.view, self.view.claim
        title = "THE READ" if view.seat is None else "YOUR READ"
        if isinstance(prompt, ClaimPrompt):
            tiles = tuple(prompt.picked) or ((prompt.cursor,) if prompt.cursor else ())
        weighing = isinstance(prompt, ChallengePrompt) or (
            view.phase is Phase.CHALLENGE and not tiles
        )
        if weighing and view.claimant not in (None, view.seat):
            assert view.claimant is not None
            if self._case is None or self._case[0] is not view:
                self._case = view, evidence.case_against(view, view.claimant)
            read.rival_claim(canvas, title, self.names[view.claimant], self._case[1])
        elif tiles and roll:
            read.own_claim(canvas, evidence.prospects(view, tiles, roll))
        elif view.seat is None:
            read.nothing(canvas, title, "Hands are secret. In a challenge, the evidence is here.")
        elif view.standings[view.seat] is Standing.WAITING:
            read.nothing(canvas, title, "Select 1-2 tiles to commit a claim.")
        else:
            read.nothing(canvas, title, "You have no claim on the table.")

    def _draw_prompt(self, canvas: Canvas, prompt: Prompt | None, roll: Roll | None) -> None:
        view = self.view
        if isinstance(prompt, ClaimPrompt) and roll:
            asking.claim(canvas, prompt, roll, self.key)
        elif isinstance(prompt, WagerPrompt):
            prompt.draw_panel(canvas, PROMPT, self.key, _TERMS)
        elif isinstance(prompt, ChallengePrompt):
            assert view.actor is not None and view.claimant is not None
            name, size = self.names[view.claimant], view.claim_sizes[view.claimant]
            stakes = evidence.stakes(view, view.actor, view.claimant)
            asking.challenge(canvas, name, size, stakes, self.key)
        else:
            title = self.headline or narration.headline(view, self.names, self.table.humans)
            awaited = self.table.awaited
            buttons = [self.answer(Control.A, awaited, lit=True)] if awaited else []
            asking.news(canvas, title, tuple(self.log), *buttons)

    def _draw_hand(
        self, canvas: Canvas, claiming: ClaimPrompt | None, roll: Roll | None, asked: bool
    ) -> None:
        view, seat = self.view, self.anchor
        if view.seat is None:
            hand.face_down(canvas, view.tiles_left[seat], view.claim_sizes[seat])
            return
        showing: dict[Tile, Showing]
        if claiming and roll:
            showing = hand.while_claiming(claiming, roll)
        elif roll and view.standings[seat] is Standing.WAITING:
            showing = {tile: hand.alone(tile, roll, choosing=False) for tile in view.hand}
        else:
            showing = dict.fromkeys(view.hand, Showing(Light.DIM if asked else Light.PLAIN))
            showing |= dict.fromkeys(view.claim, Showing(Light.CLAIMED, "CLAIM"))
            if self.timeline.lasts(self.newcomers[1]):
                new = (tile for tile in self.newcomers[0] if tile in view.hand)
                showing |= dict.fromkeys(new, Showing(Light.RIMMED, "NEW"))
        self._hand.draw(canvas, showing, claiming)

    def _draw_upturned(self, canvas: Canvas) -> None:
        """At the seat, and again in the prompt, where the tiles are large enough to read."""
        if not (upturned := self.upturned) or upturned.seat == self.anchor:
            return
        place, flip = (
            self.places()[upturned.seat],
            self.timeline.since(upturned.turned_at, motion.FLIP_SECONDS),
        )
        spots = ((*place.pieces, _claim_scale(place)), (PROMPT.right - 130, PROMPT.cy - 2, 0.55))
        for middle, y, scale in spots:
            xs = spread(middle, len(upturned.tiles), 196 * scale)
            for tile, x in zip(upturned.tiles, xs, strict=True):
                with canvas.at(x, y, squash=motion.flip_width(flip)):
                    if flip < 0.5:
                        pieces.back(canvas, scale=scale, lit=True)
                    else:
                        pieces.tile(canvas, tile, scale)
        if upturned.verdict:
            landed = self.timeline.since(upturned.stamped_at, STAMP_SECONDS)
            x, y = place.box.right - 126, place.box.bottom - 20
            stage.stamp(canvas, upturned.verdict, x, y, 0.34, landed)

    def _hand_sizes(self) -> tuple[panels.HandSize, ...]:
        view = self.view
        rows = zip(view.tiles_left, self.names, view.claim_sizes, strict=True)
        return tuple(
            sorted(panels.HandSize(*row, seat == self.anchor) for seat, row in enumerate(rows))
        )


def _claim_scale(place: seats.SeatPlace) -> float:
    return 0.25 if place.narrow else 0.33
