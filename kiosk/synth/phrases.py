"""The notes of every cue. All are in or about F, so that cues which overlap still agree."""

from kiosk.synth.babble import ACCENTS, babble
from kiosk.synth.cues import Cue
from kiosk.synth.notes import Notes, Part, after, phrase, taps
from kiosk.synth.wire import Utterance

_A_MUTTER = Utterance(0.45, 1, ".")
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


def _wood(text: str, step: float, level: float) -> Notes:
    return phrase(text, step, level, Part.WOOD)


def _chips(text: str, step: float, level: float) -> Notes:
    return phrase(text, step, level, Part.CLINK)


def _bass(text: str, step: float, level: float = 0.8) -> Notes:
    return phrase(text, step, level, Part.BASS)


def _keys(text: str, step: float, level: float = 0.6) -> Notes:
    return phrase(text, step, level, Part.KEYS)


def _air(pitch: str, level: float) -> Notes:
    return phrase(pitch, 1, level, Part.AIR)


_CLACK = _wood("A5", 1, 0.9) + after(0.022, _wood("D6", 1, 0.35)) + taps("3", 1, Part.TOM, "F3")
_THUD = taps("9", 1, Part.KICK, "C2") + taps("4", 1, Part.SNARE, "F3")
_CRASH = taps("4", 1, Part.CRASH, "C8") + taps("6", 1, Part.KICK, "C2")
_STACK = _chips("F7 A7 - G7 C8 - A7", 0.028, 0.45)
_RATTLE = _wood("D6 A6 - F6 C7 G6 - E6 - B6 D6 - A6 - - F6", 0.027, 0.5) + _wood(
    "- G5 - - B5 - - A5 - - - C6 - G5", 0.029, 0.35
)
_BOUNCE = taps("9...5..3.2", 0.022, Part.WOOD, "E5") + taps("4", 1, Part.TOM, "D3")
# Two streams at odds with each other, so that the falling chips keep no beat.
_POUR = _chips("F7 C8 A7 - D8 G7 A7 F7 - C8 G7 " * 3, 0.057, 0.4) + _chips(
    "- D7 - G7 C7 - - A7 E7 " * 3, 0.071, 0.3
)

PHRASES: dict[Cue, Notes] = {
    # The cabinet. What is heard most often is the shortest and softest.
    Cue.CURSOR: phrase("C6", 0.045, 0.45),
    Cue.CONFIRM: phrase("F5 C6:2", 0.055, 0.7),
    Cue.BACK: phrase("A5 D5:2", 0.05, 0.6),
    Cue.REFUSAL: phrase("B3:2 - B3>Bb3:3", 0.045, 0.9),
    Cue.COIN: phrase("A5 C6 F6 A6:5", 0.055, 0.9) + _chips("F7 - C8", 0.04, 0.5),
    Cue.START: phrase("F4 A4 C5 F5 - D5+F5 - F5+A5+C6:5", 0.075)
    + _bass("F2:4 - C3 - F2:6", 0.075)
    + after(0.525, _CRASH),
    Cue.COUNTDOWN: phrase("G5", 0.12, 0.8) + _wood("G5", 1, 0.4),
    Cue.YOUR_TURN: phrase("C5 - G5 A5:3", 0.075, 0.8),
    Cue.JOIN: phrase("C5 F5 G5 C6:3", 0.06, 0.7) + _keys("-:3 F4+A4+C5:6", 0.06),
    Cue.LEAVE: phrase("C6 G5 F5 C5:3", 0.06, 0.55),
    # Pieces on the table. Dealing and rolling last as long as their animations.
    Cue.DEAL: _wood("A5 C6 Bb5 D6 C6 E6 F6", 0.07, 0.65)
    + _keys("A4 C5 D5 F5 G5 A5 C6:2", 0.07, 0.3),
    Cue.DICE: _RATTLE + after(0.5, _BOUNCE) + after(0.61, _wood("G5 - - A5 - G5", 0.025, 0.5)),
    Cue.RATTLE: _RATTLE,
    Cue.DIE_LANDS: _BOUNCE,
    Cue.PICK: phrase("G5>D6", 0.07, 0.45) + _wood("D6", 1, 0.45),
    Cue.TILE: _CLACK + _keys("F4:3", 0.05, 0.3),
    Cue.CLACK: _CLACK,
    Cue.TICK: _wood("C6", 1, 0.5) + _keys("F5", 0.07, 0.4),
    Cue.FLIP: phrase("F4>F5:3", 0.04, 0.35) + after(0.14, _CLACK),
    Cue.WHOOSH: _air("C6", 0.4) + after(0.08, _air("C7", 0.3)),
    # Wagers and claims.
    Cue.CLAIM: phrase("D5 F5 A5 G5:3", 0.065, 0.6) + _CLACK,
    Cue.CHECK: taps("8..6", 0.04, Part.WOOD, "G4") + taps("4..3", 0.04, Part.TOM, "G3"),
    Cue.CHIP: _chips("G7", 1, 0.6) + after(0.03, _chips("A7", 1, 0.25)),
    Cue.CHIPS: _STACK,
    Cue.BET: _STACK + phrase("-:2 C6 F6:2", 0.05, 0.45),
    Cue.ALL_IN: _STACK
    + after(0.17, _STACK)
    + phrase("D4 A4 D5 F5 A4+D5+A5:6", 0.08, 0.8)
    + after(0.32, _CRASH + _bass("D2", 0.7)),
    Cue.FOLD: phrase("A4 F4 D4>C4:3", 0.085, 0.6) + _air("F5", 0.25),
    Cue.CHALLENGE: phrase("D4+A4 - D4+A4 - F4+B4+D5:6", 0.06)
    + taps("6.6.9", 0.06, Part.TOM, "D3")
    + _bass("-:4 D2:8", 0.06),
    # The showdown, over a held D.
    Cue.SHOWDOWN: _THUD + _bass("D2+D3", 0.7) + phrase("D4+A4+Eb5", 0.35, 0.7) + _air("G6", 0.3),
    Cue.ROLL: taps("1121 2232 3434 5567", 0.031, Part.SNARE, "G3") + after(0.25, _air("C7", 0.2)),
    Cue.TREMBLE: _keys("A4 Bb4 " * 6, 0.05, 0.5) + taps("2232 3343 4455", 0.05, Part.WOOD, "A5"),
    Cue.TURN_TRUE: _CLACK + phrase("C5>F5 F5:4", 0.055, 0.8),
    Cue.TURN_FALSE: _CLACK + phrase("Ab4:2 Ab4>G4:3", 0.06, 0.85),
    Cue.STAMP: _THUD + _wood("C4", 1, 0.6) + taps("6", 1, Part.TOM, "F2"),
    Cue.TRUTH: phrase("Bb4+D5 C5+E5 C5+F5+A5:4", 0.1, 0.9) + _bass("Bb2 C3 F2:5", 0.1),
    Cue.BLUFF: phrase("Ab5 D5 F5 B4 Ab4>D4:5", 0.08) + _bass("D3:2 Ab2:2 D2:6", 0.08),
    Cue.FULL_MATCH: phrase("F5 A5 C6 G5 Bb5 D6 A5+C6+F6:7", 0.07)
    + _bass("F2:3 C3:3 F3:7", 0.07)
    + after(0.42, _CRASH),
    # The Hintaro die. TARGET beats with the two red pulses.
    Cue.TARGET: phrase("B5>F5:2 -:3 B5>F5:2", 0.08, 0.7) + taps("5....5", 0.08, Part.KICK, "D2"),
    Cue.HIN: phrase("D6>D5:3 G4+D5:4", 0.06, 0.9) + after(0.18, _THUD),
    Cue.TARO: phrase("C4>C5:3 Eb5+Bb5:4", 0.06, 0.9) + after(0.18, _THUD),
    Cue.BLANK: phrase("G4+C5:2 - G4+C5:4", 0.07, 0.55),
    # Counting. These hold only F and C, so they stay near the key on any step.
    Cue.COUNT: phrase("F5", 0.05, 0.5) + _chips("F7", 1, 0.2),
    Cue.SCORE_LINE: phrase("F4 F5:3", 0.06, 0.8) + _STACK + taps("5", 1, Part.TOM, "F3"),
    Cue.MULTIPLIER: phrase("F4+C5 F4+C5+F5:5", 0.07) + _bass("F2", 0.5) + _CRASH,
    Cue.POUR: _POUR,
    # Endings.
    Cue.POT_WON: phrase("C6 A5 D6 A5 F6 C6 G6 D6 F6+A6:7", 0.06, 0.65)
    + _keys("F4:4 Bb4:4 F4+C5:7", 0.06)
    + _STACK
    + after(0.22, _STACK)
    + after(0.47, _STACK),
    Cue.POT_CARRIED: phrase("F5 G5 F5 G5 Bb4+C5+G5:4", 0.1, 0.8) + _STACK,
    Cue.ELIMINATION: phrase("D5 A4 F4 A4>D3:7", 0.09, 0.9) + after(0.85, _THUD),
    Cue.DECIO: phrase("C6:2 - A5 - C6>F6 F6:7", 0.08, 0.8)
    + _keys("F4+C5:2 - F4+C5 -:2 F4+C5+A5:7", 0.08)
    + _bass("F2:3 C3:3 F2:8", 0.08)
    + after(0.48, _CRASH),
    Cue.VICTORY: phrase("C5 F5 A5 C6:2 A5 Bb5 D6 Bb5 G5:2 E6 F6:7", 0.11, 0.8)
    + _keys("F4+A4:6 D4+Bb4:3 E4+Bb4:3 F4+A4+C5:7", 0.11)
    + _bass("F2:6 Bb2:3 C3:3 F2:7", 0.11)
    + after(1.32, _CRASH),
    # It climbs by the flat sixth and seventh: F, D flat, E flat, F.
    Cue.FANFARE: phrase("F5 G5 A5 C6:3 A5 C6:2 Db6:3 Ab5 Db6:2 Eb6:3 Bb5 Eb6 G6 F6:10", 0.11, 0.85)
    + phrase("-:3 F4+A4+C5:6 F4+Ab4+Db5:6 G4+Bb4+Eb5:6 A4+C5+F5:10", 0.11, 0.6, Part.PAD)
    + _bass("C3:3 F2:3 F3:3 Db2:3 Db3:3 Eb2:3 Eb3:3 F2:10", 0.11)
    + taps("345 ...4.4 ...4.4 ...456", 0.11, Part.SNARE, "G3")
    + taps("......... 6..... 6", 0.11, Part.KICK, "C2")
    + after(0.33, _CRASH)
    + after(2.31, _CRASH),
    Cue.DEFEAT: phrase("A4:2 G4 F4:2 E4 D4:5", 0.16, 0.7)
    + _keys("F3+D4:3 G3+Bb3:3 F3+A3:5", 0.16, 0.5)
    + _bass("D3:3 G2:2 A2 D2:6", 0.16),
    Cue.HIGH_SCORE: phrase("F5 C6 A5 F6 G5 D6 Bb5 G6 A5 E6 C6 A6 F6+A6+C7:8", 0.075, 0.7)
    + _keys("F4:4 G4:4 A4:4 F4+C5:8", 0.075)
    + after(0.9, _CRASH),
    # The Circuit. CONTINUE stops on the dominant, so it asks to be answered.
    Cue.CONTINUE: phrase("D5 F5 Bb5:2 A4+C#5+A5:6", 0.12, 0.75)
    + _bass("Bb2:4 A2:7", 0.12)
    + taps("7.5.7", 0.12, Part.TOM, "A2"),
    Cue.GAME_OVER: phrase("F4:2 Eb4:2 C#4:2 D4:5", 0.17, 0.7)
    + _bass("Bb2:2 G2:2 A2:2 D2:6", 0.17)
    + after(1.02, _THUD),
    Cue.TRAVEL: _keys("F4 A4 C5 G4 Bb4 D5 A4 C5 E5 Bb4 D5 F5", 0.125)
    + phrase("-:12 C5+G5+C6:4", 0.125, 0.7)
    + _bass("F2:3 G2:3 A2:3 Bb2:3 C3:4", 0.125)
    + taps("4.23.24.23.25", 0.125, Part.WOOD, "C5"),
    Cue.CHAMPION: phrase("D4+A4:3 Eb4+Bb4:2 - D4+Ab4+D5:8", 0.13, 0.8)
    + _bass("D2:3 Eb2:3 D2:9", 0.13, 1)
    + taps("8..8.5", 0.13, Part.TOM, "D2")
    + after(0.78, _CRASH),
    **{cue: babble(cue, _A_MUTTER) for cue in ACCENTS},
    Cue.ATTRACT: _TUNE,
    Cue.TONE: phrase("A4", 1.0),
}
