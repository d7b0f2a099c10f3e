"""Currencies: their codes, signs and decimals, as Babel knows them.

Babel is slow to load, and the default currency has no need of it, so it is imported late.
"""

import pickle
import re
import unicodedata
from collections import Counter
from functools import cache
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from kiosk.cabinet.spelling import fold, quote

_DOLLAR = "$"
_USUAL_DECIMALS = 2


def _check_code(text: str) -> str:
    if text.upper() not in _cldr("all_currencies"):
        raise ValueError(
            f"{quote(text)} is not a currency code. Write its three letters from ISO 4217, such as"
            " USD, EUR or GBP."
        )
    return text.upper()


class Currency(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    symbol: Annotated[str, Field(max_length=4)] = _DOLLAR
    decimals: Annotated[int, Field(ge=0, le=3)] = _USUAL_DECIMALS
    #: ISO 4217. With none, the field is left out of the store and of every export.
    code: Annotated[str, AfterValidator(_check_code)] | None = Field(
        default=None, exclude_if=lambda code: code is None
    )

    @model_validator(mode="before")
    @classmethod
    def _complete(cls, given: Any) -> Any:
        """The sign and the decimals follow from the code, or the decimals from the sign."""
        if not isinstance(given, dict):
            return given  # tokens, being tried as a currency
        if code := given.get("code"):
            code = _check_code(code)
            if not {"symbol", "decimals"} <= given.keys():
                return {"symbol": _sign_of(code), "decimals": _own_decimals(code)} | given
        elif "decimals" not in given and given.get("symbol", _DOLLAR) != _DOLLAR:
            return given | {"decimals": _decimals_for(given["symbol"])}
        return given

    @classmethod
    def named(cls, text: str) -> Self:
        """From a code or a sign alone."""
        word = _plain(text)
        is_word = word.isascii() and word.isalpha() and len(word) > 2
        return cls(code=word) if is_word else cls(symbol=text)

    def __str__(self) -> str:
        return f"{self.code} ({self.symbol})" if self.code else self.symbol

    @property
    def candidates(self) -> frozenset[str]:
        """The codes that it may have."""
        return frozenset([self.code]) if self.code else meanings(self.symbol)

    @property
    def iso_code(self) -> str | None:
        """The code as given, or as the symbol settles it."""
        return min(self.candidates) if len(self.candidates) == 1 else None

    @property
    def own_decimals(self) -> int:
        """The decimals that this currency has, whatever the file says."""
        if (self.code, self.symbol, self.decimals) == (None, _DOLLAR, _USUAL_DECIMALS):
            return self.decimals
        known = Counter(map(_own_decimals, self.candidates))
        return self.decimals if not known or self.decimals in known else known.most_common()[0][0]

    @property
    def smallest_coin(self) -> int:
        """Sweden counts in öre, for instance, but has no coin under a hundred of them."""
        _, _, cash_decimals, step = _fractions(self.code) if self.code else (0, 0, self.decimals, 0)
        unit: int = 10 ** max(self.decimals - cash_decimals, 0)
        return unit * max(step, 1)


#: What the numbers in the books count.
Unit = Currency | Literal["tokens"]


def decimals_of(unit: Unit) -> int:
    return 0 if unit == "tokens" else unit.decimals


def may_be_the_same(one: Unit, other: Unit) -> bool:
    """False if they cannot be one currency. A sign that nobody knows may stand for any."""
    if one == other or one == "tokens" or other == "tokens":
        return one == other
    ours, theirs = one.candidates, other.candidates
    return not (ours and theirs) or bool(ours & theirs)


@cache
def meanings(symbol: str) -> frozenset[str]:
    """The codes of the currencies that a sign may stand for."""
    sign = _plain(symbol)
    if sign.upper() in _codes():
        return frozenset([sign.upper()])
    if len(sign) == 1 and sign.isalpha():
        return frozenset()  # E is likelier a makeshift € than Eswatini's sign
    abroad = {code: _plain(each) for code, each in _signs_in("root").items() if code in _codes()}
    alike = frozenset(code for code, each in abroad.items() if sign in (each, each[-1:]))
    if [abroad[code] for code in alike] == [sign]:
        return alike  # which spares the search of every country's language
    at_home = frozenset(code for code in _codes() if _plain(_home_sign(code)) == sign)
    if marked := re.fullmatch(r"([a-z]{1,2})([^\w\s])", sign):  # as in C$ or JP¥
        return at_home | {code for code in meanings(marked[2]) if fold(code).startswith(marked[1])}
    return at_home


def _plain(sign: str) -> str:
    return fold(sign).rstrip(".")


def _sign_of(code: str) -> str:
    """As it is written at home, unless that takes another alphabet."""
    sign = unicodedata.normalize("NFKC", _home_sign(code))
    latin = all(ord(char) < 0x250 or unicodedata.category(char) == "Sc" for char in sign)
    return sign if latin and len(sign) <= 4 else code


def _decimals_for(symbol: str) -> int:
    codes = meanings(symbol)
    decimals, agreeing = Counter(map(_own_decimals, codes)).most_common()[0] if codes else (2, 1)
    if 2 * agreeing <= len(codes):
        choices = " or ".join(sorted(codes))
        raise ValueError(f"{symbol} may be {choices}, whose decimals differ. Write the code.")
    return decimals


def _own_decimals(code: str) -> int:
    return _fractions(code)[0]


def _fractions(code: str) -> tuple[int, int, int, int]:
    """Decimals and rounding, in accounts and then in cash."""
    fractions = _cldr("currency_fractions")
    found: tuple[int, int, int, int] = fractions.get(code, fractions["DEFAULT"])
    return found


@cache
def _codes() -> frozenset[str]:
    """Those that are in use somewhere."""
    held = _cldr("territory_currencies").values()
    return frozenset(code for each in held for code, _, end, tender in each if tender and not end)


@cache
def _home_sign(code: str) -> str:
    country = code[:2]
    language = _cldr("likely_subtags").get(f"und_{country}", "en").partition("_")[0]
    locales = (f"{language}_{country}", language, _cldr("parent_exceptions").get(language), "root")
    signs = (_signs_in(locale).get(code) for locale in filter(None, locales))
    return next(filter(None, signs), code)


@cache
def _signs_in(locale: str) -> dict[str, str]:
    """Read from Babel's file, since a `Locale` would keep megabytes of other data for good."""
    from babel import localedata

    if not localedata.exists(locale):
        return {}
    with open(localedata.resolve_locale_filename(locale), "rb") as file:  # noqa: PTH123
        signs: dict[str, str] = pickle.load(file).get("currency_symbols", {})
    return signs


def _cldr(table: Any) -> Any:
    from babel.core import get_global

    return get_global(table)
