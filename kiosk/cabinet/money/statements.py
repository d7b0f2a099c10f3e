"""Collections and games as lines of words, the same in the service menu and in a terminal."""

from datetime import datetime
from functools import partial

from kiosk.cabinet.config.pricing import Unit
from kiosk.cabinet.money.audit import Audit
from kiosk.cabinet.money.figures import figure_text
from kiosk.cabinet.money.periods import Period
from kiosk.cabinet.money.pricing import format_money

PERIOD_HEADS = (
    "Collected",
    "Expected",
    "Counted",
    "Difference",
    "By card",
    "Plays sold",
    "Service",
)
TITLE_HEADS = ("Title", "Games", "Finished", "Continues", "Mean length", "Plays spent")
_UNKNOWN = "-"


def when(moment: float | None) -> str:
    return "the start" if moment is None else f"{datetime.fromtimestamp(moment):%Y-%m-%d %H:%M}"


def period_line(period: Period, currency: Unit) -> list[str]:
    """A closed period, under `PERIOD_HEADS`."""
    figures = period.figures
    sums = (period.expected, period.counted, period.difference, figures.money_card)
    return [
        when(period.closed_at),
        *(_UNKNOWN if money is None else format_money(money, currency) for money in sums),
        f"{figures.plays_bought:,}",
        f"{figures.service_plays:,}",
    ]


def box_lines(period: Period, currency: Unit) -> list[tuple[str, str]]:
    """What the cash box should hold, part by part and then in all."""
    money = partial(format_money, currency=currency)
    lines = [(f"{n:,} x {money(coin)}", money(n * coin)) for coin, n in period.by_coin.items()]
    if period.other_coins:
        lines.append(("Other coins" if lines else "Coins", money(period.other_coins)))
    if period.notes:
        lines.append(("Notes", money(period.notes)))
    if unlisted := period.figures.coins_unlisted:
        lines.append((f"{unlisted:,} unlisted {'coin' if unlisted == 1 else 'coins'}", _UNKNOWN))
    return [*lines, ("In all", money(period.expected))]


def title_lines(audit: Audit) -> list[list[str]]:
    """Each game's lifetime, under `TITLE_HEADS`."""
    return [
        [
            game.title(),
            *(f"{n:,}" for n in (figures.games_started, figures.games_finished, figures.continues)),
            figure_text("seconds", mean, audit.currency)
            if (mean := audit.mean_seconds.get(game))
            else _UNKNOWN,
            f"{figures.plays_spent:,}",
        ]
        for game, figures in audit.by_game.items()
    ]
