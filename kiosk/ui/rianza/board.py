"""Acts out a game of Rianza. Routine steps overlap; what has something at stake gets its time."""

from functools import partial

from kiosk.games.betting import Wagered
from kiosk.games.protocol import Event
from kiosk.games.rianza import events
from kiosk.games.rianza.state import Phase
from kiosk.games.rianza.tiles import Verdict
from kiosk.games.rianza.view import View
from kiosk.i18n import msg
from kiosk.narration.records import Decision, Report
from kiosk.narration.rianza.circuit import FRESH_DEAL
from kiosk.narration.rianza.evidence import could_end_game
from kiosk.narration.rianza.reports import CALL_DECIO
from kiosk.synth.cues import Cue
from kiosk.ui.paint.geometry import Point
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.rianza import pieces
from kiosk.ui.rianza.anyone import Agreement, AnyonePrompt, open_doubts
from kiosk.ui.rianza.claiming import ClaimPrompt
from kiosk.ui.rianza.layout import TUMBLE_SECONDS, RianzaLayout, Upturned
from kiosk.ui.rianza.showdown import Showdown
from kiosk.ui.table import motion, stage
from kiosk.ui.table.prompt import Prompt

_VERDICTS = {
    Verdict.BLUFF: (Cue.BLUFF, "stamp-bluff"),
    Verdict.TRUTHFUL: (Cue.TRUTH, "stamp-truthful"),
    Verdict.FULL_MATCH: (Cue.FULL_MATCH, "stamp-full-match"),
}
_NEW_FOR = 4.0  # seconds that a tile is marked after it joins the hand
_LARGE_POT, _LARGE_BET = 40, 12  # credits


class RianzaBoard(RianzaLayout):
    _agreed: Agreement | None = None

    def prompt(self, decision: Decision) -> Prompt:
        if self.view.phase is Phase.CLAIM and self.view.roll:
            return ClaimPrompt(decision, self.view.roll, marked=self.view.terms.counsel)
        prompt, friends = super().prompt(decision), self.table.sharing
        if self.view.phase is Phase.CHALLENGE and friends:
            if self._agreed:
                prompt.answer = self._agreed.move(self.view)
            elif (doubts := open_doubts(self.view, friends))[1:]:
                return AnyonePrompt(decision, self.view, doubts, self.table.names, self._agree)
        return prompt

    def _agree(self, agreement: Agreement) -> None:
        self._agreed = agreement

    def is_private(self, view: View) -> bool:
        return view.phase is Phase.CLAIM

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

    def before_table_moves(self) -> Script:
        view, table = self.view, self.table
        if view.phase is Phase.ROLL and view.roller in table.humans:
            yield from table.confirm(msg("ROLL"), 0.1)
        elif view.phase is Phase.NEW_ROUND and view.round:
            yield from table.confirm(msg("NEXT ROUND"), 0.4)
        elif view.phase is Phase.DECIO and view.tiles_left.index(0) in table.humans:
            self.tell(CALL_DECIO)
            table.cue(Cue.YOUR_TURN)
            yield from table.call_out(msg("DECIO!"), 3)

    def perform(self, event: Event, report: Report, after: View) -> Script:
        match event:
            case events.Dealt() if self.view.hand:
                self.tell(FRESH_DEAL)
                yield Wait(1.3)
                self.view = after
                self.table.cue(Cue.DEAL)
                yield from self._deal([self.anchor])
            case events.Dealt():
                self.reveal(event, report, after, Cue.DEAL)
                yield from self._deal(list(range(after.seats)))
            case events.RoundBegan():
                self.view, self.statuses, self._agreed = after, {}, None
                self.log.clear()
            case events.Rolled(roll):
                self.rolling = roll
                self.table.cue(Cue.DICE)
                yield motion.tumbling(TUMBLE_SECONDS)
                self.rolling = None
                self.reveal(event, report, after)
            case events.Claimed(seat, size):
                self.reveal(event, report, after, Cue.CLAIM if size else Cue.CHECK)
                if seat != self.anchor:
                    flights = _carry(size, self.hand_point(seat), self.claim_point(seat))
                    self.timeline.alongside(motion.fly(flights), [("claim", seat)])
                yield Wait(0.6 if size == after.tiles_left[seat] else 0.1)
            case events.Declined():
                self.reveal(event, report, after)
            case events.Discarded(seat, size):
                self.reveal(event, report, after, Cue.TILE)
                self.statuses, flights = (
                    {},
                    _carry(size, self.claim_point(seat), self.at.spare_tiles),
                )
                self.timeline.alongside(motion.fly(flights))
                yield Wait(0.8 if self._concerns(seat) else 0.3)
            case events.Challenged():
                self._agreed = None
                yield from self._challenge(event, report, after)
            case events.Transferred():
                yield from self._transfer(event, after)
            case events.PotWon(seat):
                self.reveal(event, report, self.view, Cue.POT_WON)
                if self._concerns(seat):
                    yield motion.banner(report, 1.2)
                self.view = after
                self.pay(report)
                yield Wait(0.6)
            case events.Won(decio=decio):
                self.settle_moods(report)
                self.reveal(event, report, self.view, Cue.DECIO if decio else Cue.ELIMINATION)
                yield motion.banner(report, 1.7, "decio" * decio)
                self.view = after
                self.table.cue(Cue.CHIPS)
                self.pay(report)
            case _:
                yield from super().perform(event, report, after)
        if isinstance(event, Wagered) and after.phase is not Phase.WAGER:
            self.statuses = {}
        self.news = self.news if after.phase in (Phase.TRANSFER, Phase.OVER) else None

    def _concerns(self, *seats: int) -> bool:
        """Whether a human is among them, or the droid whose tiles a demo shows."""
        return any(seat == self.anchor or seat in self.table.humans for seat in seats)

    def _deal(self, takers: list[int]) -> Script:
        seats = takers * self.view.tiles_left[0]
        flights = [f for s in seats for f in _carry(1, self.at.dice, self.hand_point(s))]
        dealing = motion.fly(flights, stagger=0.03)
        self.timeline.alongside(dealing, self.view.hand)
        yield Wait(dealing.seconds)

    def _challenge(self, event: events.Challenged, report: Report, after: View) -> Script:
        assert report.prelude
        self.view, parties = after, (event.challenger, event.claimant)
        self.tell(report.prelude)
        (dared, judged), (cue, sprite) = self.narrator.acts(event, after), _VERDICTS[event.verdict]
        if could_end_game(after, *parties) or self._concerns(*parties):
            near, far = sorted(parties, key=lambda seat: not self._concerns(seat))
            showdown = Showdown(self, event, (near, far))
            showdown.sentence = report.prelude.sentence
            yield from self.open_stage(showdown)
            self.voices.remark_on([dared])
            yield from showdown.turn_over()
            yield from self.stamp(report, cue, sprite)
            showdown.sentence = report.sentence
        else:
            self.voices.recall([dared])  # there is time for one line only
            yield from self._at_the_seat(event, report, sprite)
            self.table.cue(cue)
            self.react(report.winners, report.losers)
        self.tell(report)
        self.voices.remark_on([judged])
        if self.stage:
            yield Wait(0.45)

    def _at_the_seat(self, event: events.Challenged, report: Report, sprite: str) -> Script:
        self.table.cue(Cue.CHALLENGE)
        yield Wait(0.2)
        self.upturned = Upturned(event.claimant, event.tiles, self.timeline.time)
        self.table.cue(Cue.FLIP)
        self.table.announce_showdown()
        yield Wait(motion.FLIP_SECONDS + 0.1)
        self.news, verdict = report, stage.Stamp(report.verdict.word, sprite)
        self.upturned = self.upturned._replace(verdict=verdict, stamped_at=self.timeline.time)
        yield Wait(stage.LAND_SECONDS)

    def _transfer(self, event: events.Transferred, after: View) -> Script:
        showdown, end = event.showdown, self.hand_point(event.showdown.taker)
        arriving = (*showdown.tiles, *event.drawn)
        if isinstance(self.stage, Showdown):
            yield from self.stage.hand_over(after.tiles_left)
            yield Wait(0.7)
            self.close_stage()
        else:
            yield Wait(0.55)
            self.upturned = None
            self.table.cue(Cue.TILE)
            flights = _carry(len(showdown.tiles), self.claim_point(showdown.claimant), end)
            flights += _carry(event.count, self.hand_point(showdown.giver), end)
            self.timeline.alongside(motion.fly(flights), arriving)
        gained = tuple(t for t in arriving if t not in (*self.view.hand, *self.view.claim))
        self.view, self.statuses = after, {}
        if showdown.taker == after.seat:
            self.newcomers = (gained, self.timeline.time + _NEW_FOR)


def _carry(count: int, start: Point, end: Point) -> list[motion.Flight]:
    return [motion.Flight(partial(pieces.back, scale=0.36), start, end)] * count
