"""What every game's table has: seats round a pot, wagers, a prompt, and droids with opinions."""

from collections import deque
from collections.abc import Collection, Hashable
from typing import Any, Generic, Protocol

from kiosk.games.betting import Action, Anted, Wagered
from kiosk.games.protocol import Event, ViewT
from kiosk.games.seats import clockwise
from kiosk.games.tells import Told
from kiosk.hw.controls import Control
from kiosk.narration.narrator import Narrator
from kiosk.narration.records import Decision, Report, SeatState, Situation
from kiosk.narration.wagers import is_all_in
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Bindings
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Point, mix
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.table import asking, motion, seats, stage
from kiosk.ui.table.asking import Plate
from kiosk.ui.table.faces import Faces
from kiosk.ui.table.prompt import CursorPrompt, EitherPrompt, Prompt
from kiosk.ui.table.regions import TableRegions
from kiosk.ui.table.stage import Stage, Stamp
from kiosk.ui.table.voices import Venue, Voices
from kiosk.ui.table.wager import WagerPrompt
from kiosk.ui.widgets.pieces import Mood

_COUNT_SECONDS, _TELL_SECONDS, _MOOD_SECONDS = 0.45, 0.9, 3.0
_THINKING = (0.25, 1.1)  # seconds, from a routine choice to the largest
_SEEN_TO_THINK = 0.45  # a shorter thought would only twitch the portrait
_WAGER_CUES = {Action.CHECK: Cue.CHECK, Action.FOLD: Cue.FOLD, Action.CALL: Cue.CHIPS}


class Table(Venue, Protocol):
    """The screen that a board lies on."""

    narrator: Narrator[Any]

    @property
    def awaited(self) -> str:
        """What A would do, while the table waits for it outside a decision."""

    def cue(self, cue: Cue) -> None: ...
    def cue_step(self, cue: Cue, step: int) -> None: ...
    def announce_showdown(self) -> None: ...
    def confirm(self, label: str, seconds: float) -> Script: ...
    def call_out(self, label: str, seconds: float) -> Script: ...


class Board(Generic[ViewT]):
    """Draws a view's situation, and acts out each event that leads to the next one.

    A game's board must `draw_table`. It overrides the rest only where it has more to show.
    """

    regions = TableRegions

    def __init__(self, table: Table, view: ViewT, anchor: int) -> None:
        self.table, self.timeline, self.narrator = table, table.timeline, table.narrator
        self.view, self.at = view, self.regions
        self.anchor = anchor  # the seat at the bottom of the screen
        self.thinking: int | None = None
        self.news: Report | None = None  # its title takes the headline's place
        self.log: deque[str] = deque(maxlen=3)
        self.statuses: dict[int, str] = {}  # each seat's last move, for its panel
        self.stage: Stage | None = None  # a showdown, which takes the table's place
        self.faces = Faces(self.timeline, table.setup.faces)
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

    # Drawing.

    def show(self, canvas: Canvas, prompt: Prompt | None) -> None:
        self.at, now = self.regions.on(canvas), self.situation
        if self.stage:
            self.stage.draw(canvas, self.faces, self.voices.lines())
            return
        seats.header(canvas, self.table.setup.game.name, now.round, now.steps, now.step)
        for seat, place in self.places().items():
            state = self.state_of(seat)
            seats.seat_panel(canvas, place, state, self.is_lit(seat))
            self.faces.draw(canvas, seat, *place.face, not state.sidelined)
            if state.role:
                seats.role(canvas, place, state.role)
        if prompt:
            prompt.draw(canvas, self.at.prompt, self.key)
        else:
            awaited = self.table.awaited
            plates = (Plate(Control.A, self.key(Control.A), awaited),) if awaited else ()
            self.draw_news(canvas, self.news.title if self.news else now.headline, plates)
        self.draw_table(canvas, prompt)
        self.voices.draw(canvas, self.at.speech, self.at.own_speech)

    def draw_table(self, canvas: Canvas, prompt: Prompt | None) -> None:
        """The game's own pieces and panels."""
        raise NotImplementedError

    def draw_news(self, canvas: Canvas, title: str, plates: tuple[Plate, ...]) -> None:
        asking.log(canvas, self.at.prompt, title, tuple(self.log), plates)

    def state_of(self, seat: int) -> SeatState:
        """A seat as it is drawn now: its numbers count along, and its last move is beside it."""
        state = self.situation.seats[seat]
        status = state.rank or self.statuses.get(seat, state.status)
        return state._replace(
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
        return dict(zip(others, seats.places(self.at.rivals, len(others)), strict=True))

    def chips_point(self, seat: int) -> Point:
        if seat == self.anchor:
            return self.at.own_chips
        box = self.places()[seat].box
        return box.x + 230, box.y + 70

    def key(self, control: Control) -> str:
        return self.table.host.inputs.name_of(control)

    # Asking.

    def prompt(self, decision: Decision) -> Prompt:
        if decision.owed is not None:
            return WagerPrompt(decision)
        return CursorPrompt(decision) if decision.answers[2:] else EitherPrompt(decision)

    def bindings(self) -> Bindings:
        """Controls that work whenever a prompt does not need them."""
        return {}

    def is_private(self, view: ViewT) -> bool:
        """Whether this moment needs a player's secrets on show, so that friends must look away."""
        return False

    # Pacing, by what all can see.

    def stake(self, seat: int) -> float:
        """From 0 to 1, how much rides on this seat's choice."""
        return 0

    def tension(self) -> float:
        """From 0 to 1, how near the game is to its climax."""
        return 0.5

    def haste(self) -> float:
        """How many times faster than usual to play, when no human has a stake."""
        return 1

    def is_forgone(self) -> bool:
        """Whether the humans are all out, so that the rest may be skipped."""
        return False

    # Acting.

    def before_table_moves(self) -> Script:
        """Whatever a human does to set off the table's next move, such as rolling."""
        yield from ()

    def think(self, seat: int) -> Script:
        """A droid's pause, which owes nothing to what it holds or will do."""
        seconds = mix(*_THINKING, self.stake(seat))
        if seconds >= _SEEN_TO_THINK:
            self.faces.feel(seat, Mood.THINKING, seconds)
        self.thinking = seat
        yield Wait(seconds)
        self.thinking = None
        if self.faces.mood(seat) is Mood.THINKING:  # its time was skipped
            self.faces.feel(seat, Mood.IDLE)

    def act(self, event: Event, after: ViewT) -> Script:
        if not isinstance(event, Told):
            yield from self.perform(event, self.narrator.report(event, after), after)
        elif event.shown:
            self.faces.feel(event.seat, Mood.TELL, _TELL_SECONDS)
            yield Wait(_TELL_SECONDS)

    def perform(self, event: Event, report: Report, after: ViewT) -> Script:
        """Act out an event. `view` becomes `after` at the moment that its outcome is shown."""
        if isinstance(event, Anted):
            self.reveal(event, report, after, Cue.CHIPS)
            self._put_in(*enumerate(event.paid))
            yield Wait(0.1)
        elif isinstance(event, Wagered):
            cue = Cue.ALL_IN if is_all_in(event) else _WAGER_CUES.get(event.action, Cue.BET)
            self.reveal(event, report, after, cue)
            yield from self._wager(event)
        else:
            self.reveal(event, report, after)
            yield Wait(0.5)

    def reveal(self, event: Event, report: Report, view: ViewT, cue: Cue | None = None) -> None:
        """Show an event all at once, with this view: its news, its sound and any remarks."""
        self.view = view
        self.tell(report)
        if cue:
            self.table.cue(cue)
        self.remark_on(event, view)

    def tell(self, report: Report) -> None:
        self.news = report if report.title else self.news
        self.log.extend([report.sentence] if report.sentence else [])
        if report.seat is not None and report.status:
            self.statuses[report.seat] = report.status

    def remark_on(self, event: Event, after: ViewT) -> None:
        self.voices.remark_on(self.narrator.acts(event, after))

    def pay(self, report: Report) -> None:
        """Chips from the pot to each seat that gains."""
        gains = ((g.credits, self.at.pot_chips, self.chips_point(g.seat)) for g in report.gains)
        self.timeline.alongside(motion.fly_chips(*gains))

    def open_stage(self, showdown: Stage) -> Script:
        """Dim the table and slide the wings in. The music drops until the stamp."""
        self.table.cue(Cue.SHOWDOWN)
        yield stage.dimming()
        self.timeline.settle()
        self.voices.hush()
        self.stage = showdown
        yield showdown.open()

    def stamp(self, report: Report, cue: Cue, sprite: str = "") -> Script:
        """Land the verdict. A skip goes only this far, so that the result is always seen."""
        assert self.stage
        self.timeline.skipping = False
        yield self.stage.stamp(Stamp(report.verdict.word, sprite), report.winners)
        self.table.cue(Cue.STAMP)
        self.table.cue(cue)
        self.react(report.winners, report.losers)

    def close_stage(self) -> None:
        self.stage = None
        self.timeline.settle()
        self.timeline.alongside(stage.dimming(lifting=True))

    def react(self, winners: Collection[int], losers: Collection[int]) -> None:
        for these, mood in ((winners, Mood.GLOATING), (losers, Mood.HURT)):
            for seat in these:
                self.faces.feel(seat, mood, _MOOD_SECONDS)

    def settle_moods(self, report: Report) -> None:
        """For good: the winners gloat, and the losers are beaten."""
        for seat in (*report.winners, *report.losers):
            self.faces.feel(seat, Mood.GLOATING if seat in report.winners else Mood.BEATEN)

    def _wager(self, event: Wagered) -> Script:
        """Checks, calls and folds fly; a bet gets a moment, and an all-in a longer one."""
        self._put_in((event.seat, event.paid))
        raised = event.action in (Action.BET, Action.RAISE)
        if raised:
            self.faces.feel(event.seat, Mood.GLOATING, 1.2)
        yield Wait(0.7 if is_all_in(event) else 0.35 if raised else 0.08)

    def _put_in(self, *payments: tuple[int, int]) -> None:
        flights = ((n, self.chips_point(seat), self.at.pot_chips) for seat, n in payments)
        self.timeline.alongside(motion.fly_chips(*flights))

    def _speaker_x(self, seat: int) -> float | None:
        """How far across the screen a seat would speak from, 0 to 1, if it is in view."""
        if self.stage:
            return self.stage.side_of(seat)
        band = self.at.speech
        return (self.places()[seat].face[0] - band.x) / band.w if seat != self.anchor else None
