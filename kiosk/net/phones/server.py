"""The web process. It is fed on standard input, and ends when that closes."""

import asyncio
import json
import mimetypes
import os
import socket
import sys
import threading
from typing import Any

import uvicorn

from kiosk.net.phones.address import authority, listen
from kiosk.net.phones.limits import BoundedProtocol
from kiosk.net.phones.relay import Relay
from kiosk.net.phones.web import application

_HEARTBEAT_SECONDS = 1
# On Windows the registry may give these other types, and a browser then refuses the page.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = [
    ("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'; base-uri 'none'"),
    ("X-Content-Type-Options", "nosniff"),
    ("Connection", "close"),  # so that a connection's few seconds never end in mid-request
]


def _send(message: dict[str, Any]) -> None:
    print(json.dumps(message), flush=True)


def _read_orders(loop: asyncio.AbstractEventLoop, relay: Relay) -> None:
    try:
        for line in sys.stdin:
            loop.call_soon_threadsafe(relay.hear, json.loads(line))
    finally:
        os._exit(0)  # the kiosk has gone, and its next run needs the port


async def _serve(listener: socket.socket, host: str) -> None:
    relay = Relay(_send)
    threading.Thread(target=_read_orders, args=(asyncio.get_running_loop(), relay)).start()
    await relay.informed.wait()  # or a phone that is back early would hear that it has no seat
    config = uvicorn.Config(
        application(relay, host),
        http=BoundedProtocol,
        ws="none",
        lifespan="off",
        headers=_HEADERS,
        log_level="error",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=1,
    )
    serving = asyncio.create_task(uvicorn.Server(config).serve([listener]))
    while not serving.done():
        relay.beat()
        await asyncio.wait([serving], timeout=_HEARTBEAT_SECONDS)


def main(address: str, port: int) -> None:
    if sys.platform != "win32":
        os.nice(5)  # a flood must lose to the drawing
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    listener = listen(address, port)
    try:
        asyncio.run(_serve(listener, authority(address, port)))
    finally:
        os._exit(0)  # without waiting for the thread that reads


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
