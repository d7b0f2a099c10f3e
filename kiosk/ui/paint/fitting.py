"""Fits text to a box. It wraps first, then condenses a little, and only then gets smaller."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.theme import Color, Type

_SIZES = (1, 0.92, 0.84, 0.72, 0.6, 0.5)  # shares of a style's own
_WIDTHS = (1, 0.9, 0.8)  # shares of the letters' own
_TRIES = (*product(_SIZES, _WIDTHS), (_SIZES[-1], theme.NARROWEST))


class Paragraph(NamedTuple):
    text: str
    style: Type = theme.SENTENCE
    color: Color = theme.HOT
    gap: float = 0  # below the paragraph before it
    leading: float = 4 / 3  # from one line to the next, in ems


class Line(NamedTuple):
    text: str
    style: Type
    color: Color
    baseline: float  # below the top of the first line
    width: float


class Fitted(NamedTuple):
    lines: tuple[Line, ...]
    height: float


@lru_cache(maxsize=512)
def fit(paragraphs: tuple[Paragraph, ...], width: float, height: float) -> Fitted:
    """Paragraphs, already translated, all reduced alike. One line fits a box of any height."""
    for size, condensed in _TRIES:
        fitted = _set(paragraphs, width, size, condensed)
        fits_down = fitted.height <= height or len(fitted.lines) == 1
        if fits_down and all(line.width <= width for line in fitted.lines):
            return fitted
    # No word is dropped, even if the letters are then too narrow to read.
    for condensed in (0.6, 0.5, 0.4, 0.3, 0.1):
        fitted = _set(paragraphs, width, _SIZES[-1], condensed)
        if fitted.height <= height or len(fitted.lines) == 1:
            break
    lines = tuple(line._replace(width=min(line.width, width)) for line in fitted.lines)
    return Fitted(lines, fitted.height)


def _set(paragraphs: tuple[Paragraph, ...], width: float, size: float, condensed: float) -> Fitted:
    lines: list[Line] = []
    top = 0.0
    for text, style, color, gap, leading in paragraphs:
        smallest = min(style.size, theme.SMALLEST)
        style = style._replace(size=max(round(style.size * size), smallest))
        pitch, cap = round(style.size * leading), style.size * metrics.CAP_HEIGHT
        top += gap * size if lines else 0
        for words in _lines(text, style, width / condensed):
            natural = metrics.width(words, style)
            lines.append(Line(words, style, color, top + (pitch + cap) / 2, natural * condensed))
            top += pitch
    return Fitted(tuple(lines), top)


def _lines(text: str, style: Type, limit: float) -> Iterator[str]:
    for line in text.splitlines():  # a line that fits keeps its own spacing
        fits = metrics.width(line, style) <= limit
        yield from (line,) if fits else metrics.wrap(line, style, limit)
