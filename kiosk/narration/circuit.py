"""The Circuit in words: its twists, favours, tells and the lines of its score."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, NamedTuple

from kiosk.cabinet.play.circuit import Run
from kiosk.games.cast import Droid
from kiosk.games.protocol import Room
from kiosk.games.tally import FeatKind, Line
from kiosk.games.tells import Told
from kiosk.games.terms import FOR_KNOWING, FOR_POINTS, PLAYER, Favour, Twist
from kiosk.i18n import joined, msg, number
from kiosk.narration.banter.lines import tell_hint


class CircuitWords(NamedTuple):
    """What one game says of its Circuit. Each twist and favour has one sentence."""

    twists: Mapping[Twist, str]
    favours: Mapping[Favour, str]
    feats: Mapping[FeatKind, str]
    stakes: Callable[[Room], str]  # all that a guest should know before sitting down
    progress: Callable[[Run, Any], str]  # how the table stands, given the player's view
    tells: Callable[[Any], Mapping[int, Told]]  # by seat, those that a view has yet to answer
    pointer: str  # what the tells of several droids point to
    suspected: str  # what a tell may mean
    certain: str  # what it means, with Keen Eye


TWISTS = {
    Twist.CROWDED_HOUSE: msg("Crowded House"),
    Twist.POKER_FACE: msg("Poker Face"),
    Twist.SHORT_STACK: msg("Short Stack"),
    Twist.NO_COUNSEL: msg("No Counsel"),
    Twist.SUDDEN_DEATH: msg("Sudden Death"),
    Twist.SHORT_HAND: msg("Short Hand"),
    Twist.LONG_NIGHT: msg("Long Night"),
    Twist.WORST_SEAT: msg("Worst Seat"),
    Twist.OPEN_DICE: msg("Open Dice"),
    Twist.LOOSE_COUNT: msg("Loose Count"),
    Twist.COLD_DICE: msg("Cold Dice"),
}
FAVOURS = {
    Favour.SILVER_TONGUE: msg("Silver Tongue"),
    Favour.LIE_DETECTOR: msg("Lie Detector"),
    Favour.STRAIGHT_SHOOTER: msg("Straight Shooter"),
    Favour.HIGH_ROLLER: msg("High Roller"),
    Favour.CLEAN_SWEEP: msg("Clean Sweep"),
    Favour.LONG_SHOT: msg("Long Shot"),
    Favour.KEEN_EYE: msg("Keen Eye"),
    Favour.MIRROR: msg("Mirror"),
    Favour.OLD_FRIEND: msg("Old Friend"),
    Favour.FRESH_DEAL: msg("Fresh Deal"),
    Favour.DEEP_POCKETS: msg("Deep Pockets"),
    Favour.SECOND_WIND: msg("Second Wind"),
}
#: What is the same in every game.
SHARED_TWISTS = {
    Twist.CROWDED_HOUSE: msg("One more droid sits in."),
    Twist.POKER_FACE: msg("No tells, and sharper droids."),
}
SHARED_FAVOURS = {
    Favour.HIGH_ROLLER: msg("The credits that you win count double."),
    Favour.KEEN_EYE: msg("Tells are always right, and each one pays."),
    Favour.OLD_FRIEND: msg("Hints cost you no points."),
}
SHARED_FEATS = {
    FeatKind.CREDITS: msg("Credits won"),
    FeatKind.VICTORY: msg("Game won"),
    FeatKind.TABLE: msg("Table won"),
    FeatKind.CHAMPION: msg("Champion beaten"),
    FeatKind.HINTS: msg("Hints"),
}
GESTURES: Mapping[str, str] = {
    Droid.CAUTIOUS: msg("Ducking"),
    Droid.LOOSE: msg("Whistling"),
    Droid.AGGRESSIVE: msg("Polishing"),
}


def words_for(game: str) -> CircuitWords:
    """They are `WORDS` in the `circuit` module of the package that bears the game's name."""
    words: CircuitWords = import_module(f"kiosk.narration.{game}.circuit").WORDS
    return words


def kind_of(favour: Favour) -> str:
    if favour in FOR_POINTS:
        return msg("POINTS")
    return msg("KNOWING") if favour in FOR_KNOWING else msg("LUCK")


def name_cause(game: str, cause: FeatKind | Favour) -> str:
    return FAVOURS[cause] if isinstance(cause, Favour) else words_for(game).feats[cause]


def worth(line: Line) -> str:
    if line.adds:
        return msg("+{n}x", n=line.adds)
    return number(line.points, "+,") if line.points else ""


def games_won(run: Run) -> tuple[int, int]:
    """At this table: by the player, and by the droid that has won most."""
    droids = (run.winners.count(seat) for seat in run.winners if seat != PLAYER)
    return run.winners.count(PLAYER), max(droids, default=0)


def standing(run: Run) -> str:
    """How a table stands between its games."""
    if run.replaying:
        return msg("SECOND WIND!")
    yours, theirs = games_won(run)
    games = f"{yours}-{theirs}"
    if yours == theirs:
        return msg("TIED {games}", games=games) if yours else ""
    if yours > theirs:
        return msg("YOU LEAD {games}", games=games)
    return msg("YOU TRAIL {games}", games=games)


def word_on_tells(game: str, room: Room) -> str:
    """What the bar knows of the droids in a room."""
    if len(room.opponents) == 1 and bool(room.tell) == (room.opponents[0] in GESTURES):
        return msg("{name}: {habit}", name=room.opponents[0], habit=tell_hint(room.opponents[0]))
    if not room.tell:
        return msg("Nobody in this room gives anything away.")
    habits = (msg("{name}: {habit}", name=droid, habit=GESTURES[droid]) for droid in room.opponents)
    return joined((*habits, words_for(game).pointer), "  ·  ")
