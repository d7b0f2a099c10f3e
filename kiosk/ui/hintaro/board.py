"""Acts out a game of Hintaro, one event at a time."""

from kiosk.games.betting import Anted, Wagered
from kiosk.games.hintaro import events
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Event
from kiosk.synth.cues import Cue
from kiosk.ui.hintaro import narration, targeting
from kiosk.ui.hintaro.layout import ROLL_SECONDS, THROW_SECONDS, HintaroLayout, Moving
from kiosk.ui.hintaro.panels import News
from kiosk.ui.hintaro.prompts import RerollPrompt
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.table import motion, words
from kiosk.ui.table.banter import Moment
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.wager import WagerPrompt

_FOLDED_HASTE, _FORGONE_HASTE = 2.5, 6
_OVER_THE_STAGE = (391, 200)  # so that the dice stay in view
_CLOSING = (Phase.NEW_ROUND, Phase.ELIMINATE, Phase.WIN, Phase.OVER)


class HintaroBoard(HintaroLayout):
    def prompt(self, view: View) -> Prompt:
        if view.phase is Phase.REROLL:
            return RerollPrompt()
        assert view.betting
        return WagerPrompt(view.betting, view.pot)

    def is_private(self, view: View) -> bool:
        return view.phase in (Phase.REROLL, Phase.LAND) and not view.rules.open_dice

    def reminder(self) -> str:
        phase = self.view.phase
        if self.moving is Moving.THROWING:  # the view already knows how it lands
            phase = Phase.THROW
        elif self.tumbling:
            phase = Phase.ROLL if self.moving is Moving.ROLLING else Phase.LAND
        return narration.reminder(self.view, phase)

    def haste(self) -> float:
        if self.is_forgone():
            return _FORGONE_HASTE
        folded = self.table.humans and not set(self.table.humans) & set(self.view.contenders)
        # The outcome plays at the usual speed, so that there is time to read it.
        return (
            _FOLDED_HASTE if folded and self.view.round and self.view.phase not in _CLOSING else 1
        )

    def is_forgone(self) -> bool:
        view, humans = self.view, set(self.table.humans)
        return bool(humans) and not humans & set(view.alive) and len(view.alive) > 1

    def before_table_moves(self) -> Script:
        view, table = self.view, self.table
        if view.phase is Phase.ROLL:
            yield from table.confirm("ROLL", 0.4)
        elif view.phase is Phase.THROW and view.hintaron in table.humans:
            yield from table.confirm("THROW", 0.6)
        elif view.phase is Phase.THROW:
            yield Wait(0.6)
        elif view.phase in (Phase.NEW_ROUND, Phase.ELIMINATE):
            yield from table.confirm("CONTINUE", 2)

    def perform(self, event: Event, after: View) -> Script:
        match event:
            case events.RoundBegan():
                self.view, self.news, self.remarks, self.winners = after, None, {}, ()
            case Anted():
                yield from self.ante(event, after)
            case events.Rolled():
                self.moving = Moving.ROLLING
                yield from self._tumble({(s, die) for s in after.alive for die in (0, 1)}, after)
            case Wagered():
                yield from self.wager(event, after)
            case events.Refunded(seat, amount):
                self.view, self.remarks[seat] = after, f"{amount} BACK"
                yield self.pay((seat, amount))
            case events.Kept(seat):
                self.view, self.remarks[seat] = after, "KEEPS"
                self.table.cue(Cue.CHECK)
                yield Wait(0.2)
            case events.Rerolled():
                yield from self._reroll(event, after)
            case events.Revealed():
                yield from self._reveal(after)
            case events.Thrown():
                yield from self._throw(event, after)
            case events.PotWon():
                yield from self._award(event, after)
            case events.PotCarried(amount):
                self.news = News(
                    "POT CARRIES", f"Nobody ranks, so {amount} cr stays for the next round."
                )
                self.table.cue(Cue.POT_CARRIED)
            case events.Eliminated():
                yield from self._eliminate(event, after)
            case events.Won():
                yield from self._finish(event, after)

    def _tumble(self, dice: set[tuple[int, int]], after: View) -> Script:
        self.view, self.tumbling = after, dice
        self.table.cue(Cue.DICE)
        yield motion.tumbling(ROLL_SECONDS)
        self.tumbling, self.moving = set(), Moving.NOTHING

    def _reroll(self, event: events.Rerolled, after: View) -> Script:
        self.remarks[event.seat] = "REROLLS"
        self.say(event.seat, Moment.REROLLS)
        shaken = (0, 1) if event.die is None else (event.die,)  # which one is a secret
        yield from self._tumble({(event.seat, die) for die in shaken}, after)
        if event.seat in self.table.humans:
            yield Wait(1)

    def _reveal(self, after: View) -> Script:
        self.hidden = {
            seat for seat, dice in enumerate(self.view.dice) if after.dice[seat] and not dice
        }
        self.view, self.remarks = after, {}
        thrower = words.does(self.names[after.hintaron], "throw")
        self.news = News("DICE UP", f"{thrower} the Hintaro die.")
        self.table.cue(Cue.FLIP)
        yield motion.frames_for(motion.FLIP_SECONDS)
        self.hidden = set()

    def _throw(self, event: events.Thrown, after: View) -> Script:
        self.view, self.moving, self.news = after, Moving.THROWING, News("THE THROW", "")
        self.table.cue(Cue.DICE)
        yield motion.tumbling(THROW_SECONDS)
        self.moving, self.news = Moving.LANDED, None
        self.table.cue(Cue[event.throw.name])
        yield Wait(0.4)
        if targets := self.targets():
            self.moving = Moving.TARGETING
            self.table.cue(Cue.TARGET)
            yield motion.frames_for(targeting.SECONDS + targeting.STAGGER * (len(targets) - 1))
        self.moving = Moving.NOTHING
        yield Wait(0.7)

    def _award(self, event: events.PotWon, after: View) -> Script:
        winners = [seat for seat, _ in event.shares]
        sentence = narration.pot_won(event, self.view, self.names)
        title = "SPLIT POT" if winners[1:] else words.does(self.names[winners[0]], "win").upper()
        self.news, self.winners = News(title, sentence), tuple(winners)
        self.table.cue(Cue.POT_WON)
        self.say(winners[0], Moment.GAINS)
        if event.rank and set(winners) & set(self.table.humans):
            yield motion.banner(
                title if winners[1:] else f"{title} THE POT", sentence, band=_OVER_THE_STAGE
            )
        self.view = after
        yield self.pay(*event.shares)

    def _eliminate(self, event: events.Eliminated, after: View) -> Script:
        sentence = narration.eliminated([self.names[seat] for seat in event.seats])
        self.news = News("ELIMINATED", sentence)
        self.table.cue(Cue.ELIMINATION)
        self.say(event.seats[0], Moment.OUT)
        if set(event.seats) & set(self.table.humans):
            yield motion.banner("ELIMINATED", sentence)
        self.view = after

    def _finish(self, event: events.Won, after: View) -> Script:
        sentence = f"{words.does(self.names[event.seat], 'hold')} all {sum(after.credits)} credits."
        self.view, self.news = after, News("GAME OVER", sentence)
        yield self.pay((event.seat, event.pot))
        self.table.cue(self.closing_cue(event.seat))
        self.say(event.seat, Moment.WINS)
        yield motion.banner("WINNER TAKES ALL", sentence)
