"""How wide text is. Layout is the same at every resolution and in both scripts."""

import unicodedata
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path

from PIL import ImageFont

from kiosk.i18n import ENGLISH, translate
from kiosk.resources import resource
from kiosk.ui.paint.theme import Font, Type

CAP_HEIGHT = 0.72  # of Orbitron, in ems
_AUREBESH_CAP = 0.57
_MOST_SCRIPTS = "DejaVuSans-Bold.ttf"
_REFERENCE_SIZE = 500
_UPTURNED = str.maketrans("", "", "¡¿")
# Orbitron's spaces are narrow, and two of its digits side by side read as one sign.
_SPACE_EXTRA, _DIGIT_GAP = 0.1, 0.07

#: The language of the picture that is being drawn. The canvas sets it.
language = ContextVar("language", default=ENGLISH)


def said(text: str) -> str:
    """The words that are drawn for a message."""
    return translate(text, language.get())


@lru_cache(maxsize=128)
def _load(path: Path, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _file(name: str) -> Path:
    return resource(f"assets/fonts/{name}")


def face(font: Font, size: float, letter: str) -> ImageFont.FreeTypeFont:
    """The font that draws this letter. A currency sign or a file name may be in any script."""
    return _load(_file(font if _has(font, letter) else _MOST_SCRIPTS), size)


def spelt(text: str, font: Font) -> str:
    """Aurebesh has no accents, so there a letter is its base letter."""
    if font is not Font.AUREBESH or text.isascii():
        return text
    bases = (unicodedata.normalize("NFD", letter)[0] for letter in text.replace("ß", "ss"))
    return "".join(bases).translate(_UPTURNED)


def can_draw(letter: str) -> bool:
    """False for a letter that would come out as an empty box."""
    return _has(_MOST_SCRIPTS, letter)


@lru_cache(maxsize=2048)
def _has(font: str, letter: str) -> bool:
    if letter.isascii() and letter != "^":
        return True
    shape, box = (bytes(_load(_file(font), 24).getmask(each)) for each in (letter, "\U0010ffff"))
    return shape != box


@lru_cache(maxsize=4096)
def _advance(font: Font, letter: str) -> float:
    ems = face(font, _REFERENCE_SIZE, letter).getlength(letter) / _REFERENCE_SIZE
    return ems + _SPACE_EXTRA if letter == " " else ems


@lru_cache(maxsize=2048)
def offsets(text: str, style: Type) -> tuple[float, ...]:
    """Where each letter starts and, last, where the text ends."""
    starts = [0.0]
    for letter, following in zip(text, text[1:] + " ", strict=False):
        gap = _DIGIT_GAP if letter.isdigit() and following.isdigit() else 0
        step = (_advance(style.font, letter) + gap) * style.size + style.tracking
        starts.append(starts[-1] + step)
    starts[-1] -= style.tracking if text else 0
    return tuple(starts)


def in_aurebesh(style: Type) -> Type:
    """The Aurebesh whose capitals are as tall as this style's."""
    if style.font is Font.AUREBESH:
        return style
    return style._replace(font=Font.AUREBESH, size=round(style.size * CAP_HEIGHT / _AUREBESH_CAP))


def cap_height(style: Type) -> float:
    return style.size * (_AUREBESH_CAP if style.font is Font.AUREBESH else CAP_HEIGHT)


def width(text: str, style: Type) -> float:
    return offsets(spelt(said(text), style.font), style)[-1]


def wrap(text: str, style: Type, limit: float) -> tuple[str, ...]:
    """`text`, translated, and broken at spaces into lines no wider than `limit`."""
    return _wrap(said(text), style, limit)


@lru_cache(maxsize=256)
def _wrap(text: str, style: Type, limit: float) -> tuple[str, ...]:
    space = width(" ", style) + 2 * style.tracking
    lines = []
    for paragraph in text.splitlines():
        line, used = "", 0.0
        for word in paragraph.split():
            if line and used + space + width(word, style) > limit:
                lines.append(line)
                line, used = "", 0.0
            used += width(word, style) + (space if line else 0)
            line = f"{line} {word}" if line else word
        lines.append(line)
    return tuple(lines)
