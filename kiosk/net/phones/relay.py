"""The web process's side of the pipe: what the kiosk has published, and requests to it."""

import asyncio
import json
import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any

_PING_SECONDS = 5  # a page cannot tell a dead stream from a quiet one
_REPLY_SECONDS = 4


class Relay:
    def __init__(self, send: Callable[[dict[str, Any]], None]) -> None:
        self._send = send
        self.words: dict[str, Any] = {}  # by language; see `words.py`
        self.language = ""  # the cabinet's own
        self.code = ""
        self.codes: list[str] = []  # that let a phone in
        self.closed_codes: list[str] = []
        self.doors: dict[str, Any] = {}  # by language: its `admission` and its `farewells`
        self.phones: dict[str, Any] = {}
        self.informed = asyncio.Event()
        self._waiting: dict[int, asyncio.Future[str | None]] = {}
        self._streams: dict[str, asyncio.Event] = {}  # the newest of each phone's

    def hear(self, message: dict[str, Any]) -> None:
        if "words" in message:
            self.words = message["words"]
        elif state := message.get("state"):
            self.doors, self.phones = state["door"], state["phones"]
            self.codes, self.closed_codes = state["codes"], state["closed_codes"]
            self.language = state["language"]
            if state["code"] != self.code:
                self.code = state["code"]
                self.beat()
            self.informed.set()
            for stirred in self._streams.values():
                stirred.set()
        elif (reply := self._waiting.get(message["ticket"])) and not reply.done():
            reply.set_result(message["refusal"])

    def beat(self) -> None:
        """Tell the kiosk that this process is alive, and which code it takes."""
        self._send({"code": self.code})

    async def ask(self, key: str, asked: dict[str, Any], language: str) -> str | None:
        """The kiosk's refusal, if any. Raises TimeoutError if it does not answer."""
        reply = self._waiting[ticket := self._tell(key, asked, language)] = asyncio.Future()
        try:
            return await asyncio.wait_for(reply, _REPLY_SECONDS)
        finally:
            del self._waiting[ticket]

    async def stream(self, key: str, language: str) -> AsyncIterator[str]:
        """A phone's snapshots, as server-sent events, until it loses its seat or opens another."""
        if older := self._streams.get(key):
            older.set()
        stirred = self._streams[key] = asyncio.Event()
        self._tell(key, {"act": "connected"}, language)
        sent, sent_at = None, 0.0
        try:
            while self._streams.get(key) is stirred and key in self.phones:
                stirred.clear()
                if self.phones[key] != sent:
                    sent, sent_at = self.phones[key], time.monotonic()
                    yield event(sent)
                # News for other phones stirs this stream too, and must not put its ping off.
                if (due := sent_at + _PING_SECONDS - time.monotonic()) <= 0:
                    sent_at = time.monotonic()
                    yield "event: ping\ndata: {}\n\n"
                    continue
                with suppress(TimeoutError):
                    await asyncio.wait_for(stirred.wait(), due)
            yield event(
                {"state": "elsewhere"} if key in self.phones else self.outside(key, language)
            )
        finally:
            if self._streams.get(key) is stirred:
                del self._streams[key]
                self._tell(key, {"act": "disconnected"}, language)

    def outside(self, key: str, language: str) -> dict[str, Any]:
        """For a phone with no place, and why if it had one."""
        why = self.doors[language]["farewells"].get(key)
        return {"state": "outside"} | ({"farewell": why} if why else {})

    def _tell(self, key: str, asked: dict[str, Any], language: str) -> int:
        ticket = secrets.randbits(48)  # so that no reply to an earlier process can match
        self._send({"ticket": ticket, "key": key, "asked": asked, "language": language})
        return ticket


def event(snapshot: dict[str, Any]) -> str:
    return f"data: {json.dumps(snapshot)}\n\n"
