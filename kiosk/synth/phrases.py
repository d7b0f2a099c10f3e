"""The notes of every cue. All are in or about F, so that cues which overlap still agree."""

from kiosk.synth.cues import Cue
from kiosk.synth.notes import Notes, phrase

_SWING = 0.15  # a third of a beat
_TUNE = (
    phrase(
        """
        C5:2 D5   F5:2 A5    -:2  G5   A5:2 F5
        D5:2 F5   G5:2 Ab5   -:2  G5   F5:2 D5
        C5:2 F5   A5:2 C6    D6:2 C6   A5:2 F#5
        G5:2 Bb5  E5:2 G5    F5:2 -    C6>F6 F6:2
        """,
        _SWING,
        level=0.7,
    )
    + phrase(
        """
        -:3 F4+A4  -:5 F4+A4  -:2
        -:3 D4+Bb4 -:5 F4+Ab4 -:2
        -:3 F4+A4  -:5 F#4+C5 -:2
        -:3 E4+Bb4 -:5 A4+C5:3
        """,
        _SWING,
        level=0.4,
    )
    + phrase(
        """
        F3:2  -  A3:2 -  C4:2 -  A3:2 -
        Bb3:2 -  F3:2 -  B3:2 -  D4:2 -
        C4:2  -  A3:2 -  D4:2 -  D3:2 -
        G3:2  -  C3:2 -  F3:2 -  F3:3
        """,
        _SWING,
        level=0.5,
    )
)

PHRASES: dict[Cue, Notes] = {
    # The cabinet. What is heard most often is the shortest and softest.
    Cue.CURSOR: phrase("C6", 0.045, 0.45),
    Cue.CONFIRM: phrase("F5 C6:2", 0.055, 0.7),
    Cue.BACK: phrase("A5 D5:2", 0.05, 0.6),
    Cue.REFUSAL: phrase("B3:2 - B3>Bb3:3", 0.045, 0.9),
    Cue.COIN: phrase("A5 C6 F6 A6:5", 0.055, 0.9),
    Cue.START: phrase("F4 A4 C5 F5 - D5+F5 - F5+A5+C6:5", 0.075),
    Cue.COUNTDOWN: phrase("G5", 0.12, 0.8),
    Cue.YOUR_TURN: phrase("C5 - G5 A5:3", 0.075, 0.8),
    # Pieces on the table. Dealing and rolling last as long as their animations.
    Cue.DEAL: phrase("A4 - C5 - D5 - F5 - G5 - A5 - C6:2", 0.035, 0.55),
    Cue.DICE: phrase("D5 A5 G4 F5 - C5 G5 - A4 - D5 -:2 G4 -:2 C5 -:3 F4+C5:4", 0.035, 0.6),
    Cue.PICK: phrase("G5>D6", 0.07, 0.55),
    Cue.TILE: phrase("C5>F4:3 F4", 0.05, 0.5),
    Cue.FLIP: phrase("F4>F5:3 - A5:2", 0.04, 0.6),
    # Wagers and claims.
    Cue.CLAIM: phrase("D5 F5 A5 G5:3", 0.065, 0.8),
    Cue.CHECK: phrase("G4:2 - F4:2", 0.04, 0.6),
    Cue.BET: phrase("D6 A5 C6 F6:2", 0.05, 0.6),
    Cue.FOLD: phrase("A4 F4 D4>C4:3", 0.085, 0.7),
    Cue.CHALLENGE: phrase("D4+A4 - D4+A4 - F4+B4+D5:6", 0.06),
    Cue.TRUTH: phrase("Bb4+D5 C5+E5 C5+F5+A5:4", 0.1, 0.9),
    Cue.BLUFF: phrase("Ab5 D5 F5 B4 Ab4>D4:5", 0.08),
    Cue.FULL_MATCH: phrase("F5 A5 C6 G5 Bb5 D6 A5+C6+F6:7", 0.07),
    # The Hintaro die. TARGET beats with the two red pulses.
    Cue.TARGET: phrase("B5>F5:2 -:3 B5>F5:2", 0.08, 0.7),
    Cue.HIN: phrase("D6>D5:3 G4+D5:4", 0.06, 0.9),
    Cue.TARO: phrase("C4>C5:3 Eb5+Bb5:4", 0.06, 0.9),
    Cue.BLANK: phrase("G4+C5:2 - G4+C5:4", 0.07, 0.55),
    # Endings.
    Cue.POT_WON: phrase("C6 A5 D6 A5 F6 C6 G6 D6 F6+A6:7", 0.06, 0.75)
    + phrase("F4:4 Bb4:4 F4+C5:7", 0.06, 0.6),
    Cue.POT_CARRIED: phrase("F5 G5 F5 G5 Bb4+C5+G5:4", 0.1, 0.8),
    Cue.ELIMINATION: phrase("D5 A4 F4 A4>D3:7", 0.09, 0.9),
    Cue.DECIO: phrase("C6:2 - A5 - C6>F6 F6:7", 0.08, 0.8)
    + phrase("F4+C5:2 - F4+C5 -:2 F4+C5+A5:7", 0.08, 0.7),
    Cue.VICTORY: phrase("C5 F5 A5 C6:2 A5 Bb5 D6 Bb5 G5:2 E6 F6:7", 0.11, 0.8)
    + phrase("F3+A4:6 Bb3+F4:3 C4+Bb4:3 F3+C5+A5:7", 0.11, 0.65),
    Cue.DEFEAT: phrase("A4:2 G4 F4:2 E4 D4:5", 0.16, 0.7)
    + phrase("F3:3 G3+Bb3:3 D3+A3:5", 0.16, 0.55),
    Cue.HIGH_SCORE: phrase("F5 C6 A5 F6 G5 D6 Bb5 G6 A5 E6 C6 A6 F6+A6+C7:8", 0.075, 0.7)
    + phrase("F4:4 G4:4 A4:4 F4+C5:8", 0.075, 0.6),
    # Each droid keeps to its own register: a giggle, a report, a growl and a timid question.
    Cue.CHATTER_L3_37: phrase("F5>C6 G5 C6>F5 - A5 E5>Bb5:2", 0.05, 0.55),
    Cue.CHATTER_ID_10T: phrase("G4 - C5 - A4 - G4:2", 0.05, 0.6),
    Cue.CHATTER_4Q_2: phrase("D3>A3:2 F3 - Bb3>D3:3", 0.06, 0.8),
    Cue.CHATTER_N0_P3: phrase("F6 E6 -:2 D6>A6:3", 0.045, 0.4),
    Cue.CLACK: phrase("F5", 0.07, 0.7),
    Cue.TICK: phrase("C6", 0.07, 0.7),
    Cue.CHIP: phrase("F6", 0.07, 0.7),
    Cue.CHIPS: phrase("F6 D6 A6 C6", 0.07, 0.7),
    Cue.POUR: phrase("F6 C6 A6 D6 G6 C6", 0.07, 0.7),
    Cue.ALL_IN: phrase("F4 C5 F5 C6 F6", 0.07, 0.7),
    Cue.RATTLE: phrase("D5 A5 G4 F5", 0.07, 0.7),
    Cue.DIE_LANDS: phrase("F4", 0.07, 0.7),
    Cue.WHOOSH: phrase("F4>F5", 0.07, 0.7),
    Cue.SHOWDOWN: phrase("D3+A3 D3+A3", 0.07, 0.7),
    Cue.ROLL: phrase("D3>D4:9", 0.07, 0.7),
    Cue.TREMBLE: phrase("A4 Bb4 A4 Bb4", 0.07, 0.7),
    Cue.TURN_TRUE: phrase("F5>C6", 0.07, 0.7),
    Cue.TURN_FALSE: phrase("B4>Bb4", 0.07, 0.7),
    Cue.STAMP: phrase("F3+C4", 0.07, 0.7),
    Cue.COUNT: phrase("F5:2", 0.07, 0.7),
    Cue.SCORE_LINE: phrase("F5 A5", 0.07, 0.7),
    Cue.MULTIPLIER: phrase("F4+C5 F5+C6", 0.07, 0.7),
    Cue.FANFARE: phrase("C5 C5 C5 F5 A5 C6:5", 0.07, 0.7),
    Cue.CONTINUE: phrase("D5 F5 A5 B5", 0.07, 0.7),
    Cue.GAME_OVER: phrase("A4 F4 D4 A3", 0.07, 0.7),
    Cue.TRAVEL: phrase("F4 G4 A4 C5 D5 F5", 0.07, 0.7),
    Cue.CHAMPION: phrase("D3 Ab3 D3", 0.07, 0.7),
    Cue.JOIN: phrase("C5 F5 G5 C6", 0.07, 0.7),
    Cue.LEAVE: phrase("C6 G5 F5 C5", 0.07, 0.7),
    Cue.CHATTER_0N_YX: phrase("D4 D4 Ab3", 0.07, 0.7),
    Cue.ATTRACT: _TUNE,
    Cue.TONE: phrase("A4", 1.0),
}
