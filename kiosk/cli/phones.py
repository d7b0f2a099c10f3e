"""Joins the phones' web process to the cabinet."""

from collections.abc import Callable

from kiosk.cabinet.office import Office
from kiosk.i18n import ENGLISH
from kiosk.net.phones.link import PhoneLink


def link_phones(office: Office, wake: Callable[[], None]) -> PhoneLink:
    """Call before the first frame, which may resume a game on phones. Then `start` it."""
    phones = office.settings.config.phones
    link = PhoneLink(phones.address, phones.port, ENGLISH, office.faults, wake)
    office.party.line = link
    return link
