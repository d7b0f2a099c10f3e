"""Where phones can find this machine."""

import errno
import os
import socket
from ipaddress import ip_address

import ifaddr

LOOPBACK = "127.0.0.1"
# Bridges and tunnels have private addresses that no phone can reach.
_UNREACHABLE = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "vmnet",
    "lxc",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
    "zt",
)


def choose_address(setting: str) -> str:
    """The configured address; or for `auto` the likeliest, and loopback if there is no network."""
    if setting != "auto":
        return setting
    found = [
        (adapter.nice_name.lower(), ip_address(address.ip))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)  # IPv4
    ]
    usable = [
        (not address.is_private, not name.startswith("wl"), str(address))
        for name, address in found
        if not (address.is_loopback or address.is_link_local or name.startswith(_UNREACHABLE))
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
        errno.EADDRINUSE: "Stop the program that has the port, or set another phones.port.",
        errno.EACCES: "Set a phones.port above 1023.",
    }
    cure = cures.get(error.errno or 0, "Set phones.address to auto, or to one of this machine's.")
    reason = os.strerror(error.errno) if error.errno else error
    return f"Phones cannot be served at {authority(address, port)}: {reason}.", cure
