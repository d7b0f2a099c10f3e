"""Hintaro's Circuit: its tables, its back rooms, and what its favours change."""

from functools import partial

from kiosk.games import rooms
from kiosk.games.betting import Fold
from kiosk.games.cast import Droid
from kiosk.games.hintaro.circuit_points import feats
from kiosk.games.hintaro.odds import HANDS
from kiosk.games.hintaro.state import Phase, start
from kiosk.games.hintaro.variants import Rules
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import BackRoom, Circuit, Difficulty, Move, Room
from kiosk.games.terms import PLAYER, Favour, Terms, Twist


def _has_poor_dice(view: View, move: Move) -> bool | None:
    """A tell comes once a round, with a droid's first wager, unless that is a fold."""
    assert view.seat is not None and view.betting
    dice = view.dice[view.seat]
    if not dice or view.phase is not Phase.BET or not view.betting.open or move == Fold():
        return None
    return HANDS[view.rules.exact].are_poor(dice)


# With no limit, an opening all-in would make a heads-up game a coin toss.
STAKES = Rules(starting_credits=10, ante=1, ante_doubles_every=4, max_bet=2)

SHORT_STACK, DEEP_POCKETS, SECOND_WIND = 7, 2, 5  # credits
REDEALS = 3


def _richer(room: Room, by: int) -> Room:
    """The credits come from the rivals, so that the solution for these stakes still holds."""
    stacks = list(room.terms.stacks or (STAKES.starting_credits,) * room.seats)
    for credit in range(abs(by)):
        stacks[1 + credit % len(room.opponents)] -= 1 if by > 0 else -1
    return rooms.on_terms(room, stacks=(stacks[PLAYER] + by, *stacks[1:]))


def _second_wind(room: Room) -> Room:
    return _richer(rooms.on_terms(room, stacks=None), SECOND_WIND - STAKES.starting_credits)


def _open_dice(room: Room) -> Room:
    return rooms.with_rules(rooms.poker_faced(room), open_dice=True)


def _loose_count(room: Room) -> Room:
    return rooms.with_rules(rooms.sharper(room), matching="at_least")


_room = partial(Room, rules=STAKES)

CIRCUIT = Circuit[View](
    tables=(
        _room((Droid.CAUTIOUS,), Difficulty.EASY, tell=88),
        _room((Droid.LOOSE,), Difficulty.EASY, tell=78),
        _room((Droid.AGGRESSIVE, Droid.LOOSE), Difficulty.NORMAL, tell=70),
        _room((Droid.STEADY,), Difficulty.HARD),
        _room((Droid.CHAMPION,), Difficulty.MASTER, terms=Terms(stacks=(8, 12))),
    ),
    twists={
        Twist.CROWDED_HOUSE: BackRoom(rooms.crowded, {2: 1, 4: 3}),
        Twist.POKER_FACE: BackRoom(rooms.poker_faced, {2: 3, 3: 2}),
        Twist.SHORT_STACK: BackRoom(
            partial(_richer, by=SHORT_STACK - STAKES.starting_credits), {2: 2, 3: 2, 4: 4}
        ),
        Twist.NO_COUNSEL: BackRoom(rooms.unaided, {3: 2, 4: 4}),
        Twist.SUDDEN_DEATH: BackRoom(partial(rooms.with_rules, ante_doubles_every=1), {2: 1, 3: 1}),
        Twist.OPEN_DICE: BackRoom(_open_dice, {2: 2, 3: 1}),
        Twist.LOOSE_COUNT: BackRoom(_loose_count, {2: 1, 3: 1}),
        Twist.COLD_DICE: BackRoom(partial(rooms.on_terms, cold_dice=True), {2: 2, 3: 3, 4: 6}),
    },
    favours={
        Favour.MIRROR: partial(rooms.on_terms, mirror=True),
        Favour.FRESH_DEAL: partial(rooms.on_terms, redeals=REDEALS),
        Favour.DEEP_POCKETS: partial(_richer, by=DEEP_POCKETS),
    },
    replayed=_second_wind,
    start=start,
    feats=feats,
    is_weak=_has_poor_dice,
)
