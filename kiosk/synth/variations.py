"""No two tiles clack quite alike: each playing of a cue is a take of its own."""

from collections import Counter
from random import Random

from kiosk.synth.babble import ACCENTS, babble
from kiosk.synth.cues import Cue
from kiosk.synth.drums import DRUMS
from kiosk.synth.notes import Notes
from kiosk.synth.phrases import PHRASES
from kiosk.synth.wire import Utterance

_CENTS = (0, 18, -12, 8, -22)  # how far each take of a blip is out of tune
TAKES = len(_CENTS)

_EXACT = (Cue.TONE, Cue.COIN)  # a reference, and a receipt
_BLIP_SECONDS = 0.25  # anything longer is a tune, and must agree with the music
_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)
_LOWEST_STEP, _HIGHEST_STEP = -7, 16


class Variations:
    """Goes round the takes of each cue. The first is the cue as it is written."""

    def __init__(self) -> None:
        self._played: Counter[Cue] = Counter()

    def next(self, cue: Cue, step: int = 0, speech: Utterance | None = None) -> Notes:
        if speech and cue in ACCENTS:
            return babble(cue, speech)
        take = self._played[cue] % TAKES
        self._played[cue] += 1
        notes = PHRASES[cue]
        if take and cue not in _EXACT:
            notes = _varied(notes, take, in_tune=step != 0)
        return _raised(notes, step) if step else notes


def _varied(notes: Notes, take: int, *, in_tune: bool) -> Notes:
    rng = Random(take)
    is_blip = all(n.start + n.length < _BLIP_SECONDS for n in notes if n.part not in DRUMS)
    cents = _CENTS[take] if is_blip and not in_tune else 0
    varied = []
    for note in notes:
        semitones = rng.choice((-1, 0, 1)) if note.part in DRUMS else cents / 100
        softer = note._replace(level=note.level * rng.uniform(0.82, 1))
        varied.append(softer.shifted(semitones / 12))
    return tuple(varied)


def _raised(notes: Notes, step: int) -> Notes:
    """Up the major scale. What is struck rises half as far, or it would turn to a squeak."""
    octaves, degree = divmod(min(max(step, _LOWEST_STEP), _HIGHEST_STEP), len(_MAJOR_SCALE))
    rise = octaves + _MAJOR_SCALE[degree] / 12
    return tuple(note.shifted(rise / 2 if note.part in DRUMS else rise) for note in notes)
