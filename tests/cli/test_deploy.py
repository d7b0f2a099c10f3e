import configparser
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from kiosk.cli import deploy
from kiosk.errors import UserError
from tests.needs import needs

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
UNITS = "etc/systemd/system"


@pytest.fixture
def root(tmp_path):
    needs("systemctl", "systemd-analyze")
    (tmp_path / "root").mkdir()
    return tmp_path / "root"


def run(root, *flags, user="nobody"):
    words = ["--root", root, "--user", user, *flags]
    return CliRunner().invoke(deploy.command, words, catch_exceptions=False)


def installed(root):
    return {path.name for path in root.rglob("*") if path.is_symlink() or path.is_file()}


def service(root):
    unit = configparser.ConfigParser(interpolation=None)
    unit.read(root / UNITS / "cantina.service")
    return unit["Service"]


def test_a_dry_run_shows_every_file_and_writes_none(root):
    result = run(root, "--dry-run")
    for line in ["WatchdogSec=", "DontVTSwitch", "DontZap", "ID_MM_DEVICE_IGNORE", "sysrq = 0"]:
        assert line in result.stdout
    assert "Set cabinet.locked: true" in result.stderr
    assert list(root.iterdir()) == []


def test_the_kiosk_runs_at_boot_as_an_ordinary_user_on_that_users_store(root):
    run(root)
    unit = service(root)
    assert (unit["User"], unit["Type"], unit["Restart"]) == ("nobody", "notify", "always")
    assert unit["ExecStart"].endswith(
        f"--state-dir {Path('~nobody').expanduser()}/.local/state/cantina"
    )
    assert (root / UNITS / "multi-user.target.wants/cantina.service").is_symlink()


def test_systemd_accepts_the_units_whatever_the_paths(root, tmp_path, monkeypatch):
    monkeypatch.setattr(deploy, "_XORG", Path(sys.executable))  # verify wants a real program
    config = tmp_path / 'my "100%" $HOME\\bar.yaml'
    config.touch()
    run(root, "--config", config)
    assert service(root)["ExecStart"].endswith(r'/my \"100%%\" $$HOME\\bar.yaml"')
    verify = ["systemd-analyze", "verify", "--man=no", *(root / UNITS).glob("*.service")]
    done = subprocess.run(verify, capture_output=True, text=True)
    complaints = [line for line in done.stderr.splitlines() if "cantina" in line]
    assert (done.returncode, [line for line in complaints if "nobody" not in line]) == (0, [])


def test_remove_undoes_it(root):
    run(root)
    run(root, "--remove", "--dry-run")
    assert len(installed(root)) == 9
    run(root, "--remove")
    assert installed(root) == set()


@pytest.mark.parametrize(
    ("user", "flags", "cause"),
    [
        ("root", [], "should not run as root"),
        ("no-such-user", [], "no user"),
        ("nobody", ["--config", "absent.yaml"], "absent.yaml"),
        ("nobody", ["--state-dir", "a\nUser=root"], "plainer path"),
    ],
)
def test_a_mistake_is_refused_before_anything_is_written(root, user, flags, cause):
    with pytest.raises(UserError, match=cause):
        run(root, *flags, user=user)
    assert installed(root) == set()


def test_a_machine_that_would_boot_to_a_black_screen_is_refused(root, monkeypatch):
    monkeypatch.setattr(deploy, "_THIS_MACHINE", root)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(UserError, match="sudo, or try --dry-run"):
        run(root)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(deploy, "_XORG", root / "Xorg")
    with pytest.raises(UserError, match="apt install xserver-xorg"):
        run(root)
    monkeypatch.setattr(deploy, "_XORG", root)
    monkeypatch.setattr(sys, "executable", str(root / "python"))
    with pytest.raises(UserError, match="nobody cannot run"):
        run(root)
    assert installed(root) == set()


@pytest.mark.parametrize(
    "earlier",
    [None, "/lib/systemd/system/graphical.target", "/lib/systemd/system/multi-user.target"],
)
def test_no_display_manager_starts_until_the_kiosk_is_removed(root, earlier):
    default = root / UNITS / "default.target"
    default.parent.mkdir(parents=True)
    if earlier:
        default.symlink_to(earlier)
    run(root)
    run(root)
    assert default.readlink().name == "multi-user.target"
    run(root, "--remove")
    assert (str(default.readlink()) if default.is_symlink() else None) == earlier


def test_the_command_is_on_the_path(root):
    run(root)
    listed = subprocess.check_output([root / "usr/local/bin/cantina", "sound", "--list"], text=True)
    assert "tone" in listed.split()


def test_a_cantina_that_pip_installed_is_left_alone(root):
    pips = root / "usr/local/bin/cantina"
    pips.parent.mkdir(parents=True)
    pips.write_text("from pip")
    assert "left alone" in run(root).stderr
    run(root, "--remove")
    assert pips.read_text() == "from pip"


def test_only_the_kiosks_user_is_given_leave_to_switch_off(root):
    run(root)
    rule = (root / "etc/polkit-1/rules.d/50-cantina.rules").read_text()
    assert 'subject.user === "nobody"' in rule
    assert "login1.power-off-multiple-sessions" in rule


def test_a_missing_mixer_package_is_named(root):
    assert "sudo apt install alsa-utils" in run(root, "--dry-run").stderr
    (root / "usr/sbin").mkdir(parents=True)
    (root / "usr/sbin/alsactl").touch()
    assert "alsa-utils" not in run(root, "--dry-run").stderr
