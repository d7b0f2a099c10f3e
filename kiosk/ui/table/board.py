"""What every game's table has: seats round a pot, wagers, and droids with opinions."""

from collections.abc import Callable, Collection, Hashable, Iterator
from typing import Generic, Protocol

from kiosk.games.betting import Action, Anted, Wagered
from kiosk.games.protocol import Event, ViewT
from kiosk.games.seats import clockwise
from kiosk.games.tells import Told
from kiosk.hw.controls import Control
from kiosk.narration.banter.occasions import Occasion as Deed
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Bindings
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Point, mix
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.table import motion, seats, stage, words
from kiosk.ui.table.answers import Answer
from kiosk.ui.table.faces import Faces
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.stage import Billing, Stage, Wing
from kiosk.ui.table.voices import Report, Venue, Voices
from kiosk.ui.widgets.pieces import Mood

_COUNT_SECONDS, _TELL_SECONDS, _MOOD_SECONDS = 0.45, 0.9, 3.0
_THINKING = (0.25, 1.1)  # seconds, from a routine choice to the largest
_SEEN_TO_THINK = 0.45  # a shorter thought would only twitch the portrait
_WAGER_CUES = {Action.CHECK: Cue.CHECK, Action.FOLD: Cue.FOLD, Action.CALL: Cue.CHIPS}
_WAGER_DEEDS = {
    Action.CHECK: Deed.CHECKS,
    Action.BET: Deed.BETS,
    Action.CALL: Deed.CALLS,
    Action.RAISE: Deed.RAISES,
    Action.FOLD: Deed.FOLDS,
}


class Table(Venue, Protocol):
    """The screen that a board lies on."""

    @property
    def awaited(self) -> str:
        """What A would do, while the table waits for it outside a decision."""

    def cue(self, cue: Cue) -> None: ...
    def cue_step(self, cue: Cue, step: int) -> None: ...
    def announce_showdown(self) -> None: ...
    def confirm(self, label: str, seconds: float) -> Script: ...
    def call_out(self, label: str, seconds: float) -> Script: ...


class Board(Generic[ViewT]):
    """Draws a view, and acts out each event that leads to the next one."""

    footnote_room = 1840  # between whatever reaches down to the strip
    own_speech_point: Point = (296, 760)

    def __init__(self, table: Table, view: ViewT, anchor: int) -> None:
        self.table, self.timeline, self.names = table, table.timeline, table.names
        self.view = view
        self.anchor = anchor  # the seat at the bottom of the screen
        self.thinking: int | None = None
        self.remarks: dict[int, str] = {}  # each seat's last move, for its panel
        self.stage: Stage | None = None  # a showdown, which takes the table's place
        self.faces = Faces(self.timeline, table.setup.faces)
        self.voices = Voices(table, self.faces, self._speaker_x)
        for event in view.history:
            self.voices.recall(self.deeds(event))

    def draw(self, canvas: Canvas, prompt: Prompt | None) -> None:
        raise NotImplementedError

    def prompt(self, view: ViewT) -> Prompt:
        """How to ask the human whose turn it is, and whose view this is."""
        raise NotImplementedError

    def before_table_moves(self) -> Script:
        """Whatever a human does to set off the table's next move, such as rolling."""
        yield from ()

    def perform(self, event: Event, after: ViewT) -> Script:
        """Act out an event, ending with `view` set to `after`."""
        raise NotImplementedError

    def reminder(self) -> str:
        """The rule that matters now."""
        raise NotImplementedError

    def is_private(self, view: ViewT) -> bool:
        """Whether this moment needs a player's secrets on show, so that friends must look away."""
        return False

    def pot_point(self) -> Point:
        raise NotImplementedError

    def own_chips_point(self) -> Point:
        raise NotImplementedError

    def deeds(self, event: Event) -> Iterator[Report]:
        """What the droids may remember of an event, and speak of."""
        if isinstance(event, Wagered):
            all_in = event.all_in and event.paid
            yield Report(Deed.ALL_IN if all_in else _WAGER_DEEDS[event.action], event.seat)

    def stake(self, seat: int) -> float:
        """From 0 to 1, how much rides on this seat's choice, by what all can see."""
        return 0

    def tension(self) -> float:
        """From 0 to 1, how near the game is to its climax, by what all can see."""
        return 0.5

    def haste(self) -> float:
        """How many times faster than usual to play, when no human has a stake."""
        return 1

    def is_forgone(self) -> bool:
        """Whether the humans are all out, so that the rest may be skipped."""
        return False

    def bindings(self) -> Bindings:
        """Controls that work whenever a prompt does not need them."""
        return {}

    def show(self, canvas: Canvas, prompt: Prompt | None) -> None:
        if self.stage:
            self.stage.draw(canvas, self.faces, self.voices.lines())
        else:
            self.draw(canvas, prompt)
            self.voices.draw(canvas, self.own_speech_point)

    def act(self, event: Event, after: ViewT) -> Script:
        if not isinstance(event, Told):
            yield from self.perform(event, after)
        elif event.shown:
            self.faces.feel(event.seat, Mood.TELL, _TELL_SECONDS)
            yield Wait(_TELL_SECONDS)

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

    def places(self) -> dict[int, seats.SeatPlace]:
        others = clockwise(self.anchor, len(self.names))[1:]
        return dict(zip(others, seats.places(len(others)), strict=True))

    def chips_point(self, seat: int) -> Point:
        if seat == self.anchor:
            return self.own_chips_point()
        box = self.places()[seat].box
        return box.x + 230, box.y + 70

    def counting(self, key: Hashable, number: int) -> int:
        """A number that counts along to each new value."""
        return round(self.timeline.glide(key, number, _COUNT_SECONDS))

    def credits_of(self, seat: int) -> int:
        return self.counting(("credits", seat), self.view.credits[seat])

    def draw_seat(self, canvas: Canvas, seat: int, card: seats.SeatCard) -> None:
        place = self.places()[seat]
        seats.seat_panel(canvas, place, card)
        self.faces.draw(canvas, seat, *place.face, not card.dimmed)
        if card.role:
            seats.role(canvas, place, card.role)

    def key(self, control: Control) -> str:
        return self.table.host.inputs.name_of(control)

    def answer(
        self, control: Control, title: str, detail: str = "", *, lit: bool = False
    ) -> Answer:
        return Answer(control, self.key(control), title, detail, lit)

    def ante(self, event: Anted, after: ViewT) -> Script:
        self.view = after
        self.table.cue(Cue.CHIPS)
        payments = [(n, self.chips_point(s), self.pot_point()) for s, n in enumerate(event.paid)]
        self.timeline.alongside(motion.fly_chips(*payments))
        yield Wait(0.1)

    def wager(self, event: Wagered, after: ViewT) -> Script:
        """Checks, calls and folds fly; a bet gets a moment, and an all-in a longer one."""
        self.view = after
        self.remarks[event.seat] = words.wager_status(event)
        all_in = event.all_in and event.paid > 0
        self.table.cue(Cue.ALL_IN if all_in else _WAGER_CUES.get(event.action, Cue.BET))
        self.voices.report(self.deeds(event))
        start = self.chips_point(event.seat)
        self.timeline.alongside(motion.fly_chips((event.paid, start, self.pot_point())))
        raised = event.action in (Action.BET, Action.RAISE)
        if raised:
            self.faces.feel(event.seat, Mood.GLOATING, 1.2)
        yield Wait(0.7 if all_in else 0.35 if raised else 0.08)

    def pay(self, *shares: tuple[int, int]) -> Wait:
        """Chips from the pot to each (seat, amount)."""
        return motion.fly_chips(*((n, self.pot_point(), self.chips_point(s)) for s, n in shares))

    def open_stage(
        self,
        billing: Billing,
        wings: tuple[Wing, Wing],
        centre: Callable[[Canvas], None],
        footlights: Callable[[Canvas], None],
    ) -> Script:
        """Dim the table and slide the wings in. The music drops until the stamp."""
        self.table.cue(Cue.SHOWDOWN)
        yield stage.dimming()
        self.timeline.settle()
        self.voices.hush()
        self.stage = Stage(self.timeline, billing, wings, centre, footlights)
        yield Wait(stage.SLIDE_SECONDS)

    def stamp(
        self, verdict: str, cue: Cue, winners: Collection[int], losers: Collection[int]
    ) -> Script:
        """Land the verdict. A skip goes only this far, so that the result is always seen."""
        assert self.stage
        self.timeline.skipping = False
        yield self.stage.stamp(verdict, winners)
        self.table.cue(Cue.STAMP)
        self.table.cue(cue)
        self.react(winners, losers)

    def react(self, winners: Collection[int], losers: Collection[int]) -> None:
        for these, mood in ((winners, Mood.GLOATING), (losers, Mood.HURT)):
            for seat in these:
                self.faces.feel(seat, mood, _MOOD_SECONDS)

    def close_stage(self) -> None:
        self.stage = None
        self.timeline.settle()
        self.timeline.alongside(stage.dimming(lifting=True))

    def crown(self, winner: int) -> None:
        """The game is over: one gloats, and the rest are beaten."""
        for seat in range(len(self.names)):
            self.faces.feel(seat, Mood.GLOATING if seat == winner else Mood.BEATEN)

    def closing_cue(self, winner: int) -> Cue:
        beaten = self.table.humans and winner not in self.table.humans
        return Cue.DEFEAT if beaten else Cue.VICTORY

    def _speaker_x(self, seat: int) -> float | None:
        """Where a seat would speak from, if it is in view."""
        if self.stage:
            return 1920 * self.stage.side_of(seat) if self.stage.holds(seat) else None
        return self.places()[seat].face[0] if seat != self.anchor else None
