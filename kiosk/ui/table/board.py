"""What every game's table has: seats round a pot, wagers, and droids with opinions."""

import math
from collections.abc import Hashable
from typing import Generic, Protocol

from kiosk.games.betting import Action, Anted, Wagered
from kiosk.games.protocol import Event, ViewT
from kiosk.games.seats import clockwise
from kiosk.synth.cues import Cue, chatter
from kiosk.ui.kit.screen import Bindings, Host
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Point
from kiosk.ui.paint.timeline import Script, Timeline, Wait
from kiosk.ui.table import motion, seats, words
from kiosk.ui.table.banter import Moment, remark
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.widgets import pieces

_SPEECH_SECONDS, _COUNT_SECONDS = 2.4, 0.45
_WAGER_CUES = {Action.CHECK: Cue.CHECK, Action.FOLD: Cue.FOLD}


class Table(Protocol):
    """The screen that a board lies on."""

    host: Host
    timeline: Timeline
    names: tuple[str, ...]
    humans: tuple[int, ...]

    def cue(self, cue: Cue) -> None: ...
    def confirm(self, label: str, seconds: float) -> Script: ...
    def call_out(self, label: str, seconds: float) -> Script: ...


class Board(Generic[ViewT]):
    """Draws a view, and acts out each event that leads to the next one."""

    def __init__(self, table: Table, view: ViewT, anchor: int) -> None:
        self.table, self.timeline, self.names = table, table.timeline, table.names
        self.view = view
        self.anchor = anchor  # the seat at the bottom of the screen
        self.thinking: int | None = None
        self.remarks: dict[int, str] = {}  # each seat's last move, for its panel
        self._speech = (0, "", -math.inf)

    def draw(self, canvas: Canvas, prompt: Prompt | None) -> None:
        raise NotImplementedError

    def prompt(self, view: ViewT) -> Prompt:
        """How to ask the human whose turn it is, and whose view this is."""
        raise NotImplementedError

    def before_table_moves(self) -> Script:
        """Whatever a human does to set off the table's next move, such as rolling."""
        raise NotImplementedError

    def perform(self, event: Event, after: ViewT) -> Script:
        """Act out an event, ending with `view` set to `after`."""
        raise NotImplementedError

    def reminder(self) -> str:
        """The rule that matters now."""
        raise NotImplementedError

    def is_private(self, view: ViewT) -> bool:
        """Whether this moment needs a player's secrets on show, so that friends must look away."""
        raise NotImplementedError

    def pot_point(self) -> Point:
        raise NotImplementedError

    def own_chips_point(self) -> Point:
        raise NotImplementedError

    def haste(self) -> float:
        """How many times faster than usual to play, when no human has a stake."""
        return 1

    def is_forgone(self) -> bool:
        """Whether the humans are all out, so that the rest may be skipped."""
        return False

    def bindings(self) -> Bindings:
        """Controls that work whenever a prompt does not need them."""
        return {}

    def places(self) -> dict[int, seats.SeatPlace]:
        others = clockwise(self.anchor, len(self.names))[1:]
        return dict(zip(others, seats.places(len(others)), strict=True))

    def chips_point(self, seat: int) -> Point:
        if seat == self.anchor:
            return self.own_chips_point()
        box = self.places()[seat].box
        return box.x + 230, box.y + 86

    def counting(self, key: Hashable, number: int) -> int:
        """A number that counts along to each new value."""
        return round(self.timeline.glide(key, number, _COUNT_SECONDS))

    def credits_of(self, seat: int) -> int:
        return self.counting(("credits", seat), self.view.credits[seat])

    def draw_seat(self, canvas: Canvas, seat: int, card: seats.SeatCard) -> None:
        place = self.places()[seat]
        seats.seat_panel(canvas, place, card)
        if seat == self.thinking:
            pieces.pulse_eyes(canvas, card.name, *place.face, self.timeline.wave(0.6, steps=8))

    def draw_speech(self, canvas: Canvas) -> None:
        seat, line, until = self._speech
        if self.timeline.lasts(until) and seat != self.anchor:
            seats.bubble(canvas, self.places()[seat], line)

    def say(self, seat: int, moment: Moment) -> None:
        if line := remark(self.names[seat], moment, self.table.host.show_rng):
            self._speech = (seat, line, self.timeline.time + _SPEECH_SECONDS)
            self.table.cue(chatter(self.names[seat]))

    def hush(self) -> None:
        """Cut a line short, since its bubble may cover what a player needs for a decision."""
        seat, line, until = self._speech
        self._speech = (seat, line, min(until, self.timeline.time + _SPEECH_SECONDS / 2))

    def ante(self, event: Anted, after: ViewT) -> Script:
        self.view = after
        self.table.cue(Cue.BET)
        payments = [(n, self.chips_point(s), self.pot_point()) for s, n in enumerate(event.paid)]
        yield motion.fly_chips(*payments)

    def wager(self, event: Wagered, after: ViewT) -> Script:
        self.view = after
        self.remarks[event.seat] = words.wager_status(event)
        self.table.cue(_WAGER_CUES.get(event.action, Cue.BET))
        if event.action is Action.FOLD:
            self.say(event.seat, Moment.FOLDS)
        elif event.action in (Action.BET, Action.RAISE):
            self.say(event.seat, Moment.BETS)
        yield motion.fly_chips((event.paid, self.chips_point(event.seat), self.pot_point()))
        yield Wait(0.3)

    def pay(self, *shares: tuple[int, int]) -> Wait:
        """Chips from the pot to each (seat, amount)."""
        return motion.fly_chips(*((n, self.pot_point(), self.chips_point(s)) for s, n in shares))

    def closing_cue(self, winner: int) -> Cue:
        beaten = self.table.humans and winner not in self.table.humans
        return Cue.DEFEAT if beaten else Cue.VICTORY
