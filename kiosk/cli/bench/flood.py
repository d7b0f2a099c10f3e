"""A process that floods the benchmark's own web process, on loopback, for a few seconds."""

import json
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from itertools import cycle, islice

from kiosk.net.phones.address import LOOPBACK

_MOST_REQUESTS = 5000  # from each phone
# A stale move passes every check but the last, so it costs the kiosk as much as a request can.
_ASKED = (
    ("POST", "/act", {"act": "move", "turn": "gone", "answer": 0}),
    ("POST", "/act", {"act": "move", "turn": "gone", "answer": 1}),
    ("POST", "/act", {"act": "react", "reaction": 0}),
    ("POST", "/join", {"code": "NONE", "name": "EVE"}),
    ("GET", "/", None),
)


def _flood(host: str, cookie: str, until: float) -> int:
    answered, headers = 0, {"Cookie": cookie, "Origin": f"http://{host}"}
    for method, path, body in islice(cycle(_ASKED), _MOST_REQUESTS):
        if time.monotonic() > until:
            break
        with suppress(OSError, HTTPException), closing(HTTPConnection(host, timeout=5)) as phone:
            phone.request(method, path, json.dumps(body) if body else None, headers)
            phone.getresponse().read()
            answered += 1
    return answered


def _main(port: str, seconds: str, *cookies: str) -> None:
    """Print an empty line on starting, and at the end how many requests were answered."""
    os.nice(10)  # real phones would not use the cabinet's cores
    print(flush=True)
    host, until = f"{LOOPBACK}:{int(port)}", time.monotonic() + float(seconds)
    with ThreadPoolExecutor(2 * len(cookies)) as phones:
        print(sum(phones.map(lambda cookie: _flood(host, cookie, until), 2 * cookies)))


if __name__ == "__main__":
    _main(*sys.argv[1:])
