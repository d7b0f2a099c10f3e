"""The trace, the log and the watchdog."""

import json
import socket
import subprocess
import sys
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from kiosk.cabinet.reporting.trace import Trace
from kiosk.cabinet.reporting.watchdog import Watchdog
from kiosk.errors import UserError
from tests.cabinet.rig import full_disk


def events(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_each_event_is_a_whole_line_at_once_from_any_thread(tmp_path):
    trace = Trace(tmp_path / "trace")
    with ThreadPoolExecutor(4) as threads:
        threads.map(lambda value: trace.write("coin", value=value), range(200))
    seen = events(tmp_path / "trace")
    trace.close()
    assert sorted(event["value"] for event in seen) == list(range(200))
    assert [event["t"] for event in seen] == sorted(event["t"] for event in seen)


def test_a_trace_outlasts_a_full_disk_and_its_own_closing(tmp_path):
    trace = Trace(tmp_path / "trace")
    with full_disk():
        trace.write("held")
        trace.write("dropped")
    trace.write("written")
    trace.close()
    trace.write("too late")
    assert [event["event"] for event in events(tmp_path / "trace")] == ["held", "written"]


def test_a_trace_with_nowhere_to_go_is_explained(tmp_path):
    with pytest.raises(UserError, match="--trace"):
        Trace(tmp_path / "absent" / "trace")


def log_in_a_process(state_dir, script):
    start = f"""
import atexit, contextlib, logging, pathlib, sys
from kiosk.cabinet.reporting.logs import logging_to
atexit.register((opened := contextlib.ExitStack()).close)
opened.enter_context(logging_to(pathlib.Path(sys.argv[1])))
log = logging.getLogger("kiosk.test")
{script}"""
    command = [sys.executable, "-c", start, state_dir]
    return subprocess.run(command, capture_output=True, text=True, check=True).stderr


def test_logs_rotate_and_only_warnings_reach_stderr(tmp_path):
    script = "for _ in range(100): log.info('x' * 100_000)\nlog.warning('Last words')"
    assert log_in_a_process(tmp_path, script) == "WARNING: Last words\n"
    sizes = [path.stat().st_size for path in (tmp_path / "logs").iterdir()]
    assert (len(sizes), max(sizes) <= 1_000_000) == (6, True)
    assert (tmp_path / "logs" / "cantina.log").read_text().endswith("Last words\n")


def test_with_no_log_file_warnings_are_still_heard(tmp_path):
    (tmp_path / "logs").touch()
    assert log_in_a_process(tmp_path, "log.warning('Help')").endswith("WARNING: Help\n")


AWAIT = """
import shutil, time
def wait_for(condition):
    give_up = time.monotonic() + 30
    while not condition() and time.monotonic() < give_up:
        time.sleep(0.01)
logs = pathlib.Path(sys.argv[1], "logs")
"""


def test_the_log_resumes_with_the_lines_that_it_could_not_write(tmp_path):
    (tmp_path / "logs").touch()
    script = """
heard = []
sys.stderr.write = heard.append
log.info('First coin')
wait_for(lambda: heard)
logs.unlink()
log.info('Second coin')"""
    log_in_a_process(tmp_path, AWAIT + script)
    lines = (tmp_path / "logs" / "cantina.log").read_text().splitlines()
    assert [line.split(": ")[-1] for line in lines] == ["First coin", "Second coin"]


def test_the_log_comes_back_after_its_folder_is_removed(tmp_path):
    script = """
log.info('Before')
wait_for((logs / 'cantina.log').read_text)
shutil.rmtree(logs.parent)
log.info('After')"""
    assert log_in_a_process(tmp_path / "state", AWAIT + script) == ""
    assert (tmp_path / "state" / "logs" / "cantina.log").read_text().endswith("After\n")


@pytest.fixture(params=["path", "abstract"])
def systemd(request, monkeypatch, tmp_path):
    if sys.platform != "linux":
        pytest.skip("needs Linux")
    monkeypatch.chdir(tmp_path)  # a socket's path must be short
    address = "notify" if request.param == "path" else f"@cantina-{uuid.uuid4()}"
    monkeypatch.setenv("NOTIFY_SOCKET", address)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(address.replace("@", "\0"))
        listener.settimeout(10)
        yield listener


def test_the_watchdog_is_fed_once_a_second(systemd):
    watchdog = Watchdog()
    watchdog.ready()
    for frame in range(150):
        watchdog.feed(frame / 60)
    watchdog.stopping()
    heard = [systemd.recv(99) for _ in range(5)]
    assert heard == [b"READY=1", *[b"WATCHDOG=1"] * 3, b"STOPPING=1"]


def test_a_systemd_that_is_not_listening_holds_up_no_frame(systemd):
    watchdog = Watchdog()
    for second in range(2000):  # far more than the socket holds
        watchdog.feed(second)
    assert systemd.recv(99) == b"WATCHDOG=1"
