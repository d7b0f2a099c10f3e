"""Sentences about a seat, which may be "YOU" or anyone else."""

from collections.abc import Sequence

from kiosk.games.betting import Action, Wagered

_YOU = "YOU"


def does(name: str, verb: str) -> str:
    """ "You take", or "4Q-2 takes"."""
    if name == _YOU:
        return f"You {'are' if verb == 'is' else verb}"
    return f"{name} {verb if verb == 'is' else verb + ('es' if verb.endswith('o') else 's')}"


def within(clause: str) -> str:
    """A clause from `does`, for the middle of a sentence."""
    return clause.replace("You", "you", 1)


def whom(name: str) -> str:
    return "you" if name == _YOU else name


def whose(name: str) -> str:
    return "Your" if name == _YOU else f"{name}'s"


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"


def listed(names: Sequence[str]) -> str:
    *most, last = ["You" if name == _YOU else name for name in names]
    return f"{', '.join(most)} and {last}" if most else last


def wager_status(wager: Wagered) -> str:
    """A wager in a word or two, for its seat's panel."""
    if wager.all_in and wager.paid:
        return f"ALL-IN {wager.total}"
    amount = f" {wager.total}" if wager.paid else ""
    return f"{wager.action.upper()}S{amount}"


def wager_sentence(name: str, wager: Wagered) -> str:
    amount = {Action.RAISE: f" to {wager.total}", Action.BET: f" {wager.total}"}
    cost = amount.get(wager.action, f" {wager.paid}" if wager.paid else "")
    return f"{does(name, wager.action)}{cost}{', all-in' if wager.all_in and wager.paid else ''}."
