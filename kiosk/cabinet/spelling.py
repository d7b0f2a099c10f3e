"""Text as people and devices write it: matching it to what was meant, and showing it safely."""

import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches

#: The ways that YAML has of saying no, and nothing.
OFF_WORDS = frozenset(["off", "no", "false", "none", "null", "~"])

_LONGEST_QUOTE = 40
_LONGEST_LIST = 20
_MOST_DIGITS = 12


def fold(word: str) -> str:
    """The word without its letter case, or its choice of space, hyphen or underscore."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", word).strip().casefold())


def printable(text: str) -> str:
    """The text with nothing in it that a terminal would obey."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quote(text: str) -> str:
    """The user's text, short and safe to print. It stops short of anything after "password"."""
    text = re.sub(r"(?is)(password).+", r"\1...", text)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def unquoted(message: str) -> str:
    """A message that began by quoting the user's text, without that text."""
    return re.sub(r"""^(['"])(\\.|(?!\1).)*\1""", "this", message)


def pick(word: str, choices: Collection[str], kind: str = "a choice") -> str:
    """The choice that the word spells. The ValueError for any other word says what would do."""
    folded = {fold(choice): choice for choice in choices}
    if fold(word) in folded:
        return folded[fold(word)]
    if near := get_close_matches(fold(word)[:_LONGEST_QUOTE], folded, n=1):
        advice = f"Did you mean {folded[near[0]]}?"
    elif len(choices) <= _LONGEST_LIST:
        advice = f"Use one of: {', '.join(choices)}."
    else:
        advice = "See docs/configuration.md, or docs/controls.md for the keys."
    raise ValueError(f"{quote(word)} is not {kind}. {advice}")


def whole_number(text: str) -> int:
    plain = unicodedata.normalize("NFKC", text).replace("\u2212", "-")
    if not re.fullmatch("[-+]?[0-9]+", plain):
        raise ValueError(f"{quote(text)} is not a whole number. Write digits only.")
    if len(plain) > _MOST_DIGITS:
        raise ValueError(f"{quote(text)} is out of range. Use a smaller number.")
    if re.match("[-+]?0.", plain):
        raise ValueError(f"{text} has a leading zero, which can mean octal. Write {int(plain)}.")
    return int(plain)
