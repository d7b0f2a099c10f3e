"""Three phones in a real browser play a whole game against the real kiosk."""

import asyncio
import shutil
import threading
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.kiosk_process import PATIENCE
from tests.needs import needs
from tests.phones.rig import open_lobby

# Loopback counts as a secure origin, and a cabinet's real address does not.
PLAIN_HTTP = """
delete Navigator.prototype.wakeLock; delete Navigator.prototype.serviceWorker;
delete Navigator.prototype.clipboard; delete Navigator.prototype.vibrate;
delete Crypto.prototype.randomUUID; delete Crypto.prototype.subtle;
"""
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
SHORT_GAMES = """
table: {mode: friends, opponents: 1}
rianza: {hand_size: 5}
hintaro: {starting_credits: 5, ante: 2}
"""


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


@pytest.fixture
def browser():
    needs("chromium")
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


def join(browser, url, name, errors, **options):
    screen = {"width": 360, "height": 640}
    context = browser.new_context(viewport=screen, is_mobile=True, has_touch=True, **options)
    context.add_init_script(PLAIN_HTTP)
    page = context.new_page()
    page.set_default_timeout(1000 * PATIENCE)
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(url)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="JOIN").tap()
    expect(page.locator("#status")).to_have_text("Waiting for START")
    return page


def next_asked(kiosk, phones):
    """The phone whose turn it is, or None once the game is over."""
    asked = []

    def look():
        statuses = [page.locator("#status").inner_text() for page in phones]
        asked[:] = [page for page, s in zip(phones, statuses, strict=True) if s == "YOUR TURN"]
        return asked or set(statuses) == {"Game over"}

    kiosk.wait_for(look)
    return asked[0] if asked else None


def take_turn(kiosk, page):
    """Shed two tiles, let claims go, and otherwise take the first answer, with a double tap."""
    moves = len(kiosk.events("move"))
    assert page.evaluate("() => document.documentElement.scrollWidth") == 360
    for tile in page.locator("button.tile").all()[:2]:
        tile.tap()
    passing = page.get_by_role("button", name="LET IT GO")
    answer = passing if passing.count() else page.locator(".answer").first
    expect(answer).to_be_enabled()  # the page replaces its buttons as the tap guard lifts
    assert answer.bounding_box()["height"] >= 56
    if answer.inner_text().startswith("ALL-IN"):
        answer.tap()
        expect(answer).to_contain_text("YES")
        expect(answer).to_be_enabled()
    turn = answer.element_handle()
    turn.evaluate("(button) => { button.click(); button.click(); }")
    kiosk.wait_for(lambda: len(kiosk.events("move")) > moves)
    assert len(kiosk.events("move")) == moves + 1
    page.wait_for_function("() => !document.querySelector('.answer:disabled')")


@pytest.mark.parametrize("game", ["rianza", "hintaro"])
def test_three_phones_play_through_a_reload_a_cut_and_a_kill(kiosk, browser, game):
    url, errors = open_lobby(kiosk, f"games: [{game}]{SHORT_GAMES}"), []
    wifi = WiFi(url)
    phones = [
        join(browser, url, name, errors, proxy={"server": wifi.url}) for name in ("Ana", "Bo", "Cy")
    ]
    kiosk.press("start")

    def reload(page):
        page.reload()

    def cut(page):
        wifi.cut()
        expect(page.locator("#status")).to_have_text("Reconnecting…")
        wifi.up = True

    def kill(page):
        kiosk.kill()
        expect(page.locator("#status")).to_have_text("Reconnecting…")
        kiosk.start()

    for mishap in (reload, cut, kill):
        page = next_asked(kiosk, phones)
        decision = page.locator("main").inner_text()
        mishap(page)
        expect(page.locator("#status")).to_have_text("YOUR TURN")
        assert page.locator("main").inner_text() == decision
        take_turn(kiosk, page)
    while page := next_asked(kiosk, phones):
        take_turn(kiosk, page)

    assert kiosk.events("game_over", game=game, demo=False)
    assert (kiosk.books["games_started"], errors) == (1, [])
    assert not kiosk.events("screen", name="handover")
