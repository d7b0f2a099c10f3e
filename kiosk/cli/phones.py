"""Joins the phones' web process to the cabinet."""

from collections.abc import Callable

from kiosk.cabinet.office import Office
from kiosk.games.registry import GAMES
from kiosk.net.phones.link import PhoneLink
from kiosk.ui.table.skin import skin_for


def link_phones(office: Office, wake: Callable[[], None]) -> PhoneLink:
    """Call before the first frame, which may resume a game on phones. Then `start` it."""
    phones = office.settings.config.phones
    rules = {
        game: [section for page in skin_for(game).pages for section in page.sections]
        for game in GAMES
    }
    link = PhoneLink(phones.address, phones.port, rules, office.faults.report, wake)
    office.party.line = link
    return link
