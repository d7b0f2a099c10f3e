"""From a button to recorded sound: a real `cantina run` with music on, and pygame-ce beside it."""

import importlib.util
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from kiosk.cli.bench.figures import Figures, Plan, percentile
from kiosk.cli.bench.sound import PROGRAMS, Studio
from kiosk.errors import UserError
from kiosk.hw.controls import Control
from kiosk.hw.virtual.panel import VirtualPanel

_PRESSES = 40
_PATIENCE_SECONDS = 60
# The music costs as much to make at any volume. At this one, a cue's first millisecond stands out.
_MUSIC_VOLUME, _ONSET = 5, 0.005
_CONFIG = f"""
cabinet: {{idle_seconds: 0}}
sound: {{music_volume: {_MUSIC_VOLUME}, attract: 'off'}}
devices: [{{protocol: panel, port: PORT}}]
"""
# The default mixer at its best: the cue is loaded, no frame is drawn, and the port is not polled.
_PYGAME = """
import sys, pygame
port, cue, music = sys.argv[1:]
pygame.mixer.init()
cue = pygame.mixer.Sound(cue)
pygame.mixer.music.load(music)
pygame.mixer.music.play(-1)
was = b"0000"
for line in open(port, "rb"):
    buttons = b"".join(line.split()[2:3])
    if buttons not in (was, b"0000"):
        cue.play()
    was = buttons
"""


def measure(plan: Plan) -> Iterator[Figures]:
    """With no PulseAudio to record from there are no figures, and with no pygame only ours."""
    if not all(map(shutil.which, PROGRAMS)):
        return
    folder = plan.folder
    kiosk, port = [sys.executable, "-m", "kiosk"], folder / "port"
    (folder / "cabinet.yaml").write_text(_CONFIG.replace("PORT", str(port)), "utf-8")
    files = ["--config", str(folder / "cabinet.yaml"), "--state-dir", str(folder / "state")]
    cue, music = str(folder / "cue.wav"), str(folder / "music.wav")
    subprocess.run([*kiosk, "sound", "cursor", "--wav", cue], check=True)
    quietly = f"--volume={_MUSIC_VOLUME}"
    subprocess.run([*kiosk, "sound", "music-attract", quietly, "--wav", music], check=True)
    for _ in range(plan.rounds):
        ours = _p95_ms(
            [*kiosk, "--size", "1920x1080", *["--headless"] * plan.headless, *files], port
        )
        yield {"button_to_sound_p95_ms": ours}
        if importlib.util.find_spec("pygame"):
            theirs = _p95_ms([sys.executable, "-c", _PYGAME, str(port), cue, music], port)
            yield {
                "pygame_button_to_sound_p95_ms": theirs,
                "button_to_sound_vs_pygame": ours / theirs,
            }


def _p95_ms(command: list[str], port: Path) -> float:
    with VirtualPanel(port) as panel, Studio() as studio:
        environment = os.environ | studio.environment
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as program:
            try:
                _open_set_up(panel, studio)
                rng = Random(0)
                latencies = [
                    _press(panel, studio, n, rng.uniform(0.3, 0.35)) for n in range(_PRESSES)
                ]
            finally:
                program.kill()
    return 1000 * percentile(latencies, 95)


def _open_set_up(panel: VirtualPanel, studio: Studio) -> None:
    """Wait until a press is heard. Set-up then has music, and a cursor to move."""
    began = time.monotonic()
    while not studio.recording.onset_after(began, _ONSET):
        if time.monotonic() - began > _PATIENCE_SECONDS:
            raise UserError("No press was heard. `cantina doctor` may say why.")
        panel.press(Control.RIGHT)
        time.sleep(0.5)
    panel.press(Control.START)
    time.sleep(2)
    since = time.monotonic()
    time.sleep(1)
    if not studio.recording.onset_after(since):
        raise UserError("No music was heard behind the presses.")


def _press(panel: VirtualPanel, studio: Studio, index: int, pause: float) -> float:
    pressed = time.monotonic()
    panel.press(Control.UP if index % 2 else Control.DOWN)
    time.sleep(pause)
    return (studio.recording.onset_after(pressed, _ONSET) or time.monotonic()) - pressed
