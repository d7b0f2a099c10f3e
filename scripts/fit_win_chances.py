"""Make Rianza's win-chance table from the Hard droids' games against each other.

A seat's chance is taken to be in proportion to exp(tiles[place][hand size] + wilds[count]), and
the numbers are those that best predict the winner from the start of each round. The droids play
by the table that is there, so a second run refines the first.
"""

import json
from collections.abc import Iterator
from random import Random

import click
import numpy as np
from numpy.typing import NDArray
from rich.progress import track

from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Seat, Setup
from kiosk.games.cast import Droid
from kiosk.games.protocol import MAX_SEATS, MIN_SEATS, Difficulty
from kiosk.games.rianza.game import RIANZA
from kiosk.games.rianza.moves import RollDice
from kiosk.games.rianza.outlook import MOST_TILES, MOST_WILDS, TABLE_FILE, wilds_in
from kiosk.games.rianza.variants import TILE_COUNT, Rules
from kiosk.games.seats import clockwise

Array = NDArray[np.float64]
#: From the roller clockwise, each seat's tiles and wilds; and the place of the seat that won.
Sample = tuple[list[tuple[int, int]], int]

PER_TILE = -0.4  # what one more tile is worth until the games say otherwise
LEAST_PER_TILE = -0.1
CAUTION = 10.0  # how firmly each number is held to that guess


def play(seats: int, rng: Random) -> Iterator[Sample]:
    """The start of each round of one game."""
    hand_size = rng.choice([None, rng.randint(5, TILE_COUNT // seats)])
    droids = tuple(Seat(name) for name in rng.choices(list(Droid), k=seats))
    rules = Rules(wagering=False, hand_size=hand_size)
    match = Match(Setup(RIANZA, rules, droids, Difficulty.HARD), rng)
    rounds = []
    while match.winner is None:
        match.play(move := match.next_move())
        if isinstance(move, RollDice):
            order = clockwise(match.view(None).roller, seats)
            rounds.append((order, [match.view(seat).hand for seat in order]))
    for order, hands in rounds:
        yield [(len(hand), wilds_in(hand)) for hand in hands], order.index(match.winner)


def features(hands: list[tuple[int, int]]) -> Array:
    """A row for each seat, which marks what is added up for it: a step a tile, and its wilds."""
    rows = np.zeros((len(hands), len(hands) * MOST_TILES + MOST_WILDS + 1))
    for place, (tiles, wilds) in enumerate(hands):
        rows[place, place * MOST_TILES :][: min(tiles, MOST_TILES)] = 1
        rows[place, len(hands) * MOST_TILES + wilds] = 1
    return rows


def fit(seats: int, samples: list[Sample]) -> dict[str, object]:
    """Multinomial logistic regression, by Newton's method."""
    rows = np.array([features(hands) for hands, _ in samples])
    won = np.eye(seats)[[winner for _, winner in samples]]
    guess = np.append(np.full(seats * MOST_TILES, PER_TILE), np.zeros(MOST_WILDS + 1))
    numbers = guess.copy()
    for _ in range(8):
        odds = np.exp(rows @ numbers)
        chances = odds / odds.sum(axis=1, keepdims=True)
        spread = (rows - np.einsum("gs,gsf->gf", chances, rows)[:, None]).reshape(-1, len(guess))
        slope = np.einsum("gs,gsf->f", won - chances, rows) - CAUTION * (numbers - guess)
        curvature = (spread.T * chances.ravel()) @ spread + CAUTION * np.eye(len(guess))
        numbers += np.linalg.solve(curvature, slope)
    steps, wilds = np.split(numbers, [seats * MOST_TILES])
    tiles = steps.reshape(seats, -1).cumsum(axis=1)
    # A player can always claim less, so one more tile is never a gain, whatever the sample says.
    for size in range(1, MOST_TILES):
        tiles[:, size] = np.minimum(tiles[:, size], tiles[:, size - 1] + LEAST_PER_TILE)
    # A rival's wilds are unseen, so a seat's own count against the average.
    wilds -= wilds[[count for hands, _ in samples for _, count in hands]].mean()
    return {"tiles": tiles.round(2).tolist(), "wilds": wilds.round(2).tolist()}


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(min=1), default=2500, help="For each table size.")
def main(games: int) -> None:
    rng, lines = Random(0), []
    for seats in range(MIN_SEATS, MAX_SEATS + 1):
        samples = [s for _ in track(range(games), f"{seats} seats") for s in play(seats, rng)]
        lines.append(f'  "{seats}": {json.dumps(fit(seats, samples))}')
    TABLE_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
