"""Acts out the end of a round: hands up, the throw, and where the pot goes.

It takes the stage when a human is in it or it could end the game, and is otherwise quick.
"""

from kiosk.games.hintaro import events
from kiosk.games.hintaro.dice import Throw
from kiosk.games.hintaro.view import View
from kiosk.narration.banter.occasions import Occasion as Deed
from kiosk.synth.cues import Cue
from kiosk.ui.hintaro import deeds, narration, outcomes, pieces, showdown, targeting
from kiosk.ui.hintaro.dice import TEETER_SECONDS, targets
from kiosk.ui.hintaro.layout import HintaroLayout
from kiosk.ui.hintaro.narration import News
from kiosk.ui.hintaro.showdown import ThrowStaging
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.table import motion, words
from kiosk.ui.table.voices import Report
from kiosk.ui.widgets.pieces import Mood

_TUMBLE, _READ_CARDS, _READ_RESULT = 0.9, 1.1, 1.2  # seconds


class ThrowingBoard(HintaroLayout):
    _staging: ThrowStaging | None = None

    def reveal(self, after: View) -> Script:
        self.dice.rest()
        hidden = [seat for seat, dice in enumerate(after.dice) if dice and not self.view.dice[seat]]
        self.dice.cover(hidden)
        self.view, self.remarks, self.news = after, {}, None
        yield from self._take_the_stage()
        self.table.cue(Cue.FLIP)
        yield Wait(self.dice.turn_up())
        self.dice.rest()

    def await_throw(self) -> Script:
        yield from self._take_the_stage()  # a game may resume with the hands already up
        view, staging = self.view, self._staging
        if staging is None:
            return
        staging.sentence = narration.needs(self.names[staging.lead], staging.prospects)
        self.voices.report([Report(Deed.THROWS, view.hintaron)])
        if view.hintaron in self.table.humans:
            yield from self.table.confirm("THROW", _READ_CARDS)
        else:
            yield Wait(_READ_CARDS)

    def throw(self, event: events.Thrown, after: View) -> Script:
        staging, cue = self._staging, self.table.cue
        self.view = after
        self.dice.throw(_TUMBLE)
        for sound in (Cue.RATTLE, Cue.ROLL if staging else Cue.RATTLE):
            cue(sound)
            yield Wait(_TUMBLE / 2)
        if staging and outcomes.hangs_on_the_die(after, staging.lead):
            # The faces that it rocks on owe nothing to how it lands, or they would give it away.
            for step, face in enumerate(self.table.host.show_rng.sample(list(Throw), 2)):
                self.dice.teeter(face)
                self.table.cue_step(Cue.CLACK, 2 * step)
                yield Wait(TEETER_SECONDS)
        self.dice.land()
        self.table.announce_showdown()
        cue(Cue.DIE_LANDS)
        cue(Cue[event.throw.name])
        if staging:
            staging.sentence = narration.effect(event.throw)
        yield Wait(0.35)
        if targets(after):
            self.dice.aim()
            cue(Cue.TARGET)
            yield Wait(targeting.SECONDS)
        self.dice.rest()
        self.voices.report(deeds.of_throw(after))

    def award(self, event: events.PotWon, after: View) -> Script:
        before, self.winners = self.view, tuple(seat for seat, _ in event.shares)
        losers = [seat for seat in before.contenders if seat not in self.winners]
        wins = words.does(self.names[self.winners[0]], "win").upper()
        title = "SPLIT POT" if self.winners[1:] else wins
        self.news = News(title, narration.pot_won(event, before, self.names))
        humans = set(self.table.humans)
        cue = Cue.POT_WON if humans & set(self.winners) or not humans & set(losers) else Cue.FOLD
        if self._staging and event.rank:
            self._staging.sentence = self.news.sentence
            yield from self.stamp(pieces.RANK_NAMES[event.rank].upper(), cue, self.winners, losers)
            yield Wait(0.3)
        else:
            self.table.cue(cue)
            self.react(self.winners, losers)
        runner_up = min(losers, key=lambda seat: before.ranks[seat] or 99, default=None)
        self.voices.report(deeds.of_event(event, runner_up))
        self.view = after
        yield from self._pay_out(event.shares)

    def carry(self, event: events.PotCarried, after: View) -> Script:
        sentence = f"Nobody ranks, so {event.amount} cr stays for the next round."
        self.view, self.news = after, News("POT CARRIES", sentence)
        if self._staging:
            self._staging.sentence = sentence
            broke = [s for s in after.contenders if any(after.credits) and not after.credits[s]]
            yield from self.stamp("POT CARRIES", Cue.POT_CARRIED, (), broke)
        else:
            self.table.cue(Cue.POT_CARRIED)
        self.voices.report(deeds.of_event(event))
        yield from self._leave_the_stage()

    def _take_the_stage(self) -> Script:
        view, humans = self.view, set(self.table.humans)
        concerns = not humans or humans & set(view.contenders) or outcomes.could_end_the_game(view)
        if self._staging or self.is_forgone() or not concerns:
            return
        self._staging = staging = ThrowStaging(self, self.dice, self.rank_in_words)
        staging.sentence = "Hands up."
        for seat in view.contenders:
            self.faces.feel(seat, Mood.IDLE)
        yield from self.open_stage(
            staging.billing(), staging.wings(), staging.draw_centre, staging.draw_footlights
        )

    def _pay_out(self, shares: tuple[tuple[int, int], ...]) -> Script:
        if staging := self._staging:
            flights = ((n, showdown.POT_POINT, staging.chips_point(seat)) for seat, n in shares)
            self.timeline.alongside(motion.fly_chips(*flights))
            for step in range(min(sum(amount for _, amount in shares), 8)):
                self.table.cue_step(Cue.COUNT, step)
                yield Wait(0.05)
        else:
            self.table.cue(Cue.CHIPS)
            self.timeline.alongside(self.pay(*shares))
        yield from self._leave_the_stage()

    def _leave_the_stage(self) -> Script:
        if self._staging:
            yield Wait(_READ_RESULT)
            self._staging = None
            self.close_stage()
        else:
            yield Wait(_READ_RESULT / 2)
