"""A phone's browser at 360x640: Chromium by Playwright, WebKit by Selenium, and Firefox."""

import base64
import json
import os
import re
import shutil
import subprocess
import threading
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import websocket
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.webdriver.common.by import By

from tests.kiosk_process import PATIENCE, virtual_display
from tests.needs import needs

# Loopback counts as a secure origin, and a cabinet's real address does not.
PLAIN_HTTP = """
delete Navigator.prototype.wakeLock; delete Navigator.prototype.serviceWorker;
delete Navigator.prototype.clipboard; delete Navigator.prototype.vibrate;
delete Crypto.prototype.randomUUID; delete Crypto.prototype.subtle;
"""
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
SCREEN = {"width": 360, "height": 640}
#: Set this to a folder, and the tests leave a picture there of each thing that they look at.
PICTURES = os.environ.get("PHONE_PICTURES")

_OUT_OF_VIEW = """[...document.querySelectorAll("header > *, #thumb button")].filter((each) => {
  const box = each.getBoundingClientRect();
  return box.bottom > innerHeight + 1 || box.right > innerWidth + 1 || box.left < -1;
}).map((each) => each.outerHTML)"""


class Handset:
    def __init__(self, page):
        self.page, self.errors = page, []
        page.set_default_timeout(1000 * PATIENCE)
        page.on("pageerror", lambda error: self.errors.append(error))

    def open(self, url):
        self.page.goto(url)

    def read(self, expression):
        return self.page.evaluate(f"() => {expression}")

    def type(self, words):
        self.page.locator("input").fill(words)

    def _press(self, path):
        box = self.page.locator(f"xpath={path}").bounding_box()
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def _save(self, file):
        self.page.screenshot(path=file)

    def tap(self, words="", kind="", nth=1):
        """The button of this class that starts with these words. It does not wait out the guard."""
        path = f"(//button[contains(@class, '{kind}')][starts-with(., '{words}')])[{nth}]"
        self.read(f"""void (document.body.classList.remove("guarded"), document
            .evaluate("{path}", document).iterateNext().scrollIntoView({{block: "nearest"}}))""")
        self._press(path)

    @property
    def status(self):
        return self.read("document.querySelector('#status')?.textContent")

    @property
    def text(self):
        parts = "document.querySelectorAll('header, #notice, #view, #thumb')"
        return self.read(f"[...{parts}].map((part) => part.innerText).join(' ')")

    def count(self, selector):
        return self.read(f"document.querySelectorAll('{selector}').length")

    def audit(self):
        found = Axe().run(self.page)
        assert found.violations_count == 0, found.generate_report()

    def look(self, name):
        """Whatever is on show fits the screen, with every answer under the thumb."""
        if PICTURES:
            self.read("new Promise((done) => setTimeout(done, 300))")
            self._save(Path(PICTURES, f"{name}.png"))
        assert self.read(_OUT_OF_VIEW) == []
        assert not re.search(r"\[object|undefined|NaN", self.text)
        assert self.read("document.querySelector('#view').scrollWidth") <= self.read("innerWidth")


class WebKitHandset(Handset):
    def __init__(self, driver):
        self.driver, self.errors = driver, []

    def open(self, url):
        self.driver.get(url)

    def read(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def type(self, words):
        field = self.driver.find_element(By.TAG_NAME, "input")
        field.clear()
        field.send_keys(words)

    def _press(self, path):
        self.driver.find_element(By.XPATH, path).click()

    def _save(self, file):
        """Its driver never answers a request for a picture."""


class FirefoxHandset(Handset):
    def __init__(self, send):
        """`send` gives a WebDriver BiDi command."""
        jar = send("browser.createUserContext")["userContext"]
        self._tab = send("browsingContext.create", type="window", userContext=jar)
        self._send, self.errors = send, []
        send("browsingContext.setViewport", context=self._tab["context"], viewport=SCREEN)

    def open(self, url):
        self._send(
            "browsingContext.navigate", context=self._tab["context"], url=url, wait="complete"
        )

    def read(self, expression):
        script = f"Promise.resolve({expression}).then((value) => JSON.stringify(value ?? null))"
        target = {"context": self._tab["context"]}
        reply = self._send("script.evaluate", expression=script, target=target, awaitPromise=True)
        return json.loads(reply["result"]["value"])

    def type(self, words):
        self._press("//input")
        self._act(
            "key", [{"type": way, "value": key} for key in words for way in ("keyDown", "keyUp")]
        )

    def _press(self, path):
        box = self.read(
            f'document.evaluate("{path}", document).iterateNext().getBoundingClientRect()'
        )
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        click = [{"type": way, "button": 0} for way in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *click])

    def _act(self, kind, actions):
        source = {"type": kind, "id": kind, "actions": actions}
        self._send("input.performActions", context=self._tab["context"], actions=[source])

    def _save(self, file):
        picture = self._send("browsingContext.captureScreenshot", context=self._tab["context"])
        file.write_bytes(base64.b64decode(picture["data"]))


@contextmanager
def chromium():
    """Each of these gives a function that makes another phone, with cookies of its own."""
    needs("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)

        def handset(**options):
            context = browser.new_context(
                viewport=SCREEN, is_mobile=True, has_touch=True, **options
            )
            context.add_init_script(PLAIN_HTTP)
            return Handset(context.new_page())

        yield handset


@contextmanager
def firefox():
    """Playwright needs commands that Firefox ESR lacks, and Debian has no geckodriver."""
    needs("firefox-esr")
    with TemporaryDirectory() as profile, ExitStack() as opened:
        Path(profile, "user.js").write_text('user_pref("focusmanager.testmode", true);')
        command = ["firefox-esr", "--headless", "--profile", profile, "--remote-debugging-port=0"]
        browser = opened.enter_context(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
        opened.callback(browser.terminate)
        url = next(line.split()[-1] for line in browser.stderr if "BiDi listening" in line)
        threading.Thread(target=browser.stderr.read, daemon=True).start()
        line = websocket.create_connection(f"{url}/session", PATIENCE, suppress_origin=True)
        opened.callback(line.close)

        def send(method, **params):
            line.send(json.dumps({"id": 1, "method": method, "params": params}))
            reply = json.loads(line.recv())
            assert reply["type"] == "success", reply
            return reply["result"]

        send("session.new", capabilities={})
        yield lambda: FirefoxHandset(send)


@contextmanager
def webkit():
    needs("WebKitWebDriver")
    with virtual_display("1200x800") as display, ExitStack() as drivers:
        env = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}

        def handset():
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
            driver = drivers.enter_context(
                webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)
            )
            driver.set_window_rect(400 * len(made), 0, 360, 680)
            made.append(driver)
            return WebKitHandset(driver)

        made = []
        yield handset
