import subprocess
import sys
import wave

import numpy as np
import pytest
from click.testing import CliRunner

from kiosk.cli.sound import command
from kiosk.errors import UserError
from kiosk.synth.cues import Cue
from kiosk.synth.mixer import render
from kiosk.synth.wire import Setting
from tests.synth.listening import eventually, likeness
from tests.synth.rig import private_studio


def sound(*arguments):
    return CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def wav(tmp_path):
    return tmp_path / "cue.wav"


def holds(path, cue, setting):
    with wave.open(str(path)) as file:
        assert file.getparams()[:3] == (1, 2, 48_000)
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16)
    return np.array_equal(samples, (render(cue, setting) * 32767).round())


def test_the_list_has_one_cue_a_line():
    assert sound("--list").stdout.splitlines() == [
        *Cue,
        "music-attract",
        "music-rianza",
        "music-hintaro",
    ]


def test_with_nothing_else_said_it_is_the_gritty_tone(wav, tmp_path):
    sound("--wav", wav, "--state-dir", tmp_path / "state")
    assert holds(wav, Cue.TONE, Setting("gritty", 0, 80))


def test_the_configuration_gives_the_defaults_and_flags_override_them(wav, tmp_path):
    config = tmp_path / "cabinet.yaml"
    config.write_text("options: {voice: music-box, octave: -1}\nsound: {volume: 50}\n")
    sound("coin", "--config", config, "--wav", wav)
    assert holds(wav, Cue.COIN, Setting("music-box", -1, 50))
    sound("coin", "--config", config, "--wav", wav, "--voice=droid", "--octave=0", "--volume=100")
    assert holds(wav, Cue.COIN, Setting("droid", 0, 100))


@pytest.mark.parametrize("name", ["full-match", "FULL_MATCH", "Full Match"])
def test_a_cue_may_be_spelt_as_people_write_it(name, wav):
    sound(name, "--wav", wav, "--octave", "-2")
    assert holds(wav, Cue.FULL_MATCH, Setting("gritty", -2, 80))


def test_silence_is_explained(wav):
    assert "The volume is 0" in sound("--wav", wav, "--volume", 0).stderr


def test_an_unknown_cue_gets_a_suggestion():
    with pytest.raises(UserError, match=r"no cue called 'coyn'\. Did you mean coin\?"):
        sound("coyn")


@pytest.mark.parametrize("flag", ["--octave=3", "--voice=kazoo", "--volume=101"])
def test_a_bad_flag_is_named(flag, wav):
    result = sound(flag, "--wav", wav)
    assert (result.exit_code, wav.exists()) == (2, False)
    assert flag.partition("=")[0] in result.stderr


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(UserError, match=r"Cannot write .*cue\.wav: No such file"):
        sound("--wav", tmp_path / "missing" / "cue.wav")


def test_a_cue_is_played_to_its_end():
    wanted = render(Cue.CONFIRM, Setting("droid"))
    with private_studio() as studio:

        def is_played():  # a busy machine may spoil a try
            sound("confirm", "--voice", "droid")
            return likeness(studio.recording.samples(0), wanted) > 0.99

        assert eventually(is_played)


def test_with_no_device_there_is_one_message():
    with private_studio() as studio:
        studio.unplug()
        run = [sys.executable, "-m", "kiosk", "sound"]
        result = subprocess.run(run, capture_output=True, text=True)
    assert result.returncode == 2
    (message,) = result.stderr.splitlines()
    assert message.startswith("Error: No sound: no output device was found.")
