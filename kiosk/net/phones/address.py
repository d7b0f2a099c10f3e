"""Where phones can find this machine."""

import errno
import os
import re
import socket
from ipaddress import ip_address, ip_network

import ifaddr

from kiosk.i18n import msg

LOOPBACK = "127.0.0.1"
# Bridges and tunnels have private addresses that no phone can reach. Windows names an adapter by
# its description, and other systems by a prefix.
_UNREACHABLE = re.compile(
    r"(br-|bridge|cali|cni|docker|flannel|incusbr|lxc|lxd|mpqemubr|podman|tailscale|u?tun|tap|vbox"
    r"|veth|virbr|vmenet|vmnet|vnic|wg|ww|zt)|.*(hyper-v virtual|virtualbox|vmware virtual|vpn"
    r"|wireguard|wintun|zerotier)"
)
_PRIVATE = [ip_network(each) for each in ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")]


def choose_address(setting: str) -> str:
    """The configured address; or for `auto` the likeliest private one, or else loopback."""
    if setting != "auto":
        return setting
    usable = [
        (not name.startswith("wl"), not name.startswith(("en", "eth")), address.ip)
        for adapter in ifaddr.get_adapters()
        if not _UNREACHABLE.match(name := adapter.nice_name.lower())
        for address in adapter.ips
        if isinstance(address.ip, str) and any(ip_address(address.ip) in net for net in _PRIVATE)
    ]
    return min(usable)[-1] if usable else LOOPBACK


def authority(address: str, port: int) -> str:
    """As a browser writes it in a URL and in the Host header."""
    host = f"[{address}]" if ":" in address else address
    return host if port == 80 else f"{host}:{port}"


def listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    return socket.create_server((address, port), family=family, backlog=256)


def trouble_with(address: str, port: int, error: OSError) -> tuple[str, str]:
    """The cause and the cure of a failure to listen."""
    cures = {
        errno.EADDRINUSE: msg("Stop the program that has the port, or set another phones.port."),
        errno.EACCES: msg("Set a phones.port above 1023."),
    }
    cure = cures.get(
        error.errno or 0, msg("Set phones.address to auto, or to one of this machine's.")
    )
    reason = os.strerror(error.errno) if error.errno else error
    return msg(
        "Phones cannot be served at {address}: {why}.", address=authority(address, port), why=reason
    ), cure
