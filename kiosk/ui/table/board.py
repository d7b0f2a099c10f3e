"""Acts out a game at the table: what each game asks and shows alike, and the pace of it."""

from collections.abc import Collection

from kiosk.games.betting import Action, Anted, Wagered
from kiosk.games.protocol import Event, ViewT
from kiosk.games.tells import Told
from kiosk.narration.records import Decision, Report
from kiosk.narration.wagers import is_all_in
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Bindings
from kiosk.ui.paint.geometry import mix
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.table import motion, stage
from kiosk.ui.table.layout import Layout
from kiosk.ui.table.prompt import CursorPrompt, EitherPrompt, Prompt
from kiosk.ui.table.stage import Stage, Stamp
from kiosk.ui.table.wager import WagerPrompt
from kiosk.ui.widgets.pieces import Mood

_TELL_SECONDS, _MOOD_SECONDS = 0.9, 3.0
_THINKING = (0.25, 1.1)  # seconds, from a routine choice to the largest
_SEEN_TO_THINK = 0.45  # a shorter thought would only twitch the portrait
_WAGER_CUES = {Action.CHECK: Cue.CHECK, Action.FOLD: Cue.FOLD, Action.CALL: Cue.CHIPS}


class Board(Layout[ViewT]):
    """A game's board must `draw_table`. It overrides the rest only where it has more to show."""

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
            self.view, self.told_at = after, self.timeline.time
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
        self.table.foresee_stage(showdown)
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
