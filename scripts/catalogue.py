"""Rewrites the gettext template, assets/locale/cantina.pot, from the messages in the source."""

import ast
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

ROOT = Path(__file__).resolve().parent.parent
TEMPLATE = ROOT / "assets/locale/cantina.pot"

_KEYWORDS: dict[str, Any] = {"msg": (1,), "plural": (1, 2), "msg_as": ((1, "c"), 2)}
# With no dates and no line numbers, the file changes only when a message does.
_HEADER = """# Written by scripts/catalogue.py.
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

"""


def _calls(file: Any, *_: Any, **options: Any) -> Iterator[Any]:
    """Babel's own reader of Python skips, in silence, what is nested deep or is no literal."""
    for call in ast.walk(ast.parse(file.read())):
        if isinstance(call, ast.Call) and (name := getattr(call.func, "id", "")) in _KEYWORDS:
            place = f"{file.name}:{call.lineno}"
            texts = [getattr(each, "value", None) for each in call.args[: len(_KEYWORDS[name])]]
            literals = tuple(text for text in texts if isinstance(text, str))
            if len(literals) < len(_KEYWORDS[name]):
                raise SystemExit(f"{place}: the template of {name}() must be a literal.")
            given = {each.arg for each in call.keywords} | ({"n"} if name == "plural" else set())
            blanks = {f for text in literals for _, f, _, _ in Formatter().parse(text) if f}
            if None not in given and (unfilled := blanks - given):
                raise SystemExit(f"{place}: nothing fills {{{min(unfilled)}}}.")
            yield call.lineno, name, literals, []


def template(source: Path = ROOT / "kiosk") -> str:
    catalog = Catalog()
    for path in sorted(source.rglob("*.py")):
        if "kiosk.i18n" in path.read_text("utf-8"):
            for _, message, _, context in extract_from_file(_calls, path, _KEYWORDS):
                catalog.add(message, context=context)
    written = BytesIO()
    write_po(written, catalog, width=0, no_location=True, omit_header=True, sort_output=True)
    return _HEADER + written.getvalue().decode()


if __name__ == "__main__":
    TEMPLATE.write_text(template(), "utf-8")
