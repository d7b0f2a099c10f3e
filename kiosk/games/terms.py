"""The Circuit's twists and favours by name, and the terms by which they change a game."""

from dataclasses import dataclass
from enum import StrEnum

PLAYER = 0  # the seat that climbs the Circuit


class Twist(StrEnum):
    """What sets a back room apart. Stored runs depend on these values."""

    CROWDED_HOUSE = "crowded-house"
    POKER_FACE = "poker-face"
    SHORT_STACK = "short-stack"
    NO_COUNSEL = "no-counsel"
    SUDDEN_DEATH = "sudden-death"
    SHORT_HAND = "short-hand"
    LONG_NIGHT = "long-night"
    WORST_SEAT = "worst-seat"
    OPEN_DICE = "open-dice"
    LOOSE_COUNT = "loose-count"
    COLD_DICE = "cold-dice"


class Favour(StrEnum):
    """What the barkeep gives for the rest of a run. Stored runs depend on these values."""

    SILVER_TONGUE = "silver-tongue"
    LIE_DETECTOR = "lie-detector"
    STRAIGHT_SHOOTER = "straight-shooter"
    HIGH_ROLLER = "high-roller"
    CLEAN_SWEEP = "clean-sweep"
    LONG_SHOT = "long-shot"
    KEEN_EYE = "keen-eye"
    MIRROR = "mirror"
    OLD_FRIEND = "old-friend"
    FRESH_DEAL = "fresh-deal"
    DEEP_POCKETS = "deep-pockets"
    SECOND_WIND = "second-wind"


FOR_POINTS, FOR_KNOWING, FOR_LUCK = tuple(Favour)[:6], tuple(Favour)[6:9], tuple(Favour)[9:]


@dataclass(frozen=True, slots=True)
class Terms:
    """The rules that treat the `PLAYER` apart. They are public, and are stored with a game."""

    stacks: tuple[int, ...] | None = None  # the credits that each seat starts with
    mirror: bool = False  # the player sees one of each rival's two pieces
    redeals: int = 0  # how many of the player's poor hands are dealt again
    cold_dice: bool = False  # the player may not reroll
    worst_seat: bool = False  # for the first game, in place of the best
    counsel: bool = True  # whether the player is given hints, marks and odds
    bluffing: float = 0  # how often a droid bluffs when it need not


EVEN_TERMS = Terms()
