"""Collections, games and the ledger as words, the same in the service menu and in a terminal."""

from datetime import datetime
from functools import partial

from kiosk.cabinet.config.amounts import format_money
from kiosk.cabinet.config.currencies import Unit
from kiosk.cabinet.money.audit import Audit
from kiosk.cabinet.money.figures import figure_text
from kiosk.cabinet.money.free_play import FreePlay
from kiosk.cabinet.money.ledger import Entry, EntryType, Reason
from kiosk.cabinet.money.periods import Period
from kiosk.hw.tender import MoneyKind
from kiosk.i18n import dated, msg, number, plural

PERIOD_HEADS = (
    msg("Collected"),
    msg("Expected"),
    msg("Counted"),
    msg("Difference"),
    msg("By card"),
    msg("Plays sold"),
    msg("Service"),
)
TITLE_HEADS = (
    msg("Title"),
    msg("Games"),
    msg("Finished"),
    msg("Continues"),
    msg("Mean length"),
    msg("Plays spent"),
)
LEDGER_HEADS = (msg("When"), msg("What"), msg("Detail"), msg("Money"), msg("Plays"))
_UNKNOWN = "-"
_PAYMENTS = {MoneyKind.COIN: msg("Coin"), MoneyKind.NOTE: msg("Note"), MoneyKind.CARD: msg("Card")}
_ENTRIES = {
    EntryType.TEST: msg("Coin test"),
    EntryType.RECOVERED: msg("Recovered"),
    EntryType.UNEXPLAINED: msg("Unexplained"),
    EntryType.UNLISTED: msg("Unlisted coin"),
    EntryType.GRANT: msg("Service play"),
    EntryType.REFUND: msg("Refund"),
    EntryType.CORRECTION: msg("Correction"),
    EntryType.FREE_PLAY: msg("Free play"),
}
REASONS = {
    Reason.ON_THE_HOUSE: msg("On the house"),
    Reason.LOST_COIN: msg("A lost coin"),
    Reason.TESTING: msg("Testing"),
    Reason.MISTAKE: msg("Given by mistake"),
    Reason.MONEY_BACK: msg("Money given back"),
    Reason.FALSE_COIN: msg("A false coin"),
    Reason.RESTORED: msg("Older books were restored"),
    Reason.GAME_FAILED: msg("The game failed"),
    Reason.GAME_CRASHED: msg("The game crashed"),
    Reason.GAME_UNREADABLE: msg("It could not resume"),
    Reason.FOR_AN_HOUR: msg("For an hour"),
    Reason.TONIGHT: msg("Tonight"),
    Reason.UNTIL_FURTHER_NOTICE: msg("Until further notice"),
    Reason.ENDED: msg("Ended"),
}


def when(moment: float | None) -> str:
    return msg("the start") if moment is None else dated(datetime.fromtimestamp(moment), "%H:%M")


def ledger_line(entry: Entry, currency: Unit) -> list[str]:
    """Under `LEDGER_HEADS`."""
    return [
        dated(datetime.fromtimestamp(entry.time), "%H:%M:%S"),
        _ENTRIES.get(entry.entry) or _PAYMENTS[entry.kind or MoneyKind.COIN],
        REASONS[entry.reason] if entry.reason else entry.device or "",
        format_money(entry.value, currency) if entry.value else "",
        f"{entry.plays:+}" if entry.plays else "",
    ]


def free_play_line(free: FreePlay) -> str:
    if free.always:
        return msg("Play is free until further notice.")
    return msg("Play is free until {time}.", time=when(free.until)) if free.until else ""


def period_line(period: Period, currency: Unit) -> list[str]:
    """A closed period, under `PERIOD_HEADS`."""
    figures = period.figures
    sums = (period.expected, period.counted, period.difference, figures.money_card)
    return [
        when(period.closed_at),
        *(_UNKNOWN if money is None else format_money(money, currency) for money in sums),
        number(figures.plays_bought),
        number(figures.service_plays),
    ]


def box_lines(period: Period, currency: Unit) -> list[tuple[str, str]]:
    """What the cash box should hold, part by part and then in all."""
    money = partial(format_money, currency=currency)
    lines = [
        (msg("{n:,} x {coin}", n=n, coin=money(coin)), money(n * coin))
        for coin, n in period.by_coin.items()
    ]
    if period.other_coins:
        lines.append((msg("Other coins") if lines else msg("Coins"), money(period.other_coins)))
    if period.notes:
        lines.append((msg("Notes"), money(period.notes)))
    if unlisted := period.figures.coins_unlisted:
        lines.append((plural("{n:,} unlisted coin", "{n:,} unlisted coins", unlisted), _UNKNOWN))
    if unexplained := period.figures.money_unexplained:
        lines.append((msg("{sum} unexplained", sum=money(unexplained)), _UNKNOWN))
    return [*lines, (msg("In all"), money(period.expected))]


def title_lines(audit: Audit) -> list[list[str]]:
    """Each game's lifetime, under `TITLE_HEADS`."""
    return [
        [
            game.title(),
            *(
                number(n)
                for n in (figures.games_started, figures.games_finished, figures.continues)
            ),
            figure_text("seconds", mean, audit.currency)
            if (mean := audit.mean_seconds.get(game))
            else _UNKNOWN,
            number(figures.plays_spent),
        ]
        for game, figures in audit.by_game.items()
    ]
