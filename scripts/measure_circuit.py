"""The Circuit's figures, as `cantina simulate GAME --circuit` gives them with the same `--games`.

It is several times quicker, since a game that two rows share is played once.
"""

import json
from datetime import date, timedelta

import click

from kiosk.cabinet.play.circuit import Run, tonight
from kiosk.cabinet.play.setup import Seat, Setup
from kiosk.cabinet.play.simulated_runs import (
    THROWER,
    Climber,
    Played,
    Tells,
    play_game,
    play_run,
    summarise_runs,
)
from kiosk.games.protocol import Difficulty
from kiosk.games.registry import GAMES
from kiosk.games.terms import Favour

_FIRST_NIGHT, _NIGHTS = date(2027, 1, 1), 10
_PARTS = ("front", "back", "favours")


def _climbers(game: str, parts: tuple[str, ...]) -> dict[str, Climber]:
    def seat(name: str) -> Seat:
        return Seat(name, level=Difficulty.NORMAL)

    hinted, rows = seat("hinted"), dict[str, Climber]()
    if "front" in parts:
        throws = (THROWER,) * (Run(game).room.games_to_win > 1)
        rows |= {name: Climber(seat(name), _FIRST_NIGHT) for name in ("casual", "hinted", *throws)}
    if "back" in parts:
        rows["hinted"] = Climber(hinted, _FIRST_NIGHT)
        for night in (_FIRST_NIGHT + timedelta(days) for days in range(_NIGHTS)):
            rows[f"{night} {' '.join(tonight(game, night))}"] = Climber(hinted, night, "back")
    if "favours" in parts:
        rows["none"] = Climber(hinted, _FIRST_NIGHT, favours="none")
        rows |= {str(held): Climber(hinted, _FIRST_NIGHT, favours=held) for held in Favour}
    return rows


@click.command(help=__doc__)
@click.argument("game", type=click.Choice(list(GAMES)))
@click.argument("parts", nargs=-1, type=click.Choice(_PARTS))
@click.option("--runs", type=click.IntRange(min=1), default=2000, help="For each row.")
def main(game: str, parts: tuple[str, ...], runs: int) -> None:
    climbers, games = _climbers(game, parts or _PARTS), dict[str, Played]()

    def play(setup: Setup, seed: str) -> Played:
        if (key := json.dumps([setup.to_record(), seed])) not in games:
            games[key] = play_game(setup, seed)
        return games[key]

    played: dict[str, list[tuple[Run, Tells]]] = {name: [] for name in climbers}
    for number in range(runs):
        games.clear()
        for name, climber in climbers.items():
            played[name].append(play_run(game, climber, f"0/{number}", play))
    rows = {name: summarise_runs(each) for name, each in played.items()}
    for name, row in rows.items():
        against = rows["none" if name in (*Favour, "none") else "hinted"]
        cells = (
            " ".join(f"{share:.1%}" for share in row.tables_won),
            f"mean {row.score_mean:,.0f} (x{row.score_mean / against.score_mean:.2f})",
            "champions " + " ".join(f"{score:,.0f}" for score in row.champion_scores or ()),
            "tells " + " ".join(f"{share:.0%}" for share in row.tell_means_weak if share),
        )
        click.echo(" | ".join((name, *cells)))


if __name__ == "__main__":
    main()
