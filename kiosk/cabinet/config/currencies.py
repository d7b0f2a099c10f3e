"""Which currency a code or a sign stands for."""

from functools import cache

from kiosk.cabinet.spelling import fold, quote

# The signs that one currency has to itself, as far as coin acceptors go.
_SIGNS = {
    "AUD": "A$ AU$",
    "BRL": "R$",
    "CAD": "C$ CA$",
    "CHF": "Fr SFr",
    "CNY": "CN¥ 元",
    "CZK": "Kč",
    "EUR": "€",
    "GBP": "£",
    "HKD": "HK$",
    "HUF": "Ft",
    "ILS": "₪",
    "INR": "₹",
    "JPY": "JP¥ 円",
    "KRW": "₩",
    "MXN": "MX$",
    "MYR": "RM",
    "NZD": "NZ$",
    "PHP": "₱",
    "PLN": "zł",
    "RUB": "₽",
    "SGD": "S$",
    "THB": "฿",
    "TRY": "₺",
    "TWD": "NT$",
    "UAH": "₴",
    "USD": "US$",
}
_SHARED_SIGNS = {
    "$": "USD CAD AUD NZD MXN SGD HKD TWD ARS CLP COP UYU",
    "¥": "JPY CNY",
    "kr": "SEK NOK DKK ISK",
}
_MEANINGS = {fold(sign): (code,) for code, signs in _SIGNS.items() for sign in signs.split()} | {
    sign: tuple(codes.split()) for sign, codes in _SHARED_SIGNS.items()
}


@cache
def _iso_codes() -> frozenset[str]:
    import iso4217  # it parses its table on import, which most starts have no need of

    return frozenset(currency.value for currency in iso4217.Currency)


def check_code(text: str) -> str:
    if text.upper() not in _iso_codes():
        raise ValueError(
            f"{quote(text)} is not a currency code. Write its three letters from ISO 4217, such as"
            " USD, EUR or GBP."
        )
    return text.upper()


def meanings(symbol: str) -> tuple[str, ...]:
    """The codes of the currencies that a symbol may stand for."""
    sign = fold(symbol).rstrip(".")
    if sign in _MEANINGS:
        return _MEANINGS[sign]
    return (sign.upper(),) if sign.upper() in _iso_codes() else ()
