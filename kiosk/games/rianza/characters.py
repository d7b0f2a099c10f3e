"""The numbers behind each droid's character at Rianza, and behind each level."""

from dataclasses import dataclass

from kiosk.games.cast import Droid
from kiosk.games.protocol import Difficulty


@dataclass(frozen=True, slots=True)
class Character:
    recklessness: float  # how often it sheds two tiles, whatever the roll
    nerve: float  # how often it bluffs when no pair is true
    suspicion: float  # added to its read of a claim
    boldness: float  # how often it opens the betting
    top_bet: int  # the most that it puts the stake up by
    thrift: float  # the most of its winning chance that it gives up to save credits
    hope: float  # how often it counts on the others following it all-in


@dataclass(frozen=True, slots=True)
class Level:
    misread: float  # the spread of the error in its read of a claim
    nerve: float  # scales a character's
    suspicion: float = 1  # likewise
    recklessness: float = 0  # added to a character's, the more for its nerve
    overlooks: float = 0  # how often it sees no further than one true tile
    dozes: float = 0  # how often it lets a winning claim go by
    #: It challenges a claim that it reads as likelier than this to be a bluff. With None it works
    #: that figure out from who is about to win, and minds what each seat was caught at.
    threshold: float | None = None
    solves_duels: bool = False  # at a table of two it plays by `master`, and not by these numbers

    @property
    def weighs_the_race(self) -> bool:
        return self.threshold is None


CHARACTERS = {
    Droid.STEADY: Character(
        recklessness=0.1, nerve=0.45, suspicion=0, boldness=0.3, top_bet=2, thrift=0.35, hope=0.4
    ),
    Droid.AGGRESSIVE: Character(
        recklessness=0.1, nerve=0.8, suspicion=0.19, boldness=0.6, top_bet=3, thrift=0.3, hope=0.6
    ),
    Droid.LOOSE: Character(
        recklessness=0.35, nerve=1, suspicion=0.09, boldness=0.38, top_bet=2, thrift=0, hope=0.9
    ),
    Droid.CAUTIOUS: Character(
        recklessness=0, nerve=0.12, suspicion=-0.15, boldness=0.12, top_bet=1, thrift=0.6, hope=0
    ),
    Droid.CHAMPION: Character(
        recklessness=0, nerve=1, suspicion=0, boldness=0.4, top_bet=1, thrift=0, hope=0
    ),
}

LEVELS = {
    Difficulty.EASY: Level(
        misread=0.4, nerve=1, recklessness=0.1, overlooks=0.8, dozes=0.5, threshold=0.24
    ),
    Difficulty.NORMAL: Level(misread=0.24, nerve=0.8, overlooks=0.12, dozes=0.15, threshold=0.68),
    Difficulty.HARD: Level(misread=0.07, nerve=2, suspicion=0.5),
    Difficulty.MASTER: Level(misread=0, nerve=2, suspicion=0.5, solves_duels=True),
}
