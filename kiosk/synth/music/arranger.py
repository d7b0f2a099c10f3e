"""Fills a chart out into layers. Times are in quavers until `_swung` turns them into seconds."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from random import Random
from typing import NamedTuple

from kiosk.synth.music.charts import CHARTS, Chart, Kit
from kiosk.synth.music.harmony import Chord, Voicing, lead_voices
from kiosk.synth.notes import Note, Notes, Part, after, hertz, phrase, taps

BAR = 8
SECTION = 8 * BAR

_HIGH_ROOT = 46  # from B flat up, the bass takes its fifth below


class Stem(NamedTuple):
    joins_at: float  # the build
    bars: tuple[Notes, ...]  # each timed from its own bar line


class Arrangement(NamedTuple):
    bar_seconds: float
    layers: dict[str, Stem]

    @property
    def bar_count(self) -> int:
        return len(self.layers["bass"].bars)

    @property
    def seconds(self) -> float:
        return self.bar_count * self.bar_seconds

    def bar(self, number: int, build: float) -> Notes:
        playing = (layer for layer in self.layers.values() if layer.joins_at <= build)
        return tuple(note for layer in playing for note in layer.bars[number % self.bar_count])


@cache
def arrange(tune: str) -> Arrangement:
    """A game with no piece of its own gets the cantina's theme."""
    chart = CHARTS.get(tune, CHARTS["attract"])
    bars = [bar.split() for section in chart.sections for bar in section.chords.split("|")]
    changes = [Chord.read(bar[half % len(bar)]) for bar in bars for half in (0, 1)]
    # From here on, each has an entry for every quaver.
    chords = [chord for chord in changes for _ in range(BAR // 2)]
    voicings = [voicing for voicing in lead_voices(changes) for _ in range(BAR // 2)]
    written = " ".join(section.melody for section in chart.sections)
    melody = phrase(written.replace("|", " "), 1, 0.5, Part.HORN)
    layers: dict[str, tuple[float, Iterable[Note]]] = {
        "bass": (0, _bass(_through(s.bass for s in chart.sections), chords)),
        "pulse": (0, _drums(chart.pulse, len(chords))),
        "chords": (0, _comping(_through(s.comping for s in chart.sections), voicings)),
        "melody": (0.2, (note._replace(length=note.length - 0.12) for note in melody)),
        "groove": (0.45, _drums(chart.groove, len(chords))),
        "counterline": (0.65, _counterline(voicings)),
        "flourishes": (0.85, (*_answers(melody, voicings), *_fills(len(chart.sections)))),
    }
    return Arrangement(
        BAR / 2 * 60 / chart.tempo,
        {name: Stem(at, _swung(notes, chart)) for name, (at, notes) in layers.items()},
    )


def _through(patterns: Iterable[str]) -> str:
    """Each pattern, repeated to fill its section."""
    return "".join((pattern.replace(" ", "") * SECTION)[:SECTION] for pattern in patterns)


def _strokes(pattern: str) -> Iterator[tuple[int, int, str]]:
    for found in re.finditer(r"[^-.]\.*", pattern):
        yield found.start(), len(found[0]), found[0][0]


def _note(start: float, length: float, key: int, level: float, part: Part) -> Note:
    return Note(start, length, hertz(key), hertz(key), level, part)


def _bass(pattern: str, chords: list[Chord]) -> Iterator[Note]:
    stated, key = None, 0
    for start, length, mark in _strokes(pattern):
        chord, coming = chords[start], chords[(start + length) % len(chords)]
        third, fifth, _ = (chord.root + interval for interval in chord.intervals)
        fifth -= 12 * (chord.root >= _HIGH_ROOT)
        if mark == "R" or chord != stated:  # a new chord is always given its root first
            key = chord.root
        elif mark == "3":
            key = third
        elif mark == "5" or coming == chord:
            key = fifth if key != fifth else third
        else:  # by a semitone, from the side that it is already on
            side = 1 if key > coming.root else -1
            key = coming.root + (side if key != coming.root + side else -side)
        stated = chord
        yield _note(start, length - 0.1, key, 0.42 if mark == "a" else 0.52, Part.BASS)


def _comping(pattern: str, voicings: list[Voicing]) -> Iterator[Note]:
    for start, length, _ in _strokes(pattern):
        # A chord struck just before a change, and held over it, belongs to the change.
        for key in voicings[start + length - 1]:
            yield _note(start, length - 0.1, key, 0.24, Part.KEYS)


def _counterline(voicings: list[Voicing]) -> Iterator[Note]:
    """The top of each chord, held for as long as it lasts, up to a bar."""
    for _, run in groupby(range(len(voicings)), lambda at: (at // BAR, voicings[at][-1])):
        start, *rest = run
        yield _note(start, len(rest) + 1, voicings[start][-1], 0.2, Part.PAD)


def _answers(melody: Notes, voicings: list[Voicing]) -> Iterator[Note]:
    """Where the melody rests for long enough, the keys run up or down the chord."""
    entries = [*(note.start for note in melody[1:]), len(voicings)]
    for count, (note, entry) in enumerate(zip(melody, entries, strict=True)):
        rest = range(round(note.start + note.length), round(entry))
        for index, at in enumerate(rest[-6:] if len(rest) >= 3 else ()):
            octave, voice = divmod(index if count % 2 else 5 - index, 3)
            yield _note(at, 0.9, voicings[at][voice] + 12 * (octave + 1), 0.3, Part.KEYS)


def _drums(kit: Kit, quavers: int) -> Iterator[Note]:
    for pattern, part, pitch in kit:
        yield from taps((pattern.replace(" ", "") * quavers)[:quavers], 1, part, pitch)


def _fills(sections: int) -> Iterator[Note]:
    """A run round the drums into each section but the first, which must begin cleanly."""
    fill = taps("23..", 1, Part.SNARE, "G3") + phrase("- - G3 D3", 1, 0.4, Part.TOM)
    for start in range(SECTION, sections * SECTION, SECTION):
        yield from after(start - 4, fill)
        yield from after(start, taps("2", 1, Part.CRASH, "C8"))


def _swung(notes: Iterable[Note], chart: Chart) -> tuple[Notes, ...]:
    """Deal the notes into bars, with long and short quavers and a player's uneven touch."""

    def seconds(quavers: float) -> float:
        beats, into = divmod(quavers, 2)
        share = into * chart.swing if into < 1 else 1 - (2 - into) * (1 - chart.swing)
        return (beats + share) * 60 / chart.tempo

    touch = Random(0)
    bars: list[list[Note]] = [[] for _ in range(len(chart.sections) * SECTION // BAR)]
    for note in notes:
        bar, quaver = divmod(note.start, BAR)
        start, end = seconds(quaver), seconds(quaver + note.length)
        level = note.level * touch.uniform(0.85, 1.05)
        bars[int(bar)].append(note._replace(start=start, length=end - start, level=level))
    return tuple(map(tuple, bars))
