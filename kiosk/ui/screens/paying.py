"""Asking for money, and spending a play."""

from kiosk.cabinet.match import Match
from kiosk.cabinet.pricing import format_money, offers_of
from kiosk.cabinet.setup import Setup
from kiosk.synth.cues import Cue
from kiosk.ui.screen import Host
from kiosk.ui.timeline import Script, Until


def invitation(host: Host) -> tuple[str, str]:
    """The call to a passer-by, and the line beneath it."""
    till, pricing = host.office.till, host.config.pricing
    if till.free_play:
        return "FREE PLAY", "PRESS START"
    if till.plays:
        return "PRESS START", f"{_plays(till.plays)} READY"
    if not till.writable:
        return "NO COINS", "COINS ARE OFF"
    if till.change:
        return "INSERT COIN", f"{format_money(till.due, pricing.currency)} MORE FOR A PLAY"
    offers = offers_of(pricing)
    cost, plays = offers[int(host.real_time // 3) % len(offers)]
    return "INSERT COIN", f"{format_money(cost, pricing.currency)} = {_plays(plays)}"


def _plays(count: int) -> str:
    return f"{count} PLAY" if count == 1 else f"{count} PLAYS"


def start_label(host: Host, purpose: str) -> str:
    """What stands between the player and a game: START, or the money still due."""
    till = host.office.till
    if not (till.free_play or till.writable):
        return "COINS ARE OFF: CALL THE OPERATOR"
    if not till.due:
        return f"PRESS START {purpose}"
    more = " MORE" if till.change else ""
    return f"INSERT {format_money(till.due, host.config.pricing.currency)}{more} {purpose}"


def start_game(host: Host, setup: Setup) -> Script:
    """Spend a play and open the table, or refuse and leave the screen as it is."""
    begun = host.office.games.begin(setup.game.name, setup.game.version, setup.to_record())
    yield Until(begun.done)
    host.cue(Cue.START if begun.result() else Cue.REFUSAL)
    if begun.result():
        host.play(Match(setup, host.dice))
    else:
        host.health.announce(start_label(host, "TO PLAY"), host.real_time)
