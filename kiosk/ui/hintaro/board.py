"""Acts out a game of Hintaro, one event at a time.

The throw takes the stage when a human is in it or it could end the game, and is otherwise quick.
"""

from kiosk.games.hintaro import events
from kiosk.games.hintaro.dice import Throw
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Event
from kiosk.i18n import joined, msg
from kiosk.narration.banter.occasions import Act, Occasion
from kiosk.narration.hintaro import outcomes
from kiosk.narration.hintaro.circuit import FRESH_DEAL
from kiosk.narration.records import Decision, Report
from kiosk.synth.cues import Cue
from kiosk.ui.hintaro import targeting
from kiosk.ui.hintaro.dice import ROLL_SECONDS, TEETER_SECONDS, targets
from kiosk.ui.hintaro.layout import HintaroLayout
from kiosk.ui.hintaro.showdown import Showdown
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.table import motion
from kiosk.ui.table.prompt import CursorPrompt, Prompt
from kiosk.ui.widgets.pieces import Mood

_FOLDED_HASTE, _FORGONE_HASTE = 2.5, 6
_CLOSING = (Phase.NEW_ROUND, Phase.ELIMINATE, Phase.WIN, Phase.OVER)
_TUMBLE, _READ_CARDS, _READ_RESULT = 0.9, 1.1, 1.2  # seconds


class HintaroBoard(HintaroLayout):
    stage: Showdown | None

    def prompt(self, decision: Decision) -> Prompt:
        if self.view.phase is Phase.REROLL:
            return CursorPrompt(decision, msg("DIE OR KEEP"))
        return super().prompt(decision)

    def is_private(self, view: View) -> bool:
        """A friend is shown their dice for their first wager, and for their reroll."""
        first_wager = view.phase is Phase.BET and view.betting is not None and view.betting.open
        rerolling = view.phase in (Phase.REROLL, Phase.LAND)
        return (first_wager or rerolling) and not view.rules.open_dice

    def stake(self, seat: int) -> float:
        view = self.view
        if view.phase is not Phase.BET or view.betting is None:
            return 0
        return (view.betting.owed(seat) / max(view.credits[seat], 1)) ** 2

    def tension(self) -> float:
        """It is at its height when the pot is worth two average stacks, or all the credits."""
        view = self.view
        return min(view.pot * len(view.alive) / (2 * (sum(view.credits) + view.pot)), 1)

    def haste(self) -> float:
        if self.is_forgone():
            return _FORGONE_HASTE
        view, humans = self.view, set(self.table.humans)
        folded = humans and view.round and not humans & set(view.contenders)
        # The outcome plays at the usual speed, so that there is time to read it.
        return _FOLDED_HASTE if folded and not self.stage and view.phase not in _CLOSING else 1

    def is_forgone(self) -> bool:
        view, humans = self.view, set(self.table.humans)
        return bool(humans) and not humans & set(view.alive) and len(view.alive) > 1

    def before_table_moves(self) -> Script:
        if self.view.phase is Phase.ROLL and any(self.view.dice):
            self.tell(FRESH_DEAL)
            yield from self.table.confirm(msg("ROLL AGAIN"), 1.3)
        elif self.view.phase is Phase.ROLL:
            yield from self.table.confirm(msg("ROLL"), 0.3)
        elif self.view.phase is Phase.THROW:
            yield from self._await_throw()

    def perform(self, event: Event, report: Report, after: View) -> Script:
        humans = set(self.table.humans)
        match event:
            case events.RoundBegan():
                if self.news:  # how the last round ended stays on show until the dice are rolled
                    self.news = report._replace(
                        sentence=joined((self.news.sentence, report.sentence))
                    )
                self.view, self.statuses, self.winners = after, {}, ()
            case events.Rolled():
                rolling = (self.anchor,) if any(self.view.dice) else after.alive
                self.view, self.news = after, None
                self.dice.roll((seat, die) for seat in rolling for die in (0, 1))
                self.table.cue(Cue.DICE)
                yield Wait(ROLL_SECONDS)
            case events.Refunded():
                self.reveal(event, report, after)
                self.pay(report)
            case events.Kept():
                self.reveal(event, report, after, Cue.CHECK)
            case events.Rerolled(seat, die):
                self.reveal(event, report, after, Cue.RATTLE)
                self.dice.roll((seat, each) for each in (0, 1) if die in (each, None))  # a secret
                if seat in humans:
                    yield Wait(ROLL_SECONDS + (0.9 if len(humans) > 1 else 0.3))
                elif after.phase is Phase.REVEAL:
                    yield Wait(ROLL_SECONDS / 2)
            case events.Revealed():
                yield from self._turn_up(after)
            case events.Thrown():
                yield from self._throw(event, report, after)
            case events.PotWon():
                yield from self._award(event, report, after)
            case events.PotCarried():
                self.view = after
                yield from self._judge(event, report, after, Cue.POT_CARRIED, 0)
                yield from self._leave_the_stage()
            case events.Eliminated(seats):
                self.reveal(event, report, self.view, Cue.ELIMINATION)
                self.settle_moods(report)
                if humans & set(seats) and after.alive[1:]:
                    yield motion.banner(report, 1.5)
                self.view = after
                yield Wait(0.4)
            case events.Won(seat):
                beaten = humans and seat not in humans
                self.reveal(event, report, after, Cue.DEFEAT if beaten else Cue.VICTORY)
                self.pay(report)
                self.settle_moods(report)
                yield motion.banner(report, 1.5)
            case _:
                yield from super().perform(event, report, after)
        if self.timeline.skipping:
            self.dice.rest()

    def _turn_up(self, after: View) -> Script:
        self.dice.rest()
        self.dice.cover(s for s, dice in enumerate(after.dice) if dice and not self.view.dice[s])
        self.view, self.statuses, self.news = after, {}, None
        yield from self._take_the_stage()
        self.table.cue(Cue.FLIP)
        yield Wait(self.dice.turn_up())
        self.dice.rest()

    def _await_throw(self) -> Script:
        yield from self._take_the_stage()  # a game may resume with the hands already up
        if not (stage := self.stage):
            return
        stage.sentence = outcomes.needs(self.narrator.people[stage.lead], stage.prospects)
        self.voices.remark_on([Act(Occasion.THROWS, self.view.hintaron)])
        if self.view.hintaron in self.table.humans:
            yield from self.table.confirm(msg("THROW"), _READ_CARDS)
        else:
            yield Wait(_READ_CARDS)

    def _throw(self, event: events.Thrown, report: Report, after: View) -> Script:
        stage, cue = self.stage, self.table.cue
        self.dice.throw(_TUMBLE)
        for sound in (Cue.RATTLE, Cue.ROLL if stage else Cue.RATTLE):
            cue(sound)
            yield Wait(_TUMBLE / 2)
        if stage and outcomes.hangs_on_the_die(self.view, stage.lead):
            # The faces that it rocks on owe nothing to how it lands, or they would give it away.
            for step, face in enumerate(self.table.host.show_rng.sample(list(Throw), 2)):
                self.dice.teeter(face)
                self.table.cue_step(Cue.CLACK, 2 * step)
                yield Wait(TEETER_SECONDS)
        self.view = after
        self.dice.land()
        self.table.announce_showdown()
        cue(Cue.DIE_LANDS)
        cue(Cue[event.throw.name])
        if stage:
            stage.sentence = report.sentence
        yield Wait(0.35)
        if targets(after):
            self.dice.aim()
            cue(Cue.TARGET)
            yield Wait(targeting.SECONDS)
        self.dice.rest()
        self.remark_on(event, after)

    def _award(self, event: events.PotWon, report: Report, after: View) -> Script:
        self.winners, humans = report.winners, set(self.table.humans)
        lost = humans & set(report.losers) and not humans & set(report.winners)
        if not self.stage:
            self.react(report.winners, report.losers)
        yield from self._judge(event, report, after, Cue.FOLD if lost else Cue.POT_WON, 0.3)
        self.view = after
        if self.stage:
            self.timeline.alongside(self.stage.pay(report.gains))
            for step in range(min(sum(gain.credits for gain in report.gains), 8)):
                self.table.cue_step(Cue.COUNT, step)
                yield Wait(0.05)
        else:
            self.table.cue(Cue.CHIPS)
            self.pay(report)
        yield from self._leave_the_stage()

    def _judge(self, event: Event, report: Report, after: View, cue: Cue, pause: float) -> Script:
        self.tell(report)
        if self.stage:
            self.stage.sentence = report.sentence
            yield from self.stamp(report, cue)
            yield Wait(pause)
        else:
            self.table.cue(cue)
        self.remark_on(event, after)

    def _take_the_stage(self) -> Script:
        view, humans = self.view, set(self.table.humans)
        concerns = not humans or humans & set(view.contenders) or outcomes.could_end_the_game(view)
        if concerns and not (self.stage or self.is_forgone()):
            for seat in view.contenders:
                self.faces.feel(seat, Mood.IDLE)
            yield from self.open_stage(Showdown(self, self.dice))

    def _leave_the_stage(self) -> Script:
        yield Wait(_READ_RESULT if self.stage else _READ_RESULT / 2)
        if self.stage:
            self.close_stage()
