"""Word from the cabinet, to an MQTT broker. It subscribes to nothing, so it takes no commands.

Nothing is queued. Every message is retained and holds the whole truth, and all of them are sent
again on each connection, so an outage loses only what the next message replaces.
"""

import json
import logging
import sys
import threading
from contextlib import suppress
from dataclasses import asdict
from typing import Self

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.reasoncodes import ReasonCode

from kiosk.cabinet import events
from kiosk.cabinet.config.mqtt import MqttSettings
from kiosk.cabinet.office import Office
from kiosk.cabinet.reporting.troubles import Troubles
from kiosk.hw.events import Fault
from kiosk.net.mqtt_discovery import MqttTopics, discovery

_log = logging.getLogger(__name__)

_SOURCE = "mqtt"
_LOOK_SECONDS = 2.0  # between looks at the books, when nothing is announced
_KEEPALIVE_SECONDS = 30
_LONGEST_RETRY_SECONDS = 8
_GOODBYE_SECONDS = 1.5  # the longest that a broker can hold up a stop
_NEWS = (events.CoinStored, events.DeviceChanged, events.FaultReported, events.GameOver)


class Reporter:
    """Works on threads of its own: no frame and no coin waits for the broker."""

    def __init__(self, office: Office, settings: MqttSettings) -> None:
        self._office, self._settings = office, settings
        self._topics, self._troubles = MqttTopics.of(settings.name), Troubles(office)
        self._client = Client(CallbackAPIVersion.VERSION2, f"cantina-{settings.name}")
        self._news, self._stopping = threading.Event(), threading.Event()
        self._sent: dict[str, str] = {}  # by topic, on this connection
        self._failing = False
        self._thread = threading.Thread(target=self._run, name="mqtt", daemon=True)

    def __enter__(self) -> Self:
        self._office.events.subscribe(self._hear)
        self._thread.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._stopping.set()
        self._news.set()
        self._thread.join(_GOODBYE_SECONDS)

    def _hear(self, announcement: events.Announcement) -> None:
        if isinstance(announcement, _NEWS):
            self._news.set()

    def _run(self) -> None:
        try:
            self._prepare()
        except OSError as error:
            cure = "Check mqtt.ca_file, and restart the kiosk."
            return self._fail(f"cannot be trusted without its certificate ({_reason(error)})", cure)
        self._client.loop_start()
        while not self._stopping.is_set():
            self._news.wait(_LOOK_SECONDS)
            self._news.clear()
            if not self._client.want_write():  # or a slow broker would let messages pile up
                self._publish()
        with suppress(RuntimeError):  # not connected, so the will has been sent, or will be
            self._publish()
            goodbye = self._client.publish(self._topics.status, "offline", qos=1, retain=True)
            goodbye.wait_for_publish(_GOODBYE_SECONDS)
        self._client.disconnect()
        self._client.loop_stop()
        return None

    def _prepare(self) -> None:
        client, settings = self._client, self._settings
        if settings.username or settings.password:
            password = settings.password.get_secret_value() if settings.password else None
            client.username_pw_set(settings.username or settings.name, password)
        if settings.is_encrypted:
            client.tls_set(settings.ca_file)
        client.will_set(self._topics.status, "offline", qos=1, retain=True)
        client.reconnect_delay_set(max_delay=_LONGEST_RETRY_SECONDS)
        client.on_connect = lambda _client, _data, _flags, answer, _more: self._answered(answer)
        client.on_connect_fail = lambda *_: self._unreachable()
        client.on_disconnect = lambda *_: self._dropped()
        client.connect_async(*settings.address, keepalive=_KEEPALIVE_SECONDS)

    def _publish(self) -> None:
        """Send whatever has changed."""
        if not self._client.is_connected():
            return
        sent, office = self._sent, self._office
        faults = [fault for fault in self._troubles.now() if fault.source != _SOURCE]
        state = office.totals().result() | {
            "faults": [asdict(fault) for fault in faults],
            "open": not office.hours.closed,
        }
        described = discovery(self._settings.name, office.settings.config.pricing.currency)
        messages = described | {self._topics.state: state}
        payloads = {topic: json.dumps(message) for topic, message in messages.items()}
        for topic, payload in (payloads | {self._topics.status: "online"}).items():
            if sent.get(topic) != payload:
                sent[topic] = payload
                self._client.publish(topic, payload, retain=True)

    def _answered(self, answer: ReasonCode) -> None:
        if answer.is_failure:
            return self._fail(f"refuses the cabinet ({answer})", "Check the login under mqtt.")
        _log.info("Connected to the MQTT broker.")
        self._sent, self._failing = {}, False
        return self._news.set()

    def _unreachable(self) -> None:
        cure = "Check the network, and the host, port and TLS settings under mqtt."
        self._fail(f"cannot be reached ({_reason(sys.exception())})", cure)

    def _dropped(self) -> None:
        cure = "Check the network, whether it wants TLS, and that no other cabinet has this name."
        self._fail("dropped the connection", cure)

    def _fail(self, what: str, cure: str) -> None:
        """Tell the operator, once for each outage."""
        if not (self._failing or self._stopping.is_set()):
            self._failing = True
            host, port = self._settings.address
            cause = f"The MQTT broker at {host}, port {port}, {what}."
            self._office.faults.report(Fault(_SOURCE, cause, cure))


def _reason(error: BaseException | None) -> str:
    return str(getattr(error, "verify_message", None) or getattr(error, "strerror", None) or error)
