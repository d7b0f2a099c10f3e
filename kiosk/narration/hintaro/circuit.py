"""Hintaro's Circuit in words."""

from kiosk.cabinet.play.circuit import Run
from kiosk.games.hintaro import circuit
from kiosk.games.hintaro.reading import tells_in
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.variants import Rules
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Room
from kiosk.games.tally import FeatKind
from kiosk.games.tells import Told
from kiosk.games.terms import PLAYER, Favour, Twist
from kiosk.i18n import joined, msg, plural
from kiosk.narration.circuit import SHARED_FAVOURS, SHARED_FEATS, SHARED_TWISTS, CircuitWords
from kiosk.narration.records import Report

FRESH_DEAL = Report(msg("Hopeless dice: the barkeep lets you roll again."), msg("FRESH DEAL"))


def _stakes(room: Room) -> str:
    rules, stacks = room.rules, room.terms.stacks
    assert isinstance(rules, Rules) and rules.ante_doubles_every
    credits = stacks[PLAYER] if stacks else rules.starting_credits
    doubling = plural(
        "The ante doubles every round.",
        "The ante doubles every {n} rounds.",
        rules.ante_doubles_every,
    )
    limit = msg("Bets stop at {n} antes.", n=rules.max_bet)
    return joined((msg("One game, with {n} cr.", n=credits), doubling, limit))


def _progress(run: Run, view: View) -> str:
    every, number = view.rules.ante_doubles_every or 1, max(view.round, 1)
    ante, due = view.rules.ante_in(number), ((number - 1) // every + 1) * every + 1
    return msg("Ante {ante}, x2 in round {n}", ante=ante, n=due)


def _tells(view: View) -> dict[int, Told]:
    if view.phase not in (Phase.BET, Phase.REFUND, Phase.REROLL, Phase.LAND):
        return {}
    told = tells_in(view.history).items()
    return {seat: each for seat, each in told if each.shown and seat in view.contenders}


WORDS = CircuitWords(
    twists=SHARED_TWISTS
    | {
        Twist.SHORT_STACK: msg("You start with only {n} credits.", n=circuit.SHORT_STACK),
        Twist.NO_COUNSEL: msg("No hints, and no odds."),
        Twist.SUDDEN_DEATH: msg("The ante doubles every round."),
        Twist.OPEN_DICE: msg("All dice show, to sharper droids."),
        Twist.LOOSE_COUNT: msg("Spare pips ignored. Sharper droids."),
        Twist.COLD_DICE: msg("You cannot reroll."),
    },
    favours=SHARED_FAVOURS
    | {
        Favour.SILVER_TONGUE: msg("A pot won by making all fold pays triple."),
        Favour.LIE_DETECTOR: msg(
            "Call a bet and win the throw, to add 1 to the game's multiplier."
        ),
        Favour.STRAIGHT_SHOOTER: msg("Each ranked hand pays more than the last, until you fold."),
        Favour.CLEAN_SWEEP: msg("A table won without losing a pot pays double."),
        Favour.LONG_SHOT: msg("The top two ranks pay five times."),
        Favour.MIRROR: msg("You see one of each rival's dice, and beating them pays more."),
        Favour.FRESH_DEAL: msg(
            "Hopeless dice are rolled again, {n} times a game.", n=circuit.REDEALS
        ),
        Favour.DEEP_POCKETS: msg(
            "You start each game with {n} of your rivals' credits.", n=circuit.DEEP_POCKETS
        ),
        Favour.SECOND_WIND: msg(
            "The first game that you lose is played again, with {n} credits.", n=circuit.SECOND_WIND
        ),
    },
    feats=SHARED_FEATS
    | {
        FeatKind.TRUE_PLAY: msg("Ranked hand"),
        FeatKind.RARE_PLAY: msg("Top rank"),
        FeatKind.BLUFF: msg("All folded"),
        FeatKind.CATCH: msg("Good call"),
    },
    stakes=_stakes,
    progress=_progress,
    tells=_tells,
    pointer=msg("Each points to poor dice."),
    suspected=msg("Poor dice?"),
    certain=msg("Poor dice!"),
)
