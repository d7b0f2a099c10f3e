"""Keeps rude words off a screen that the public sees: initials, names and join codes."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from kiosk.resources import resource

# South Asian and Japanese names, by their stems: HARSHIT, RAKSHIT, ISHITA, SHITAL, YOSHITO.
_IN_NAMES = re.compile("(ar|[aei]k|^k|i|^ru|^a)shit(?!ty|he|bag|fa)|shit(?=[aiou])(?!ass)|sachink")
# Letters that Unicode does not take apart into a plain one and its accent.
_STROKED = str.maketrans("øłđðħŧıəþ", "olddhtiep") | str.maketrans({"æ": "ae", "œ": "oe"})
_LOOKALIKES = tuple(str.maketrans("0123456789@$!", f"o{one}zeasgtbgasi") for one in "il")


def is_rude(text: str, extra_words: Iterable[str] = ()) -> bool:
    """Whether `text` reads as a listed word, in any case, spaced out, accented or in digits.

    The operator's `extra_words` are matched as whole names, or whole words of one.
    """
    return _is_rude(text, tuple(extra_words))


@lru_cache(256)  # a screen asks about the same names on every frame
def _is_rude(text: str, extra_words: tuple[str, ...]) -> bool:
    extras = {_letters(_unaccented(word).translate(_LOOKALIKES[0])) for word in extra_words}
    whole, worst = _listed()
    names = _readings(text).union(*(_readings(word) for word in text.split()))
    rests = [_IN_NAMES.sub("-", name) for name in names]
    return bool(names & (whole | extras)) or any(word in rest for rest in rests for word in worst)


@cache
def _listed() -> tuple[set[str], set[str]]:
    """Every language's words: those that are refused whole, and those refused anywhere."""
    text = "\n".join(file.read_text("utf-8-sig") for file in resource("assets/rude").glob("*.txt"))
    words = _unaccented(re.sub("#.*", "", text)).split()
    return set(words), {word[1:] for word in words if word.startswith("*") and word[1:]}


def _readings(text: str) -> set[str]:
    """The text's letters, with digits both dropped and read as the letters that they resemble."""
    folded = _unaccented(text)
    spellings = [folded.translate(table) for table in _LOOKALIKES]
    return {_letters(spelling) for spelling in (folded, *spellings)} - {""}


def _unaccented(text: str) -> str:
    parts = unicodedata.normalize("NFKD", text).casefold().translate(_STROKED)
    return "".join(part for part in parts if not unicodedata.combining(part))


def _letters(text: str) -> str:
    return re.sub(r"[\W\d_]", "", text)
