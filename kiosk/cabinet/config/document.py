"""Reads a YAML file as nodes: text with line numbers.

YAML's own guesses (`050` is forty, `off` is false, the later of two keys wins) would silently
change a price, so nothing is given a type here.
"""

import json
import re
from pathlib import Path
from typing import Any

import yaml
from yaml.composer import Composer

from kiosk.cabinet.config.hours import days_named

_MAX_BYTES, _MAX_DEPTH, _MAX_NODES = 1_000_000, 10, 5_000
_LONGEST_LINE_SEARCHED = 500
# libyaml parses where it is installed, but only PyYAML's composer can be stopped part way.
_BASES: Any = (Composer, yaml.CBaseLoader) if yaml.__with_libyaml__ else (yaml.BaseLoader,)
# What web pages and editors leave behind: no-break spaces, invisible marks, DOS's end of file.
_LITTER = str.maketrans("\u00a0\u202f\u3000", "   ", "\ufeff\u200b\x1a")
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_COMMENT_LINE = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_CURLY_QUOTES = "\u201c\u201d\u201e\u2018\u2019"

_Pair = tuple[yaml.Node, yaml.Node]


class FileError(Exception):
    """Something wrong with a file, or with one line of it."""

    def __init__(self, line: int | None, message: str) -> None:
        super().__init__(message)
        self.line = line


def line_of(part: yaml.Node | yaml.Event) -> int:
    return part.start_mark.line + 1 if part.start_mark else 1


def is_blank(node: yaml.Node) -> bool:
    """Whether nothing at all was written."""
    return isinstance(node, yaml.ScalarNode) and not node.value and not node.style


def read_document(path: Path) -> yaml.Node:
    """The file's one document."""
    text = _COMMENT_LINE.sub("", plain_text(path))
    if found := _CONTROL_CHARACTER.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise FileError(line, "this is not plain text. Save the file as text, in UTF-8.")
    try:
        documents = [node for node in yaml.compose_all(text, _Loader) if not is_blank(node)]
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text.split("\n")) from None
    if len(documents) > 1:
        line = line_of(documents[1])
        raise FileError(line, "a second document starts here. Remove the '---' above.")
    return documents[0] if documents else yaml.ScalarNode("", "")


def plain_text(path: Path) -> str:
    """The file, however it was saved, in the lines and columns that its nodes give."""
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise FileError(None, f"{error.strerror}. Check the path given to --config.") from None
    if len(data) > _MAX_BYTES:
        raise FileError(None, "the file is over 1 MB. Check the path given to --config.")
    # A comment in an old Windows code page does no harm. In a value, the loader refuses it.
    text = data.decode(json.detect_encoding(data), errors="replace").translate(_LITTER)
    lines = re.split("\n|\r", re.sub("(?<!\r)\r+\n", "\n", text))
    return "\n".join(line.rstrip(" \t") for line in lines)


class _Loader(*_BASES):  # type: ignore[misc]
    """Stops as soon as the file is too much."""

    def __init__(self, text: str) -> None:
        _BASES[-1].__init__(self, text)
        self.anchors: dict[str | None, yaml.Node] = {}
        self._lines = text.split("\n")
        self._sizes: dict[str | None, int] = {}  # of each anchor's node, once it is whole
        self._depth = self._count = 0

    def compose_node(self, parent: yaml.Node | None, index: object) -> yaml.Node:
        event, before = self.peek_event(), self._count
        line, is_alias = line_of(event), isinstance(event, yaml.AliasEvent)
        if is_alias and event.anchor not in self._sizes:
            raise FileError(line, "a value that starts with * must be put in quotes.")
        self._count += self._sizes[event.anchor] if is_alias else 1
        if self._count > _MAX_NODES:
            raise FileError(line, f"over {_MAX_NODES:,} values, counting aliases. Remove some.")
        if self._depth > _MAX_DEPTH:
            raise FileError(line, "this is nested too deeply. Check the brackets and indentation.")
        if not is_alias:  # YAML lets an anchor's name be used again
            self.anchors.pop(event.anchor, None)
            self._sizes.pop(event.anchor, None)
        is_password = isinstance(index, yaml.ScalarNode) and index.value.casefold() == "password"
        if is_password and not is_alias and _is_not_all_text(event):
            raise FileError(line, "YAML takes part of this password as a sign. Put it in quotes.")
        self._depth += 1
        node: yaml.Node = super().compose_node(parent, index)
        self._depth -= 1
        if is_password and isinstance(event, yaml.ScalarEvent) and event.style in ("'", '"'):
            node.value = event.value  # even its spaces count
        self._sizes[event.anchor] = self._count - before
        return node

    def compose_scalar_node(self, anchor: str | None) -> yaml.ScalarNode:
        node: yaml.ScalarNode = super().compose_scalar_node(anchor)
        node.value = node.value.strip().strip(_CURLY_QUOTES)
        if "\ufffd" in node.value:
            raise FileError(line_of(node), "a character here is not UTF-8. Save the file as UTF-8.")
        if not re.fullmatch("tag:yaml.org,2002:(str|int|bool|null)", node.tag):
            raise FileError(line_of(node), "a value that starts with ! must be put in quotes.")
        if anchor and is_blank(node):
            raise FileError(line_of(node), "a value that starts with & must be put in quotes.")
        if is_blank(node) and (slip := _lost_to_a_comment(self._lines, line_of(node) - 1)):
            raise slip
        return node

    def compose_mapping_node(self, anchor: str | None) -> yaml.MappingNode:
        node: yaml.MappingNode = super().compose_mapping_node(anchor)
        if node.flow_style:
            node.value = _rejoin_commas(node.value)
        return node


def _is_not_all_text(event: yaml.NodeEvent) -> bool:
    is_empty_block = getattr(event, "style", None) in ("|", ">") and not getattr(event, "value", "")
    return bool(event.anchor or getattr(event, "tag", None) == "!" or is_empty_block)


def _rejoin_commas(pairs: list[_Pair]) -> list[_Pair]:
    """Between braces, YAML ends an entry at the comma of `{price: 1,50}` or `{sat, sun: open}`."""
    joined: list[_Pair] = []
    for key, value in pairs:
        last_key, last_value = joined[-1] if joined else (None, None)
        if last_value and is_blank(value) and _are_one_sum(last_value, key):
            last_value.value += f",{key.value}"
        elif last_key and last_value and is_blank(last_value) and _are_one_key(last_key, key):
            last_key.value += f",{key.value}"
            joined[-1] = last_key, value
        else:
            joined.append((key, value))
    return joined


def _are_one_key(first: yaml.Node, second: yaml.Node) -> bool:
    words = [each.value for each in (first, second) if isinstance(each, yaml.ScalarNode)]
    return _are_one_sum(first, second) or (len(words) == 2 and all(map(days_named, words)))


def _are_one_sum(whole: yaml.Node, part: yaml.Node) -> bool:
    if not (isinstance(whole, yaml.ScalarNode) and isinstance(part, yaml.ScalarNode)):
        return False
    touch = whole.end_mark.index + 1 == part.start_mark.index
    return touch and bool(re.fullmatch(r"\D*\d+,\d{2,3}\D*", f"{whole.value},{part.value}"))


def _lost_to_a_comment(lines: list[str], index: int) -> FileError | None:
    line = lines[index][:_LONGEST_LINE_SEARCHED] if index < len(lines) else ""
    if re.search(r"password\s*:\s+#\S", line, re.IGNORECASE):
        return FileError(index + 1, "# starts a comment. Put the password in quotes.")
    if color := re.search(r":\s+(#[0-9A-Fa-f]{6})\b", line):
        return FileError(index + 1, f'# starts a comment. Put the colour in quotes: "{color[1]}".')
    return None


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> FileError:
    """The parser's complaint, with the line and the slip that most likely caused it."""
    marks = [mark.line for mark in (error.context_mark, error.problem_mark) if mark]
    first, last = (min(mark, len(lines) - 1) for mark in (marks[0], marks[-1]))
    if re.match(" *\t", lines[last]) or "\\t" in str(error.problem):
        return FileError(last + 1, "tabs cannot be used to indent. Replace them with spaces.")
    for number in (last, max(last - 1, 0), first):
        if slip := _lost_to_a_comment(lines, number):
            return slip
        if re.match(r"[\s-]*\w+(:[^\s/]|\s*=)", lines[number]):
            return FileError(number + 1, "write a colon and then a space after the name.")
    if "cannot start any token" in str(error.problem):
        return FileError(last + 1, "nothing may start with `, @ or %. Remove it, or use quotes.")
    if re.search("flow|quoted", str(error.context)):
        return FileError(first + 1, f"{error.problem}. Check this line's brackets and quotes.")
    if "simple key" in str(error.context):
        return FileError(first + 1, "this line has no colon. Write it as 'name: value'.")
    return FileError(last + 1, f"{error.problem}. Check the indentation and colons just here.")
