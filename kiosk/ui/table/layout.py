"""Draws what every game's table has: the header, the rivals, the prompt and the droids' words."""

import math
from collections import deque
from collections.abc import Hashable, Mapping
from copy import copy
from typing import Any, Generic, Protocol, Self

from kiosk.games.protocol import ViewT
from kiosk.games.seats import clockwise
from kiosk.games.tells import Told
from kiosk.hw.controls import Control
from kiosk.narration.circuit import GESTURES
from kiosk.narration.narrator import Narrator
from kiosk.narration.records import Report, SeatState, Situation
from kiosk.synth.cues import Cue
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Point, ease_out
from kiosk.ui.paint.timeline import Script
from kiosk.ui.table import asking, duel, seats
from kiosk.ui.table.asking import Plate
from kiosk.ui.table.faces import Faces
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.regions import DuelRegions, TableRegions
from kiosk.ui.table.scoreboard import Scoreboard
from kiosk.ui.table.stage import Stage
from kiosk.ui.table.voices import Venue, Voices
from kiosk.ui.widgets.pieces import Mood

_COUNT_SECONDS, _DROP_SECONDS = 0.45, 0.2


class Table(Venue, Protocol):
    """The screen that a board lies on."""

    narrator: Narrator[Any]
    sharing: tuple[int, ...]

    @property
    def awaited(self) -> str:
        """What A would do, while the table waits for it outside a decision."""

    def cue(self, cue: Cue) -> None: ...
    def cue_step(self, cue: Cue, step: int) -> None: ...
    def foresee_stage(self, stage: Stage) -> None: ...
    def announce_showdown(self) -> None: ...
    def confirm(self, label: str, seconds: float) -> Script: ...
    def call_out(self, label: str, seconds: float) -> Script: ...


class Layout(Generic[ViewT]):
    """A view's situation on the screen. A game adds its own pieces, in `draw_table`."""

    regions: type[TableRegions] = TableRegions
    duel_regions: type[DuelRegions] | None = None  # with none, a table of two is like any other

    def __init__(self, table: Table, view: ViewT, anchor: int) -> None:
        self.table, self.timeline, self.narrator = table, table.timeline, table.narrator
        self.in_duel = len(table.names) == 2 and self.duel_regions is not None
        if self.in_duel and self.duel_regions:
            self.regions = self.duel_regions
        self.view, self.at = view, self.regions
        self.scoreboard: Scoreboard | None = None  # in the Circuit
        self._tells: tuple[ViewT, Mapping[int, Told]] | None = None
        self.anchor = anchor  # the seat at the bottom of the screen
        self.told_at = -math.inf  # when the last tell was made
        self.thinking: int | None = None
        self.news: Report | None = None  # its title takes the headline's place
        self.log: deque[str] = deque(maxlen=3)
        self.statuses: dict[int, str] = {}  # each seat's last move, for its panel
        self.stage: Stage | None = None  # a showdown, which takes the table's place
        self.faces = Faces(self.timeline, table.setup.faces, table.setup.tally)
        self.voices = Voices(table, self.faces, self._speaker_x)
        self._narrated = view, self.narrator.situation(view)
        for event in view.history:
            self.voices.recall(self.narrator.acts(event))

    @property
    def situation(self) -> Situation:
        """It is made once for each view, and not for each frame."""
        if self.view is not self._narrated[0]:
            same = self.view == self._narrated[0]
            self._narrated = (
                self.view,
                (self._narrated[1] if same else self.narrator.situation(self.view)),
            )
        return self._narrated[1]

    def show(self, canvas: Canvas, prompt: Prompt | None) -> None:
        self.at, now = self.regions.on(canvas), self.situation
        if self.stage:
            self.stage.draw(canvas, self.faces, self.voices.lines())
            return
        if self.in_duel:
            self._draw_duel(canvas, asking=bool(prompt) or self.thinking in self.table.humans)
        else:
            self._draw_seats(canvas)
        if self.scoreboard:
            self.scoreboard.draw(canvas, *self.at.cards)
        if prompt:
            prompt.draw(canvas, self.at.prompt, self.key)
        else:
            awaited = self.table.awaited
            plates = (Plate(Control.A, self.key(Control.A), awaited),) if awaited else ()
            self.draw_news(canvas, self.news.title if self.news else now.headline, plates)
        self.draw_table(canvas, prompt)
        close_up = DuelRegions.on(canvas).balloon if self.in_duel else None
        self.voices.draw(canvas, self.at.speech, self.at.own_speech, close_up)

    def twin(self) -> Self:
        """A copy that may be drawn with another view, and leave this one as it is."""
        return copy(self)

    def count_up(self, hints: int) -> None:
        if self.scoreboard:
            self.scoreboard.follow(self.view, hints)

    def tells(self) -> Mapping[int, Told]:
        """Those that stay on show until the player has answered them."""
        if self.scoreboard and not (self._tells and self._tells[0] is self.view):
            self._tells = self.view, self.scoreboard.words.tells(self.view)
        return self._tells[1] if self._tells else {}

    def _draw_seats(self, canvas: Canvas) -> None:
        now = self.situation
        seats.header(canvas, self.table.setup.game.name, now.round, now.steps, now.step)
        for seat, place in self.places().items():
            state = self.state_of(seat)
            seats.seat_panel(canvas, place, state, self.is_lit(seat))
            self._draw_face(canvas, seat, place, state)
            if told := self.tells().get(seat):
                duel.tell_tag(canvas, place, self._meaning(told))
            elif state.role:
                seats.role(canvas, place, state.role)

    def _draw_duel(self, canvas: Canvas, *, asking: bool) -> None:
        game, now, at = self.table.setup.game.name, self.situation, DuelRegions.on(canvas)
        ((seat, place),), canvas.backdrop = self.places().items(), "duel"
        seats.header(canvas, game, now.round)
        if now.steps and not asking:  # or else whose turn it is goes there
            canvas.write(now.steps[now.step], at.turn.pad(64, right=12), theme.LABEL, theme.AMBER)
        if not self.scoreboard:
            for box, word in zip(at.cards, ("CANTINA", game.upper()), strict=True):
                duel.wall(canvas, box, word)
        state = self.state_of(seat)
        self._draw_face(canvas, seat, place, state)
        duel.rival(canvas, state, self.is_lit(seat))
        if told := self.tells().get(seat):
            dropped = ease_out(self.timeline.since(self.told_at, _DROP_SECONDS))
            gesture, calm = GESTURES[self.table.names[seat]], canvas.look.reduced_motion
            with canvas.at(0, 0 if calm else round(-60 * (1 - dropped)), alpha=dropped):
                duel.tell_banner(canvas, at.tell, gesture, self._meaning(told), told.certain)

    def _draw_face(
        self, canvas: Canvas, seat: int, place: seats.SeatPlace, state: SeatState
    ) -> None:
        resting = Mood.TELL if seat in self.tells() else Mood.IDLE
        self.faces.draw(canvas, seat, *place.face, not state.sidelined, resting)

    def _meaning(self, told: Told) -> str:
        assert self.scoreboard
        return self.scoreboard.words.certain if told.certain else self.scoreboard.words.suspected

    def draw_table(self, canvas: Canvas, prompt: Prompt | None) -> None:
        """The game's own pieces and panels."""
        raise NotImplementedError

    def draw_news(self, canvas: Canvas, title: str, plates: tuple[Plate, ...]) -> None:
        asking.log(canvas, self.at.prompt, title, tuple(self.log), plates)

    def state_of(self, seat: int) -> SeatState:
        """A seat as it is drawn now: its numbers count along, and its last move is beside it."""
        state = self.situation.seats[seat]
        status = state.rank or self.statuses.get(seat, state.status)
        own = self.table.setup.seats[seat]
        return state._replace(
            name=own.name if own.is_named else state.name,
            credits=state.credits
            if state.credits is None
            else self.counting(("credits", seat), state.credits),
            pieces_left=state.pieces_left
            if state.pieces_left is None
            else self.counting(("left", seat), state.pieces_left),
            status=state.status if state.sidelined else status,
        )

    def is_lit(self, seat: int) -> bool:
        return seat == self.thinking

    def counting(self, key: Hashable, number: int) -> int:
        """A number that counts along to each new value."""
        return round(self.timeline.glide(key, number, _COUNT_SECONDS))

    def places(self) -> dict[int, seats.SeatPlace]:
        others = clockwise(self.anchor, len(self.table.names))[1:]
        if issubclass(self.at, DuelRegions):
            return {others[0]: duel.RivalPlace(self.at.stage)}
        if self.scoreboard and self.at.between_cards:
            return dict(zip(others, seats.places(self.at.between_cards, len(others)), strict=True))
        cards = 1 if self.scoreboard else 0  # at each end of the row
        row = seats.places(self.at.rivals, len(others) + 2 * cards)
        return dict(zip(others, row[cards:], strict=False))

    def chips_point(self, seat: int) -> Point:
        return self.at.own_chips if seat == self.anchor else self.places()[seat].chips

    def key(self, control: Control) -> str:
        return self.table.host.inputs.name_of(control)

    def _speaker_x(self, seat: int) -> float | None:
        """How far across the screen a seat would speak from, 0 to 1, if it is in view."""
        if self.stage:
            return self.stage.side_of(seat)
        band = self.at.speech
        return (self.places()[seat].face[0] - band.x) / band.w if seat != self.anchor else None
