"""The names of everything the cabinet can say. `scores` holds their notes."""

from enum import StrEnum


class Cue(StrEnum):
    """One sound. Each depends only on what the whole table can see, so none betrays a bluff."""

    CURSOR = "cursor"
    CONFIRM = "confirm"
    BACK = "back"
    REFUSAL = "refusal"
    COIN = "coin"
    START = "start"
    COUNTDOWN = "countdown"
    YOUR_TURN = "your-turn"
    DEAL = "deal"
    DICE = "dice"
    PICK = "pick"
    TILE = "tile"
    FLIP = "flip"
    CLAIM = "claim"
    CHECK = "check"
    BET = "bet"
    FOLD = "fold"
    CHALLENGE = "challenge"
    TRUTH = "truth"
    BLUFF = "bluff"
    FULL_MATCH = "full-match"
    TARGET = "target"
    HIN = "hin"
    TARO = "taro"
    BLANK = "blank"
    POT_WON = "pot-won"
    POT_CARRIED = "pot-carried"
    ELIMINATION = "elimination"
    DECIO = "decio"
    VICTORY = "victory"
    DEFEAT = "defeat"
    HIGH_SCORE = "high-score"
    CHATTER_L3_37 = "chatter-l3-37"
    CHATTER_ID_10T = "chatter-id-10t"
    CHATTER_4Q_2 = "chatter-4q-2"
    CHATTER_N0_P3 = "chatter-n0-p3"
    ATTRACT = "attract"
    TONE = "tone"


def chatter(droid_name: str) -> Cue:
    """The cue in which this droid mutters, whatever it holds."""
    return Cue(f"chatter-{droid_name.lower()}")
