"""Checks that phones can be served."""

from collections.abc import Iterator
from ipaddress import ip_address
from pathlib import Path

from kiosk.cabinet.config.schema import Config
from kiosk.cabinet.store.lock import is_in_use
from kiosk.cli.doctor.findings import Finding
from kiosk.net.phones.address import authority, choose_address, listen, trouble_with


def check_phones(config: Config, state_dir: Path) -> Iterator[Finding]:
    if not config.phones.enabled:
        return
    address, port = choose_address(config.phones.address), config.phones.port
    try:
        # A running kiosk holds the port, so then only the address is tried.
        listen(address, 0 if is_in_use(state_dir) else port).close()
    except OSError as error:
        yield Finding("phones", "fault", " ".join(trouble_with(address, port, error)))
        return
    url = f"http://{authority(address, port)}"
    if ip_address(address).is_loopback:
        cure = "Join a private network, or set phones.address to this machine's address."
        yield Finding("phones", "warning", f"Only this machine can open {url}. {cure}")
    else:
        caveat = "Try it from a phone: a guest Wi-Fi may keep its clients apart."
        yield Finding("phones", "ok", f"Phones are served at {url}. {caveat}")
