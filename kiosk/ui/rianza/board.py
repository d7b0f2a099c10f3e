"""Acts out a game of Rianza. Routine steps overlap; what has something at stake gets its time."""

from collections.abc import Iterator
from functools import partial

from kiosk.games.betting import Anted, Check, Wagered
from kiosk.games.protocol import Event
from kiosk.games.rianza import events
from kiosk.games.rianza.state import Phase
from kiosk.games.rianza.tiles import Tiles, Verdict, judge
from kiosk.games.rianza.view import View
from kiosk.narration.banter.occasions import Occasion as Deed
from kiosk.synth.cues import Cue
from kiosk.ui.paint.geometry import Point
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.rianza import evidence, narration, panels, pieces
from kiosk.ui.rianza.layout import STAMP_SECONDS, TUMBLE_SECONDS, RianzaLayout, Upturned
from kiosk.ui.rianza.prompts import ChallengePrompt, ClaimPrompt
from kiosk.ui.rianza.showdown import Showdown
from kiosk.ui.table import motion, words
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.stage import Billing, Wing
from kiosk.ui.table.voices import Report
from kiosk.ui.table.wager import WagerPrompt

_VERDICT_CUES = {
    Verdict.BLUFF: Cue.BLUFF,
    Verdict.TRUTHFUL: Cue.TRUTH,
    Verdict.FULL_MATCH: Cue.FULL_MATCH,
}
_NEW_FOR = 4.0  # seconds that a tile is marked after it joins the hand
_LARGE_POT, _LARGE_BET = 40, 12  # credits


class RianzaBoard(RianzaLayout):
    _showdown: Showdown | None = None

    def prompt(self, view: View) -> Prompt:
        if view.phase is Phase.CLAIM:
            return ClaimPrompt(view.hand)
        if view.phase is Phase.CHALLENGE:
            return ChallengePrompt()
        assert view.betting
        prompt = WagerPrompt(view.betting, view.pot)
        if len(view.betting.contenders) == 1:  # all the others folded, so the table checks
            prompt.answer = Check()
        return prompt

    def is_private(self, view: View) -> bool:
        return view.phase is Phase.CLAIM

    def reminder(self) -> str:
        phase = Phase.TRANSFER if self.stage else Phase.ROLL if self.rolling else self.view.phase
        return narration.reminder(self.view, phase, self.names)

    def stake(self, seat: int) -> float:
        view = self.view
        if view.phase is Phase.WAGER and view.betting:
            return 0.8 * min(view.betting.owed(seat) / _LARGE_BET, 1)
        if view.claimant is None:
            return 0.4 if view.tiles_left[seat] <= 2 else 0
        if view.claim_sizes[view.claimant] == view.tiles_left[view.claimant]:
            return 1 if view.claimant in self.table.humans else 0.5
        return 0.25 if view.claimant in self.table.humans else 0

    def tension(self) -> float:
        view = self.view
        race = 1 - (min(view.tiles_left) - 1) / view.rules.dealt(view.seats) if view.round else 0
        return min(max(race, view.pot / _LARGE_POT, 0.2), 1)

    def deeds(self, event: Event) -> Iterator[Report]:
        match event:
            case events.Dealt():
                yield Report(Deed.OPENS)
            case events.Claimed(seat, size):
                yield Report(Deed.CLAIMS if size else Deed.PASSES, seat)
            case events.Declined(seat, claimant):
                yield Report(Deed.LETS_GO, seat, claimant)
            case events.Discarded(seat):
                yield Report(Deed.SLIPS_BY, seat)
            case events.Challenged(challenger, claimant, _, verdict):
                yield Report(Deed.CHALLENGES, challenger, claimant)
                if verdict is Verdict.FULL_MATCH:
                    yield Report(Deed.FULL_MATCH, claimant, challenger)
                else:
                    deed = Deed.CATCHES if verdict is Verdict.BLUFF else Deed.MISJUDGES
                    yield Report(deed, challenger, claimant)
            case events.Won(seat):
                yield Report(Deed.WINS, seat)
            case _:
                yield from super().deeds(event)

    def before_table_moves(self) -> Script:
        view, table = self.view, self.table
        if view.phase is Phase.ROLL and view.roller in table.humans:
            yield from table.confirm("ROLL", 0.1)
        elif view.phase is Phase.NEW_ROUND and view.round:
            yield from table.confirm("NEXT ROUND", 0.4)
        elif view.phase is Phase.DECIO and view.tiles_left.index(0) in table.humans:
            self.headline = "CALL DECIO!"
            self.log.append("The hand is empty. Hit any button!")
            table.cue(Cue.YOUR_TURN)
            yield from table.call_out("DECIO!", 3)

    def perform(self, event: Event, after: View) -> Script:
        match event:
            case events.Dealt():
                yield from self._deal(event, after)
            case events.RoundBegan():
                self.view, self.remarks = after, {}
                self.log.clear()
            case Anted():
                self.log.append("Everyone with credits antes 1.")
                yield from self.ante(event, after)
            case events.Rolled():
                yield from self._roll(after)
            case events.Claimed():
                yield from self._claim(event, after)
            case Wagered():
                self.log.append(words.wager_sentence(self.names[event.seat], event))
                yield from self.wager(event, after)
                self.remarks = self.remarks if after.phase is Phase.WAGER else {}
            case events.Declined(seat):
                self.remarks[seat] = "LETS IT GO"
                self.voices.report(self.deeds(event))
            case events.Discarded():
                yield from self._discard(event, after)
            case events.Challenged():
                yield from self._challenge(event, after)
            case events.Transferred():
                yield from self._transfer(event, after)
            case events.PotWon():
                yield from self._pay_out(event, after)
            case events.Won():
                yield from self._finish(event, after)
        self.headline = "" if after.phase not in (Phase.TRANSFER, Phase.OVER) else self.headline

    def _concerns(self, *seats: int) -> bool:
        """Whether a human is among them, or the droid whose tiles a demo shows."""
        return any(seat == self.anchor or seat in self.table.humans for seat in seats)

    def _deal(self, event: events.Dealt, after: View) -> Script:
        self.view = after
        self.table.cue(Cue.DEAL)
        self.voices.report(self.deeds(event))
        self.log.append(f"{after.tiles_left[0]} tiles each.")
        seats = list(range(after.seats)) * after.tiles_left[0]
        flights = [f for s in seats for f in _carry(1, panels.DICE_POINT, self.hand_point(s))]
        dealing = motion.fly(flights, stagger=0.03)
        self.timeline.alongside(dealing, after.hand)
        yield Wait(dealing.seconds)

    def _roll(self, after: View) -> Script:
        self.headline = narration.headline(self.view, self.names, self.table.humans)
        self.view, self.rolling = after, True
        self.table.cue(Cue.DICE)
        yield motion.tumbling(TUMBLE_SECONDS)
        self.rolling = False
        assert after.roll
        self.log.append(
            "{} {} + {}.".format(words.does(self.names[after.roller], "roll"), *after.roll)
        )

    def _claim(self, event: events.Claimed, after: View) -> Script:
        seat, last = event.seat, event.size == after.tiles_left[event.seat]
        self.view = after
        self.log.append(narration.claimed(event, last, self.names))
        self.table.cue(Cue.CLAIM if event.size else Cue.CHECK)
        self.voices.report([Report(Deed.LAST_TILES, seat)] if last else self.deeds(event))
        if seat != self.anchor:
            flights = _carry(event.size, self.hand_point(seat), self.claim_point(seat))
            self.timeline.alongside(motion.fly(flights), [("claim", seat)])
        yield Wait(0.6 if last else 0.1)

    def _discard(self, event: events.Discarded, after: View) -> Script:
        self.view, self.remarks, self.headline = after, {}, "NO CHALLENGE"
        if event.tiles and after.roll and judge(event.tiles, after.roll) is Verdict.BLUFF:
            self.headline = "THE BLUFF GETS THROUGH"  # only its owner is given the tiles
        self.log.append(narration.discarded(event, self.names))
        self.table.cue(Cue.TILE)
        self.voices.report(self.deeds(event))
        start = self.claim_point(event.seat)
        self.timeline.alongside(motion.fly(_carry(event.size, start, panels.BONEYARD_POINT)))
        yield Wait(0.8 if self._concerns(event.seat) else 0.3)

    def _challenge(self, event: events.Challenged, after: View) -> Script:
        self.view, self.headline = after, "CHALLENGE!"
        self.remarks[event.challenger] = "CHALLENGE"
        self.log.append(narration.dare(event, self.names))
        decisive = evidence.could_end_game(after, event.challenger, event.claimant)
        if decisive or self._concerns(event.challenger, event.claimant):
            yield from self._on_stage(event, decisive)
        else:
            yield from self._at_the_seat(event)
        self.log.append(narration.outcome(after, event, self.names))

    def _on_stage(self, event: events.Challenged, decisive: bool) -> Script:
        view, size = self.view, len(event.tiles)
        assert view.roll
        roles = {event.challenger: "CHALLENGER", event.claimant: f"CLAIMED {size}"}
        left, right = sorted(roles, key=lambda seat: not self._concerns(seat))
        wings = [Wing((seat,), self.names[seat], roles[seat]) for seat in (left, right)]
        prize = "THE GAME" if decisive else "THE POT?" if size == 1 and view.pot else ""
        stake = f"SHOWDOWN: FOR {prize or words.counted(2 * size, 'tile').upper()}"
        billing = Billing("rianza", stake, view.pot if view.rules.wagering else None, view.round)
        self._showdown = shown = Showdown(
            self.table, event, view.roll, (left, right), view.tiles_left
        )
        shown.sentence, (dared, judged) = narration.dare(event, self.names), self.deeds(event)
        yield from self.open_stage(
            billing, (wings[0], wings[1]), shown.draw_centre, shown.draw_footlights
        )
        self.voices.report([dared])
        yield from shown.reveal()
        verdict, cue = event.verdict.value.upper(), _VERDICT_CUES[event.verdict]
        yield from self.stamp(verdict, cue, [event.giver], [event.taker])
        shown.sentence = narration.outcome(view, event, self.names)
        self.voices.report([judged])
        yield Wait(0.45)

    def _at_the_seat(self, event: events.Challenged) -> Script:
        timeline, (dared, judged) = self.timeline, self.deeds(event)
        self.table.cue(Cue.CHALLENGE)
        self.voices.recall([dared])  # there is time for one line only
        yield Wait(0.2)
        self.upturned = Upturned(event.claimant, event.tiles, timeline.time)
        self.table.cue(Cue.FLIP)
        self.table.announce_showdown()
        yield Wait(motion.FLIP_SECONDS + 0.1)
        self.headline = verdict = event.verdict.value.upper()
        self.upturned = self.upturned._replace(verdict=verdict, stamped_at=timeline.time)
        yield Wait(STAMP_SECONDS)
        self.table.cue(_VERDICT_CUES[event.verdict])
        self.react([event.giver], [event.taker])
        self.voices.report([judged])

    def _transfer(self, event: events.Transferred, after: View) -> Script:
        showdown, end = event.showdown, self.hand_point(event.showdown.taker)
        arriving = (*showdown.tiles, *event.drawn)
        if self._showdown:
            yield from self._showdown.hand_over(after.tiles_left)
            yield Wait(0.7)
            self._showdown = None
            self.close_stage()
        else:
            yield Wait(0.55)
            self.upturned = None
            self.table.cue(Cue.TILE)
            flights = _carry(len(showdown.tiles), self.claim_point(showdown.claimant), end)
            flights += _carry(event.count, self.hand_point(showdown.giver), end)
            self.timeline.alongside(motion.fly(flights), arriving)
        gained: Tiles = tuple(t for t in arriving if t not in (*self.view.hand, *self.view.claim))
        self.view, self.remarks = after, {}
        if showdown.taker == after.seat:
            self.newcomers = (gained, self.timeline.time + _NEW_FOR)

    def _pay_out(self, event: events.PotWon, after: View) -> Script:
        sentence = f"{words.does(self.names[event.seat], 'take')} the pot of {event.amount} cr."
        self.headline = "POT WON"
        self.log.append(sentence)
        self.table.cue(Cue.POT_WON)
        if self._concerns(event.seat):
            yield motion.banner("THE POT!", sentence, hold=1.2)
        self.view = after
        self.timeline.alongside(self.pay((event.seat, event.amount)))
        yield Wait(0.6)

    def _finish(self, event: events.Won, after: View) -> Script:
        sentence = narration.ending(event, self.names)
        self.headline = "DECIO!" if event.decio else "GAME OVER"
        self.log.append(sentence)
        self.table.cue(Cue.DECIO if event.decio else Cue.ELIMINATION)
        self.crown(event.seat)
        self.voices.report(self.deeds(event))
        yield motion.banner("CREDIT ELIMINATION", sentence, logo="decio" * event.decio, hold=1.7)
        self.view = after
        self.table.cue(Cue.CHIPS)
        self.timeline.alongside(self.pay((event.seat, event.pot)))


def _carry(count: int, start: Point, end: Point) -> list[motion.Flight]:
    return [motion.Flight(partial(pieces.back, scale=0.36), start, end)] * count
