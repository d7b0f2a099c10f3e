"""A made-up language, 30% longer than English and accented in every word.

`python -m tests.ui.pseudo DIR [PATTERN...]` draws the screens in it and lists their faults.
"""

import re
import sys
from fnmatch import fnmatch
from functools import cache
from pathlib import Path
from string import Formatter

from kiosk.cabinet.office import Office
from kiosk.i18n import Language
from kiosk.ui.shell.console import Console
from kiosk.ui.shell.display import open_window
from kiosk.ui.shell.gallery import TOUR_WIRING, tour
from tests.ui.layout_faults import text_faults

_ACCENTS = str.maketrans("aeouyAEOUY", "áéöüýÁÉÖÜÝ")


@cache
def lengthened(template):
    owed = 0.0

    def lengthen(match):
        nonlocal owed
        word, after = match[1].translate(_ACCENTS), match[2]
        owed += 0.3 * len(match[0])
        extra = max(round(owed), word.isascii())
        owed -= extra
        return word + ("Ñ" if word.isupper() else "ñ") * extra + after

    return "".join(
        re.sub(r"([A-Za-z]+)([^A-Za-z]*)", lengthen, words) + (f"{{{name}:{spec}}}" if name else "")
        for words, name, spec, _ in Formatter().parse(template)
    )


class Pseudo(Language):
    def info(self):
        return {"language": "el"}  # dates are in Greek, which cannot pass for English

    def gettext(self, message):
        return lengthened(message)

    def pgettext(self, context, message):
        return lengthened(message)

    def ngettext(self, one, many, n):
        return lengthened(one if n == 1 else many)


PSEUDO = Pseudo()

if __name__ == "__main__":
    folder, patterns = Path(sys.argv[1]), sys.argv[2:] or ["*"]
    folder.mkdir(parents=True, exist_ok=True)
    with Office.scratch(None, TOUR_WIRING) as office:
        window = open_window((1920, 1080), headless=True)
        console = Console(office, window.picture, seed=1, language=PSEUDO)
        for name in tour(console):
            if any(fnmatch(name, pattern) for pattern in patterns):
                window.renderer.paint(None)
                window.renderer.capture().save(folder / f"{name}.png", compress_level=1)
                print(name, *text_faults(console.canvas), sep="\n    ")
