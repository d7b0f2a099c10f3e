from types import SimpleNamespace

import ifaddr
import pytest

from kiosk.cabinet.office import Office
from kiosk.net.phones import link
from kiosk.net.phones.address import choose_address, listen
from tests.broker import wait_until
from tests.phones.rig import free_port

VIRTUAL = (
    *("Hyper-V Virtual Ethernet Adapter", "VirtualBox Host-Only Ethernet Adapter", "bridge100"),
    *("lxdbr0", "podman0", "docker0", "utun3", "VMware Virtual Ethernet Adapter for VMnet8"),
)


@pytest.mark.parametrize(
    ("adapters", "chosen"),
    [
        ({"eth0": "93.184.216.34", "wlan0": "100.64.0.7", "eth1": "169.254.1.1"}, "127.0.0.1"),
        ({"eth0": "10.0.0.5", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"unheard0": "10.0.0.5", "enp3s0": "192.168.1.20"}, "192.168.1.20"),
        *(({name: "10.0.3.1"}, "127.0.0.1") for name in VIRTUAL),
        ({VIRTUAL[0]: "172.20.0.1", "Intel(R) Wi-Fi 6 AX201": "192.168.1.20"}, "192.168.1.20"),
    ],
)
def test_auto_chooses_only_a_private_address_that_a_phone_can_reach(monkeypatch, adapters, chosen):
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert choose_address("auto") == chosen


def test_an_address_that_comes_up_late_clears_its_fault():
    port = free_port()
    with Office.scratch() as office, listen("127.0.0.1", port) as in_the_way:
        phones = link.PhoneLink("127.0.0.1", port, office.faults, lambda: None)
        phones.start()
        wait_until(office.faults.recent)
        in_the_way.close()
        wait_until(lambda: phones.pid)
        phones.close()
        assert office.faults.recent() == []
