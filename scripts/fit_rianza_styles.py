"""Make the tables of the styles that Master knows, by watching each play against many others.

The styles are Master's own, the droids', the yardsticks', and those of rianza_tricks.json, which
once did well against Master. Master plays by the tables that are there, so measure it afterwards.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

import click
import numpy as np
from numpy.typing import NDArray
from rianza_tricks import Trick, known_tricks
from rich.progress import track

from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Seat, Setup
from kiosk.games.protocol import Difficulty, Player
from kiosk.games.rianza.game import RIANZA
from kiosk.games.rianza.master import hands
from kiosk.games.rianza.master.deals import own_hand
from kiosk.games.rianza.master.rounds import rounds
from kiosk.games.rianza.master.styles import HAND_SIZES, STYLES_FILE, claiming, doubting
from kiosk.games.rianza.reading import is_true
from kiosk.games.rianza.variants import Rules
from kiosk.games.rianza.view import View
from kiosk.games.yardsticks import at_every_level

Array = NDArray[np.float64]
EASY, NORMAL, HARD, MASTER = Difficulty

#: Who is watched, for how many games, and how likely a stranger is to play so.
REGULARS = [
    ("0N-YX", MASTER, 2000, 0.02),
    ("ID-10T", HARD, 6000, 0.6),
    ("4Q-2", HARD, 1500, 0.02),
    ("L3-37", HARD, 1500, 0.02),
    ("N0-P3", HARD, 1500, 0.02),
    ("hinted", HARD, 2000, 0.14),
    ("ID-10T", NORMAL, 1000, 0.01),
    ("casual", HARD, 1000, 0.02),
    ("racer", HARD, 1000, 0.02),
    ("keeper", HARD, 1000, 0.03),
]
TRICK_GAMES = 1000
SLIPS = 0.02  # how often any style does something out of character


def play(player: Player[View], games: int) -> Iterator[View]:
    """The end of each game as the player saw it, against a different trick each time."""
    rng = Random(0)
    for _ in range(games):
        rival = Trick.at_random(rng) if rng.random() < 0.3 else Trick.plain(rng)
        both: dict[str, Player[View]] = {"watched": player, "rival": rival}
        rules = Rules(hand_size=rng.choice([7, 7, 7, 7, 7, 5, 6, 8, 10]))
        seats = (Seat("watched"), Seat("rival"))
        match = Match(Setup(replace(RIANZA, players=at_every_level(both)), rules, seats), rng)
        while match.winner is None:
            match.play(match.next_move())
        yield match.view(0)


def count(ends: Iterator[View]) -> tuple[Array, Array, Array]:
    """How many times seat 0 did each thing, laid out as `Styles` is."""
    claims = np.zeros((HAND_SIZES, HAND_SIZES, 3, hands.TEMPTATIONS, 6))
    doubts, wagers = np.zeros((HAND_SIZES, HAND_SIZES, 3, 3, 3, 2, 2)), np.zeros((3, 2, 4))
    for end in ends:
        dealt: Any = end.history[0]
        hand = hands.mask(dealt.hands[0])
        for played in rounds(end.history):
            claim = played.claims[0]
            truth = (
                hands.BLUFF if claim.size and not is_true(claim.tiles, played.roll) else hands.TRUE
            )
            (tempted,) = hands.temptations(
                hands.cheapest_claims(np.array([hand], np.uint32), played.roll)
            )
            claims[*claiming(played, 0), tempted, 2 * claim.size + truth] += 1
            for faced, did in played.wagers[0]:
                wagers[faced, truth, did] += 1
            if 0 in played.doubted:
                doubts[*doubting(played, 0), truth, int(played.doubted[0])] += 1
            hand = own_hand([played], 0, hand)
    return claims, doubts, wagers


def rates(counts: Array, *likenesses: tuple[Any, ...]) -> Array:
    """How often each choice, the last index, is made.

    A place seldom seen borrows from those like it: each likeness, from the loosest, lists what
    must be the same.
    """
    shape, choices = counts.shape[:-1], counts.shape[-1]
    guess = np.full(counts.shape, 1 / choices)
    for likeness in (*likenesses, tuple(np.indices(shape))):
        _, groups = np.unique(
            np.reshape(likeness, (len(likeness), -1)), axis=1, return_inverse=True
        )
        pooled = np.zeros((groups.max() + 1, choices))
        np.add.at(pooled, groups, counts.reshape(-1, choices))
        seen = pooled[groups].reshape(counts.shape)
        guess = (seen + guess) / (seen.sum(-1, keepdims=True) + 1)
    # Coarse steps lose nothing that was measured, and pack far smaller.
    coarse: Array = np.round((1 - SLIPS) * guess * 64) / 64 + SLIPS / choices
    return coarse


def watch(player: Player[View], games: int) -> tuple[Array, Array, Array]:
    """One style's part of each table of `Styles`."""
    claims, doubts, wagers = count(play(player, games))
    mine, theirs, turn, tempted = np.indices(claims.shape[:-1])
    lead = np.sign(mine // 2 - theirs // 2)
    claims = rates(
        claims, (mine.clip(0, 2), tempted), (mine, tempted), (mine, tempted, lead, turn > 0)
    )
    mine, theirs, turn, own_size, size, _ = np.indices(doubts.shape[:-1])
    lead = np.sign(mine // 2 - theirs // 2)
    doubts = rates(
        doubts,
        (size, size == theirs + 1),
        (size, theirs),
        (size, theirs, lead, turn > 0),
        (size, theirs, mine, turn, own_size),
    )
    return claims.reshape(*claims.shape[:-1], 3, 2), doubts[..., 1], rates(wagers)


def save(styles: list[tuple[Array, Array, Array]], shares: list[float]) -> None:
    claims, doubts, wagers = (np.stack(t, -1).astype(np.float16) for t in zip(*styles, strict=True))
    np.savez_compressed(STYLES_FILE, shares=shares, claims=claims, doubts=doubts, wagers=wagers)


@click.command(help=__doc__)
def main() -> None:
    watched = [
        (RIANZA.players[name](level), games, share) for name, level, games, share in REGULARS
    ]
    tricks = known_tricks()
    share = (1 - sum(share for *_, share in REGULARS)) / len(tricks)
    watched += [(trick, TRICK_GAMES, share) for trick in tricks]
    styles = [watch(player, games) for player, games, _ in track(watched, "Watching")]
    save(styles, [share for *_, share in watched])


if __name__ == "__main__":
    main()
