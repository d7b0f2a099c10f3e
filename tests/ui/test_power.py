"""Shutting down from the service menu, with a stand-in for systemctl."""

import sys

import pytest

from tests.synth.listening import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@pytest.fixture
def systemctl(tmp_path, monkeypatch):
    program = tmp_path / "bin/systemctl"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\necho "$2" >"$0.asked"\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(program.parent))
    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "notify"))
    monkeypatch.setattr("kiosk.cabinet.power._CGROUP", tmp_path / "cgroup")
    (tmp_path / "cgroup").write_text("0::/system.slice/cantina.service\n")
    return program


@pytest.fixture
def operator(open_cabinet, systemctl):
    cabinet = open_cabinet("")
    cabinet.press("service")
    cabinet.select("Shut down or restart")
    return cabinet


def agree(operator, label):
    operator.select(label)
    operator.select("YES")


@pytest.mark.parametrize(("label", "verb"), [("Shut down", "poweroff"), ("Restart", "reboot")])
def test_the_operator_is_asked_and_then_systemd(operator, systemctl, label, verb):
    asked = systemctl.with_suffix(".asked")
    operator.select(label)
    operator.press("a")
    assert (operator.screen, "Stopping" in operator.text) == ("service_power", False)
    agree(operator, label)
    assert eventually(lambda: asked.exists() and asked.read_text()) == f"{verb}\n"
    eventually(lambda: operator.wait(0.1) or not operator.console.screen.timeline.busy)
    assert "Stopping" in operator.text


def test_a_refusal_is_shown_with_its_cure(operator, systemctl):
    systemctl.write_text("#!/bin/sh\nexit 1\n")
    agree(operator, "Restart")
    eventually(lambda: operator.wait(0.1) or "Install polkitd" in operator.text)


def test_a_kiosk_tried_at_a_desk_never_switches_the_computer_off(operator, tmp_path):
    (tmp_path / "cgroup").write_text("0::/user.slice/user@1000.service/app.slice/cantina.service\n")
    agree(operator, "Shut down")
    assert "only on a cabinet set up with cantina deploy" in operator.text
