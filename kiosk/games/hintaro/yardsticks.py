"""Simple ways to play Hintaro, against which the droids are measured."""

from collections.abc import Callable
from functools import partial
from random import Random

from kiosk.games.hintaro.hints import hint
from kiosk.games.hintaro.judgement import Judgement
from kiosk.games.hintaro.moves import Reroll
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Move, Player
from kiosk.games.yardsticks import (
    at_every_level,
    following,
    give_up,
    play_at_random,
    raise_by,
    shove,
    stay,
)


def _play(bet: Callable[[Judgement, Random], Move], view: View, rng: Random) -> Move:
    """Takes the best reroll, and bets as told."""
    judgement = Judgement(view, reads_bets=False)
    if view.phase is Phase.REROLL:
        return Reroll(judgement.best_reroll())
    return bet(judgement, rng)


def _shover(judgement: Judgement, _: Random) -> Move:
    """Always bets the most allowed."""
    return shove(judgement.view)


def _value(judgement: Judgement, _: Random) -> Move:
    """Bets the most allowed with a better than average hand, and otherwise follows pot odds."""
    view, owed = judgement.view, judgement.betting.owed(judgement.seat)
    if judgement.above_average():
        return shove(view)
    return stay(view) if judgement.pot_share() * (view.pot + owed) >= owed else give_up(view)


def _casual(judgement: Judgement, rng: Random) -> Move:
    """Bets an ante on a good hand, and calls half the time on a poor one."""
    view = judgement.view
    if judgement.above_average():
        return raise_by(view, view.rules.ante_in(view.round))
    return stay(view) if rng.random() < 0.5 else give_up(view)


_PLAYERS: dict[str, Player[View]] = {
    "shover": partial(_play, _shover),
    "value": partial(_play, _value),
    "casual": partial(_play, _casual),
    "hinted": following(hint, partial(_play, _value)),
    "random": play_at_random,
}
YARDSTICKS = at_every_level(_PLAYERS)
