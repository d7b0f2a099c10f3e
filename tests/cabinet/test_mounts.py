from pathlib import Path

import pytest

from kiosk.cabinet.store.mounts import erased_at_reboot

DISK = "/dev/sda1 / ext4 rw 0 0\n"
OVERLAY = "overlayroot / overlay rw,lowerdir=/media/root-ro,upperdir=/media/root-rw/overlay 0 0\n"


@pytest.mark.parametrize(
    ("mounts", "kind"),
    [
        (DISK, None),
        (DISK + "tmpfs /the\\040books tmpfs rw 0 0\n", "tmpfs"),
        (DISK + "tmpfs /the tmpfs rw 0 0\n", None),
        (DISK + "/dev/zram1 /the\\040books ext4 rw 0 0\n", "zram"),
        (DISK + OVERLAY, "overlay"),
        (OVERLAY + "tmpfs-root /media/root-rw tmpfs rw 0 0\n", "overlay"),
        (OVERLAY + "/dev/sda2 /media/root-rw ext4 rw 0 0\n", None),
        (OVERLAY + "/dev/sda3 /the\\040books ext4 rw 0 0\n", None),
        ("overlay / overlay rw,upperdir=/var/lib/docker/overlay2/1/diff 0 0\n", None),
    ],
)
def test_whether_a_reboot_erases_the_books(tmp_path, mounts, kind):
    (tmp_path / "mounts").write_text(mounts)
    assert erased_at_reboot(Path("/the books/cantina"), tmp_path / "mounts") == kind
