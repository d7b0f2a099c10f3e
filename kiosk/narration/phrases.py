"""Who a sentence is about, and the names of amounts, which fill the blanks of every game."""

from collections.abc import Sequence
from typing import NamedTuple

from kiosk.i18n import joined, msg


class Person(NamedTuple):
    """A sentence about someone has two forms, since one of them may be "you"."""

    name: str
    you: bool = False
    human: bool = False


People = tuple[Person, ...]


def listed(people: Sequence[Person]) -> str:
    """Two or more, as the subject of a sentence."""
    *most, last = [msg("You") if person.you else person.name for person in people]
    return msg("{most} and {last}", most=joined(most, ", "), last=last)


def either(choices: Sequence[object]) -> object:
    """One thing, or either of two."""
    first, *rest = choices
    return msg("{first} or {second}", first=first, second=rest[0]) if rest else first


def in_credits(amount: int) -> str:
    return msg("{n} cr", n=amount)


def per_cent(chance: float) -> str:
    return msg("{n}%", n=round(chance * 100))


def how_often(chance: float) -> str:
    """A chance as a newcomer would say it."""
    match tenths := round(chance * 10):
        case 0:
            return msg("less than 1 time in 10")
        case 1:
            return msg("about 1 time in 10")
        case 10:
            return msg("more than 9 times in 10")
    return msg("about {n} times in 10", n=tenths)
