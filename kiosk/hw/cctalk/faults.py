"""What the operator is told about a ccTalk acceptor."""

from kiosk.hw.events import Fault

_ERRORS = [
    ((4, 5, 6), "lost track of a coin", "It was not credited. Clear and clean the coin path."),
    ((14, 15, 26), "has a blocked sensor", "Open the acceptor and clear the coin path."),
    (range(16, 21), "saw a coin move strangely", "Look for a jam, or for a coin on a string."),
    ((36,), "kept a coin without credit", "Refund the player, and clean the coin path."),
    ((255,), "raised an alarm", "Check the coin path, then switch the acceptor off and on."),
]


def _fault(port: str, what: str, cure: str) -> Fault:
    return Fault(port, f"The acceptor on {port} {what}.", cure)


def error(port: str, code: int) -> Fault | None:
    """None for the everyday codes, where the coin simply came back."""
    for codes, what, cure in _ERRORS:
        if code in codes:
            return _fault(port, f"{what} (error {code})", cure)
    return None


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
    cure = "List each position's value under coins in the configuration."
    return _fault(port, "names no coin with a value", cure)


def unvalued(port: str, position: int) -> Fault:
    cure = "It was not credited. List its value under coins in the configuration."
    return _fault(port, f"took coin {position}, which has no value", cure)


def overflow(port: str, missed: int) -> Fault:
    cure = "Any coins among them were not credited. Compare the cash box with the audit."
    return _fault(port, f"overflowed: {missed} of its events went unread", cure)
