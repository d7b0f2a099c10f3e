"""Draws the Rianza table. It has two arrangements: round the disc, and round the stage."""

from collections.abc import Hashable

from kiosk.games.rianza.state import Phase, Standing
from kiosk.games.rianza.tiles import Tile, Tiles, judge
from kiosk.games.rianza.view import View
from kiosk.ui.kit.screen import Bindings, stick
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas
from kiosk.ui.paint.geometry import Box, Point, progress, spread
from kiosk.ui.rianza import narration, panels, pieces, stage
from kiosk.ui.rianza.hand import MOST_IN_VIEW, Hand
from kiosk.ui.rianza.prompts import ChallengePrompt, ClaimPrompt
from kiosk.ui.table import motion, seats, words
from kiosk.ui.table.board import Board, Table
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.wager import WagerPrompt
from kiosk.ui.widgets import panels as widgets

TUMBLE_SECONDS = 0.7

_LARGE_HAND = 8
_EARLY = (Phase.DEAL, Phase.NEW_ROUND, Phase.ANTE, Phase.ROLL, Phase.CLAIM)
_HAND_PANEL, _CLAIM_PANEL = Box(40, 636, 1412, 294), Box(1480, 636, 400, 294)
_STATUS = {Standing.NO_CLAIM: "NO CLAIM", Standing.FOLDED: "FOLDED", Standing.RESOLVED: "SETTLED"}


class RianzaLayout(Board[View]):
    def __init__(self, table: Table, view: View, anchor: int) -> None:
        super().__init__(table, view, anchor)
        self.news: stage.News | None = None
        self.step: str | None = None  # holds the phase bar back while an event is acted out
        self.arriving: set[Hashable] = set()  # tiles, and seats' claims, that are still in the air
        self.rolling = self.flipping = False
        self._hand = Hand(self.timeline)

    @property
    def staged(self) -> bool:
        """Whether the stage has the middle of the table, and the hand is in a panel below."""
        view = self.view
        early = self.step in ("ROLL", "CLAIM") or (view.phase in _EARLY and self.news is None)
        return not early or view.tiles_left[self.anchor] >= _LARGE_HAND

    def bindings(self) -> Bindings:
        return stick("SCROLL", self._hand.scroll) if len(self.view.hand) > MOST_IN_VIEW else {}

    def pot_point(self) -> Point:
        return (1800, 540) if self.staged else (640, 400)

    def boneyard_point(self) -> Point:
        return (1800, 590) if self.staged else (1280, 400)

    def own_chips_point(self) -> Point:
        return (1370, 664) if self.staged else (230, 880)

    def hand_point(self, seat: int) -> Point:
        if seat != self.anchor:
            return self.places()[seat].face[:2]
        return (746, 800) if self.staged else (960, 740)

    def claim_point(self, seat: int) -> Point:
        if seat != self.anchor:
            return self.places()[seat].pieces
        return (1680, 800) if self.staged else (160, 740)

    def draw(self, canvas: Canvas, prompt: Prompt | None) -> None:
        view, claiming = self.view, prompt if isinstance(prompt, ClaimPrompt) else None
        steps = ("ROLL", "CLAIM", *["WAGER"] * view.rules.wagering, "CHALLENGE")
        seats.header(canvas, "rianza", steps, steps.index(self.step or self._step()), view.round)
        for seat in self.places():
            self._draw_opponent(canvas, seat)
        if self.staged:
            self._draw_round_the_stage(canvas, prompt, claiming)
        else:
            self._draw_round_the_disc(canvas, claiming)
        self._draw_hand(canvas, claiming)

    def _step(self) -> str:
        phase = self.view.phase
        if phase in (Phase.CLAIM, Phase.WAGER):
            return phase.name
        return "ROLL" if phase in _EARLY and self.news is None else "CHALLENGE"

    def _draw_opponent(self, canvas: Canvas, seat: int) -> None:
        view, place = self.view, self.places()[seat]
        size, standing = view.claim_sizes[seat], view.standings[seat]
        status = f"CLAIMS {size}" if size else _STATUS.get(standing, "")
        card = seats.SeatCard(
            self.names[seat],
            self.credits_of(seat) if view.rules.wagering else None,
            f"{self.counting(('left', seat), view.tiles_left[seat])} left",
            status if standing is Standing.FOLDED else self.remarks.get(seat, status),
            "ROLLER" if seat == view.roller and view.round else "",
            acting=seat == self.thinking,
            dimmed=standing is Standing.FOLDED,
        )
        self.draw_seat(canvas, seat, card)
        (x, y), scale = place.pieces, 0.29 if place.narrow else 0.35
        if size and ("claim", seat) not in self.arriving:
            for centre in spread(x, size, 196 * scale):
                pieces.back(canvas, centre, y, scale, lit=seat == view.claimant and not self.step)
        else:
            canvas.sprite("slot-tile", x, y, 2 * scale, theme.FINE)

    def _draw_round_the_disc(self, canvas: Canvas, claiming: ClaimPrompt | None) -> None:
        view, hands = self.view, Box(40, 296, 400, 300 if self.view.seats > 4 else 276)
        panels.hands(canvas, hands, self._hand_sizes())
        claim = Box(40, hands.bottom + 20, 400, 900 - hands.bottom)
        credits = self.credits_of(self.anchor) if view.rules.wagering else None
        status = _STATUS.get(view.standings[self.anchor], "Nothing committed").capitalize()
        name = self.names[self.anchor]
        panels.claim_and_credits(canvas, claim, name, *self._own_claim(claiming), status, credits)
        panels.disc(canvas, *self._centre())
        self._draw_dice(canvas, 960, 372, 0.9)
        self._draw_reading(canvas, Box(1480, 296, 400, 364), Box(1480, 680, 400, 240), claiming)
        title = self._hand_title() + (" · ROLLER" if self._is_roller() else "")
        left = words.counted(view.tiles_left[self.anchor], "tile").upper()
        canvas.text(title, 474, 562, theme.HEADING, theme.AMBER)
        canvas.text(f"{left} LEFT", 1446, 562, theme.LABEL, theme.DIM, RIGHT)

    def _draw_round_the_stage(
        self, canvas: Canvas, prompt: Prompt | None, claiming: ClaimPrompt | None
    ) -> None:
        view = self.view
        panels.hands(canvas, Box(40, 296, 400, 324), self._hand_sizes())
        panels.roll_and_pot(canvas, Box(1480, 296, 400, 324), *self._centre())
        self._draw_dice(canvas, 1680, 426, 0.74)
        size, tiles = self._own_claim(claiming)
        status = _STATUS.get(view.standings[self.anchor], "Pending" if size else "None")
        panels.claim_face_up(canvas, _CLAIM_PANEL, size, tiles, status.capitalize())
        self._draw_hand_panel(canvas)
        if isinstance(prompt, WagerPrompt):
            verdict = judge(view.claim, view.roll) if view.claim and view.roll else None
            stage.wager(canvas, prompt, f"Your read: {verdict.value.upper()}" if verdict else "")
        elif isinstance(prompt, ChallengePrompt) and view.claimant is not None:
            claimant = (self.names[view.claimant], view.claim_sizes[view.claimant])
            told = (narration.claim_sentence(view, self.names), narration.stakes(view, self.names))
            stage.challenge(canvas, *claimant, *told)
        elif news := self.news or self.standing_news():
            flip = progress(self.timeline.elapsed, 0, motion.FLIP_SECONDS) if self.flipping else 1
            stage.news(canvas, news, flip)
        else:
            self._draw_reading(canvas, Box(468, 296, 564, 324), Box(1052, 296, 400, 324), claiming)

    def standing_news(self) -> stage.News | None:
        """What the stage says when no event is being acted out."""
        view = self.view
        if view.phase in _EARLY or self.step in ("ROLL", "CLAIM"):
            return None
        if view.showdown:
            return stage.News("CHALLENGE!", "The claim is on the table.", faces=view.showdown.tiles)
        if view.claimant is not None:
            title = f"{words.whose(self.names[view.claimant]).upper()} CLAIM"
            sentence = narration.claim_sentence(view, self.names)
            return stage.News(title, f"{sentence} Any challenge?", view.claim_sizes[view.claimant])
        if view.phase is Phase.WAGER:
            return stage.News("WAGER", "Everyone who claimed may check, bet or fold.")
        return stage.News("GAME OVER", "")

    def _draw_hand_panel(self, canvas: Canvas) -> None:
        view, box = self.view, _HAND_PANEL
        left, claimed = view.tiles_left[self.anchor], view.claim_sizes[self.anchor]
        split = f": {left - claimed} here, {claimed} in your claim" if claimed else ""
        widgets.panel(canvas, box)
        canvas.text(self._hand_title(), box.x + 26, box.y + 36, theme.HEADING, theme.AMBER)
        canvas.text(f"{left} left{split}", box.x + 300, box.y + 36)
        if view.phase is not Phase.CLAIM:
            widgets.rule(canvas, box, box.y + 54)
        if self._is_roller():
            canvas.text("ROLLER", box.x + 1000, box.y + 36, theme.LABEL, theme.AMBER, CENTRE)
        if view.rules.wagering:
            canvas.text(
                self.names[self.anchor], box.right - 160, box.y + 36, theme.LABEL, align=RIGHT
            )
            widgets.credits(
                canvas, self.credits_of(self.anchor), box.right - 26, box.y + 38, align=RIGHT
            )

    def _draw_hand(self, canvas: Canvas, claiming: ClaimPrompt | None) -> None:
        view = self.view
        if view.seat is None:
            count = view.tiles_left[self.anchor] - view.claim_sizes[self.anchor]
            self._hand.draw_face_down(canvas, count, panelled=self.staged)
            return
        roll = view.roll if view.phase is Phase.CLAIM and not self.rolling else None
        arriving = [each for each in self.arriving if isinstance(each, Tile)]
        self._hand.draw(canvas, view.hand, arriving, roll, claiming, panelled=self.staged)

    def _draw_reading(
        self, canvas: Canvas, legal: Box, read: Box, claiming: ClaimPrompt | None
    ) -> None:
        view, roll = self.view, None if self.rolling else self.view.roll
        panels.legal(canvas, legal, roll, view.rules.wagering)
        if (tiles := self._own_claim(claiming)[1]) and roll:
            panels.your_read(canvas, read, *narration.read(view, tiles, roll))
        else:
            advice = "Pick 1 or 2 tiles to commit a claim, true or not."
            panels.your_read(
                canvas,
                read,
                None,
                advice if claiming else "Says whether the tiles that you pick are true.",
            )

    def _draw_dice(self, canvas: Canvas, x: float, y: float, scale: float) -> None:
        elapsed = self.timeline.elapsed if self.rolling else 2 * TUMBLE_SECONDS
        tumbles = tuple(motion.tumble(elapsed, TUMBLE_SECONDS, die) for die in (0, 1))
        pieces.roll(canvas, self.view.roll, x, y, scale, tumbles)

    def _centre(self) -> tuple[str, int | None, int]:
        view = self.view
        roll = "{} + {}".format(*view.roll) if view.roll and not self.rolling else "-"
        pot = self.counting("pot", view.pot) if view.rules.wagering else None
        return roll, pot, self.counting("boneyard", view.boneyard)

    def _own_claim(self, claiming: ClaimPrompt | None) -> tuple[int, Tiles]:
        if claiming:
            return len(claiming.picked), tuple(claiming.picked)
        if ("claim", self.anchor) in self.arriving:
            return 0, ()
        return self.view.claim_sizes[self.anchor], self.view.claim

    def _hand_sizes(self) -> tuple[panels.HandSize, ...]:
        view = self.view
        rows = zip(view.tiles_left, self.names, view.claim_sizes, strict=True)
        return tuple(
            sorted(panels.HandSize(*row, seat == self.anchor) for seat, row in enumerate(rows))
        )

    def _hand_title(self) -> str:
        return f"{words.whose(self.names[self.anchor]).upper()} HAND"

    def _is_roller(self) -> bool:
        return self.view.round > 0 and self.view.roller == self.anchor
