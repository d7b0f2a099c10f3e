"""What the operator is told about a ccTalk acceptor."""

from collections.abc import Iterable

from kiosk.hw.events import Fault

# The coin simply came back: unknown, inhibited, too close behind another, or by the return lever.
_EVERYDAY = {0, 1, 2, 3, 8, 9, 10, 11, 12, 13, 24, 25, 33, *range(128, 160), 253, 254}
_CLEAR = "Open the acceptor and clear the coin path."
_ERRORS = [
    ((4, 5, 6, 21), "lost track of a coin", "It was not credited. Clear and clean the coin path."),
    ((7, 31, 39), "could not follow a coin through its sorter", "Clear the sorter and its chutes."),
    ((14, 15, 26, 32), "has a blocked sensor", _CLEAR),
    (
        (*range(16, 21), 22, 23, 37, 38),
        "saw a coin move strangely",
        "Look for a jam, or for a coin on a string.",
    ),
    ((29,), "has its accept gate stuck open", f"It may keep coins without credit. {_CLEAR}"),
    ((30,), "has its accept gate stuck shut", f"It returns good coins. {_CLEAR}"),
    ((35,), "has a stalled motor", _CLEAR),
    ((36,), "kept a coin without credit", "Refund the player, and clean the coin path."),
    ((40,), "was dazzled by a light", "Look for tampering, and shade the slot from bright lamps."),
]


def _fault(port: str, what: str, cure: str) -> Fault:
    return Fault(port, f"The acceptor on {port} {what}.", cure)


def error(port: str, code: int) -> Fault | None:
    """None for the everyday codes. One that we do not know is an alarm."""
    if code in _EVERYDAY:
        return None
    for codes, what, cure in _ERRORS:
        if code in codes:
            return _fault(port, f"{what} (error {code})", cure)
    cure = "Check the coin path, then switch the acceptor off and on. Its manual lists the errors."
    return _fault(port, f"raised an alarm (error {code})", cure)


def silent(port: str) -> Fault:
    cure = "Check its power and data wire, and address and checksum in the configuration."
    return _fault(port, "gives no reply", cure)


def unanswered(port: str, question: str) -> Fault:
    cure = "Check the data wire, and that its ccTalk encryption is off."
    return _fault(port, f"ignores the {question} command", cure)


def not_an_acceptor(port: str) -> Fault:
    cure = "Set address in the configuration to the coin acceptor's, usually 2."
    return Fault(port, f"The ccTalk device on {port} is not a coin acceptor.", cure)


def twin(port: str) -> Fault:
    cure = "Give one of them another ccTalk address, and set address in the configuration."
    return _fault(port, "has another's serial number", cure)


def no_values(port: str) -> Fault:
    cure = "Check pricing.currency, or list each position's value under coins in the configuration."
    return _fault(port, "names no coin with a value in the cabinet's currency", cure)


def mixed(port: str, countries: Iterable[str]) -> Fault:
    cure = "Set pricing.currency.code, such as USD, and only that currency's coins are taken."
    return _fault(port, f"takes the coins of {' and '.join(sorted(countries))} alike", cure)


def unvalued(port: str, position: int) -> Fault:
    cure = "It was not credited. List its value under coins in the configuration."
    return _fault(port, f"took coin {position}, which has no value", cure)


def overflow(port: str, missed: int) -> Fault:
    cure = "Any coins among them were not credited. Compare the cash box with the audit."
    return _fault(port, f"overflowed: {missed} of its events went unread", cure)
