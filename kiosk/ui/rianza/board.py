"""Acts out a game of Rianza, one event at a time."""

from collections.abc import Hashable, Iterable
from functools import partial

from kiosk.games.betting import Anted, Check, Wagered
from kiosk.games.protocol import Event
from kiosk.games.rianza import events
from kiosk.games.rianza.state import Phase
from kiosk.games.rianza.tiles import Tiles, Verdict
from kiosk.games.rianza.view import View
from kiosk.synth.cues import Cue
from kiosk.ui.paint.geometry import Point
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.rianza import narration, pieces, stage
from kiosk.ui.rianza.layout import TUMBLE_SECONDS, RianzaLayout
from kiosk.ui.rianza.prompts import ChallengePrompt, ClaimPrompt
from kiosk.ui.rianza.stage import News
from kiosk.ui.table import motion, words
from kiosk.ui.table.banter import Moment
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.wager import WagerPrompt

_VERDICTS = {
    Verdict.BLUFF: ("BLUFF!", Cue.BLUFF),
    Verdict.TRUTHFUL: ("TRUTHFUL", Cue.TRUTH),
    Verdict.FULL_MATCH: ("FULL MATCH!", Cue.FULL_MATCH),
}


class RianzaBoard(RianzaLayout):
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
        phase = Phase[self.step] if self.step else self.view.phase
        return narration.reminder(self.view, phase, self.names)

    def before_table_moves(self) -> Script:
        view, table = self.view, self.table
        if view.phase is Phase.ROLL:
            yield from table.confirm("ROLL", 0.5) if view.roller in table.humans else [Wait(0.5)]
        elif view.phase is Phase.NEW_ROUND and view.round:
            self.news = self.news or News("ROUND OVER", "No claim is left to resolve.")
            yield from table.confirm("NEXT ROUND", 1)
        elif view.phase is Phase.DECIO and view.tiles_left.index(0) in table.humans:
            self.news = News("CALL DECIO!", "Your hand is empty. Hit any button!")
            table.cue(Cue.YOUR_TURN)
            yield from table.call_out("DECIO!", 3)

    def perform(self, event: Event, after: View) -> Script:
        match event:
            case events.Dealt():
                yield from self._deal(after)
            case events.RoundBegan():
                self.view, self.news, self.remarks = after, None, {}
            case Anted():
                if self.news:
                    self.news = News("A NEW POT", "Everyone who has credits antes 1.")
                yield from self.ante(event, after)
                yield Wait(0.6 if self.news else 0)
            case events.Rolled():
                yield from self._roll(after)
            case events.Claimed():
                yield from self._claim(event, after)
            case Wagered():
                yield from self._wager(event, after)
            case events.Declined(seat):
                self.remarks[seat] = "LETS IT GO"
            case events.Discarded():
                yield from self._discard(event, after)
            case events.Challenged():
                yield from self._reveal(event, after)
            case events.Transferred():
                yield from self._transfer(event, after)
            case events.PotWon():
                yield from self._pay_out(event, after)
            case events.Won():
                yield from self._finish(event, after)
        if after.phase is Phase.CHALLENGE or after.phase is Phase.DISCARD:
            self.news = None

    def _carry(
        self, count: int, start: Point, end: Point, faces: Tiles = ()
    ) -> list[motion.Flight]:
        draws = [partial(pieces.tile, tile=tile, scale=0.66) for tile in faces]
        backs = [partial(pieces.back, scale=0.44)] * (count - len(faces))
        return [motion.Flight(draw, start, end) for draw in (*draws, *backs)]

    def _travel(
        self,
        flights: list[motion.Flight],
        arriving: Iterable[Hashable] = (),
        stagger: float = motion.STAGGER,
    ) -> Script:
        self.arriving = set(arriving)
        yield motion.fly(flights, stagger=stagger)
        self.arriving = set()

    def _deal(self, after: View) -> Script:
        self.view = after
        self.table.cue(Cue.DEAL)
        seats = list(range(after.seats)) * after.tiles_left[0]
        flights = [f for s in seats for f in self._carry(1, (960, 400), self.hand_point(s))]
        yield from self._travel(flights, after.hand, stagger=0.04)

    def _roll(self, after: View) -> Script:
        self.view, self.rolling, self.step = after, True, "ROLL"
        self.table.cue(Cue.DICE)
        yield motion.tumbling(TUMBLE_SECONDS)
        self.rolling, self.step = False, None

    def _claim(self, event: events.Claimed, after: View) -> Script:
        seat = event.seat
        self.view, self.step = after, "CLAIM"
        self.table.cue(Cue.CLAIM if event.size else Cue.CHECK)
        if event.size:
            last = event.size == after.tiles_left[seat]
            self.say(seat, Moment.LAST_TILES if last else Moment.CLAIMS)
        flights = self._carry(event.size, self.hand_point(seat), self.claim_point(seat))
        yield from self._travel(flights, [("claim", seat)])
        yield Wait(0.15 if after.phase is Phase.CLAIM else 0.6)
        self.step = None

    def _wager(self, event: Wagered, after: View) -> Script:
        self.news, self.step = (
            News("WAGER", words.wager_sentence(self.names[event.seat], event)),
            "WAGER",
        )
        yield from self.wager(event, after)
        if after.phase is not Phase.WAGER:
            yield Wait(0.4)
            self.news, self.remarks = None, {}
        self.step = None
        if after.phase is Phase.NEW_ROUND:
            self.news = News("ROUND OVER", "Everyone folded.")

    def _discard(self, event: events.Discarded, after: View) -> Script:
        owner = words.whose(self.names[event.seat])
        self.view, self.remarks = after, {}
        self.news = News("NO CHALLENGE", f"{owner} claim goes face down to the Boneyard.")
        self.table.cue(Cue.TILE)
        yield from self._travel(self._carry(event.size, stage.CLAIM_POINT, self.boneyard_point()))
        yield Wait(0.9)

    def _reveal(self, event: events.Challenged, after: View) -> Script:
        challenger, claimant = self.names[event.challenger], self.names[event.claimant]
        dare = f"{words.does(challenger, 'challenge')} {words.whom(claimant)}."
        self.view, self.news = after, News("CHALLENGE!", dare, faces=(), backs=len(event.tiles))
        self.remarks[event.challenger] = "CHALLENGE"
        self.table.cue(Cue.CHALLENGE)
        self.say(event.challenger, Moment.CHALLENGES)
        yield Wait(0.9)
        self.news, self.flipping = News("CHALLENGE!", dare, faces=event.tiles), True
        self.table.cue(Cue.FLIP)
        yield motion.frames_for(motion.FLIP_SECONDS)
        title, cue = _VERDICTS[event.verdict]
        sentence = narration.outcome(after, event, self.names)
        self.news, self.flipping = News(title, sentence, faces=event.tiles), False
        self.table.cue(cue)
        self.say(event.giver, Moment.GAINS)
        yield from self.table.confirm("CONTINUE", 2.4)

    def _transfer(self, event: events.Transferred, after: View) -> Script:
        showdown, end = event.showdown, self.hand_point(event.showdown.taker)
        self.view, self.remarks = after, {}
        self.news = self.news._replace(faces=()) if self.news else News("CHALLENGE!", "")
        self.table.cue(Cue.TILE)
        self.say(showdown.taker, Moment.SUFFERS)
        flights = [
            *self._carry(len(showdown.tiles), stage.CLAIM_POINT, end, showdown.tiles),
            *self._carry(event.count, self.hand_point(showdown.giver), end, event.drawn),
        ]
        yield from self._travel(flights, (*showdown.tiles, *event.drawn))
        yield Wait(0.5)

    def _pay_out(self, event: events.PotWon, after: View) -> Script:
        sentence = f"{words.does(self.names[event.seat], 'take')} the pot of {event.amount} cr."
        self.news = News("POT WON", sentence)
        self.table.cue(Cue.POT_WON)
        yield motion.banner("FULL MATCH!", sentence)
        self.view = after
        yield self.pay((event.seat, event.amount))

    def _finish(self, event: events.Won, after: View) -> Script:
        sentence = narration.ending(event, self.names)
        self.news = News("DECIO!" if event.decio else "GAME OVER", sentence)
        self.table.cue(Cue.DECIO if event.decio else Cue.ELIMINATION)
        self.say(event.seat, Moment.WINS)
        yield motion.banner("CREDIT ELIMINATION", sentence, logo="decio" * event.decio)
        self.view = after
        self.table.cue(self.closing_cue(event.seat))
        yield self.pay((event.seat, event.pot))
        yield Wait(0.5)
