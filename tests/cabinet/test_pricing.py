import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.cabinet.config.amounts import format_money
from kiosk.cabinet.config.currencies import Currency
from kiosk.cabinet.money.pricing import Purse, buy

THREE_FOR_A_DOLLAR = ((50, 1), (100, 3))


@pytest.mark.parametrize(
    ("amount", "currency", "text"),
    [
        (50, Currency(), "$0.50"),
        (123_405, Currency(symbol="€"), "€1,234.05"),
        (100, Currency(symbol="¥", decimals=0), "¥100"),
        (500, Currency(symbol="kr"), "kr 5.00"),
        (1, "tokens", "1 TOKEN"),
        (2, "tokens", "2 TOKENS"),
    ],
)
def test_money_is_shown_in_its_currency(amount, currency, text):
    assert format_money(amount, currency) == text


@pytest.mark.parametrize(
    ("money", "plays", "change", "due"),
    [(0, 0, 0, 50), (25, 0, 25, 25), (75, 1, 25, 0), (100, 3, 0, 0), (175, 4, 25, 0)],
)
def test_a_purse_buys_what_it_can(money, plays, change, due):
    purse = Purse(money=money, offers=THREE_FOR_A_DOLLAR)
    assert (purse.plays, purse.change, purse.due) == (plays, change, due)


def test_the_best_value_bundle_is_not_always_the_best_buy():
    assert buy(200, ((50, 1), (100, 3), (150, 5))) == (6, 0)


def test_a_huge_purse_is_no_harder():
    assert buy(10**15 + 75, THREE_FOR_A_DOLLAR) == (3 * 10**13 + 1, 25)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(1, 30), st.integers(1, 9)), min_size=1, max_size=4))
def test_buying_agrees_with_trying_every_mix(offers):
    best = []
    for money in range(200):
        mixes = [(best[money - c][0] + p, best[money - c][1]) for c, p in offers if c <= money]
        best.append(max(mixes, default=(0, money)))
        assert buy(money, tuple(offers)) == best[money]
