"""The service PIN: its digits, or a sealed form that a backup can carry."""

import hashlib
import hmac
import re
import secrets

_SEALED = re.compile("sealed-([4-8])-([0-9a-f]{16})-[0-9a-f]{32}")


def check_pin(text: str) -> str:
    if not (re.fullmatch("[0-9]{4,8}", text) or _SEALED.fullmatch(text)):
        raise ValueError("a PIN is 4 to 8 digits. Write it as 4725, or off for none.")
    return text


def sealed(pin: str) -> str:
    return pin if _SEALED.fullmatch(pin) else _seal(pin, secrets.token_hex(8))


def length_of(pin: str) -> int:
    return int(found[1]) if (found := _SEALED.fullmatch(pin)) else len(pin)


def matches(entry: str, pin: str) -> bool:
    found = _SEALED.fullmatch(pin)
    return hmac.compare_digest(_seal(entry, found[2]) if found else entry, pin)


def _seal(digits: str, salt: str) -> str:
    digest = hashlib.scrypt(digits.encode(), salt=salt.encode(), n=2**14, r=8, p=1, dklen=16)
    return f"sealed-{len(digits)}-{salt}-{digest.hex()}"
