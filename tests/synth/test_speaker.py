"""The real audio process, playing through sounddevice into a private PulseAudio server."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from kiosk.synth.cues import Cue
from kiosk.synth.mixer import render
from kiosk.synth.speaker import Speaker, probe
from kiosk.synth.wire import Music, Setting
from tests.synth.listening import eventually, likeness
from tests.synth.rig import private_studio

GRITTY = Setting()


@pytest.fixture
def studio():
    with private_studio() as studio:
        yield studio


@pytest.fixture
def faults():
    return []


@pytest.fixture
def speaker(studio, faults):
    with closing(Speaker(faults.append)) as speaker:
        speaker.start()
        assert speaker.diagnose() is None
        yield speaker


def recorded(studio, since, seconds):
    """What is heard over so long, from then on."""
    eventually(lambda: studio.recording.samples(since + seconds).size)
    return studio.recording.samples(since)


def is_played(speaker, studio, setting=GRITTY):
    """One try. A busy machine may spoil it, so ask `eventually`."""
    began = time.monotonic()
    speaker.play(Cue.CONFIRM)
    return likeness(recorded(studio, began, 0.8), render(Cue.CONFIRM, setting)) > 0.99


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def test_a_cue_is_found_in_the_recording_in_the_chosen_voice(speaker, studio, faults):
    assert eventually(lambda: is_played(speaker, studio))
    assert likeness(studio.recording.samples(0), render(Cue.BACK, GRITTY)) < 0.7
    speaker.configure("music-box", -1, 60)
    assert eventually(lambda: is_played(speaker, studio, Setting("music-box", -1)))
    assert faults == []


def test_hush_ends_the_tune_and_volume_zero_is_silence(speaker, studio):
    speaker.play(Cue.ATTRACT)
    eventually(lambda: studio.recording.onset_after(0))
    speaker.hush()
    eventually(lambda: not recorded(studio, time.monotonic(), 0.5).any(), seconds=4)
    speaker.configure("gritty", 0, 0)
    speaker.play(Cue.TONE)
    assert not recorded(studio, time.monotonic(), 0.3).any()


def test_a_quiet_device_rests_and_wakes_with_the_whole_of_the_next_cue(speaker, studio):
    def is_resting():
        english = os.environ | {"LC_ALL": "C"}
        return b"Corked: yes" in subprocess.check_output(["pactl", "list"], env=english)

    speaker.play(Cue.CURSOR)
    eventually(lambda: studio.recording.onset_after(0))
    assert eventually(lambda: is_resting() and is_played(speaker, studio))


def test_a_lost_device_is_reported_once_and_comes_back_with_no_late_cues(
    speaker, studio, faults, capfd
):
    studio.unplug()
    eventually(lambda: speaker.play(Cue.ATTRACT) or speaker.fault)
    # The next search fails too, for another reason, but it is the same outage.
    eventually(lambda: speaker.play(Cue.ATTRACT) or "lost" not in speaker.fault)
    returned = time.monotonic()
    studio.plug_in()
    eventually(lambda: speaker.fault is None)
    assert not recorded(studio, returned, time.monotonic() - returned + 0.3).any()
    assert eventually(lambda: is_played(speaker, studio))
    assert faults == ["No sound: the output device was lost."]
    assert capfd.readouterr() == ("", "")


def test_a_dead_audio_process_is_replaced_and_keeps_the_voice(speaker, studio, faults):
    speaker.configure("droid", 1, 100)
    os.kill(speaker.pid, signal.SIGKILL)
    eventually(lambda: faults and speaker.fault is None)
    assert eventually(lambda: is_played(speaker, studio, Setting("droid", 1)))
    assert faults == ["No sound: the audio process stopped."]


def is_quiet(studio):
    return not recorded(studio, time.monotonic(), 0.6).any()


def test_music_plays_on_through_a_new_audio_process_until_it_is_stopped(speaker, studio, faults):
    speaker.follow(Music("hintaro"))
    eventually(lambda: not is_quiet(studio))
    os.kill(speaker.pid, signal.SIGKILL)
    eventually(lambda: faults and speaker.fault is None)
    eventually(lambda: not is_quiet(studio))
    os.kill(speaker.pid, signal.SIGSTOP)
    for _ in range(100):
        speaker.play(Cue.CURSOR)
    speaker.follow(None)  # there is no room for this order
    os.kill(speaker.pid, signal.SIGCONT)
    eventually(lambda: is_quiet(studio) and is_quiet(studio))


def test_a_stuck_audio_process_blocks_nothing_and_plays_nothing_late(speaker, studio):
    os.kill(speaker.pid, signal.SIGSTOP)
    for _ in range(20_000):  # far more than a pipe holds
        speaker.play(Cue.ATTRACT)
    recorded(studio, time.monotonic(), 0.3)
    os.kill(speaker.pid, signal.SIGCONT)
    assert not recorded(studio, time.monotonic(), 0.5).any()
    assert eventually(lambda: is_played(speaker, studio))


def test_an_audio_process_that_stays_stuck_is_replaced(speaker, monkeypatch):
    stuck = speaker.pid
    os.kill(stuck, signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr("kiosk.synth.speaker._PATIENCE_SECONDS", 0.1)
        eventually(lambda: speaker.play(Cue.CURSOR) or speaker.fault)
    eventually(lambda: speaker.fault is None)
    assert speaker.pid != stuck
    assert not is_running(stuck)


def test_closing_ends_the_audio_process_and_is_no_fault(speaker, faults):
    pid = speaker.pid
    speaker.close()
    eventually(lambda: speaker.pid is None)
    speaker.play(Cue.CURSOR)
    assert not is_running(pid)
    assert faults == []


KIOSK = """
import sys
from kiosk.synth.cues import Cue
from kiosk.synth.speaker import Speaker
speaker = Speaker(print)
speaker.start()
speaker.diagnose()
speaker.play(Cue.ATTRACT)
print(speaker.pid, *{"numpy", "sounddevice"} & set(sys.modules), flush=True)
sys.stdin.read()
"""


def test_the_audio_process_does_not_outlive_a_killed_kiosk(studio):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", KIOSK], text=True, **pipes) as kiosk:
        pid, *heavy_imports = kiosk.stdout.readline().split()
        assert heavy_imports == []
        assert is_running(pid)
        kiosk.kill()
        eventually(lambda: not is_running(pid))


def test_the_probe_tells_a_device_from_none(studio):
    assert probe()[:2] == (None, "default")
    assert probe("PULS")[:2] == (None, "pulse")
    advice, _, outputs = probe("HDMI")
    assert ("no output has the name in sound.device" in advice, "pulse" in outputs) == (True, True)
    studio.unplug()
    assert probe().advice.startswith("No sound: no output device was found. Connect one")


@pytest.mark.parametrize("text", ["", "pcm.!default {{{"])
def test_the_probe_points_to_a_broken_alsa_configuration(text, studio, tmp_path, monkeypatch):
    (tmp_path / "alsa.conf").write_text(text)
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    assert "the sound system would not start. On Linux, look for a mistake in" in probe().advice


def test_the_probe_says_how_to_get_portaudio(tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert "sudo apt install libportaudio2" in probe().advice


def test_a_running_speaker_moves_to_another_output_with_no_fault(studio):
    with closing(Speaker(pytest.fail)) as speaker:
        speaker.start()
        assert (speaker.diagnose(), speaker.device) == (None, "default")
        speaker.use("pulse")
        eventually(lambda: speaker.device == "pulse")
        assert speaker.fault is None
