"""What a guest may be called."""

import re
import unicodedata
from collections.abc import Iterable

from kiosk.cabinet.party.requests import RefusedError
from kiosk.cabinet.play.setup import PORTRAITS, UNNAMED
from kiosk.cabinet.rude_words import is_rude
from kiosk.games.cast import Droid
from kiosk.i18n import msg

LONGEST = 8
# Digits, and the Latin alphabet with each accent that a language gives it.
_WORD = "[0-9A-ZÀ-ÖØ-Þ\u0100-\u017f\u018f\u01a0\u01af\u01cd-\u021b\u1e00-\u1ef9]+"
_NAME = re.compile(f"{_WORD}([ '-]{_WORD})*")
_RESERVED = {UNNAMED, *Droid, *(portrait.upper() for portrait in PORTRAITS)}
TAKEN = msg("That name is taken. Try another.")


def checked_name(text: str, blocked: Iterable[str]) -> str:
    name = " ".join(unicodedata.normalize("NFC", text.upper()).replace("\u2019", "'").split())
    if not (_NAME.fullmatch(name) and len(name) <= LONGEST):
        raise RefusedError(msg("A name is one to eight letters, from A to Z. Accents are fine."))
    if is_rude(name, blocked):
        raise RefusedError(msg("Not that name, please. Try another."))
    if name in _RESERVED:
        raise RefusedError(TAKEN)
    return name
