"""What every result offers: A goes on to attract, and START is a rematch."""

from collections.abc import Callable
from functools import partial

from kiosk.cabinet.play.results import Result, Standings
from kiosk.cabinet.play.scores import FLOOR
from kiosk.cabinet.play.setup import Setup
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen, skip
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.timeline import Script
from kiosk.ui.screens.offers import Offer
from kiosk.ui.screens.paying import Purpose, StartButton, can_start
from kiosk.ui.screens.phones.between import ChangeTableScreen
from kiosk.ui.screens.regulars.card import CardScreen
from kiosk.ui.screens.results.epilogue import Epilogue
from kiosk.ui.screens.results.players import PlayersScreen
from kiosk.ui.screens.results.score_count import ScoreCount
from kiosk.ui.screens.review.button import ReviewButton


class ResultScreen(Screen):
    name = "result"

    def __init__(
        self,
        host: Host,
        offer: Callable[[Host, Setup], Offer],
        table: Setup,
        standings: Standings,
        result: Result | None = None,
    ) -> None:
        """`offer` says what playing again at this `table` would be."""
        super().__init__(host)
        self.standings, again = standings, offer(host, table)
        self.start = StartButton(
            self, again.game, Purpose.COVERED if again.covered else Purpose.REMATCH
        )
        self.count = ScoreCount(self, ())
        self._offer, self._epilogue = offer, Epilogue(host, standings, table)
        self._review = ReviewButton(self, result)
        self.guard()

    @property
    def last_placed(self) -> int | None:
        """The seat that a newcomer to a series may take."""
        return None

    @property
    def _again(self) -> Offer:
        return self._offer(self.host, self._epilogue.table)

    def bindings(self) -> Bindings:
        if self.start.spending:
            return {}
        onward = Binding(msg("DONE"), self._go_on) if self.count.done else skip(self._skip)
        bindings = {Control.A: onward, Control.START: Binding(msg("REMATCH"), self._rematch, None)}
        if self.host.office.party.is_on:
            bindings[Control.B] = Binding(msg("CHANGE THE TABLE"), self._change_table)
        return self._card_bindings() | bindings | self._review.bindings()

    def _card_bindings(self) -> Bindings:
        host, epilogue = self.host, self._epilogue
        seat, *friends = epilogue.table.humans
        if friends:
            players = partial(PlayersScreen, host, epilogue, self.standings, self.last_placed)
            return {Control.B: Binding(msg("PLAYERS"), lambda: host.push(players()))}
        if card := host.office.cards.get(epilogue.table.seats[seat].card):
            return {Control.B: Binding(msg("YOUR CARD"), lambda: host.push(CardScreen(host, card)))}
        offer = Binding(msg("MAKE A CARD"), partial(epilogue.offer_card, seat))
        return {Control.B: offer} if seat in self.standings.unclaimed else {}

    def standing(self, seat: int) -> tuple[str, bool]:
        """A word on how a seat's score compares, and whether it is one to be proud of."""
        scores, again = self.host.office.scores, self._again
        ever, today = (scores.top(again.game, day, again.circuit) for day in (False, True))
        if score := self.standings.listed.get(seat):
            best = ((ever, msg("NEW BEST!")), (today, msg("BEST TODAY!")))
            return next((word for top, word in best if score in top[:1]), msg("HIGH SCORE")), True
        if (honours := self.standings.honours.get(seat)) and honours.best:
            return msg("YOUR BEST!"), True
        if today:
            return msg("Best today {points:,}", points=today[0].points), False
        return msg("Score to beat {points:,}", points=FLOOR), False

    def _skip(self) -> None:
        self.timeline.run(self._stop_counting())

    def _stop_counting(self) -> Script:
        self.count.finish()
        self.pulses_lamps = False
        yield from ()

    def _go_on(self) -> None:
        if self.host.office.party.is_on:
            self._change_table(ending=True)
        else:
            self._epilogue.show(lambda: self.host.home(self._again.game))

    def _change_table(self, *, ending: bool = False) -> None:
        host, game = self.host, self._again.game

        def change() -> None:
            last = None if self.last_placed is None else (self._epilogue.table, self.last_placed)
            host.show(ChangeTableScreen(host, game, ending=ending, last=last))

        self._epilogue.show(change)

    def _rematch(self) -> None:
        self.timeline.run(self._ask_for_rematch())

    def _ask_for_rematch(self) -> Script:
        host, again = self.host, self._again
        yield from self._stop_counting()
        if not (again.covered or can_start(host, again.game)):
            self.start.refuse()
        elif not self._epilogue.empty:
            self._epilogue.show(lambda: host.push(_Paying(host, self._take_up)))
        elif (yield from self.start.spend(again.sale)):
            again.open()

    def _take_up(self) -> Script:
        """The play is spent last, so that walking away from the initials costs nothing."""
        again = self._again
        if (yield from self.start.spend(again.sale)):
            again.open()
        else:
            self.host.set_up(self._again.game)


class _Paying(Screen):
    """Holds the page beneath still for the moment that a play takes to be spent."""

    name = "paying"
    see_through = True

    def __init__(self, host: Host, script: Callable[[], Script]) -> None:
        super().__init__(host)
        self.timeline.run(script())

    def bindings(self) -> Bindings:
        return {}

    def draw(self, canvas: Canvas) -> None:
        """The page beneath shows through."""
