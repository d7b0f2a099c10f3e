"""Phones with no network between them and the cabinet, and a real kiosk that serves some."""

import json
import socket
from contextlib import closing, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

from kiosk.i18n import ENGLISH
from kiosk.net.phones.snapshots import as_json, state_of

FRIENDS = "table: {mode: friends, opponents: 1}\n"


class Ether:
    """A party's line, which remembers all that each phone was sent."""

    origin = "http://192.168.1.20:8045"
    enabled = True

    def __init__(self, open_cabinet, config, **options):
        self.state, self.sent = {"phones": {}}, {}
        self._requests, self._refusals = [], []
        self.cabinet = open_cabinet(config, line=self, **options)

    def url_for(self, code):
        return f"{self.origin}/{code}" if code == self.state.get("code") else None

    def look_again(self):
        pass

    def take(self):
        taken, self._requests = self._requests, []
        return taken

    def reply(self, ticket, refusal):
        self._refusals.append(refusal)

    def publish(self, party):
        self.state = json.loads(json.dumps(as_json(state_of(party, lambda key: ENGLISH), ENGLISH)))
        self.state |= self.state["door"]
        for key, snapshot in self.state["phones"].items():
            self.sent.setdefault(key, []).append(snapshot)

    def ask(self, key, act, **fields):
        """The refusal, if there is one."""
        self._requests.append((0, key, {"act": act, **fields}))
        self.cabinet.wait(0.05)
        return self._refusals.pop()

    def join(self, name, key=None):
        refusal = self.ask(key or name, "join", code=self.state["code"], name=name)
        return refusal or self.ask(key or name, "connected")

    def page(self, key):
        return self.state["phones"][key]

    def await_turn(self):
        """The key of the next phone to be asked, or None at the end of the game."""

        def asked():
            return next((key for key, page in self.state["phones"].items() if "turn" in page), None)

        self.cabinet.wait_until(lambda: asked() or self.cabinet.screen == "result", step=0.25)
        return asked()

    def answer(self, key, label=""):
        page = self.page(key)
        labels = [answer["label"] for answer in page["answers"]]
        index = next(n for n, each in enumerate(labels) if each.startswith(label))
        return self.ask(key, "move", turn=page["turn"], answer=index)

    def take_hint(self, key):
        self.ask(key, "hint", turn=self.page(key)["turn"])
        page = self.page(key)
        best = page["hint"]["answer"] if "hint" in page else 0
        return self.ask(key, "move", turn=page["turn"], answer=best)

    def play_out(self):
        while key := self.await_turn():
            self.take_hint(key)
        self.cabinet.wait(8, 0.5)


def lobby(open_cabinet, config="", names=("ANA", "BO"), **options):
    ether = Ether(open_cabinet, FRIENDS + config, **options)
    cabinet = ether.cabinet
    cabinet.press("start", "start")
    assert [ether.join(name) for name in names] == [None] * len(names)
    return cabinet, ether


class Phone:
    def __init__(self, url):
        parts = urlsplit(url)
        self.host, self.code, self.cookie = parts.netloc, parts.path[1:], ""
        self.address = (parts.hostname, parts.port)

    def send(self, path, body=None, **headers):
        connection = HTTPConnection(self.host, timeout=60)
        data = json.dumps(body) if isinstance(body, dict) else body
        headers = {"Cookie": self.cookie, "Origin": f"http://{self.host}"} | headers
        connection.request("GET" if body is None else "POST", path, data, headers)
        return connection.getresponse()

    def status(self, *request, **headers):
        with closing(self.send(*request, **headers)) as response:
            return response.status

    def join(self, name):
        with closing(self.send("/join", {"code": self.code, "name": name})) as response:
            self.cookie = response.getheader("Set-Cookie", "").partition(";")[0]
            return response

    def page(self):
        with suppress(ConnectionError), closing(self.send("/events")) as stream:
            return json.loads(stream.readline().removeprefix(b"data: "))
        return {}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def open_lobby(kiosk, config=FRIENDS, pace=40):
    """Start the real kiosk, and give the address in its lobby's QR code."""
    kiosk.configure(f"{config}phones: {{enabled: on, address: 127.0.0.1, port: {free_port()}}}")
    kiosk.start(pace=pace)
    kiosk.press("start")
    kiosk.wait_for(lambda: kiosk.screen == "setup")
    kiosk.press("start")
    kiosk.wait_for(lambda: kiosk.events("lobby"))
    return kiosk.events("lobby")[-1]["url"]
