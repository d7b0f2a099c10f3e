"""Messages: whole sentences for a guest or an operator, which can be said in any language.

A message is an English string that remembers how it was made. So the log, the trace and JSON stay
English, a constant can be a message, and whatever shows one chooses its language at the last
moment. Gluing messages together gives a bare string, which stays English: use blanks, or `joined`.
"""

from collections.abc import Callable, Iterable
from datetime import date
from functools import cache
from gettext import NullTranslations
from string import Formatter
from typing import NamedTuple, Self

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


def code_of(language: Language) -> str:
    return language.info().get("language", "en")


def number(value: float, spec: str = ",") -> Message:
    """A figure that stands alone, formatted as by `format`."""
    return Message(lambda language: format(value, spec).translate(_style(language).separators))


def money(sign: str, figure: str) -> Message:
    """A sum, from its currency's sign and its figure as English writes it."""

    def say(language: Language) -> str:
        style, minus = _style(language), "-" * figure.startswith("-")
        digits = figure.removeprefix("-").translate(style.separators)
        if style.sign_follows:
            return f"{minus}{digits} {sign}"
        return minus + sign + " " * (sign[-1:].isalpha() or "." in sign) + digits

    return Message(say)


def day_and_month(day: date) -> Message:
    return _dated(day, "%d %b", "d MMM")


def weekday(day: date) -> Message:
    return _dated(day, "%A", "EEEE")


def dated(moment: date, clock: str = "") -> Message:
    """A date in figures, and after it the time in the form that `clock` gives to `strftime`."""
    return joined((_dated(moment, "%Y-%m-%d", "short"), moment.strftime(clock)))


def _dated(day: date, english: str, pattern: str) -> Message:
    def say(language: Language) -> str:
        if language is ENGLISH:
            return day.strftime(english)
        from babel.dates import format_date  # slow to load, and English does without

        return format_date(day, pattern, code_of(language))

    return Message(say)


class _Style(NamedTuple):
    """How a language writes figures."""

    separators: dict[int, str]  # its own, for English commas and points
    sign_follows: bool = False


@cache
def _style(language: Language) -> _Style:
    if language is ENGLISH:
        return _Style({})
    from babel import Locale, numbers

    locale = Locale.parse(code_of(language))
    marks = {",": numbers.get_group_symbol(locale), ".": numbers.get_decimal_symbol(locale)}
    return _Style(str.maketrans(marks), "¤" in locale.currency_formats["standard"].suffix[0])


class _Filler(Formatter):
    def __init__(self, language: Language) -> None:
        self._language = language

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, int | float):
            value, format_spec = number(value, format_spec), ""
        return format(
            translate(value, self._language) if isinstance(value, str) else value, format_spec
        )


def _fill(template: str, blanks: dict[str, object], language: Language) -> str:
    if language is ENGLISH:
        return template.format_map(blanks)
    return _Filler(language).vformat(template, (), blanks)
