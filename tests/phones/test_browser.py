"""A phone in a real browser, at the real kiosk, when things go wrong."""

import asyncio
import threading
from contextlib import suppress
from urllib.parse import urlsplit

from tests.phones import handsets
from tests.phones.rig import open_lobby


class WiFi:
    """A proxy in front of the kiosk, which can be cut: a browser's own offline mode cannot."""

    def __init__(self, url):
        self._target, self._writers, self.up = urlsplit(url), set(), True
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(self._carry, "127.0.0.1")
        server = asyncio.run_coroutine_threadsafe(starting, self._loop).result()
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"

    def cut(self):
        self.up = False
        for writer in list(self._writers):
            self._loop.call_soon_threadsafe(writer.close)

    async def _carry(self, reader, writer):
        self._writers.add(writer)
        with suppress(OSError):
            request = await reader.readline()
            origin = f"http://{self._target.netloc}".encode()
            if self.up and origin in request:
                far = await asyncio.open_connection(self._target.hostname, self._target.port)
                far[1].write(request.replace(origin, b"", 1))
                await asyncio.gather(self._copy(reader, far[1]), self._copy(far[0], writer))
        writer.close()

    async def _copy(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()


def test_a_phone_comes_back_to_its_decision_after_a_reload_a_cut_and_a_kill(kiosk):
    def shows(status):
        kiosk.wait_for(lambda: phone.status == status)

    def reload():
        phone.page.reload()

    def cut():
        wifi.cut()
        shows("Reconnecting…")
        wifi.up = True

    def kill():
        kiosk.kill()
        phone.page.get_by_role("heading", name="Reconnecting…").wait_for()
        kiosk.start()

    with handsets.chromium() as handset:
        url = open_lobby(kiosk)
        wifi = WiFi(url)
        phone = handset(proxy={"server": wifi.url})
        phone.open(url)
        phone.type("Ana")
        phone.tap("JOIN")
        shows("Waiting for START")
        kiosk.press("start")
        shows("YOUR TURN")
        decision = phone.page.locator("#view").inner_text()
        for mishap in (reload, cut, kill):
            mishap()
            shows("YOUR TURN")
            assert phone.page.locator("#view").inner_text() == decision
        phone.tap("NO CLAIM")
        kiosk.wait_for(lambda: kiosk.events("move"))
    assert (kiosk.books["games_started"], phone.errors) == (1, [])
