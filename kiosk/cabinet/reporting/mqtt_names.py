"""The names that the cabinet has had on an MQTT broker, so that old ones can be withdrawn."""

from collections.abc import Collection
from sqlite3 import Connection

from kiosk.cabinet.store.writer import Writer, replacing


class MqttNames:
    def __init__(self, db: Connection, writer: Writer) -> None:
        self._writer = writer
        self.known = frozenset(name for (name,) in db.execute("SELECT name FROM mqtt_names"))

    def keep(self, names: Collection[str]) -> None:
        if frozenset(names) != self.known:
            self.known = frozenset(names)
            self._writer.submit(replacing("mqtt_names", [(name,) for name in names]))
