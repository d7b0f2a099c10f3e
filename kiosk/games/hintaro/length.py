"""About how long a game of Hintaro lasts, by a formula fitted to simulated games."""

import json
from math import exp, log
from pathlib import Path

from kiosk.games.hintaro.variants import Rules

WEIGHTS_FILE = Path(__file__).with_name("length.json")
_WEIGHTS: dict[str, float] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))


def terms(rules: Rules, seats: int) -> dict[str, float]:
    """What the log of a game's length depends on."""
    antes = rules.starting_credits / rules.ante
    depth, crowd = log(antes), log(seats)
    limit = log(max(antes / (rules.max_bet or antes), 1))
    doubling = log(1 + antes / rules.ante_doubles_every) if rules.ante_doubles_every else 0
    return {
        "base": 1,
        "depth": depth,
        "depth squared": depth**2,
        "crowd": crowd,
        "crowd by depth": crowd * depth,
        "at_least": depth * (not rules.exact),
        "open_dice": depth * rules.open_dice,
        "limit": limit,
        "doubling": doubling,
        "doubling by limit": doubling * limit,
    }


def typical_rounds(rules: Rules, seats: int) -> int:
    """The median number of rounds that a practised player stays in, against Normal droids."""
    log_rounds = sum(_WEIGHTS[name] * term for name, term in terms(rules, seats).items())
    return max(round(exp(log_rounds)), 1)
