"""What one phone, or a room full of them, may ask of the web process."""

import asyncio
import time
from collections import Counter, deque
from typing import Any, cast

from uvicorn.protocols.http.h11_impl import H11Protocol

MOST_BYTES = 1024  # in a request's body
MOST_CONNECTIONS = 128
CONNECTION_SECONDS = 5  # for any but a seat's stream


class Allowance:
    """So many of something within a period: for each, and for all together."""

    def __init__(self, each: int, in_all: int, seconds: float) -> None:
        self._each, self._in_all, self._seconds = each, in_all, seconds
        self._spent: deque[tuple[float, str]] = deque()

    def is_spent(self, who: str) -> bool:
        while self._spent and self._spent[0][0] <= time.monotonic() - self._seconds:
            self._spent.popleft()
        own = sum(spender == who for _, spender in self._spent)
        return own >= self._each or len(self._spent) >= self._in_all

    def spend(self, who: str) -> bool:
        """Use one up, if there is one."""
        if left := not self.is_spent(who):
            self._spent.append((time.monotonic(), who))
        return left


class BoundedProtocol(H11Protocol):
    """uvicorn's own limit counts silent sockets and refuses the newest, which shuts players out.

    Here a connection has a few seconds, and past the limit the greediest address loses its oldest.
    """

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._made_at = time.monotonic()
        self._timer = self.loop.call_later(CONNECTION_SECONDS, self._drop)
        if len(self.connections) > MOST_CONNECTIONS:
            others = [c for c in cast(set[BoundedProtocol], self.connections) if not c._streams]
            held = Counter(c._address for c in others)
            min(others, key=lambda c: (-held[c._address], c._made_at))._drop()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    @property
    def _address(self) -> Any:
        return self.client and self.client[0]

    @property
    def _streams(self) -> bool:
        cycle = self.cycle
        return bool(cycle and cycle.scope.get("streams") and not cycle.response_complete)

    def _drop(self) -> None:
        if not self._streams:
            self.connections.discard(self)
            self.transport.abort()
