"""Acts out a game of Hintaro, one event at a time."""

from collections.abc import Iterator

from kiosk.games.betting import Anted, Wagered
from kiosk.games.hintaro import events
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Event
from kiosk.synth.cues import Cue
from kiosk.ui.hintaro import deeds, narration
from kiosk.ui.hintaro.dice import ROLL_SECONDS
from kiosk.ui.hintaro.narration import News
from kiosk.ui.hintaro.prompts import RerollPrompt
from kiosk.ui.hintaro.throw import ThrowingBoard
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.table import motion, words
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.voices import Report
from kiosk.ui.table.wager import WagerPrompt
from kiosk.ui.widgets.pieces import Mood

_FOLDED_HASTE, _FORGONE_HASTE = 2.5, 6
_CLOSING = (Phase.NEW_ROUND, Phase.ELIMINATE, Phase.WIN, Phase.OVER)


class HintaroBoard(ThrowingBoard):
    def prompt(self, view: View) -> Prompt:
        assert view.betting and view.seat is not None
        dice = view.dice[view.seat]
        if view.phase is Phase.REROLL and dice:
            return RerollPrompt(dice, view.rules.exact)
        return WagerPrompt(view.betting, view.pot)

    def is_private(self, view: View) -> bool:
        """A friend is shown their dice for their first wager, and for their reroll."""
        first_wager = view.phase is Phase.BET and view.betting is not None and view.betting.open
        rerolling = view.phase in (Phase.REROLL, Phase.LAND)
        return (first_wager or rerolling) and not view.rules.open_dice

    def reminder(self) -> str:
        # While the die is in the air, the view already knows how it lands.
        return narration.reminder(self.view, Phase.THROW if self.dice.in_air else self.view.phase)

    def deeds(self, event: Event) -> Iterator[Report]:
        yield from super().deeds(event)
        yield from deeds.of_event(event)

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
        if self.view.phase is Phase.ROLL:
            yield from self.table.confirm("ROLL", 0.3)
        elif self.view.phase is Phase.THROW:
            yield from self.await_throw()

    def perform(self, event: Event, after: View) -> Script:
        match event:
            case events.RoundBegan():
                self._begin_round(after)
            case Anted():
                yield from self.ante(event, after)
            case events.Rolled():
                self.view, self.news = after, None
                self.dice.roll((seat, die) for seat in after.alive for die in (0, 1))
                self.table.cue(Cue.DICE)
                yield Wait(ROLL_SECONDS)
            case Wagered():
                yield from self.wager(event, after)
            case events.Refunded(seat, amount):
                self.view, self.remarks[seat] = after, f"{amount} BACK"
                self.timeline.alongside(self.pay((seat, amount)))
            case events.Kept(seat):
                self.view, self.remarks[seat] = after, "KEEPS"
                self.table.cue(Cue.CHECK)
                self.voices.report(self.deeds(event))
            case events.Rerolled():
                yield from self._reroll(event, after)
            case events.Revealed():
                yield from self.reveal(after)
            case events.Thrown():
                yield from self.throw(event, after)
            case events.PotWon():
                yield from self.award(event, after)
            case events.PotCarried():
                yield from self.carry(event, after)
            case events.Eliminated():
                yield from self._eliminate(event, after)
            case events.Won():
                yield from self._finish(event, after)
        if self.timeline.skipping:
            self.dice.rest()

    def _begin_round(self, after: View) -> None:
        """How the last round ended stays on show until the dice are rolled."""
        title, sentence = narration.standing(after, self.names)
        if self.news:
            doubled = after.rules.ante_in(after.round) > after.rules.ante_in(after.round - 1)
            ante = f" The ante doubles to {after.rules.ante_in(after.round)} cr." * doubled
            sentence = self.news.sentence + ante
        self.view, self.news, self.remarks, self.winners = after, News(title, sentence), {}, ()

    def _reroll(self, event: events.Rerolled, after: View) -> Script:
        self.view, self.remarks[event.seat] = after, "REROLLS"
        self.voices.report(self.deeds(event))
        shaken = (0, 1) if event.die is None else (event.die,)  # which one is a secret
        self.dice.roll((event.seat, die) for die in shaken)
        self.table.cue(Cue.RATTLE)
        if event.seat in self.table.humans:
            yield Wait(ROLL_SECONDS + (0.9 if self.table.humans[1:] else 0.3))
        elif after.phase is Phase.REVEAL:
            yield Wait(ROLL_SECONDS / 2)

    def _eliminate(self, event: events.Eliminated, after: View) -> Script:
        sentence = narration.eliminated([self.names[seat] for seat in event.seats])
        self.news = News("ELIMINATED", sentence)
        self.table.cue(Cue.ELIMINATION)
        self.voices.report(self.deeds(event))
        for seat in event.seats:
            self.faces.feel(seat, Mood.BEATEN)
        if set(event.seats) & set(self.table.humans) and after.alive[1:]:
            yield motion.banner("ELIMINATED", sentence, hold=1.5)
        self.view = after
        yield Wait(0.4)

    def _finish(self, event: events.Won, after: View) -> Script:
        sentence = f"{words.does(self.names[event.seat], 'hold')} all {sum(after.credits)} credits."
        self.view, self.news = after, News("GAME OVER", sentence)
        self.timeline.alongside(self.pay((event.seat, event.pot)))
        self.table.cue(self.closing_cue(event.seat))
        self.crown(event.seat)
        self.voices.report(self.deeds(event))
        yield motion.banner("WINNER TAKE ALL", sentence, hold=1.5)
