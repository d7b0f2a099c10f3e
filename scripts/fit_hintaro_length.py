"""Fit the formula for a Hintaro game's length to games of a practised player and Normal droids.

The player follows every hint. Each game has stakes, seats and house rules drawn at random.
"""

import json
from random import Random
from statistics import median

import click
import numpy as np
from rich.progress import track

from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.hintaro.game import HINTARO
from kiosk.games.hintaro.length import WEIGHTS_FILE, terms, typical_rounds
from kiosk.games.hintaro.variants import Rules
from kiosk.games.protocol import MAX_SEATS, MIN_SEATS

#: Tables on which the formula is checked against fresh games.
CHECKS = [
    (Rules(), 4),
    (Rules(), 2),
    (Rules(ante=1), 5),
    (Rules(starting_credits=10), 3),
    (Rules(max_bet=2), 4),
    (Rules(ante=1, ante_doubles_every=3), 4),
]


def rounds_survived(rules: Rules, seats: int, rng: Random) -> int:
    match = Match(Setup(HINTARO, rules, seat_table(1, seats - 1)), rng)
    while (view := match.view(0)).winner is None and 0 in view.alive:
        match.play(HINTARO.hint(view).move if match.awaits_human else match.next_move())
    return int(view.round)


def any_table(rng: Random) -> tuple[Rules, int]:
    rules = Rules(
        starting_credits=rng.choice([5, 10, 20, 20]),
        ante=rng.choice([1, 2, 2, 5]),
        matching="at_least" if rng.random() < 0.25 else "exact",
        open_dice=rng.random() < 0.25,
        max_bet=rng.choice([1, 2, 3, 5, 10]) if rng.random() < 0.3 else None,
        ante_doubles_every=rng.choice([1, 2, 3, 5, 10]) if rng.random() < 0.3 else None,
    )
    return rules, rng.randint(MIN_SEATS, MAX_SEATS)


def fit(games: int, rng: Random) -> dict[str, float]:
    """Median regression, by least squares reweighted again and again."""
    tables = [any_table(rng) for _ in range(games)]
    rows = np.array([list(terms(*table).values()) for table in tables])
    lengths = np.log([rounds_survived(*table, rng) for table in track(tables, "Playing")])
    pull = np.ones(games)
    for _ in range(50):
        weights = np.linalg.lstsq(rows * pull[:, None], lengths * pull)[0]
        pull = np.maximum(abs(lengths - rows @ weights), 0.1) ** -0.5
    return dict(zip(terms(*tables[0]), weights.round(3).tolist(), strict=True))


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(min=100), default=2500)
@click.option("--check", is_flag=True, help="Fit nothing; try the formula on six tables.")
def main(games: int, check: bool) -> None:
    rng = Random(0)
    if not check:
        WEIGHTS_FILE.write_text(json.dumps(fit(games, rng), indent=2) + "\n", encoding="utf-8")
        return
    for rules, seats in CHECKS:
        played = median(rounds_survived(rules, seats, rng) for _ in range(games // len(CHECKS)))
        changes = rules.model_dump(exclude_defaults=True)
        click.echo(f"{seats} seats {changes}: {played:g}, formula {typical_rounds(rules, seats)}")


if __name__ == "__main__":
    main()
