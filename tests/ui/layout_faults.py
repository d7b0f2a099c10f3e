"""Finds text that a guest could not read, from the marks that a picture's pieces carry."""

import re
import tomllib
from functools import cache
from itertools import combinations

from kiosk import languages
from kiosk.games.cast import Droid
from kiosk.games.registry import GAMES
from kiosk.hw.controls import KEY_NAMES
from kiosk.resources import resource
from kiosk.ui.paint import theme
from kiosk.ui.paint.geometry import Shape
from kiosk.ui.paint.quads import visible_labels
from kiosk.ui.shell import gallery_regulars

#: What is the same in every language: names, the games' own terms, keys and addresses.
_NAMES = {
    *(code.upper() for code in languages.codes()),
    *("HDA", "INTEL", "HDMI", "USB", "AUDIO"),  # the rig's sound outputs
    *(name.upper() for name in (*Droid, *GAMES)),
    *("CANTINA", "DECIO", "TUKAR", "KULRO", "HINTARON", "HIN", "TARO"),
    *("ANA", "BO", "WEDGE", "ACE", "ZED", "JET", "DUNE"),  # the tour's guests, and its code
    *gallery_regulars.NAMES,
    *("START", "MENU", "ENTER", "ESC", "TAB", "SPACE", "DEV", "TTYACM0"),
}
_ENGLISH_SMALLEST = 24
# What the service menu quotes from the configuration or the store: cues, keys and initials.
_IDENTIFIERS = re.compile(rf'^"[a-z-]+"$|^\d+\.  \w+$|(?<= )({"|".join(KEY_NAMES)})(?=[,;]|$)')


def layout_faults(canvas):
    """English is never made smaller, and on a wide screen it is not even condensed."""
    return _misfits(canvas, _ENGLISH_SMALLEST, 1 if canvas.look.shape is Shape.WIDE else 0.8)


def text_faults(canvas):
    """For a canvas in the pseudo-language."""
    text = "\n".join(label.text for label, _ in visible_labels(canvas.pieces))
    lines = _droid_lines().sub("", text).splitlines()
    english = [f"{line!r} is untranslated" for line in lines if is_english(line)]
    return english + translated_faults(canvas)


def translated_faults(canvas):
    """A translation may be condensed and made smaller, as far as the theme allows."""
    return _misfits(canvas, theme.SMALLEST, theme.NARROWEST)


def _misfits(canvas, smallest, narrowest):
    faults, showing = [], visible_labels(canvas.pieces, canvas.look.shape.value)
    for label, frame in showing:
        if not frame.encloses(label.box):
            faults.append(f"{label.text!r} is clipped")
        if label.condensed < narrowest - 1e-6:
            faults.append(f"{label.text!r} is condensed to {label.condensed:.0%}")
        if label.size < smallest:
            faults.append(f"{label.text!r} is too small")
    pairs = combinations((label for label, _ in showing), 2)
    return faults + [f"{a.text!r} overlaps {b.text!r}" for a, b in pairs if a.box.overlaps(b.box)]


def is_english(text):
    text = _IDENTIFIERS.sub("", text)
    words = re.findall(r"[^\W_]+(?:-[A-Z0-9]+)?", text)
    plain = [word for word in words if word.upper() not in _NAMES and word.isascii()]
    return any(re.search("[A-Za-z]{2}", word) for word in plain)


@cache
def _droid_lines():
    """They are written for each language, and not translated through the catalogue."""
    files = (tomllib.loads(f.read_text("utf-8")) for f in resource("assets/lines").glob("*.toml"))
    lines = sorted((line for line in _strings(list(files)) if " " in line), key=len, reverse=True)
    wrapped = (r"\s".join(map(re.escape, line.split())) for line in lines)
    return re.compile("|".join(wrapped).replace(re.escape("{name}"), r"\w+"))


def _strings(value):
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)
    elif isinstance(value, str):
        yield value
