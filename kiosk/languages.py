"""The languages that a cabinet speaks: English, and one for each file in `assets/locale`."""

import logging
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from string import Formatter

from kiosk.i18n import ENGLISH, Language, msg_as, translate
from kiosk.resources import resource

_log = logging.getLogger(__name__)

_Forms = str | tuple[str, ...] | list[str]  # a sentence, or its plural forms


@cache
def codes() -> tuple[str, ...]:
    return ("en", *sorted(file.stem for file in resource("assets/locale").glob("*.po")))


@cache
def load(code: str) -> Language:
    """A file that cannot be read is English, and so is a sentence that could not be filled in."""
    if code == "en":
        return ENGLISH
    from babel.messages import mofile, pofile  # slow to load, and English does without

    try:
        with resource(f"assets/locale/{code}.po").open(encoding="utf-8-sig") as file:
            catalog = pofile.read_po(file, abort_invalid=True)
        catalog.locale = code
    except (OSError, ValueError, pofile.PoFileError):
        _log.exception("%s.po cannot be read, so it is spoken as English.", code)
        return ENGLISH
    for message in list(catalog):
        if message.id and not _can_be_filled(message.id, message.string or ""):
            _log.warning("%s.po: the blanks of %r are not those of its English.", code, message.id)
            catalog.delete(message.id, message.context)
    compiled = BytesIO()
    mofile.write_mo(compiled, catalog)
    compiled.seek(0)
    return GNUTranslations(compiled)


def _can_be_filled(english: _Forms, said: _Forms) -> bool:
    try:
        return blanks(said) <= blanks(english)
    except ValueError:  # a brace that is never closed
        return False


def blanks(forms: _Forms) -> set[tuple[str, str | None, str | None]]:
    """Each with its format."""
    return {
        (name, spec, conversion)
        for form in ([forms] if isinstance(forms, str) else forms)
        for _, name, spec, conversion in Formatter().parse(form)
        if name is not None
    }


def letters(code: str) -> str:
    """Those that the stick offers for a name."""
    return translate(msg_as("letters for names", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), load(code))
