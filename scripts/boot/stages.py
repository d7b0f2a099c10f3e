"""How the image is made. The host only unpacks it; the guest does the rest, by the manual."""

import shlex
import ssl
import subprocess
import tarfile
from pathlib import Path

from boot.image import Image, Stage
from boot.machine import COIN_PORT, TRACE_PORT, USER, Machine
from boot.manual import PROJECT, REBOOT, steps

COIN = 25

_UNPACK = Path(__file__).with_name("unpack.sh")
# What Debian's installer would have done: a system with no desktop, and one user.
_SYSTEM = f"""
mount -t proc proc /proc && mount -t sysfs sys /sys && mount -o remount,rw /
mkdir -p /dev/pts && mount -t devpts pts /dev/pts
echo force-unsafe-io >/etc/dpkg/dpkg.cfg.d/quick
echo 'APT::Get::Assume-Yes "true";' >/etc/apt/apt.conf.d/90yes
printf '#!/bin/sh\\nexit 101\\n' >/usr/sbin/policy-rc.d && chmod +x /usr/sbin/policy-rc.d
ln -s mawk /usr/bin/awk
cd /var/cache/apt/archives && dpkg --force-depends --install base-passwd_*.deb base-files_*.deb
DEBIAN_FRONTEND=noninteractive dpkg --force-depends --unpack /var/cache/apt/archives/*.deb
DEBIAN_FRONTEND=noninteractive dpkg --force-depends --configure --pending
rm /usr/sbin/policy-rc.d /var/cache/apt/archives/*.deb
echo 'debconf debconf/frontend select Noninteractive' | debconf-set-selections
echo cabinet >/etc/hostname && echo '127.0.0.1 localhost cabinet' >/etc/hosts
echo '/dev/vda / ext4 defaults 0 1' >/etc/fstab
useradd --create-home --shell /bin/bash {USER}
echo '{USER} ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/{USER}
sync
"""
# These are the addresses that qemu gives every guest.
_NETWORK = """
ip link set eth0 up && ip address add 10.0.2.15/24 dev eth0 && ip route add default via 10.0.2.2
echo 'nameserver 10.0.2.3' >/etc/resolv.conf
"""
_CLONE = """
mkdir -p cantina && find cantina -mindepth 1 -maxdepth 1 ! -name .venv -exec rm -r {} +
sudo cat /dev/vdb | tar -x -C cantina
"""
# The guest's downloads pass through this machine, and so trust what it trusts.
_TRUSTED = "trusted.crt"
_TRUST = f"export SSL_CERT_FILE=~/cantina/{_TRUSTED} PIP_CERT=~/cantina/{_TRUSTED}"
_CONFIG = f"""
cabinet: {{locked: true, service_button_behind_door: true, idle_seconds: 0}}
pricing: {{price: {COIN}}}
options: {{auto_advance: true}}  # or a deal in which the guest rolls first would wait for a press
devices: [{{protocol: lines, port: {COIN_PORT}, coins: {{COIN: {COIN}}}}}]
"""
# The one change to what `deploy` installs: the same command, with a trace for the test to read.
_TRACED = f"""
cd /etc/systemd/system && sudo mkdir cantina.service.d
command=$(grep ^ExecStart= cantina.service)
printf '[Service]\\nExecStart=\\n%s --trace {TRACE_PORT}\\n' "$command" |
    sudo tee cantina.service.d/trace.conf
"""


def stages() -> list[Stage]:
    commit = subprocess.check_output(["git", "-C", PROJECT, "rev-parse", "HEAD^{tree}"], text=True)
    return [
        Stage("unpack", 15, _UNPACK.read_text("utf-8"), _unpack),
        Stage("system", 30, _SYSTEM, _set_up_system),
        Stage("install", 60, "\n".join(steps("Install")), _install),
        Stage("deploy", 30, commit, _deploy),
    ]


def _unpack(image: Image, minutes: int) -> None:
    with (image.folder / "unpack.log").open("wb") as log:
        command = ["timeout", f"{minutes}m", "fakeroot", "sh", str(_UNPACK)]
        subprocess.run(command, cwd=image.folder, stdout=log, stderr=log, check=True)


def _set_up_system(image: Image, minutes: int) -> None:
    with Machine.bare(image, minutes) as machine:
        for line in _SYSTEM.strip().splitlines():
            machine.do(line, as_root=True)
        machine.unplug()


def _install(image: Image, minutes: int) -> None:
    with Machine.workshop(image, minutes, _pack_project(image)) as machine:
        _follow(machine, steps("Install"))
        machine.end_with("sudo poweroff")


def _deploy(image: Image, minutes: int) -> None:
    """The install is kept from one commit to the next, so this begins by bringing it up to date."""
    with Machine.workshop(image, minutes, _pack_project(image)) as machine:
        configure = f"printf %s {shlex.quote(_CONFIG)} >~/cabinet.yaml"
        typed = [line for line in steps("Deploy") if line != REBOOT]
        _follow(machine, ["cantina/scripts/install", configure, *typed, _TRACED])
        machine.end_with(REBOOT)


def _follow(machine: Machine, lines: list[str]) -> None:
    """Type these as the owner, who has a network and a fresh clone."""
    machine.do("systemctl is-system-running --wait; " + _NETWORK, as_root=True)
    machine.do("\n".join(["set -ex", _CLONE, _TRUST, *lines]))


def _pack_project(image: Image) -> Path:
    clone = image.folder / "clone.tar"
    subprocess.run(["git", "-C", PROJECT, "archive", "--output", clone, "HEAD"], check=True)
    with tarfile.open(clone, "a", dereference=True) as archive:
        archive.add(ssl.get_default_verify_paths().cafile, _TRUSTED)
    return clone
