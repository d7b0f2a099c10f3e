"""Simple tricks for Rianza between two: a few rules of thumb, as a regular might pass them on."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from kiosk.games.betting import Call, Fold, Raise
from kiosk.games.protocol import Move
from kiosk.games.rianza import events
from kiosk.games.rianza.claims import cheapest_first, truthful, would_win
from kiosk.games.rianza.judgement import Judgement
from kiosk.games.rianza.moves import Challenge, Claim, LetGo
from kiosk.games.rianza.reading import is_true
from kiosk.games.rianza.state import Phase
from kiosk.games.rianza.tiles import WILD, Tiles, is_full_match
from kiosk.games.rianza.view import View
from kiosk.games.yardsticks import stay


class Moment:
    """What a trick can look at."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None and view.roll
        self.view, self.seat, self.rival, self.roll = view, view.seat, 1 - view.seat, view.roll
        self.mine, self.theirs = view.tiles_left[self.seat], view.tiles_left[self.rival]

    def is_behind(self) -> bool:
        """Whether the rival goes out first if both shed two tiles a round."""
        rounds, rivals_rounds = (self.mine + 1) // 2, (self.theirs + 1) // 2
        rolls_then = (self.view.roller + rounds - 1) % 2 == self.seat
        return rounds > rivals_rounds or (rounds == rivals_rounds and not rolls_then)

    def is_bluffing(self) -> bool:
        return bool(self.view.claim) and not is_true(self.view.claim, self.roll)


WHEN: dict[str, Callable[[Moment], bool]] = {
    "never": lambda now: False,
    "always": lambda now: True,
    "behind": Moment.is_behind,
    "ahead": lambda now: not now.is_behind(),
    "rolling": lambda now: now.view.roller == now.seat,
    "not rolling": lambda now: now.view.roller != now.seat,
    "bluffing": Moment.is_bluffing,
    "truthful": lambda now: not now.is_bluffing(),
    "on a Full Match": lambda now: any(is_full_match(t, now.roll) for t in now.view.claim),
    "on doubles": lambda now: now.roll[0] == now.roll[1],
    "near the end": lambda now: now.mine <= 4,
    "richer": lambda now: now.view.credits[now.seat] > now.view.credits[now.rival],
    "from round 2": lambda now: now.view.round >= 2,
    "from round 3": lambda now: now.view.round >= 3,
    "after a challenge": lambda now: events.Challenged in map(type, now.view.history),
}
_CLAIMS = ("race", "honest", "stay in", "keep", "thrifty", "thrifty honest", "one", "none")
_DOUBTS = ("never", "always", "behind", "ahead", "rolling", "not rolling", "bluffing", "on doubles")

#: Each rule of a style, and what it may be. Claims go by own tiles, and doubts by the rival's.
RULES: dict[str, Sequence[Any]] = {
    **{f"claim {n} {lead}": _CLAIMS for n in ("2", "3-4", "5+") for lead in ("ahead", "behind")},
    "lie on the last tile": (True, False),
    **{f"doubt {claim}": _DOUBTS for claim in ("one", "two of 3-4", "two of 5-6", "two of 7+")},
    "doubt so often": (1, 0.6, 0.3),
    "doubt a counted read over": (1, 0.6, 0.45, 0.3),
    "bet": tuple(WHEN),
    "bet size": (1, 2, 5, 10, "all", "all but 1", "all but 2", "all but 4", "all theirs"),
    "fold": ("never", "bluffing", "ahead", "behind", "always"),
    "fold from": (1, 3, 8, 15),
    "fold to an all-in": (True, False),
}
Style = Mapping[str, Any]


@dataclass(frozen=True)
class Trick:
    """Plays one style, and the other whenever `change` holds."""

    style: Style
    change: str
    then: Style

    def __call__(self, view: View, rng: Random) -> Move:
        now = Moment(view)
        style = self.then if WHEN[self.change](now) else self.style
        if view.phase is Phase.CLAIM:
            return Claim(_claim(style, now))
        if view.phase is Phase.CHALLENGE:
            return Challenge() if _doubts(style, now, rng) else LetGo()
        return _wager(style, now)

    @classmethod
    def at_random(cls, rng: Random) -> "Trick":
        """One that keeps to a single way of claiming, as most that people try do."""
        style = {rule: rng.choice(options) for rule, options in RULES.items()}
        way = rng.choice(_CLAIMS[:6])
        style |= {rule: way for rule, options in RULES.items() if options is _CLAIMS}
        return cls(style, "never", style)

    @classmethod
    def plain(cls, rng: Random) -> "Trick":
        """One that races, seldom doubts and bets little, so that games run their usual course."""
        ways = ("race", "race", "keep", "stay in", "thrifty honest")
        style = {
            rule: rng.choice(ways) if options is _CLAIMS else options[0]
            for rule, options in RULES.items()
        }
        style |= {"doubt two of 3-4": rng.choice(("never", "behind"))}
        style |= {"bet": rng.choice(("never", "always"))}
        return cls(style, "never", style)

    def varied(self, mate: "Trick", rng: Random) -> "Trick":
        """This trick with a few rules changed, or borrowed from `mate`."""
        style, then = dict(self.style), dict(self.then)
        if rng.random() < 0.2:
            return Trick(style, rng.choice(list(WHEN)), mate.style)
        for rule in rng.sample(list(RULES), 4):
            choice = mate.style[rule] if rng.random() < 0.4 else rng.choice(RULES[rule])
            for changed in rng.choice([[style], [then], [style, then], [style, then]]):
                changed[rule] = choice
        return Trick(style, self.change, then)


def known_tricks() -> list[Trick]:
    """Those that earlier searches found, and that Master has been shown."""
    text = Path(__file__).with_suffix(".json").read_text(encoding="utf-8")
    return [Trick(**trick) for trick in json.loads(text)]


def _claim(style: Style, now: Moment) -> Tiles:
    claims = cheapest_first(now.view)
    true = truthful(now.view, claims)
    if true and len(true[0]) == now.mine:
        return true[0]
    if now.mine == 1:
        return claims[0] if style["lie on the last tile"] else ()
    tiles = "2" if now.mine == 2 else "3-4" if now.mine <= 4 else "5+"
    way: str = style[f"claim {tiles} {'behind' if now.is_behind() else 'ahead'}"]
    if way.startswith("thrifty"):
        true = [claim for claim in true if all(tile.s != WILD for tile in claim)]
    single = next(claim for claim in (*true, *claims) if len(claim) == 1)
    ways: dict[str, Tiles] = {
        "race": true[0] if true and len(true[0]) == 2 else claims[0],
        "honest": true[0] if true else (),
        "stay in": true[0] if true else single,
        "keep": claims[0],
        "one": single,
        "none": (),
    }
    return ways[{"thrifty": "race", "thrifty honest": "stay in"}.get(way, way)]


def _doubts(style: Style, now: Moment, rng: Random) -> bool:
    if would_win(now.view, now.rival):
        return True
    read = style["doubt a counted read over"]
    if read < 1 and Judgement(now.view, wary=False).bluff_chance(now.rival) > read:
        return True
    tiles = "3-4" if now.theirs <= 4 else "5-6" if now.theirs <= 6 else "7+"
    claim = "one" if now.view.claim_sizes[now.rival] == 1 else f"two of {tiles}"
    return WHEN[style[f"doubt {claim}"]](now) and rng.random() < style["doubt so often"]


def _wager(style: Style, now: Moment) -> Move:
    view, betting = now.view, now.view.betting
    assert betting
    if Call() in view.moves and not would_win(view, now.rival):
        if style["fold to an all-in"] and not view.credits[now.rival]:
            return Fold()
        if betting.owed(now.seat) >= style["fold from"] and WHEN[style["fold"]](now):
            return Fold()
    if not (betting.raises() and WHEN[style["bet"]](now)):
        return stay(view)
    mine, theirs = (betting.paid[seat] + view.credits[seat] for seat in (now.seat, now.rival))
    stakes = {"all": mine, "all theirs": theirs} | {f"all but {n}": mine - n for n in (1, 2, 4)}
    size = style["bet size"]
    stake = min(stakes[size] if size in stakes else betting.stake + size, betting.raises()[-1])
    return Raise(stake) if stake in betting.raises() else stay(view)
