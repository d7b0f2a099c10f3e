"""Keeps the PIN and the broker's password out of a backup."""

import json
import re
from pathlib import Path
from sqlite3 import Connection

from kiosk.cabinet.config.document import plain_text
from kiosk.cabinet.config.layers import written_settings
from kiosk.cabinet.config.pin import sealed
from kiosk.cabinet.config.written import Written
from kiosk.cabinet.spelling import fold

#: In place of the password. It reads as none, and a restore looks for it.
NO_PASSWORD = '!!null ""'
_PIN = "cabinet.service_pin"
_SECRET_COMMENT = re.compile(r"(^|\s)#.*(passw|pin\b).*|(?<=\s)#.*(?=\0)", re.IGNORECASE)


def redact(db: Connection, config_file: Path | None) -> str | None:
    """Seal the PINs in this copy of a store, and give the file's text as it may travel."""
    text, resealed = None, {}
    if config_file:
        lines = plain_text(config_file).split("\n")
        secrets = sorted(_secrets_in(config_file), key=_place, reverse=True)
        for secret in secrets:
            stand_in = sealed(secret.text()) if secret.name == _PIN else NO_PASSWORD
            resealed[json.dumps(secret.text())] = json.dumps(stand_in)
            _overwrite(lines, secret, stand_in)
        # A comment may hold an old password, or repeat the one beside it.
        text = "\n".join(_SECRET_COMMENT.sub("", line).rstrip("\0") for line in lines)
    rows = db.execute("SELECT layer, value, replaces FROM settings WHERE key = ?", [_PIN])
    for layer, *pins in rows.fetchall():
        hidden = [resealed.get(each) or _seal_json(each) for each in pins]
        update = "UPDATE settings SET value = ?, replaces = ? WHERE (layer, key) = (?, ?)"
        db.execute(update, [*hidden, layer, _PIN])
    db.execute("VACUUM")  # or the old values would linger in free pages
    return text


def _secrets_in(config_file: Path) -> list[Written]:
    found = []
    for setting in written_settings(config_file):
        if setting.name == "mqtt":
            setting = setting.entries(lambda key: fold(key.text())).get("password", setting)
        if setting.name in (_PIN, "mqtt.password") and not setting.is_off:
            found.append(setting)
    return found


def _place(secret: Written) -> tuple[int, int]:
    return secret.node.start_mark.line, secret.node.start_mark.column


def _overwrite(lines: list[str], secret: Written, stand_in: str) -> None:
    """Its line is marked with a NUL, so that any comment on it goes too."""
    start, end = secret.node.start_mark, secret.node.end_mark
    rest = lines[end.line][end.column :] if end.column else ""
    last = end.line if end.column else end.line - 1  # a block of text ends with its last line
    lines[start.line : last + 1] = [f"{lines[start.line][: start.column]}{stand_in}{rest}\0"]


def _seal_json(text: str) -> str:
    return json.dumps((pin := json.loads(text)) and sealed(pin))
