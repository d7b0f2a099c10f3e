"""A small Debian system, in which the manual's steps are followed through chroot."""

import hashlib
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from boot.manual import PROJECT, REBOOT, steps

USER = "owner"
HOME = f"/home/{USER}"
COIN = 25

_BASE = "systemd-sysv,udev,dbus,libpam-systemd,sudo,python3,kmod,ca-certificates"
_MACHINE = f"""
echo 'APT::Get::Assume-Yes "true";' >/etc/apt/apt.conf.d/90yes
echo force-unsafe-io >/etc/dpkg/dpkg.cfg.d/quick
echo 'debconf debconf/frontend select Noninteractive' | debconf-set-selections
echo cabinet >/etc/hostname
printf '127.0.0.1 localhost cabinet\\n' >/etc/hosts
echo '/dev/vda / ext4 defaults 0 0' >/etc/fstab
useradd --create-home --shell /bin/bash --groups adm {USER}
echo '{USER} ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/{USER}
apt-get update
apt-get install --no-install-recommends initramfs-tools zstd
echo MODULES=list >/etc/initramfs-tools/conf.d/small
printf 'virtio_pci\\nvirtio_blk\\next4\\ncrc32c_generic\\n' >>/etc/initramfs-tools/modules
apt-get install --no-install-recommends linux-image-amd64
"""
_DESKTOP = """
apt-get install --no-install-recommends lightdm lightdm-gtk-greeter plymouth
systemctl set-default graphical.target
update-initramfs -u
"""
_CONFIG = f"""
cabinet: {{locked: true, service_button_behind_door: true, idle_seconds: 0}}
pricing: {{price: {COIN}}}
devices:
  - {{protocol: lines, port: /dev/ttyS2, coins: {{COIN: {COIN}}}}}
"""
TRACE = "/dev/shm/trace.jsonl"  # in memory, so each boot begins it afresh
# The one change to what `deploy` installs: the same command, with a trace for the test to read.
_TRACED = f"""
cd /etc/systemd/system
mkdir cantina.service.d
printf '[Service]\\nExecStart=\\n%s --trace {TRACE}\\n' "$(grep ^ExecStart= cantina.service)" \\
    >cantina.service.d/trace.conf
"""
# Mounts and processes end with the namespace.
_APART = ("unshare", "--mount", "--uts", "--pid", "--kill-child")
# Downloads use this machine's resolver and trust.
_ENTER = """
root=$1; shift
mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"
hostname cabinet
cp /etc/resolv.conf "$root/etc/resolv.conf"
trust=/etc/ssl/certs/ca-certificates.crt
cp $trust "$root/etc/ssl/builder.crt"
exec chroot "$root" env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 \\
    SSL_CERT_FILE=/etc/ssl/builder.crt PIP_CERT=/etc/ssl/builder.crt "$@"
"""


@dataclass(frozen=True, slots=True)
class Image:
    kernel: Path
    initrd: Path
    disks: tuple[Path, ...]


class Builder:
    """Keeps the slow, early stages in `cache`. Every image still follows every step."""

    def __init__(self, cache: Path, log: Path) -> None:
        self._cache, self._log = cache, log

    def build(self, folder: Path, *, desktop: bool, read_only: bool) -> Image:
        root = folder / "root"
        self._run("cp", "-a", self._with_desktop() if desktop else self._installed(), root)
        (root / HOME[1:] / "cabinet.yaml").write_text(_CONFIG, "utf-8")
        self._follow(root, "Install", "Deploy", *["A read-only root"] * read_only)
        self._as_root(root, _TRACED)
        disks = [folder / "root.img"]
        self._run("mke2fs", "-q", "-t", "ext4", "-d", root, disks[0], "4G")
        if read_only:
            disks.append(folder / "books.img")
            self._run("mke2fs", "-q", "-t", "ext4", "-L", "books", disks[1], "64M")
        kernel, initrd = (
            Path(shutil.copy(max(root.glob(f"boot/{name}-*")), folder / name))
            for name in ("vmlinuz", "initrd.img")
        )
        shutil.rmtree(root)
        return Image(kernel, initrd, tuple(disks))

    def _installed(self) -> Path:
        debootstrap = ("debootstrap", "--variant=minbase", f"--include={_BASE}", "bookworm")
        base = self._stage(None, _BASE, partial(self._run, *_APART, *debootstrap))
        machine = self._stage(base, _MACHINE, lambda root: self._as_root(root, _MACHINE))
        recipe = "\n".join(steps("Install"))
        return self._stage(machine, recipe, lambda root: self._follow(root, "Install"))

    def _with_desktop(self) -> Path:
        return self._stage(self._installed(), _DESKTOP, lambda root: self._as_root(root, _DESKTOP))

    def _stage(self, parent: Path | None, recipe: str, make: Callable[[Path], None]) -> Path:
        """A copy of `parent` that `make` has changed. It is made again if a recipe changes."""
        key = (parent.name if parent else "") + recipe
        done = self._cache / hashlib.sha256(key.encode()).hexdigest()[:12]
        if not done.exists():
            unfinished = done.with_suffix(".part")
            shutil.rmtree(unfinished, ignore_errors=True)
            if parent:
                self._run("cp", "-a", parent, unfinished)
            make(unfinished)
            unfinished.rename(done)
        return done

    def _follow(self, root: Path, *headings: str) -> None:
        """Type the manual's commands as the owner. Starting qemu stands for its reboot."""
        self._run("git", "-C", PROJECT, "archive", "-o", root / "tmp/clone.tar", "HEAD")
        unpack = [
            "mkdir -p cantina",
            "find cantina -mindepth 1 -maxdepth 1 ! -name .venv -exec rm -r {} +",
            "tar -xf /tmp/clone.tar -C cantina",
        ]
        typed = [line for heading in headings for line in steps(heading) if line != REBOOT]
        login = ("runuser", "--login", "--whitelist-environment=SSL_CERT_FILE,PIP_CERT", USER)
        self._enter(root, *login, "-c", "\n".join(["set -ex", *unpack, *typed]))

    def _as_root(self, root: Path, script: str) -> None:
        self._enter(root, "sh", "-exc", script)

    def _enter(self, root: Path, *command: str) -> None:
        self._run(*_APART, "sh", "-ec", _ENTER, "sh", root, *command)

    def _run(self, *command: str | Path) -> None:
        with self._log.open("ab") as log:
            subprocess.run(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, check=True)
