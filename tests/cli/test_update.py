"""Updating a cabinet that has the books of version 1.0.0, with stand-ins for pip and systemd."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from kiosk.cabinet.office import Office
from kiosk.cabinet.reporting.journal import OPEN_FOR_PLAY
from kiosk.cabinet.store import schema
from kiosk.cli import backup, deploy, update
from kiosk.cli.deploy.installed import Deployment, account_of, read_deployment
from kiosk.errors import UserError
from tests.cabinet.test_store import VERSION_1, sql

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


class Machine:
    """Its new version upgrades the store as it starts, and then opens so many times."""

    def __init__(self, folder, patch):
        self.root, self.state, self.file = (
            folder / "root",
            folder / "100% state",
            folder / "a b.yaml",
        )
        self.unit = self.root / "etc/systemd/system/cantina.service"
        self.openings, self.checks, self.running = 1, [], "old"
        self.file.write_text("pricing: {price: 1.00, bundles: {2.00: 3}, currency: EUR}")
        (self.state / "logs").mkdir(parents=True)
        shutil.copy(VERSION_1.with_name("store-v2-mid-run.db"), self.state / "cantina.db")
        self._patch = patch
        self._write_units("/home/han/cantina/.venv/bin/python")
        patch.setattr(subprocess, "run", self._run)
        patch.setattr(Deployment, "run", self._run_as_user)
        patch.setattr(update.signal, "signal", lambda *_: None)
        for name in ("_START_SECONDS", "_STEADY_SECONDS"):
            patch.setattr(update, name, 0)

    def update(self):
        words = ["https://example.org/cantina.git", "--root", self.root]
        return CliRunner().invoke(update.command, words, catch_exceptions=False)

    def _write_units(self, python):
        with self._patch.context() as patch:
            patch.setattr(sys, "executable", python)
            deploy.write_files(account_of("nobody"), self.file, self.state, self.root)

    def _run_as_user(self, python, command, path):
        if command == "backup":
            CliRunner().invoke(
                backup.command, [path, "--state-dir", self.state, "--config", self.file]
            )
        return subprocess.CompletedProcess([], 0, json.dumps({"checks": self.checks}), "")

    def _run(self, words, **options):
        match list(map(str, words)):
            case [_, "-m", "venv", home]:
                Path(home).mkdir(parents=True)
            case [python, *_, "--take-over", "--root", _]:
                self._write_units(python)
            case ["systemctl", "stop", _]:
                self.running = None
            case ["systemctl", "start", *_]:
                self._start()
        return subprocess.CompletedProcess(words, 0, "", "")

    def _start(self):
        self.running = "new" if "opt/cantina" in self.unit.read_text() else "old"
        if self.running == "new":
            Office.open(self.state, self.file).close()
            lines = (f"{n} {OPEN_FOR_PLAY}\n" for n in range(self.openings))
            (self.state / "logs/cantina.log").write_text("".join(lines))


@pytest.fixture
def machine(tmp_path, monkeypatch):
    return Machine(tmp_path, monkeypatch)


def test_the_new_version_takes_over_the_same_books_after_a_backup(machine):
    machine.update()
    cabinet = read_deployment(machine.root)
    assert (machine.running, cabinet.state_dir, cabinet.config_file) == (
        "new",
        machine.state,
        machine.file,
    )
    assert sql(machine.state / "cantina.db", "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]
    assert len(list(machine.state.glob("before-update-*.zip"))) == 1


@pytest.mark.parametrize("openings", [0, 2])
def test_one_that_does_not_come_up_or_keeps_restarting_gives_way_to_the_old(machine, openings):
    machine.openings, unit = openings, machine.unit.read_text()
    with pytest.raises(UserError, match="the old one is back"):
        machine.update()
    assert (machine.running, machine.unit.read_text()) == ("old", unit)
    assert sql(
        machine.state / "cantina.db",
        "SELECT *, (SELECT sum(money_in) FROM takings) FROM pragma_user_version",
    ) == [(2, 850)]
    assert [*machine.root.glob("opt/cantina/*"), *machine.state.glob("backups/*.db")] == []


def test_a_file_that_the_new_version_refuses_stops_the_update_before_the_kiosk(machine):
    machine.checks = [{"check": "configuration", "status": "fault", "message": "Write 1.00."}]
    with pytest.raises(UserError, match=r"Nothing was changed.*Write 1.00"):
        machine.update()
    assert (machine.running, list(machine.state.glob("before-*"))) == ("old", [])
