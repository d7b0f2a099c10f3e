"""Rianza's Circuit: its tables, its back rooms, and what its favours change."""

from dataclasses import replace
from functools import partial

from kiosk.games import rooms
from kiosk.games.cast import Droid
from kiosk.games.protocol import BackRoom, Circuit, Difficulty, Move, Room
from kiosk.games.rianza.circuit_points import feats
from kiosk.games.rianza.moves import Claim, Deal
from kiosk.games.rianza.reading import is_true
from kiosk.games.rianza.state import start
from kiosk.games.rianza.variants import STARTING_CREDITS, Rules
from kiosk.games.rianza.view import View
from kiosk.games.terms import Favour, Terms, Twist

SHORT_STACK, SHORT_LIMIT, DEEP_POCKETS = 6, 2, 4  # credits
SHORT_HAND, LONG_HAND = 5, 9  # tiles


def _is_bluff(view: View, move: Move) -> bool | None:
    if isinstance(move, Claim) and move.tiles and view.roll:
        return not is_true(move.tiles, view.roll)
    return None


def _pass_the_roll(deal: Move, seats: int, played: int, terms: Terms) -> Move:
    """The seat after the first roller is the best. The roll passes on with each game."""
    assert isinstance(deal, Deal)
    return replace(deal, roller=(played if terms.worst_seat else played - 1) % seats)


def _richer(room: Room, by: int) -> Room:
    own, *theirs = room.terms.stacks or (STARTING_CREDITS,) * room.seats
    return rooms.on_terms(room, stacks=(own + by, *theirs))


def _short_stack(room: Room) -> Room:
    """With no limit, the richer seat would simply bet more than the player has."""
    return rooms.with_rules(_richer(room, SHORT_STACK - STARTING_CREDITS), max_bet=SHORT_LIMIT)


def _long_night(room: Room) -> Room:
    return rooms.with_rules(rooms.sharper(room), hand_size=LONG_HAND)


_room = partial(Room, rules=Rules(), games_to_win=2)

CIRCUIT = Circuit[View](
    tables=(
        _room((Droid.CAUTIOUS,), Difficulty.EASY, tell=94, terms=Terms(bluffing=0.27)),
        _room((Droid.LOOSE,), Difficulty.NORMAL, tell=88, terms=Terms(bluffing=0.05)),
        _room(
            (Droid.AGGRESSIVE, Droid.LOOSE), Difficulty.NORMAL, tell=84, terms=Terms(bluffing=0.07)
        ),
        _room((Droid.STEADY,), Difficulty.HARD),
        _room((Droid.CHAMPION,), Difficulty.MASTER, terms=Terms(worst_seat=True)),
    ),
    twists={
        Twist.CROWDED_HOUSE: BackRoom(rooms.crowded, {2: 2, 4: 5}),
        Twist.POKER_FACE: BackRoom(rooms.poker_faced, {2: 4, 3: 5, 4: 4}),
        Twist.SHORT_STACK: BackRoom(_short_stack, {2: 7, 3: 1}),
        Twist.NO_COUNSEL: BackRoom(rooms.unaided, {2: 3, 3: 4, 4: 6}),
        Twist.SUDDEN_DEATH: BackRoom(partial(replace, games_to_win=1), {2: 3, 3: 6}),
        Twist.SHORT_HAND: BackRoom(
            partial(rooms.with_rules, hand_size=SHORT_HAND), {2: 1, 3: 1, 4: 4}
        ),
        Twist.LONG_NIGHT: BackRoom(_long_night, {2: 1, 3: 1}),
        Twist.WORST_SEAT: BackRoom(partial(rooms.on_terms, worst_seat=True), {2: 1, 3: 1, 4: 2}),
    },
    favours={
        Favour.MIRROR: partial(rooms.on_terms, mirror=True),
        Favour.FRESH_DEAL: partial(rooms.on_terms, redeals=1),
        Favour.DEEP_POCKETS: partial(_richer, by=DEEP_POCKETS),
    },
    start=start,
    feats=feats,
    is_weak=_is_bluff,
    opening=_pass_the_roll,
)
