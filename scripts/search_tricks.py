"""Search for a simple trick that beats a droid at Rianza, one against one.

Tricks are bred for some generations, the more promising being given more games. The best of a
search owes something to luck, so the finalists are measured afresh, on deals that they never met.
"""

import json
from dataclasses import asdict, dataclass, replace
from random import Random

import click
from rianza_tricks import Trick

from kiosk.cabinet.play.setup import Seat, Setup
from kiosk.cabinet.play.simulation import play_games
from kiosk.games.cast import Droid
from kiosk.games.protocol import Difficulty
from kiosk.games.rianza.game import RIANZA
from kiosk.games.rianza.variants import Rules

BROOD, PARENTS, FINALISTS = 24, 6, 3
BATCH = 60  # games
DOUBT = 40  # lost games added to each record, so that a short lucky run does not lead


@dataclass
class Record:
    trick: Trick
    won: int = 0
    games: int = 0

    @property
    def promise(self) -> float:
        return (self.won + 0.2 * DOUBT) / (self.games + DOUBT)

    def play(self, table: Setup, games: int, seed: int) -> None:
        game = replace(table.game, players={**table.game.players, "trick": lambda _: self.trick})
        for outcome in play_games(replace(table, game=game), games, seed):
            self.won += outcome.match.winner == outcome.order.index(0)
        self.games += games


def ranked(records: list[Record]) -> list[Record]:
    return sorted(records, key=lambda record: -record.promise)


def breed(table: Setup, parents: list[Record], generations: int, rng: Random) -> list[Record]:
    """The best tricks found, from `parents` or else from nothing."""
    for generation in range(generations):
        tricks = [parent.trick for parent in parents]
        brood = [
            Record(
                rng.choice(tricks).varied(rng.choice(tricks), rng)
                if tricks
                else rng.choice((Trick.at_random, Trick.plain))(rng)
            )
            for _ in range(BROOD if tricks else 4 * BROOD)
        ]
        for entrants in (len(brood), len(brood) // 3):
            seed = rng.getrandbits(32)  # the same deals for all, so that they compare fairly
            for record in ranked(brood)[:entrants]:
                record.play(table, BATCH, seed)
        parents = ranked(parents + brood)[:PARENTS]
        seed = rng.getrandbits(32)
        for record in parents:
            record.play(table, 2 * BATCH, seed)
        best = ranked(parents)[0]
        click.echo(f"{table.difficulty} {generation + 1}: {best.won} of {best.games}", err=True)
    return ranked(parents)


@click.command(help=__doc__)
@click.option("--droid", type=click.Choice([d.value for d in Droid]), default=Droid.CHAMPION.value)
@click.option("--generations", type=click.IntRange(min=1), default=10, help="At each level.")
@click.option("--games", type=click.IntRange(min=1), default=2000, help="For each finalist.")
@click.option("--no-wagering", is_flag=True, help="Play the tile-only variant.")
@click.option("--seed", default=0)
def main(droid: str, generations: int, games: int, no_wagering: bool, seed: int) -> None:
    rng, rules = Random(seed), Rules(wagering=not no_wagering)
    records: list[Record] = []
    # Hard is quick to play, so the tricks that beat it start the search against Master.
    for name, level in ((Droid.STEADY.value, Difficulty.HARD), (droid, Difficulty.MASTER)):
        table = Setup(RIANZA, rules, (Seat("trick"), Seat(name)), level)
        records = breed(table, [Record(record.trick) for record in records], generations, rng)
        for finalist in (Record(record.trick) for record in records[:FINALISTS]):
            finalist.play(table, games, rng.getrandbits(32))
            trick = json.dumps(asdict(finalist.trick))
            click.echo(f"Wins {finalist.won / games:.1%} against {name} on {level}: {trick}")


if __name__ == "__main__":
    main()
