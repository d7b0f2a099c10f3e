"""A series and a knockout, in words."""

from kiosk.cabinet.play.setup import Setup
from kiosk.cabinet.regulars.knockout import Knockout
from kiosk.i18n import joined, msg


def series_tally(table: Setup) -> str:
    """The leader first; or nothing, if there is no series."""
    ranked = sorted(table.seats, key=lambda seat: -seat.wins)
    tally = joined((f"{seat.name} {seat.wins}" for seat in ranked), "  ·  ")
    return msg("SERIES: {tally}", tally=tally) if table.tally else ""


def knockout_news(knockout: Knockout | None) -> str:
    """For somebody who is not at it."""
    if knockout and (champion := knockout.champion):
        return msg("{name} won tonight's knockout.", name=champion.name)
    waiting = knockout and knockout.entrants and not knockout.is_over
    return msg("A knockout is waiting. To go on with it, choose Knockout.") if waiting else ""


def prospects(knockout: Knockout, name: str) -> str:
    """For one entrant's phone."""
    entrant, final = knockout.number_of(name), knockout.final
    if knockout.champion:
        return knockout_news(knockout)
    if entrant is not None and not knockout.heats:
        return msg("You are entered. START on the cabinet makes the draw.")
    due = (
        h for h in range(final + 1) if entrant in knockout.players(h) and not knockout.is_settled(h)
    )
    if (heat := next(due, None)) is None:
        return msg("You are out of the knockout. Stay and watch!")
    if heat == knockout.up_next:
        return msg("You are up next. Keep this page open.")
    return (
        msg("You are in the final.") if heat == final else msg("You are in heat {n}.", n=heat + 1)
    )
