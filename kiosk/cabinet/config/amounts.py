"""Money as people write it, and as the cabinet shows it."""

import re
import unicodedata
from fractions import Fraction

from kiosk.cabinet.config.currencies import Currency, Unit, meanings
from kiosk.cabinet.spelling import fold, quote, whole_number
from kiosk.i18n import money, plural

#: In hundredths. A bare number under these is far likelier to mean whole euros or dollars.
LEAST_PRICE, LEAST_COIN = 10, 5

_AMOUNT = re.compile(r"([^\d.,+-]*(?:\.(?= ))?) *([-+]?[\d.,' ]*\d)([.,]-+)? *(\D*)")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,' ])\d{3}(\1\d{3})*")
_HUNDREDTHS = {"c", "ct", "cts", "cent", "cents", "¢", "p"}
_LONGEST = 30


def format_money(amount: int, currency: Unit) -> str:
    """An amount as the cabinet shows it: "$0.50", or "2 TOKENS"."""
    if currency == "tokens":
        return plural("{n:,} TOKEN", "{n:,} TOKENS", amount)
    return money(currency.symbol, "-" * (amount < 0) + _number(abs(amount), currency.decimals, ","))


def read_money(text: str, currency: Unit, least: int = LEAST_COIN, price: int = 0) -> int:
    """`1.50`, `1,50`, `€2` or `2 €`, in the smallest unit. A bare whole number is in it already.

    That is refused if it is under `least` hundredths, or under `price`.
    """
    found = len(text) <= _LONGEST and _AMOUNT.fullmatch(unicodedata.normalize("NFKC", text))
    if not found or (found[1] and found[4]):
        raise ValueError(f"{quote(text)} is not a sum of money. Write it like 1.50.")
    sign, digits = (found[1] or found[4]).strip(), found[2]
    if currency == "tokens":
        if fold(sign) not in ("", "token", "tokens"):
            raise ValueError(f"{quote(text)} is money, but pricing.currency is tokens.")
        return whole_number(digits)
    if fold(sign).rstrip(".") in _HUNDREDTHS and currency.decimals == 2:
        return whole_number(digits)
    if sign and not _is_sign_of(sign, currency):
        raise ValueError(
            f"{quote(text)} is not in this cabinet's currency, which is {currency}. Set"
            " pricing.currency to the code of yours, such as EUR."
        )
    if sign or found[3] or not digits.lstrip("+-").isdecimal():
        return _in_smallest_units(digits.removeprefix("+"), currency)
    return _as_meant(whole_number(digits), currency, least, price)


def _is_sign_of(sign: str, currency: Currency) -> bool:
    if fold(sign).rstrip(".") == fold(currency.symbol).rstrip("."):
        return True
    return bool(meanings(sign) & currency.candidates)


def _in_smallest_units(digits: str, currency: Currency) -> int:
    if currency.decimals != 3 and _GROUPED.fullmatch(digits):
        thousands = re.sub(r"\D", "", digits)
        if currency.decimals:
            raise ValueError(f"{digits} can be read two ways. Write {thousands}.00 or the like.")
        return int(thousands)
    parts = re.fullmatch(r"(.*?)(?:[.,](\d+))?", digits)
    assert parts
    whole, fraction = parts[1] or "0", parts[2] or "0"
    if not (whole.isdecimal() or _GROUPED.fullmatch(whole)):
        raise ValueError(f"{quote(digits)} is not a sum of money. Write it like 1.50.")
    amount = Fraction(re.sub(r"\D", "", whole) + "." + fraction) * 10**currency.decimals
    if amount.denominator != 1:
        raise ValueError(f"{digits} has too many decimals: {currency} has {currency.decimals}.")
    return int(amount)


def _as_meant(amount: int, currency: Currency, least: int, price: int) -> int:
    unit: int = 10**currency.decimals
    if unit > 1 and 0 < amount < max(least * unit // 100, currency.smallest_coin, price):
        small, large = (_number(each, currency.decimals) for each in (amount, amount * unit))
        raise ValueError(
            f"a whole number counts the smallest unit, so {amount} is only"
            f" {format_money(amount, currency)}. Write {large} for"
            f" {format_money(amount * unit, currency)}, or {small} if you mean that."
        )
    return amount


def _number(amount: int, decimals: int, grouping: str = "") -> str:
    whole, part = divmod(amount, 10**decimals)
    return f"{whole:{grouping}}" + (f".{part:0{decimals}}" if decimals else "")
