import json
import logging
import signal
import socket
from contextlib import contextmanager

import pytest

from kiosk.cabinet.config.currencies import Currency
from kiosk.cabinet.config.schema import ConfigError
from kiosk.cabinet.config.settings import load_config
from kiosk.cabinet.events import CircuitCleared, ShowdownRevealed
from kiosk.cabinet.money.ledger import Reason
from kiosk.hw.events import Fault, Status, Tally
from kiosk.net.mqtt import Reporter
from kiosk.net.mqtt_discovery import discovery
from tests.broker import Broker, wait_until
from tests.cabinet.rig import BOARD, PAID, Rig

SECRET = "wookiee-77"


@pytest.fixture
def broker(tmp_path):
    with Broker(tmp_path) as broker:
        yield broker


@pytest.fixture
def rig(tmp_path, monkeypatch):
    monkeypatch.setattr("kiosk.net.mqtt._LOOK_SECONDS", 0.05)
    monkeypatch.setattr("kiosk.net.mqtt._GOODBYE_SECONDS", 30)
    rig = Rig(tmp_path)
    yield rig
    rig.stop()


@contextmanager
def reporting(rig, port, more=""):
    office = rig.start(f"{PAID}\nmqtt: {{host: 127.0.0.1, port: {port}, name: back-bar, {more}}}")
    with Reporter(office, office.settings.config.mqtt):
        yield office


def complaint(office):
    wait_until(office.faults.recent)
    return office.faults.recent()[0].fault.cause


def test_a_dashboard_hears_the_takings_and_that_the_cabinet_has_gone(rig, broker):
    broker.start()
    with reporting(rig, broker.port):
        wait_until(lambda: broker.status == "online")
        rig.pay(25, 100)
        wait_until(lambda: broker.state["money_in"] == 125)
        assert broker.state["money_by_kind"] == {"coin": 125, "note": 0, "card": 0}
        assert (broker.state["plays_available"], broker.state["faults"]) == (3, [])
        rig.pay(25)
    wait_until(lambda: broker.status == "offline")
    assert (broker.state["money_in"], broker.retained()) == (150, broker.heard)
    assert "homeassistant/sensor/cantina_back-bar_money_in/config" in broker.heard
    assert "cantina-back-bar" not in (broker.folder / "subscriptions").read_text()


def test_an_outage_costs_no_coin_and_a_forgetful_broker_is_told_everything_again(rig, broker):
    with reporting(rig, broker.port) as office:
        assert "cannot be reached (Connection refused)" in complaint(office)
        rig.pay(50)
        broker.start()
        wait_until(lambda: broker.status == "online")
        topics = set(broker.heard)
        broker.stop()
        rig.pay(50)
        broker.start()
        wait_until(lambda: broker.status == "online")
        assert (broker.state["money_in"], broker.state["faults"]) == (100, [])
        assert set(broker.heard) == topics


def test_a_frozen_broker_holds_up_no_coin_and_no_stop(rig, broker, monkeypatch):
    monkeypatch.setattr("kiosk.net.mqtt._GOODBYE_SECONDS", 0.05)
    broker.start()
    with reporting(rig, broker.port) as office:
        wait_until(lambda: broker.status == "online")
        broker.process.send_signal(signal.SIGSTOP)
        assert all(office.till.record(Tally(BOARD, (25,), count)) for count in range(1, 9))
    assert office.till.plays == 6


def test_the_broker_says_offline_for_a_cabinet_that_lost_its_power(rig, broker):
    broker.start()
    office = rig.start(f"mqtt: {{host: 127.0.0.1, port: {broker.port}, name: back-bar}}")
    with Reporter(office, office.settings.config.mqtt) as reporter:
        wait_until(lambda: broker.status == "online")
        reporter._client.reconnect_delay_set(600, 600)
        reporter._client.socket().shutdown(socket.SHUT_RDWR)
        wait_until(lambda: broker.status == "offline")


def test_an_offline_device_is_listed_until_it_is_back_and_a_jam_for_an_hour(rig, broker):
    def causes():
        return [fault["cause"] for fault in broker.state.get("faults", ())]

    broker.start()
    with reporting(rig, broker.port) as office:
        office.health.note(Status("COM3", False, Fault("COM3", "Unplugged.", "Plug it in.")), 0)
        office.faults.report(Fault("COM4", "Jammed.", "Clear it."))
        wait_until(lambda: causes() == ["Unplugged.", "Jammed."])
        office.health.note(Status("COM3", True), 0)
        wait_until(lambda: causes() == ["Jammed."])
        rig.now += 3600
        wait_until(lambda: causes() == [])


def test_tls_and_a_password_get_in_and_the_password_is_written_nowhere(rig, broker, caplog):
    caplog.set_level(logging.DEBUG)
    broker.start(broker.tls_rules() + broker.login_rules("han", SECRET))
    login = f"username: han, password: {SECRET}, ca_file: {broker.folder / 'certificate.pem'}"
    with reporting(rig, broker.port, login) as office:
        wait_until(lambda: broker.status == "online")
    rig.stop()
    config = office.settings.config
    written = [caplog.text, repr(config), config.model_dump_json(), *broker.heard.values()]
    assert SECRET not in "".join(written) + rig.store.read_text("latin-1")


@pytest.mark.parametrize(
    ("login", "cause"),
    [
        ("username: han, password: wrong, ca_file: CERTIFICATE", "refuses the cabinet"),
        (f"username: han, password: {SECRET}, tls: yes", "signed certificate"),
        (f"username: han, password: {SECRET}", "It dropped the connection"),
        ("ca_file: CERTIFICATE.absent", "No such file"),
    ],
)
def test_a_broker_that_will_not_have_us_is_one_fault(rig, broker, login, cause):
    broker.start(broker.tls_rules() + broker.login_rules("han", SECRET))
    login = login.replace("CERTIFICATE", str(broker.folder / "certificate.pem"))
    with reporting(rig, broker.port, login) as office:
        assert cause in complaint(office)
        rig.pay(50)
    assert (len(office.faults.recent()), office.till.plays, broker.heard) == (1, 1, {})


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ("  name: back bar", "letters, digits"),
        ("  port: 70000", "65535 or less"),
        ("  ca_file: ca.pem", "whole path"),
        (f"  pasword: {SECRET}", "Did you mean password?"),
        (f"  password:{SECRET}", "colon"),
        (f"  password {SECRET}", "colon"),
        (f"  password: [{SECRET}]", "single value"),
        (f"  password: #{SECRET}", "in quotes"),
        (f"  password: *{SECRET}", "in quotes"),
        (f"  password: !{SECRET}", "in quotes"),
        (f"  password: &{SECRET}", "in quotes"),
        (f"  password: &{SECRET} too", "in quotes"),
        ("  password: >", "in quotes"),
        (f'  password: "{SECRET}', "quotes"),
        (f"  password: {SECRET * 500}", "too long"),
        (f"  tls: {SECRET}", "yes or a no"),
        (f"password {SECRET}: x", "not a setting"),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_names_its_line_and_never_the_password(tmp_path, lines, advice):
    (tmp_path / "cabinet.yaml").write_text(f"mqtt:\n  host: localhost\n{lines}\n")
    with pytest.raises(ConfigError, match=r"cabinet.yaml, line 3: ") as refusal:
        load_config(tmp_path / "cabinet.yaml")
    message = str(refusal.value).removeprefix(str(tmp_path))
    assert (advice in message, "wook" in message) == (True, False)


@pytest.mark.parametrize(
    "flow",
    [f"{{host: 'mqtt://han:{SECRET}@localhost'}}", f"{{host: localhost, password: a,{SECRET}}}"],
)
def test_a_password_in_the_wrong_place_is_not_repeated(tmp_path, flow):
    (tmp_path / "cabinet.yaml").write_text(f"mqtt: {flow}")
    with pytest.raises(ConfigError, match="line 1: mqtt") as refusal:
        load_config(tmp_path / "cabinet.yaml")
    assert SECRET not in str(refusal.value)


@pytest.mark.parametrize(
    ("currency", "template", "unit", "is_money"),
    [
        (Currency(symbol="€", code="EUR"), "{{ value_json.money_in / 100 }}", "EUR", True),
        (Currency(symbol="cr", decimals=0), "{{ value_json.money_in / 1 }}", "cr", False),
        ("tokens", "{{ value_json.money_in }}", "tokens", False),
    ],
)
def test_home_assistant_gets_takings_in_whole_units(currency, template, unit, is_money):
    entities = json.loads(json.dumps(discovery("back-bar", currency)))
    takings = entities["homeassistant/sensor/cantina_back-bar_money_in/config"]
    assert (takings["value_template"], takings["unit_of_measurement"]) == (template, unit)
    assert (takings.get("device_class") == "monetary") is is_money
    assert len({entity["unique_id"] for entity in entities.values()}) == len(entities)


@pytest.mark.parametrize(
    ("login", "encrypted"),
    [
        ("host: broker.lan, password: x", True),
        ("host: broker.lan, password: 'off'", True),
        ("host: broker.lan, password: x, tls: false", False),
        ("host: broker.lan, username: han", False),
        ("host: localhost, password: x", False),
        ("host: '::1', password: x", False),
    ],
)
def test_a_password_leaves_this_machine_only_by_tls_unless_the_file_says(
    tmp_path, login, encrypted
):
    (tmp_path / "cabinet.yaml").write_text(f"mqtt: {{{login}}}")
    mqtt = load_config(tmp_path / "cabinet.yaml").mqtt
    assert (mqtt.is_encrypted, mqtt.address[1]) == (encrypted, 8883 if encrypted else 1883)


def test_a_broker_whose_access_list_drops_our_topics_is_a_fault(rig, broker):
    (broker.folder / "acl").write_text("topic readwrite arcade/#\n")
    broker.start(f"allow_anonymous true\nacl_file {broker.folder / 'acl'}")
    with reporting(rig, broker.port) as office:
        assert "refuses the cabinet's topics" in complaint(office)


def test_a_renamed_cabinet_withdraws_its_old_name_and_tells_of_free_play(rig, broker):
    broker.start()
    office = rig.start(f"mqtt: {{host: 127.0.0.1, port: {broker.port}, name: hall}}")
    with Reporter(office, office.settings.config.mqtt):
        wait_until(lambda: broker.heard.get("cantina/hall/status"))
    with reporting(rig, broker.port) as office:
        wait_until(lambda: broker.status == "online" and office.mqtt_names.known == {"back-bar"})
        assert not any(payload for topic, payload in broker.heard.items() if "hall" in topic)
        assert not broker.state["free_play"]
        office.till.set_free_spell(Reason.TONIGHT)
        wait_until(lambda: broker.state["free_play"] and broker.state["free_play_until"])


def test_a_broker_too_old_for_version_5_is_spoken_to_in_3_1_1(rig, monkeypatch):
    monkeypatch.setattr("kiosk.net.mqtt._GOODBYE_SECONDS", 0.05)
    with (
        socket.create_server(("127.0.0.1", 0)) as old,
        reporting(rig, old.getsockname()[1]) as office,
    ):
        for version, answer in ((5, 1), (4, 0)):
            link, _ = old.accept()
            hello = link.recv(999)
            assert hello[hello.index(b"MQTT") + 4] == version
            link.sendall(bytes([0x20, 2, 0, answer]))
        assert (b"homeassistant" in link.recv(999), office.faults.recent()) == (True, [])
        link.close()


def test_events_are_sent_as_they_happen_and_not_retained_and_a_demo_sends_none(rig, broker):
    def latest():
        return json.loads(broker.heard.get("cantina/back-bar/event", "{}"))

    broker.start()
    with reporting(rig, broker.port) as office:
        wait_until(lambda: broker.status == "online")
        office.events.announce(CircuitCleared("rianza", "HAN", 20_250))
        office.events.announce(ShowdownRevealed("rianza", demo=True))
        rig.pay(25)
        wait_until(lambda: broker.state["money_in"] == 25)
        assert latest() == {"event": "champion", "game": "rianza", "name": "HAN", "points": 20_250}
        office.poll()
        wait_until(lambda: latest() == {"event": "coin", "value": 25})
        del broker.heard["cantina/back-bar/event"]
        assert "cantina/back-bar/event" not in broker.retained()
