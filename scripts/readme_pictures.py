"""Draw the README's screenshot and animation with the real screens.

.venv/bin/python scripts/readme_pictures.py
"""

from collections.abc import Iterator
from contextlib import closing

from PIL import Image

from kiosk.cabinet.office import Office
from kiosk.hw.controls import Control
from kiosk.resources import resource
from kiosk.ui.shell.autopilot import Autopilot
from kiosk.ui.shell.console import Console
from kiosk.ui.shell.display import open_window
from kiosk.ui.table.skin import skin_for
from kiosk.ui.table.staging import staged

_FOLDER = resource("docs/images")
_SIZE, _FRAME = (800, 450), 0.08
_WIPE = 0.4  # left out, because a viewer that does not animate shows the first frame
#: Each clip is a scene, the seconds at which A is pressed, and its length.
_CLIPS = (("rianza", "challenge", (2, 5.2), 6.6), ("hintaro", "pot-won", (), 8))


def _film(console: Console) -> Iterator[None]:
    for game, scene, presses, seconds in _CLIPS:
        console.play(staged(skin_for(game).scenes[scene]))
        Autopilot(console).wait(_WIPE)
        for frame in range(round(seconds / _FRAME)):
            if frame in [round(press / _FRAME) for press in presses]:
                console.inbox.append(Autopilot.tap(Control.A))
            Autopilot(console).wait(_FRAME, _FRAME)
            yield


def main() -> None:
    with Office.scratch() as office, closing(open_window((1600, 900), headless=True)) as window:
        console = Console(office, window.picture, seed=1)
        console.inputs.on_keyboard = False

        def capture() -> Image.Image:
            window.renderer.paint(None)
            return window.renderer.capture().resize(_SIZE, Image.Resampling.LANCZOS)

        Autopilot(console).wait(1.6)
        capture().save(_FOLDER / "attract.png", optimize=True)
        frames = [capture() for _ in _film(console)]
    swatch = Image.new("RGB", (_SIZE[0], 2 * _SIZE[1]))
    swatch.paste(frames[45])
    swatch.paste(frames[-58], (0, _SIZE[1]))
    palette = swatch.quantize(256, Image.Quantize.MEDIANCUT, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(
        _FOLDER / "play.gif", save_all=True, append_images=rest, duration=1000 * _FRAME, loop=0
    )


if __name__ == "__main__":
    main()
