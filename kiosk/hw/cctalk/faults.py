"""What the operator is told about a ccTalk acceptor."""

from collections.abc import Iterable
from functools import reduce

from kiosk.hw.events import Fault
from kiosk.i18n import joined, msg

# The coin simply came back: unknown, inhibited, too close behind another, or by the return lever.
_EVERYDAY = {0, 1, 2, 3, 8, 9, 10, 11, 12, 13, 24, 25, 33, *range(128, 160), 253, 254}
_CLEAR = msg("Open the acceptor and clear the coin path.")


def _errors(**where: object) -> list[tuple[tuple[int, ...], str, str]]:
    """Codes, their cause and its cure."""
    return [
        (
            (4, 5, 6, 21),
            msg("The acceptor on {port} lost track of a coin (error {code}).", **where),
            msg("It was not credited. Clear and clean the coin path."),
        ),
        (
            (7, 31, 39),
            msg(
                "The acceptor on {port} could not follow a coin through its sorter (error {code}).",
                **where,
            ),
            msg("Clear the sorter and its chutes."),
        ),
        (
            (14, 15, 26, 32),
            msg("The acceptor on {port} has a blocked sensor (error {code}).", **where),
            _CLEAR,
        ),
        (
            (*range(16, 21), 22, 23, 37, 38),
            msg("The acceptor on {port} saw a coin move strangely (error {code}).", **where),
            msg("Look for a jam, or for a coin on a string."),
        ),
        (
            (29,),
            msg("The acceptor on {port} has its accept gate stuck open (error {code}).", **where),
            joined((msg("It may keep coins without credit."), _CLEAR)),
        ),
        (
            (30,),
            msg("The acceptor on {port} has its accept gate stuck shut (error {code}).", **where),
            joined((msg("It returns good coins."), _CLEAR)),
        ),
        ((35,), msg("The acceptor on {port} has a stalled motor (error {code}).", **where), _CLEAR),
        (
            (36,),
            msg("The acceptor on {port} kept a coin without credit (error {code}).", **where),
            msg("Refund the player, and clean the coin path."),
        ),
        (
            (40,),
            msg("The acceptor on {port} was dazzled by a light (error {code}).", **where),
            msg("Look for tampering, and shade the slot from bright lamps."),
        ),
    ]


def error(port: str, code: int) -> Fault | None:
    """None for the everyday codes. One that we do not know is an alarm."""
    if code in _EVERYDAY:
        return None
    for codes, cause, cure in _errors(port=port, code=code):
        if code in codes:
            return Fault(port, cause, cure)
    cure = msg(
        "Check the coin path, then switch the acceptor off and on. Its manual lists the errors."
    )
    return Fault(
        port,
        msg("The acceptor on {port} raised an alarm (error {code}).", port=port, code=code),
        cure,
    )


def silent(port: str) -> Fault:
    cure = msg("Check its power and data wire, and address and checksum in the configuration.")
    return Fault(port, msg("The acceptor on {port} gives no reply.", port=port), cure)


def unanswered(port: str, question: str) -> Fault:
    cure = msg("Check the data wire, and that its ccTalk encryption is off.")
    return Fault(
        port,
        msg("The acceptor on {port} ignores the {question} command.", port=port, question=question),
        cure,
    )


def not_an_acceptor(port: str) -> Fault:
    cure = msg("Set address in the configuration to the coin acceptor's, usually 2.")
    return Fault(port, msg("The ccTalk device on {port} is not a coin acceptor.", port=port), cure)


def twin(port: str) -> Fault:
    cure = msg("Give one of them another ccTalk address, and set address in the configuration.")
    return Fault(port, msg("The acceptor on {port} has another's serial number.", port=port), cure)


def no_values(port: str) -> Fault:
    cure = msg(
        "Check pricing.currency, or list each position's value under coins in the configuration."
    )
    return Fault(
        port,
        msg(
            "The acceptor on {port} names no coin with a value in the cabinet's currency.",
            port=port,
        ),
        cure,
    )


def mixed(port: str, countries: Iterable[str]) -> Fault:
    cure = msg("Set pricing.currency.code, such as USD, and only that currency's coins are taken.")
    names = reduce(lambda a, b: msg("{a} and {b}", a=a, b=b), sorted(countries))
    return Fault(
        port,
        msg(
            "The acceptor on {port} takes the coins of {names} alike.",
            port=port,
            names=names,
        ),
        cure,
    )


def unvalued(port: str, position: int) -> Fault:
    cure = msg("It was not credited. List its value under coins in the configuration.")
    return Fault(
        port,
        msg(
            "The acceptor on {port} took coin {position}, which has no value.",
            port=port,
            position=position,
        ),
        cure,
    )


def overflow(port: str, missed: int) -> Fault:
    cure = msg("Any coins among them were not credited. Compare the cash box with the audit.")
    return Fault(
        port,
        msg(
            "The acceptor on {port} overflowed: {missed} of its events went unread.",
            port=port,
            missed=missed,
        ),
        cure,
    )
