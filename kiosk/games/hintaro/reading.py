"""What a rival's betting says about its dice, and about whether it will fold."""

from collections import Counter
from collections.abc import Sequence

from kiosk.games.betting import Action, Wagered
from kiosk.games.hintaro.events import RoundBegan, this_round
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Event
from kiosk.games.tells import Told

_MEMORY = 200  # events: about the last ten rounds
_FIRST_IMPRESSION = 2  # how many decisions a guess about a stranger is worth
_BETS = 0.55  # how often a stranger bets
_SHYNESS = 2.5  # a stranger folds this many times the square of the pot odds
_BULLYING = 3  # rounds
_BETTING = (Action.BET, Action.RAISE)


def _rate(done: int, chances: int, guess: float) -> float:
    return (guess * _FIRST_IMPRESSION + done) / (_FIRST_IMPRESSION + chances)


def tells_in(history: Sequence[Event]) -> dict[int, Told]:
    """By seat, whether each droid that has a tell made it in this round."""
    return {event.seat: event for event in this_round(history) if isinstance(event, Told)}


def bullies(view: View) -> set[int]:
    """The seats that have put in the most allowed at every first turn, for some rounds."""
    rounds: Counter[int] = Counter()
    meek: set[int] = set()
    acted: set[int] = set()
    limit = None
    for event in view.history:
        if isinstance(event, RoundBegan):
            most = view.rules.max_bet
            limit, acted = most and most * view.rules.ante_in(event.round), set()
        elif isinstance(event, Wagered) and event.seat not in acted:
            acted.add(event.seat)
            rounds[event.seat] += 1
            if not (event.all_in or event.total == limit):
                meek.add(event.seat)
    return {seat for seat, count in rounds.items() if count >= _BULLYING} - meek


class Reading:
    """The habits that each seat has shown in these events."""

    def __init__(self, history: Sequence[Event]) -> None:
        self._bet: dict[int, bool] = {}  # by each seat that has had its turn in this round
        self._turns: Counter[int] = Counter()
        self._bets: Counter[int] = Counter()
        # By seat, and by whether it had bet that round (None before its turn).
        self._pressed: Counter[tuple[int, bool | None]] = Counter()
        self._stayed: Counter[tuple[int, bool | None]] = Counter()
        for event in history[-_MEMORY:]:
            if isinstance(event, RoundBegan):
                self._bet.clear()
            elif isinstance(event, Wagered):
                self._note(event.seat, event.action)

    def _note(self, seat: int, action: Action) -> None:
        if action not in (Action.CHECK, Action.BET):
            self._pressed[seat, self._bet.get(seat)] += 1
            self._stayed[seat, self._bet.get(seat)] += action is not Action.FOLD
        if seat not in self._bet:
            self._bet[seat] = action in _BETTING
            self._turns[seat] += 1
            self._bets[seat] += action in _BETTING

    def span(self, seat: int) -> tuple[float, float]:
        """Where a seat's dice lie among all rolls, from 0 for the best to 1 for the worst."""
        if seat not in self._bet:
            return 0, 1
        bets = _rate(self._bets[seat], self._turns[seat], _BETS)
        # Some check a good hand, so the cut is not sharp.
        return (0, bets) if self._bet[seat] else (bets / 2, 1)

    def stays(self, seat: int, pot_odds: float) -> float:
        """The chance that a seat calls at this price."""
        bet = self._bet.get(seat)
        folds = _SHYNESS * pot_odds**2 * {True: 0.6, None: 1, False: 1.4}[bet]
        return _rate(self._stayed[seat, bet], self._pressed[seat, bet], 1 - folds)
