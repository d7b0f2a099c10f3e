"""The pieces as a band would read them. All share the notes of F major, as the cues do.

Melodies are in the shorthand of `notes.phrase`, eight quavers to a bar. Patterns have a character
a quaver, and go round. In a bass pattern R, 3 and 5 are notes of the chord, `a` approaches the next
root, a dot holds and a dash rests.
"""

from typing import NamedTuple

from kiosk.synth.notes import Part

Kit = tuple[tuple[str, Part, str], ...]  # a pattern for `notes.taps`, a drum and its pitch


class Strain(NamedTuple):
    """Eight bars."""

    chords: str
    melody: str
    bass: str
    comping: str  # x strikes the chord


class Chart(NamedTuple):
    tempo: int
    swing: float  # the first quaver's share of a beat
    sections: tuple[Strain, ...]
    pulse: Kit  # always plays
    groove: Kit  # joins as the music builds


_WALK = "R.3.5.a. R.5.3.a."
_CHARLESTON = "x.-x---- --x--x.-"
_ATTRACT_OPENING = "- C5 D5 F5 A5:2 G5 F5 | F#5:2 A5 D5 -:2 C5 D5 | - D5 F5 G5 Bb5:2 A5 G5 |"
_ATTRACT_HOME = "F6 | D7 | Gm7 | C7 | F7 | Bb6 Bdim7 | F6 C7 | F6"

# A bright swing tune: A, A, a bridge round the circle of fifths, A, and a shout chorus.
_ATTRACT = Chart(
    tempo=150,
    swing=0.64,
    sections=(
        Strain(
            "F6 | D7 | Gm7 | C7 | Am7 D7 | Gm7 C7 | F6 D7 | Gm7 C7",
            f"""{_ATTRACT_OPENING} E5:2 G5 C5 -:4 | C6:2 A5 E5 F#5 A5 - C6 |
            Bb5:2 G5 D5 E5 G5 - Bb5 | A5:3 F5 F#5:2 A5:2 | G5:3 D5 E5:2 -:2""",
            "R..-5.a. R..-5.-a",
            _CHARLESTON,
        ),
        Strain(
            _ATTRACT_HOME,
            f"""{_ATTRACT_OPENING} E5:2 G5 C6 -:2 Bb5 G5 | A5:2 C6 Eb6 - C6 A5 F5 |
            G5:2 F5 D5 Ab5:2 F5 D5 | C5 F5 A5 C6 Bb5 G5 E5 G5 | F5:3 -:5""",
            _WALK,
            _CHARLESTON,
        ),
        Strain(
            "A7 | A7 | Dm7 | Dm7 | G7 | G7 | Gm7 | C7",
            """E5:3 C#5 E5:2 G5:2 | A5 G5 - E5:2 -:3 | F5:3 D5 F5:2 A5:2 | C6 A5 - F5:2 -:3 |
            B5:3 G5 B5:2 D6:2 | B5 A5 - F5:2 -:3 | Bb5:2 - Bb5 A5:2 G5:2 |
            E5 G5 Bb5 Db6 C6:2 -:2""",
            _WALK,
            "x....-x- ---x...-",
        ),
        Strain(
            _ATTRACT_HOME,
            """- C5 D5 F5 A5 C6 A5 F5 | F#5:2 A5 D6 -:2 C6 A5 | - D5 F5 G5 Bb5 D6 Bb5 G5 |
            E5:2 G5 C6 -:4 | Eb6:2 C6 A5 - F5 G5 A5 | Bb5:2 G5 F5 Ab5:2 B5:2 |
            C6:2 A5 F5 G5 E5 C5 E5 | F5:3 -:3 A5 C6""",
            _WALK,
            "--x---x-",
        ),
        Strain(
            "Bb6 | Bbm6 | Am7 | D7 | Gm7 | C7 | F6 D7 | Gm7 C7",
            """D6:2 - D6 - Bb5 G5:2 | Db6:2 - Db6 - Bb5 G5:2 | C6:2 - C6 - A5 E5:2 |
            F#5 A5 C6 Eb6 D6:2 -:2 | Bb5:2 - Bb5 - G5 D5:2 | E5 G5 Bb5 D6 C6:2 Bb5:2 |
            A5:2 F5:2 -:4 | -:8""",
            _WALK,
            "x.-x--x-",
        ),
    ),
    pulse=(("..5..15.", Part.HAT, "A8"),),
    groove=(
        ("2.212.21", Part.RIDE, "E8"),
        ("4...3... 4...3..2", Part.KICK, "C2"),
        ("..2...2. ..2..12.", Part.SNARE, "G3"),
    ),
)

_TIPTOE = "R.--5.-- R.--5.-a"

# A slow minor swing on tiptoe, with room to think between its phrases. Its bridge opens into F.
_RIANZA = Chart(
    tempo=112,
    swing=0.66,
    sections=(
        Strain(
            "Dm6 | Dm6 | Gm6 | Dm6 | Bb7 | A7 | Dm6 | Em7b5 A7",
            """A4 - D5 - F5 E5 - D5 | -:3 A4 G#4 A4 -:2 | Bb4 - D5 - G5 E5 - D5 |
            -:3 F5 E5 D5 -:2 | F5:2 Ab5:3 F5 D5 Bb4 | C#5:2 E5:3 G5 F5 E5 | D5:3 A4 -:4 |
            -:4 C#5 - E5 -""",
            _TIPTOE,
            "--x---x-",
        ),
        Strain(
            "Dm6 | Dm6 | Gm6 | Dm6 | Bb7 | Em7b5 A7 | Dm6 | D7",
            """A4 - D5 - F5 E5 - D5 | -:3 A5 G#5 A5 -:2 | Bb5 - G5 - E5 G5 - Bb5 |
            A5:3 F5 D5 -:3 | Ab5:2 F5 D5 - F5 Ab5:2 | G5:2 E5 Bb4 C#5 E5 G5 F5 | D5:4 -:4 |
            -:2 D5 F#5 A5 C6 - A5""",
            "R.-R5.a. R.-35.a.",
            "--x---x- --x--x.-",
        ),
        Strain(
            "Gm7 | C7 | Fmaj7 | Bbmaj7 | Em7b5 | A7 | Bb7 | A7",
            """Bb5:3 G5 - D5 F5 G5 | E5:3 G5:3 Bb5:2 | A5:3 F5 - C5 E5 F5 | D5:3 F5:3 A5:2 |
            G5:3 E5 - Bb4 D5 E5 | C#5:3 E5:3 G5:2 | F5 - Ab5 - F5 D5 -:2 | E5 - A4 -:5""",
            _WALK,
            "x..-x..- x..x...-",
        ),
        Strain(
            "Dm6 | Dm7 | Gm6 | Dm6 | Bb7 | A7 | Dm6 Bb7 | A7",
            """A4 - D5 - F5 E5 - D5 | C6:2 A5 F5 -:4 | Bb4 - D5 - G5 E5 - D5 | B5:2 A5 F5 -:4 |
            Ab5 F5 D5 F5 Ab5:2 Bb5:2 | A5:2 G5 E5 C#5:2 E5:2 | D5:2 -:2 F5 - D5 - | C#5:2 -:6""",
            _WALK,
            _CHARLESTON,
        ),
    ),
    pulse=(("2.422.42", Part.HAT, "E8"),),
    groove=(
        ("..2...2.", Part.WOOD, "A5"),
        ("4......2 4...3...", Part.KICK, "C2"),
        ("1.211.2.", Part.RIDE, "D8"),
    ),
)

_TRESILLO = "R..5..R. R..5..a."
_OFFBEATS = "x--x--x- --x--x--"
_HINTARO_CALL = "G5:3 D5:3 F5 G5 | - E5 - C5 D5:2 -:2 |"

# A rolling dance in G Dorian, three and three and two, that wanders to E flat and back.
_HINTARO = Chart(
    tempo=120,
    swing=0.53,
    sections=(
        Strain(
            "Gm7 | C7 | Gm7 | C7 | Bbmaj7 | Am7 | Gm7 C7 | Dm7",
            f"""{_HINTARO_CALL} G5:3 D5:3 F5 G5 | - Bb5 - A5 G5:2 -:2 | A5:3 F5:3 D5 F5 |
            G5:3 E5:3 C5 E5 | D5 F5 - D5 E5 G5 - E5 | D5:3 -:5""",
            _TRESILLO,
            _OFFBEATS,
        ),
        Strain(
            "Gm7 | C7 | Gm7 | C7 | Bbmaj7 | Am7 D7 | Gm7 | C7",
            f"""{_HINTARO_CALL} Bb5:3 G5:3 Bb5 D6 | - C6 - Bb5 G5:2 -:2 | D6:3 A5:3 F5 A5 |
            C6 A5 - E5 F#5 A5 - F#5 | G5:4 -:4 | -:3 C5 E5 G5 Bb5 G5""",
            _TRESILLO,
            _OFFBEATS,
        ),
        Strain(
            "Fmaj7 | Bbmaj7 | Em7b5 A7 | Dm7 | Ebmaj7 | Ebmaj7 | Am7b5 | D7",
            """A5:6 G5 A5 | F5:3 D5:2 -:3 | G5:3 E5 C#5:2 E5 G5 | F5:4 -:4 | G5:6 F5 G5 |
            Bb5:3 D6:2 -:3 | C6:3 A5:3 G5 Eb5 | F#5 - A5 - D5 -:3""",
            "R..R5..a",
            "x..x..x. -x.x...-",
        ),
        Strain(
            "Gm7 | C7 | Gm7 | C7 | Bbmaj7 | Am7 D7 | Gm7 C7 | D7",
            """G5 G5 - D5 - D5 F5 G5 | - E5 - C5 D5:2 -:2 | G5 G5 - Bb5 - Bb5 C6 D6 |
            - E6 - C6 G5:2 -:2 | F5 A5 - D6 - A5 F5 D5 | E5 G5 - C6 - A5 F#5 D5 |
            G5:3 F5 E5 C5 - E5 | D5:2 -:6""",
            "R.-5.-R5 R.-5.-a.",
            "x-xx-x-x -x-x-x--",
        ),
    ),
    pulse=(("42242242", Part.HAT, "G8"), ("3..3..3. ..3.3...", Part.WOOD, "D6")),
    groove=(
        ("4..3..3.", Part.KICK, "C2"),
        ("..2...33 ..2....3", Part.TOM, "G3"),
        ("........ ...3.3..", Part.TOM, "D3"),
    ),
)

CHARTS = {"attract": _ATTRACT, "rianza": _RIANZA, "hintaro": _HINTARO}
