"""What a check has to say."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Finding:
    check: str
    status: Literal["ok", "note", "warning", "fault"]
    message: str


def verdict(check: str, fault: str | None, otherwise: str) -> Finding:
    return Finding(check, "fault", fault) if fault else Finding(check, "ok", otherwise)
