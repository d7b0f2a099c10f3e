"""Draw the manual's pictures with the real screens. The phone's needs Chromium.

.venv/bin/python scripts/readme_pictures.py
"""

import io
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from kiosk.cabinet.office import Office, Wiring
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.registry import GAMES
from kiosk.hw.controls import Control
from kiosk.net.phones.address import LOOPBACK
from kiosk.net.phones.link import PhoneLink
from kiosk.resources import resource
from kiosk.ui.screens.next_screen import after_game
from kiosk.ui.screens.phones.lobby import LobbyScreen
from kiosk.ui.screens.review.screen import ReviewScreen
from kiosk.ui.service.menu import ServiceMenu
from kiosk.ui.shell.autopilot import Autopilot
from kiosk.ui.shell.console import Console
from kiosk.ui.shell.display import open_window
from kiosk.ui.shell.gallery_endings import single_result
from kiosk.ui.table.skin import skin_for
from kiosk.ui.table.staging import staged

_FOLDER = resource("docs/images")
_SIZE, _FRAME = (800, 450), 0.1
_PORT = 8045

Capture = Callable[[], Image.Image]


def _film(console: Console) -> Iterator[None]:
    """A challenge, its showdown, and a victory."""
    pilot = Autopilot(console)

    def roll(seconds: float) -> Iterator[None]:
        for _ in range(round(seconds / _FRAME)):
            pilot.wait(_FRAME, _FRAME)
            yield

    console.play(staged(skin_for("rianza").scenes["challenge"]))
    pilot.wait(1.5)  # a viewer that does not animate shows the first frame
    yield from roll(1.5)
    console.inbox.append(Autopilot.tap(Control.A))
    yield from roll(4.4)
    console.show(after_game(console, single_result(console, "rianza", 1, 3, won=True)))
    yield from roll(5)


def _save_film(frames: list[Image.Image]) -> None:
    samples = frames[::12]
    swatch = Image.new("RGB", (_SIZE[0], len(samples) * _SIZE[1]))
    for index, frame in enumerate(samples):
        swatch.paste(frame, (0, index * _SIZE[1]))
    palette = swatch.quantize(160, Image.Quantize.MEDIANCUT, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(
        _FOLDER / "play.gif", save_all=True, append_images=rest, duration=1000 * _FRAME, loop=0
    )


def _phone_at_its_turn(url: str) -> Image.Image:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 360, "height": 640}, device_scale_factor=2)
        page.goto(url)
        page.get_by_label("Your name").fill("Ana")
        page.get_by_role("button", name="JOIN").click()
        for index in (0, 3):
            page.locator("button.tile").nth(index).click()
        page.wait_for_timeout(600)
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def _phone_beside_the_table(console: Console, capture: Capture) -> Image.Image:
    party, pilot, rianza = console.office.party, Autopilot(console), GAMES["rianza"]
    link = party.line
    with closing(link), ThreadPoolExecutor(1) as guest:
        link.start()
        console.home()
        console.show(LobbyScreen(console, Setup(rianza, rianza.rules(), seat_table(1, 3))))
        while not party.url:
            pilot.wait(0.001, 0.001)
        table: Image.Image | None = None
        phone = guest.submit(_phone_at_its_turn, party.url)
        while not phone.done():
            if party.lobby and party.guests.connected:
                pilot.press(Control.START)
            if party.turn and table is None:
                pilot.wait(0.8)
                table = capture()
            pilot.wait(0.0005, 0.0005)
    assert table
    held = ImageOps.expand(
        phone.result().resize((248, 441), Image.Resampling.LANCZOS), 4, "#6E4610"
    )
    both = Image.new("RGB", (_SIZE[0] + 20 + held.width, _SIZE[1]))
    both.paste(table)
    both.paste(held, (_SIZE[0] + 20, 0))
    return both


def main() -> None:
    wiring = Wiring(1, phone_line=lambda _, faults, wake: PhoneLink(LOOPBACK, _PORT, faults, wake))
    with (
        Office.scratch(None, wiring) as office,
        closing(open_window((1600, 900), headless=True)) as window,
    ):
        console = Console(office, window.picture, seed=1)
        console.inputs.on_keyboard = False

        def capture() -> Image.Image:
            window.renderer.paint(None)
            return window.renderer.capture().resize(_SIZE, Image.Resampling.LANCZOS)

        Autopilot(console).wait(1.6)
        capture().save(_FOLDER / "attract.png", optimize=True)
        console.push(ServiceMenu(console))
        Autopilot(console).wait(0.6)
        capture().save(_FOLDER / "service.png", optimize=True)
        lost = single_result(console, "rianza", 1, 1, won=False)
        console.show(ReviewScreen(console, lost, 0))
        Autopilot(console).wait(2.5)
        capture().save(_FOLDER / "review.png", optimize=True)
        _save_film([capture() for _ in _film(console)])
        _phone_beside_the_table(console, capture).save(_FOLDER / "phones.png", optimize=True)


if __name__ == "__main__":
    main()
