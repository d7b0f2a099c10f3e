"""Cuts a stream into lines, in bounded memory."""

import re

LONGEST_LINE = 120


class LineSplitter:
    """Ends a line at CR, LF or both, and drops the whole of one that is too long."""

    def __init__(self) -> None:
        self._partial = b""

    def feed(self, data: bytes) -> list[bytes]:
        """The lines that these bytes complete."""
        *lines, partial = re.split(rb"[\r\n]", self._partial + data)
        self._partial = partial[: LONGEST_LINE + 1]  # enough to know that it is too long
        return [line for line in lines if 0 < len(line) <= LONGEST_LINE]
