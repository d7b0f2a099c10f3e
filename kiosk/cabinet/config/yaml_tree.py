"""Reads a YAML file as plain text with line numbers.

YAML's own guesses (`050` is forty, `off` is false, the later of two keys wins) would silently
change a price, so nothing is given a type here: each setting reads its own text.
"""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

_MAX_BYTES = 1_000_000
_MAX_DEPTH = 10
_MAX_NODES = 5_000

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What web pages and editors leave behind: no-break spaces, invisible marks, DOS's end of file.
_LITTER = str.maketrans("\u00a0\u202f\u3000", "   ", "\ufeff\u200b\x1a")
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_COMMENT_LINE = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_CURLY_QUOTES = "\u201c\u201d\u201e\u2018\u2019"


class FileError(Exception):
    """Something wrong with a file, or with one line of it."""

    def __init__(self, line: int | None, message: str) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True, slots=True)
class Scalar:
    line: int
    text: str
    quoted: bool = False


@dataclass(frozen=True, slots=True)
class Sequence:
    line: int
    items: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class Mapping:
    line: int
    pairs: tuple[tuple["Node", "Node"], ...]


Node = Scalar | Sequence | Mapping


def is_blank(node: Node) -> bool:
    """Whether nothing at all was written."""
    return isinstance(node, Scalar) and not node.text and not node.quoted


def read_tree(path: Path) -> Node:
    """The file's one document."""
    text = _tidy(_decode(_read(path)))
    try:
        documents = [node for node in _Composer(text).documents() if not is_blank(node)]
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text.split("\n")) from None
    if len(documents) > 1:
        raise FileError(documents[1].line, "a second document starts here. Remove the '---' above.")
    return documents[0] if documents else Scalar(1, "")


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise FileError(None, f"{error.strerror}. Check the path given to --config.") from None
    if len(data) > _MAX_BYTES:
        raise FileError(None, "the file is over 1 MB. Check the path given to --config.")
    return data


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), "")
    if not encoding and 0 in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    # A comment in an old Windows code page does no harm. In a value, `_Composer` refuses it.
    return data.decode(encoding or "utf-8", errors="replace")


def _tidy(text: str) -> str:
    lines = re.split("\r*\n|\r", text.translate(_LITTER))
    text = _COMMENT_LINE.sub("", "\n".join(line.rstrip(" \t") for line in lines))
    if found := _CONTROL_CHARACTER.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise FileError(line, "this is not plain text. Save the file as text, in UTF-8.")
    return text


class _Composer:
    """Builds nodes from the parser's events, and stops as soon as the file is too much."""

    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        self._events: Iterator[yaml.Event] = yaml.parse(text, Loader=_LOADER)
        self._anchors: dict[str | None, tuple[Node, int]] = {}
        self._count = 0

    def documents(self) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                yield self._node(event, depth=0)

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        assert event.start_mark
        line = event.start_mark.line + 1
        if depth > _MAX_DEPTH:
            raise FileError(line, "this is nested too deeply. Check the brackets and indentation.")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor, line)
        before = self._count
        self._grow(1, line)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, line)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Sequence(line, tuple(self._children(depth)))
        else:
            children = list(self._children(depth))
            node = Mapping(line, tuple(zip(children[::2], children[1::2], strict=True)))
        self._anchors[event.anchor] = node, self._count - before
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while isinstance(event := next(self._events), yaml.NodeEvent):
            yield self._node(event, depth + 1)

    def _alias(self, anchor: str | None, line: int) -> Node:
        if anchor not in self._anchors:
            raise FileError(line, "a value that starts with * must be put in quotes.")
        node, size = self._anchors[anchor]
        self._grow(size, line)
        return node

    def _grow(self, nodes: int, line: int) -> None:
        self._count += nodes
        if self._count > _MAX_NODES:
            raise FileError(line, f"over {_MAX_NODES:,} values, counting aliases. Remove some.")

    def _scalar(self, event: yaml.ScalarEvent, line: int) -> Scalar:
        if "\ufffd" in event.value:
            raise FileError(line, "a character here is not UTF-8. Save the file as UTF-8.")
        if event.tag and not re.fullmatch("tag:yaml.org,2002:(str|int|bool|null)", event.tag):
            raise FileError(line, "a value that starts with ! must be put in quotes.")
        scalar = Scalar(line, event.value.strip().strip(_CURLY_QUOTES), bool(event.style))
        if is_blank(scalar) and (error := _bare_color(self._lines, line - 1)):
            raise error
        return scalar


def _bare_color(lines: list[str], index: int) -> FileError | None:
    found = index < len(lines) and re.search(r":\s+(#[0-9A-Fa-f]{6})\b", lines[index])
    if not found:
        return None
    return FileError(index + 1, f'# starts a comment. Put the colour in quotes: "{found[1]}".')


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> FileError:
    """The parser's complaint, with the line and the slip that most likely caused it."""
    marks = [mark.line for mark in (error.context_mark, error.problem_mark) if mark]
    first, last = (min(mark, len(lines) - 1) for mark in (marks[0], marks[-1]))
    if re.match(" *\t", lines[last]) or "\\t" in str(error.problem):
        return FileError(last + 1, "tabs cannot be used to indent. Replace them with spaces.")
    for number in (last, max(last - 1, 0), first):
        if slip := _bare_color(lines, number):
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
