"""Rianza's Circuit in words."""

from itertools import takewhile

from kiosk.cabinet.play.circuit import Run
from kiosk.games.protocol import Room
from kiosk.games.rianza import circuit
from kiosk.games.rianza.events import Rolled
from kiosk.games.rianza.steps import FAIR_WILDS
from kiosk.games.rianza.view import View
from kiosk.games.tally import FeatKind
from kiosk.games.tells import Told
from kiosk.games.terms import Favour, Twist
from kiosk.i18n import msg
from kiosk.narration.circuit import (
    SHARED_FAVOURS,
    SHARED_FEATS,
    SHARED_TWISTS,
    CircuitWords,
    games_won,
)
from kiosk.narration.records import Report

FRESH_DEAL = Report(msg("Too few wilds: the barkeep deals you again."), msg("FRESH DEAL"))


def _stakes(room: Room) -> str:
    if room.games_to_win == 1:
        return msg("One game decides the table. Only a win is multiplied.")
    if room.terms.worst_seat:
        return msg("First to {n} games, and a rival has the best seat first.", n=room.games_to_win)
    return msg(
        "First to {n} games. Only the games that you win are multiplied.", n=room.games_to_win
    )


def _progress(run: Run, view: View) -> str:
    (yours, theirs), needed = games_won(run), run.room.games_to_win
    if needed == 1:
        return msg("One game decides")
    return msg("Games {games}, first to {n}", games=f"{yours}-{theirs}", n=needed)


def _tells(view: View) -> dict[int, Told]:
    this_round = takewhile(lambda event: not isinstance(event, Rolled), reversed(view.history))
    told = (event for event in this_round if isinstance(event, Told))
    return {each.seat: each for each in told if each.shown and view.claim_sizes[each.seat]}


WORDS = CircuitWords(
    twists=SHARED_TWISTS
    | {
        Twist.SHORT_STACK: msg(
            "You start with {n} cr. Bets stop at {most}.",
            n=circuit.SHORT_STACK,
            most=circuit.SHORT_LIMIT,
        ),
        Twist.NO_COUNSEL: msg("No hints, and no marks on tiles."),
        Twist.SUDDEN_DEATH: msg("One game decides the table."),
        Twist.SHORT_HAND: msg("Only {n} tiles each.", n=circuit.SHORT_HAND),
        Twist.LONG_NIGHT: msg("{n} tiles each, and sharper droids.", n=circuit.LONG_HAND),
        Twist.WORST_SEAT: msg("You start in the worst seat."),
    },
    favours=SHARED_FAVOURS
    | {
        Favour.SILVER_TONGUE: msg("A bluff that gets through pays triple."),
        Favour.LIE_DETECTOR: msg(
            "The first bluff that you catch in a game adds 1 to the multiplier."
        ),
        Favour.STRAIGHT_SHOOTER: msg("Each true claim in a row pays more than the last."),
        Favour.CLEAN_SWEEP: msg("Win a table unbeaten, and its last game pays double."),
        Favour.LONG_SHOT: msg("A true claim with a Full Match tile in it pays five times."),
        Favour.MIRROR: msg("When a rival claims two tiles, you see one."),
        Favour.FRESH_DEAL: msg(
            "A hand with fewer than {n} wilds is swapped for a better one.", n=FAIR_WILDS
        ),
        Favour.DEEP_POCKETS: msg(
            "You start each game with {n} more credits.", n=circuit.DEEP_POCKETS
        ),
        Favour.SECOND_WIND: msg("The first game that you lose is played again."),
    },
    feats=SHARED_FEATS
    | {
        FeatKind.TRUE_PLAY: msg("True claim"),
        FeatKind.RARE_PLAY: msg("Full Match tile"),
        FeatKind.PROVED: msg("Proved true"),
        FeatKind.BLUFF: msg("Bluff got by"),
        FeatKind.CATCH: msg("Bluff caught"),
    },
    stakes=_stakes,
    progress=_progress,
    tells=_tells,
    pointer=msg("Each points to a bluff."),
    suspected=msg("Bluffing?"),
    certain=msg("A bluff!"),
)
