import json
import shutil

import pytest
from click.testing import CliRunner

from kiosk.cabinet.config.schema import ConfigError
from kiosk.cabinet.config.settings import Layer, load_config
from kiosk.cli import doctor
from kiosk.hw import ports
from kiosk.hw.ports import PortInfo
from kiosk.synth import speaker
from kiosk.ui.shell import display
from tests.cabinet.rig import PAID, Rig

PORTS = [
    PortInfo("/dev/ttyACM0", "Uno\n- {oops", "usb:2341:0043:A, B}", "panel"),
    PortInfo("/dev/ttyUSB0", "PL2303", "usb:067b:2303", "dg600f"),
    PortInfo("/dev/ttyS0", "n/a", "/dev/ttyS0", None),
]


@pytest.fixture
def rig(tmp_path, monkeypatch):
    """A machine with a display, sound and three serial ports."""
    monkeypatch.setattr(display, "probe", lambda: None)
    monkeypatch.setattr(speaker, "probe", lambda wanted: speaker.Probe(None, "USB speaker", []))
    monkeypatch.setattr(ports, "list_ports", lambda: PORTS)
    rig = Rig(tmp_path)
    yield rig
    rig.stop()


def examine(rig, config="", *flags):
    rig.file.write_text(config)
    return CliRunner().invoke(
        doctor.command, ["--state-dir", rig.state_dir, "--config", rig.file, *flags]
    )


def said(result, status):
    checks = json.loads(result.stdout)["checks"]
    return " ".join(check["message"] for check in checks if check["status"] == status)


def test_a_healthy_machine_passes_and_is_left_as_it_was(rig):
    result = examine(rig, "options: {Voice: Music Box}", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["ok"], said(result, "warning")) == (0, True, "")
    assert report["config"]["options"]["voice"] == "music-box"
    assert report["config"]["hintaro"]["ante"] == 2
    assert not rig.state_dir.exists()


def test_the_effective_settings_include_the_service_menus(rig):
    rig.start().settings.set("pricing.price", 75, Layer.OPERATOR)
    rig.office.settle()
    result = examine(rig, "pricing: {price: 50}\ncabinet: {service_pin: 86753091}", "--json")
    assert json.loads(result.stdout)["config"]["pricing"]["price"] == 75
    assert "pricing.price to 75" in said(result, "note")
    assert "86753091" not in result.stdout


def test_a_bad_configuration_is_the_users_to_mend(rig):
    result = examine(rig, "pricing: {price: 1}", "--json")
    assert isinstance(result.exception, ConfigError)
    assert "line 1" in said(result, "fault")


@pytest.mark.parametrize(
    ("config", "warning"),
    [
        ("cabinet: {locked: true}", "service menu stays shut"),
        ("pricing: {price: 50}", "nothing takes coins"),
        ("pricing: {bundles: {200: 3}}", "no cheaper"),
        ("controls: {keys: {a: [1, 2]}}", "No key works 'start'"),
        ("devices: {protocol: lines, port: 'loop://', coins: {COIN: 25}}", "Play is free"),
    ],
)
def test_a_doubtful_configuration_gets_a_warning_and_passes(rig, config, warning):
    result = examine(rig, config, "--json")
    assert (result.exit_code, warning in said(result, "warning")) == (0, True)


@pytest.mark.parametrize("part", [display, speaker])
def test_no_display_or_no_sound_is_a_fault(rig, monkeypatch, part):
    monkeypatch.setattr(
        part, "probe", lambda *_: speaker.Probe("Plug it in.", "", []) if _ else "Plug it in."
    )
    result = examine(rig, "", "--json")
    assert (result.exit_code, said(result, "fault")) == (1, "Plug it in.")


def test_only_configured_ports_are_opened_and_none_under_a_running_kiosk(rig, monkeypatch):
    opened, probe, port = [], ports.probe, str(rig.file.with_name("absent"))
    monkeypatch.setattr(ports, "probe", lambda s, t: opened.append(s.port) or probe(s, t))
    config = f"devices: [{{protocol: panel, port: '{port}'}}]"
    result = examine(rig, config, "--json")
    assert (result.exit_code, port in said(result, "fault"), opened) == (1, True, [port])
    rig.start()
    assert (examine(rig, config).exit_code, opened) == (0, [port])


def test_the_ports_are_listed_as_lines_that_can_be_pasted(rig):
    output = examine(rig).stdout
    rig.file.write_text(output[output.index("devices:") :])
    devices = load_config(rig.file).devices
    assert [device.port for device in devices] == [port.port for port in PORTS]
    assert [device.protocol for device in devices] == ["panel", "dg600f", "panel"]


def test_a_damaged_store_is_a_fault_and_is_left_alone(rig):
    rig.start().close()
    rig.store.write_bytes(b"junk")
    result = examine(rig, "", "--json")
    assert (result.exit_code, "is damaged" in said(result, "fault")) == (1, True)
    assert rig.store.read_bytes() == b"junk"
    rig.start(PAID)
    assert "A backup was restored" in said(examine(rig, PAID, "--json"), "warning")


def test_a_disk_that_is_nearly_full_is_a_fault(rig, monkeypatch):
    usage = shutil.disk_usage(rig.file)._replace(free=3_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert "3 MB left" in said(examine(rig, "", "--json"), "fault")


def test_paid_books_that_a_reboot_would_erase_get_a_warning(rig, monkeypatch):
    monkeypatch.setattr("kiosk.cli.doctor.store.erased_at_reboot", lambda folder: "tmpfs")
    paid = examine(rig, "pricing: {price: 50, coin_key: 25}", "--json")
    assert (paid.exit_code, "a reboot erases (tmpfs)" in said(paid, "warning")) == (0, True)
    assert "reboot" not in said(examine(rig, "", "--json"), "warning")


def test_hours_are_checked_against_the_clock(rig, monkeypatch):
    monkeypatch.setattr("kiosk.cabinet.timekeeping._kernel_is_synchronised", lambda: True)
    assert "The clock says" in said(examine(rig, "hours: {sun: closed}", "--json"), "ok")
    monkeypatch.setattr("kiosk.cabinet.timekeeping.is_plausible", lambda now: False)
    assert "hours are ignored" in said(examine(rig, "hours: {sun: closed}", "--json"), "fault")


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_the_brokers_password_is_hidden(rig, flags):
    result = examine(rig, "mqtt: {host: 127.0.0.1, username: han, password: wookiee}", *flags)
    assert ("port 1883" in result.output, "wookiee" in result.output) == (True, False)


def test_with_no_file_it_checks_the_one_that_the_books_were_last_run_with(rig):
    rig.start("cabinet: {locked: true}")
    bare = ["--state-dir", rig.state_dir]
    said = CliRunner().invoke(doctor.command, bare).output
    assert f"Checking {rig.file}, which these books were last run with." in said
    assert "service menu stays shut" in said
    rig.file.write_text("")
    assert "the file is empty" in str(CliRunner().invoke(doctor.command, bare).exception)


def test_a_deployed_cabinet_passes_over_ssh(rig, monkeypatch):
    monkeypatch.setattr(display, "probe", lambda: "There is no display.")
    monkeypatch.setattr("kiosk.cli.doctor.display._UNIT", rig.file)
    monkeypatch.delenv("DISPLAY", raising=False)
    result = examine(rig, "", "--json")
    assert result.exit_code == 0 and "is deployed" in said(result, "note")
