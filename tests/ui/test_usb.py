"""The service menu's USB page, with stand-ins for lsblk and udisksctl."""

import errno
import json
import os
import sys

import pytest

from kiosk.cabinet.backup import file, restore
from tests.broker import wait_until
from tests.cabinet_rig import PAID

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")

UDISKS = """#!/bin/sh
cd "$(dirname "$0")"
echo "$@" >> asked
cp "$1.json" disks.json
"""


class Stick:
    def __init__(self, folder):
        self.bin, self.top = folder / "bin", folder / "media/STICK"
        self.top.mkdir(parents=True)
        self.bin.mkdir()
        for name, text in {
            "udisksctl": UDISKS,
            "lsblk": '#!/bin/sh\ncat "${0%/*}/disks.json"',
        }.items():
            (self.bin / name).write_text(text)
            (self.bin / name).chmod(0o755)
        for name, mount in {"mount": str(self.top), "unmount": None, "disks": None}.items():
            self.describe(name, [{"path": "/dev/sdb1", "fstype": "vfat", "mountpoint": mount}])

    def describe(self, name, parts):
        """The machine itself runs from another USB disk, which must be left alone."""
        system = [
            {"path": f"/dev/sda{n}", "fstype": "ext4", "mountpoint": at}
            for n, at in ((1, None), (2, "/"))
        ]
        disks = [
            {"tran": "usb", "fstype": None, "mountpoint": None, "children": each}
            for each in (system, parts)
        ]
        (self.bin / f"{name}.json").write_text(json.dumps({"blockdevices": disks}))

    @property
    def asked(self):
        return [line.split() for line in (self.bin / "asked").read_text().splitlines()]


@pytest.fixture
def stick(tmp_path, monkeypatch):
    stick = Stick(tmp_path)
    monkeypatch.setenv("PATH", f"{stick.bin}:{os.environ['PATH']}")
    monkeypatch.setattr("kiosk.cabinet.backup.usb._REMOVABLE", (str(tmp_path),))
    return stick


@pytest.fixture
def operator(open_cabinet, stick):
    cabinet = open_cabinet(PAID, stored=True)
    cabinet.insert_coin(100)
    cabinet.press("service")
    cabinet.select("USB stick")
    return cabinet


def do(operator, label=None):
    operator.select(label) if label else operator.press("a")
    wait_until(lambda: "Working" not in operator.text, lambda: operator.wait(0.05))


def test_the_stick_is_mounted_for_each_errand_and_can_then_be_pulled(operator, stick):
    for label in ("Back up to the stick", "Export the books"):
        do(operator, label)
        assert "is on the stick. You can pull the stick out." in operator.text
    assert sorted(path.suffix for path in stick.top.iterdir()) == [".xlsx", ".zip"]
    assert [(words[0], words[3]) for words in stick.asked] == [
        ("mount", "/dev/sdb1"),
        ("unmount", "/dev/sdb1"),
    ] * 2
    assert "noexec" in stick.asked[0][-1]


@pytest.mark.parametrize(
    ("code", "words"),
    [(errno.ENOSPC, "is full"), (errno.EROFS, "is read-only"), (errno.EIO, "pulled out")],
)
def test_a_stick_that_fails_in_mid_write_keeps_no_half_file(
    operator, stick, monkeypatch, code, words
):
    class Failing:
        access, W_OK = staticmethod(os.access), os.W_OK

        @staticmethod
        def fsync(handle):
            raise OSError(code, os.strerror(code))

    monkeypatch.setattr(file, "os", Failing)
    do(operator, "Back up to the stick")
    assert (words in operator.text, list(stick.top.iterdir()), stick.asked[-1][0]) == (
        True,
        [],
        "unmount",
    )
    operator.insert_coin(100)
    assert operator.plays == 6


def test_a_stick_that_will_not_unmount_is_not_said_to_be_free(operator, stick):
    (stick.bin / "unmount.json").unlink()
    do(operator, "Back up to the stick")
    assert "is on the stick. This disk is still in use." in operator.text


def test_the_second_sets_disk_is_used_only_alone_and_is_left_in(open_cabinet, stick, tmp_path):
    (fixed := tmp_path / "media/FIXED").mkdir()
    parts = [{"path": "/dev/sdc1", "fstype": "ext4", "mountpoint": str(fixed)}]
    stick.describe("disks", parts)
    operator = open_cabinet(f"{PAID}backups: {{folder: {fixed}/cantina}}", stored=True)
    operator.press("service")
    operator.select("USB stick")
    do(operator, "Export the books")
    assert "is on the stick. This disk is still in use." in operator.text
    assert not (stick.bin / "asked").exists()
    for name, mount in {"mount": str(stick.top), "disks": None}.items():
        stick.describe(name, [*parts, {"path": "/dev/sdb1", "fstype": "vfat", "mountpoint": mount}])
    do(operator, "Back up to the stick")
    assert "You can pull the stick out." in operator.text
    assert [path.suffix for top in (fixed, stick.top) for path in top.iterdir()] == [
        ".xlsx",
        ".zip",
    ]


def test_with_no_stick_it_says_so(operator, stick):
    stick.describe("disks", [])
    do(operator, "Export the books")
    assert "No USB stick was found" in operator.text


def test_a_restore_from_the_stick_is_checked_asked_and_made_at_the_next_start(
    operator, stick, open_cabinet, tmp_path
):
    operator.office.scores.add("rianza", "HAN", 4500)
    do(operator, "Back up to the stick")
    operator.office.scores.clear()
    operator.insert_coin(25)
    (stick.top / "holiday.zip").write_text("photographs")
    do(operator, "Restore from the stick")
    do(operator)
    assert "is damaged, or is not a cabinet's backup" in operator.text
    operator.press("down")
    do(operator)
    assert "Another $0.25, which only these books know of, stays." in operator.text
    operator.select("Restore this backup")
    operator.select("YES, RESTORE")
    assert not operator.console.running
    operator.office.close()
    restore.restore_what_waits(tmp_path / "state", tmp_path / "cabinet.yaml")
    cabinet = open_cabinet(PAID, stored=True)
    assert (len(cabinet.office.scores.top("rianza", False)), cabinet.books.money_in) == (1, 125)
    assert not (tmp_path / "state" / restore.WAITING).exists()
