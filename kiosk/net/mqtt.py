"""Word from the cabinet, to an MQTT broker. It subscribes to nothing, so it takes no commands.

Nothing is queued. Every message but an event is retained and holds the whole truth, and is sent
again on each connection, so an outage loses only what the next message replaces.
"""

import json
import logging
import sys
import threading
from collections import deque
from contextlib import suppress
from dataclasses import asdict
from typing import Any, Self, cast

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion
from paho.mqtt.reasoncodes import ReasonCode

from kiosk.cabinet import events
from kiosk.cabinet.config.mqtt import MqttSettings
from kiosk.cabinet.money import export
from kiosk.cabinet.money.audit import Extent
from kiosk.cabinet.office import Office
from kiosk.cabinet.reporting.troubles import Troubles
from kiosk.hw.events import Fault
from kiosk.i18n import joined, msg
from kiosk.net.mqtt_discovery import MqttTopics, discovery

_log = logging.getLogger(__name__)

_SOURCE = "mqtt"
_LOOK_SECONDS = 2.0  # between looks at the books, when nothing is announced
_KEEPALIVE_SECONDS = 30
_LONGEST_RETRY_SECONDS = 8
_GOODBYE_SECONDS = 1.5  # the longest that a broker can hold up a stop
_NEWS = (events.DeviceChanged, events.FaultReported)
#: What the venue's lights may follow. No announcement holds a hidden piece.
_EVENTS: dict[type[events.Announcement], str] = {
    events.CoinStored: "coin",
    events.GameStarted: "game_start",
    events.ShowdownRevealed: "showdown",
    events.GameOver: "game_over",
    events.CircuitCleared: "champion",
}


class Reporter:
    """Works on threads of its own: no frame and no coin waits for the broker."""

    def __init__(self, office: Office, settings: MqttSettings) -> None:
        self._office, self._settings = office, settings
        self._topics, self._troubles = MqttTopics.of(settings.name), Troubles(office)
        office.mqtt_names.keep(office.mqtt_names.known | {settings.name})
        self._news, self._stopping = threading.Event(), threading.Event()
        self._sent: dict[str, str] = {}  # by topic, on this connection
        self._awaited: dict[int, str] = {}  # the topic of each message that has had no answer
        self._answers: deque[tuple[int, ReasonCode]] = deque()
        self._events: deque[str] = deque(maxlen=50)
        self._failing = self._too_old = self._is_live = False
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
        if (name := _EVENTS.get(type(announcement))) and self._is_live:
            fields = asdict(cast(Any, announcement))
            if not fields.pop("demo", False):
                self._events.append(json.dumps({"event": name, **fields}))
        if name or isinstance(announcement, _NEWS):
            self._news.set()

    def _run(self) -> None:
        try:
            # Only version 5 says when it has dropped a message.
            if not self._converse(MQTTProtocolVersion.MQTTv5):
                self._converse(MQTTProtocolVersion.MQTTv311)
        except OSError as error:
            cure = msg("Check mqtt.ca_file, and restart the kiosk.")
            self._fail(
                msg("It cannot be trusted without its certificate ({why}).", why=_reason(error)),
                cure,
            )

    def _converse(self, protocol: MQTTProtocolVersion) -> bool:
        """Report until the kiosk stops. False if the broker is too old for this protocol."""
        self._too_old = False
        self._client = client = self._connect(protocol)
        client.loop_start()
        while not (self._stopping.is_set() or self._too_old):
            self._news.wait(_LOOK_SECONDS)
            self._news.clear()
            self._send_events()
            if self._all_answered():  # or a slow broker would let messages pile up
                self._publish()
        with suppress(RuntimeError):  # not connected, so the will has been sent, or will be
            self._send_events()
            self._publish()
            goodbye = client.publish(self._topics.status, "offline", qos=1, retain=True)
            goodbye.wait_for_publish(_GOODBYE_SECONDS)
        client.disconnect()
        client.loop_stop()
        return not self._too_old

    def _connect(self, protocol: MQTTProtocolVersion) -> Client:
        settings = self._settings
        client = Client(CallbackAPIVersion.VERSION2, f"cantina-{settings.name}", protocol=protocol)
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
        client.on_publish = lambda _client, _data, ticket, answer, _more: self._hear_answer(
            ticket, answer
        )
        client.connect_async(*settings.address, keepalive=_KEEPALIVE_SECONDS)
        return client

    def _send_events(self) -> None:
        """A late one would flash the lights for nothing, so none waits for a broker."""
        while self._events:
            event = self._events.popleft()
            self._client.publish(self._topics.event, event)

    def _publish(self) -> None:
        """Send whatever has changed."""
        if not self._client.is_connected():
            return
        sent = self._sent
        for topic, payload in self._payloads().items():
            if sent.get(topic) != payload:
                sent[topic] = payload
                self._awaited[self._client.publish(topic, payload, qos=1, retain=True).mid] = topic

    def _payloads(self) -> dict[str, str]:
        """An empty one withdraws a topic, as of a name that the cabinet no longer has."""
        office, name = self._office, self._settings.name
        currency = office.settings.config.pricing.currency
        faults = [fault for fault in self._troubles.now() if fault.source != _SOURCE]
        state = export.totals(office.audit(Extent()).result()) | {
            "faults": [asdict(fault) for fault in faults],
            "open": not office.hours.closed,
        }
        old_names = office.mqtt_names.known - {name}
        old = (
            topic
            for each in old_names
            for topic in (*discovery(each, currency), *MqttTopics.of(each)[:2])
        )
        messages = discovery(name, currency) | {self._topics.state: state}
        payloads = {topic: json.dumps(message) for topic, message in messages.items()}
        return dict.fromkeys(old, "") | payloads | {self._topics.status: "online"}

    def _hear_answer(self, ticket: int, answer: ReasonCode) -> None:
        self._answers.append((ticket, answer))
        self._news.set()

    def _all_answered(self) -> bool:
        """Take the broker's answers. Its access list may have forbidden a topic."""
        refused = []
        while self._answers:
            ticket, answer = self._answers.popleft()
            topic = self._awaited.pop(ticket, "")
            if answer.is_failure and self._sent.get(topic):
                refused.append(topic)
        if refused:
            cure = msg("Let this login write to cantina/# and homeassistant/# in its access list.")
            self._fail(
                msg("It refuses the cabinet's topics, such as {topic}.", topic=refused[-1]), cure
            )
        elif self._sent and not (self._awaited or self._failing):
            self._office.mqtt_names.keep([self._settings.name])
        return not self._awaited

    def _answered(self, answer: ReasonCode) -> None:
        if (
            answer == "Unsupported protocol version"
            and self._client.protocol == MQTTProtocolVersion.MQTTv5
        ):
            self._too_old = True
        elif answer.is_failure:
            self._fail(
                msg("It refuses the cabinet ({why}).", why=str(answer)),
                msg("Check the login under mqtt."),
            )
        else:
            _log.info("Connected to the MQTT broker.")
            self._sent, self._failing, self._is_live = {}, False, True
        self._news.set()

    def _unreachable(self) -> None:
        cure = msg("Check the network, and the host, port and TLS settings under mqtt.")
        if self._settings.password and self._settings.tls:
            cure = joined(
                (
                    cure,
                    msg("A password turns TLS on; for a broker that has none, write tls: false."),
                )
            )
        self._fail(msg("It cannot be reached ({why}).", why=_reason(sys.exception())), cure)

    def _dropped(self) -> None:
        self._is_live = False
        cure = msg(
            "Check the network, whether it wants TLS, and that no other cabinet has this name."
        )
        self._fail(msg("It dropped the connection."), cure)

    def _fail(self, what: str, cure: str) -> None:
        """Tell the operator, once for each outage."""
        if not (self._failing or self._too_old or self._stopping.is_set()):
            self._failing = True
            host, port = self._settings.address
            cause = joined(
                (
                    msg(
                        "The MQTT broker at {host}, port {port}, is missing reports.",
                        host=host,
                        port=port,
                    ),
                    what,
                )
            )
            self._office.faults.report(Fault(_SOURCE, cause, cure))


def _reason(error: BaseException | None) -> str:
    return str(getattr(error, "verify_message", None) or getattr(error, "strerror", None) or error)
