"""Messages: whole sentences for a guest or an operator, which can be said in any language.

A message is an English string that remembers how it was made. So the log, the trace and JSON stay
English, a constant can be a message, and whatever shows one chooses its language at the last
moment. Gluing messages together gives a bare string, which stays English: use blanks, or `joined`.
"""

from collections.abc import Callable, Iterable
from datetime import date
from functools import cache
from gettext import NullTranslations
from typing import Self

#: A catalogue of translations.
Language = NullTranslations
ENGLISH = Language()


class Message(str):
    say: Callable[[Language], str]

    def __new__(cls, say: Callable[[Language], str]) -> Self:
        message = super().__new__(cls, say(ENGLISH))
        message.say = say
        return message

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def upper(self) -> "Message":
        return Message(lambda language: self.say(language).upper())


def translate(text: str, language: Language) -> str:
    """A message in this language. Any other text, such as a guest's name, stays as it is."""
    if not isinstance(text, Message):
        return text
    return str.__str__(text) if language is ENGLISH else text.say(language)


def msg(template: str, /, **blanks: object) -> Message:
    """`msg("{name} folds.", name=name)`. The template must be a literal, for the catalogue."""
    if not blanks:
        return _constant(template)
    return Message(lambda language: _fill(language.gettext(template), blanks, language))


@cache
def _constant(template: str) -> Message:
    """Screens ask for their labels on every frame."""
    return Message(lambda language: _fill(language.gettext(template), {}, language))


def msg_as(context: str, template: str, /, **blanks: object) -> Message:
    """As `msg`, for English words that another language may tell apart by where they stand."""
    return Message(lambda language: _fill(language.pgettext(context, template), blanks, language))


def plural(one: str, many: str, n: int, /, **blanks: object) -> Message:
    """`plural("{n} play", "{n} plays", plays)`."""
    blanks["n"] = n
    return Message(lambda language: _fill(language.ngettext(one, many, n), blanks, language))


def joined(parts: Iterable[str], between: str = " ") -> Message:
    """Whole sentences, or the items of a list, one after another. Empty ones are left out."""
    kept = tuple(filter(None, parts))
    return Message(lambda language: between.join(translate(part, language) for part in kept))


def day_and_month(day: date) -> Message:
    return _dated(day, "%d %b", "d MMM")


def weekday(day: date) -> Message:
    return _dated(day, "%A", "EEEE")


def _dated(day: date, english: str, pattern: str) -> Message:
    def say(language: Language) -> str:
        if language is ENGLISH:
            return day.strftime(english)
        from babel.dates import format_date  # slow to load, and English does without

        return format_date(day, pattern, language.info()["language"])

    return Message(say)


def _fill(template: str, blanks: dict[str, object], language: Language) -> str:
    if language is not ENGLISH:
        blanks = {k: v.say(language) if isinstance(v, Message) else v for k, v in blanks.items()}
    return template.format_map(blanks)
