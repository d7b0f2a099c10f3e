"""The names of everything the cabinet can say. `phrases` holds their notes."""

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
    CHATTER_0N_YX = "chatter-0n-yx"
    CLACK = "clack"
    TICK = "tick"
    CHIP = "chip"
    CHIPS = "chips"
    POUR = "pour"
    ALL_IN = "all-in"
    RATTLE = "rattle"
    DIE_LANDS = "die-lands"
    WHOOSH = "whoosh"
    SHOWDOWN = "showdown"
    ROLL = "roll"
    TREMBLE = "tremble"
    TURN_TRUE = "turn-true"
    TURN_FALSE = "turn-false"
    STAMP = "stamp"
    COUNT = "count"
    SCORE_LINE = "score-line"
    MULTIPLIER = "multiplier"
    FANFARE = "fanfare"
    CONTINUE = "continue"
    GAME_OVER = "game-over"
    TRAVEL = "travel"
    CHAMPION = "champion"
    JOIN = "join"
    LEAVE = "leave"
    ATTRACT = "attract"
    TONE = "tone"


#: The pieces of music, by the names that `cantina sound` gives them.
TUNES = {f"music-{tune}": tune for tune in ("attract", "rianza", "hintaro")}


def babble_seconds(line: str) -> float:
    """For how long a droid is heard to speak a line."""
    return min(1.6, 0.25 + len(line) / 40)


def chatter(droid_name: str) -> Cue:
    """The cue in which this droid mutters, whatever it holds."""
    return Cue(f"chatter-{droid_name.lower()}")
