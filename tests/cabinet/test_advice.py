import pytest

from kiosk.cabinet.config.advice import doubts_about
from kiosk.cabinet.config.schema import ConfigError
from kiosk.cabinet.config.settings import load_config

CCTALK = "devices: [{protocol: cctalk, port: COM3, coins: {2: off}}]"


@pytest.fixture
def doubts(tmp_path):
    def doubts(pricing, rest=""):
        file = tmp_path / "cabinet.yaml"
        file.write_text(f"pricing: {{coin_key: 25, {pricing}}}\n{rest}", encoding="utf-8")
        return " ".join(doubts_about(load_config(file)))

    return doubts


@pytest.mark.parametrize(
    ("price", "bundle", "absurd"),
    [
        (50, "0.03: 100", True),
        (50, "100: 30", True),
        (0.03, "0.02: 5", True),
        (50, "100: 3", False),
        (50, "500: 20", False),
        (0.01, "0.05: 7", False),
    ],
)
def test_a_bundle_that_gives_plays_away_is_doubted(doubts, price, bundle, absurd):
    said = doubts(f"price: {price}, bundles: {{{bundle}}}")
    assert "is absurdly cheap" in said if absurd else said == ""


@pytest.mark.parametrize("symbol", ["$", "kr", "¥, decimals: 2", "cr", "''"])
def test_a_cctalk_cabinet_is_asked_for_its_currency_where_the_symbol_leaves_it_open(doubts, symbol):
    pricing = f"price: 50, currency: {{symbol: {symbol}}}"
    assert "pricing.currency.code" in doubts(pricing, CCTALK)
    assert doubts(pricing) == ""


@pytest.mark.parametrize("currency", ["{symbol: €}", "{symbol: CHF}", "{code: cad}", "tokens"])
def test_a_settled_currency_raises_no_doubt(doubts, currency):
    assert doubts(f"price: 50, currency: {currency}", CCTALK) == ""


def test_a_code_that_the_symbol_contradicts_is_doubted(doubts):
    assert "Prices in EUR are shown with '$'" in doubts(
        "price: 50, currency: {code: EUR, symbol: $}"
    )


@pytest.mark.parametrize(
    ("pricing", "rest", "message"),
    [
        ("currency: {code: UDS}", "", "line 1.*'UDS' is not a currency code"),
        ("", "devices: [{protocol: door, port: A}]", "line 2.*inputs is missing"),
        ("", "devices: [{protocol: door, port: A, inputs: {4: {pulse_value: 5}}}]", "3 or less"),
        (
            "",
            "devices: [{protocol: door, port: A, inputs: {1: {kind: note}}}]",
            "pulse_value is missing",
        ),
        (
            "",
            "devices: [{protocol: door, port: A, inputs: {1: {pulse_value: 5, pulse_ms: 9}}}]",
            "10 or more",
        ),
    ],
)
def test_a_bad_value_is_refused_with_its_line_and_cure(doubts, pricing, rest, message):
    with pytest.raises(ConfigError, match=message):
        doubts(pricing, rest)
