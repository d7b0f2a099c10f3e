"""`cantina sound`: hear a cue or a piece of music, or keep it as a WAV file."""

import difflib
import io
import time
import wave
from contextlib import closing
from pathlib import Path

import click

from kiosk.cabinet.config.settings import load_config
from kiosk.cli.common import config_option, state_dir_option
from kiosk.errors import UserError
from kiosk.synth.cues import TUNES, Cue
from kiosk.synth.mixer import render
from kiosk.synth.music.arranger import arrange
from kiosk.synth.music.band import render_loop
from kiosk.synth.speaker import Speaker
from kiosk.synth.voices import RATE, VOICES, Samples
from kiosk.synth.wire import Music, Setting

_NAMES = (*Cue, *TUNES)
_DRAIN_SECONDS = 0.4  # for the end of the cue to leave even a slow device


@click.command()
@click.argument("cue_name", metavar="[CUE]", default=Cue.TONE.value)
@click.option("--voice", type=click.Choice(list(VOICES), case_sensitive=False), help="The voice.")
@click.option("--octave", type=click.IntRange(-2, 2), metavar="N", help="Shift by octaves.")
@click.option("--volume", type=click.IntRange(0, 100), metavar="N", help="The volume.")
@click.option(
    "--wav",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write a 16-bit WAV file instead of playing.",
)
@click.option("--list", "listing", is_flag=True, help="Print the name of every cue.")
@config_option
@state_dir_option
def command(
    cue_name: str,
    voice: str | None,
    octave: int | None,
    volume: int | None,
    wav: Path | None,
    listing: bool,
    config_file: Path | None,
    state_dir: Path,
) -> None:
    """Play a cue, or write it as a WAV file.

    The default, `tone`, is A4 for one second, for setting levels.
    Each `music-` cue is one whole loop with every layer, at the cues' volume.
    The voice, octave and volume are the configuration's unless given.
    """
    if listing:
        click.echo("\n".join(_NAMES))
        return
    name = _find(cue_name)
    config = load_config(config_file)
    setting = Setting(
        voice or config.options.voice,
        config.options.octave if octave is None else octave,
        config.sound.volume if volume is None else volume,
    )
    if not setting.volume:
        click.echo("The volume is 0, so this is silence. Try --volume 80.", err=True)
    if wav:
        tune = TUNES.get(name)
        _write(render_loop(tune, setting) if tune else render(Cue(name), setting), wav)
    else:
        _play(name, setting, config.sound.device)


def _find(name: str) -> str:
    spelling = name.lower().replace("_", "-").replace(" ", "-")
    if spelling in _NAMES:
        return spelling
    near = difflib.get_close_matches(spelling, _NAMES, n=1)
    guess = f" Did you mean {near[0]}?" if near else ""
    raise UserError(
        f"There is no cue called {name!r}.{guess} `cantina sound --list` names them all."
    )


def _write(samples: Samples, path: Path) -> None:
    data = io.BytesIO()  # so that FILE may be a pipe, in which `wave` could not seek
    with wave.open(data, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes((samples * 32767).round().astype("int16").tobytes())
    try:
        path.write_bytes(data.getvalue())
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from None


def _play(name: str, setting: Setting, device: str | None) -> None:
    with closing(Speaker(lambda cause: None, device)) as speaker:
        speaker.configure(*setting)
        speaker.start()
        tune = TUNES.get(name)
        seconds = arrange(tune).seconds if tune else len(render(Cue(name), setting)) / RATE
        if not speaker.diagnose():
            if tune:
                speaker.follow(Music(tune))
            else:
                speaker.play(Cue(name))
            time.sleep(seconds)
            speaker.follow(None)
            time.sleep(_DRAIN_SECONDS)
        if advice := speaker.diagnose():
            raise UserError(f"{advice} (--wav FILE needs no device.)")
