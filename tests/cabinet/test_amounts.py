"""Money and currencies as people write them."""

import pytest

from kiosk.cabinet.config.amounts import format_money
from kiosk.cabinet.config.schema import ConfigError
from kiosk.cabinet.config.settings import load_config


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "cabinet.yaml").write_text(text, encoding="utf-8")
        return load_config(tmp_path / "cabinet.yaml")

    return load


@pytest.mark.parametrize(
    ("currency", "written", "amount", "shown"),
    [
        *(
            ("EUR", each, 150, "€1.50")
            for each in ("1.50", "1,50", "1.5", "€1.50", "1,50 €", "150")
        ),
        *(("eur", each, 200, "€2.00") for each in ("€2", "2 €", "EUR 2", "2,-", "'2,00'", "200c")),
        ("€", "0,01", 1, "€0.01"),
        ("EUR", "1.234,50", 123_450, "€1,234.50"),
        ("$", "$.50", 50, "$0.50"),
        ("CAD", "$2", 200, "$2.00"),
        ("GBP", "50p", 50, "£0.50"),
        ("JPY", "100", 100, "¥100"),
        ("{code: JPY}", "¥1,000", 1000, "¥1,000"),
        ("{symbol: ₩}", "500", 500, "₩500"),
        ("CHF", "2.50", 250, "CHF 2.50"),
        ("DKK", "10 kr.", 1000, "kr. 10.00"),
        ("KWD", "0.250", 250, "KWD 0.250"),
        ("{symbol: €, decimals: 0}", "2", 2, "€2"),
        ("tokens", "1", 1, "1 TOKEN"),
    ],
)
@pytest.mark.parametrize(
    "form", ["pricing:\n  price: %s\n  currency: %s", "pricing: {price: %s, currency: %s}"]
)
def test_a_price_is_read_and_shown(load, form, currency, written, amount, shown):
    if "{" in form and written in ("2,-", "1.234,50"):
        written = f"'{written}'"
    pricing = load(form % (written, currency)).pricing
    assert (pricing.price, format_money(pricing.price, pricing.currency)) == (amount, shown)


def test_every_sum_in_the_file_is_read_alike(load):
    config = load("""
        devices:
          - {protocol: panel, port: A, pulse_value: 0,50}
          - {protocol: door, port: B, inputs: {2: {pulse_value: 5 €,kind: note}}}
          - {protocol: cctalk, port: C, coins: {7: 1,10, 8: off}}
          - {protocol: dg600f, port: D, coins: {1: 0,50,2: 2,00,3: 20,4: 50}}
          - {protocol: lines, port: E, coins: {COIN: €2}}
        pricing: {bundles: {2,00: 3,5,00: 8, €10: 20}, coin_key: 0.20, price: 1,00, currency: EUR}
    """)
    panel, door, cctalk, dg600f, lines = config.devices
    assert (config.pricing.bundles, config.pricing.coin_key) == ({200: 3, 500: 8, 1000: 20}, 20)
    assert (panel.pulse_value, door.inputs[2].pulse_value, lines.coins) == (50, 500, {"COIN": 200})
    assert (cctalk.coins, dg600f.coins) == ({7: 110, 8: None}, {1: 50, 2: 200, 3: 20, 4: 50})


@pytest.mark.parametrize(
    ("pricing", "advice"),
    [
        ("price: 1, currency: EUR", "Write 1.00 for €1.00, or 0.01"),
        ("price: 5", "Write 5.00 for .5.00, or 0.05"),
        ("price: 10, currency: SEK", "Write 10.00 for kr 10.00, or 0.10"),
        ("price: 1.00, bundles: {10: 12}", "Write 10.00 for .10.00, or 0.10"),
        ("price: 1.00, coin_key: 2", "Write 2.00 for .2.00, or 0.02"),
        ("price: 1.000", "two ways"),
        ("price: 0.505", "too many decimals"),
        ("price: 1.50, currency: JPY", "too many decimals"),
        ("price: €2", "not in this cabinet's currency"),
        ("price: €2, currency: tokens", "tokens"),
        ("price: 1.5, currency: tokens", "whole number"),
        ("price: -1.50", "not a sum of money"),
        ("price: 0.00", "Use 1 or more"),
        ("currency: euro", "not a currency code"),
        ("currency: ¥", "CNY or JPY"),
        ("currency: {code: JPY, decimals: 2}", "Remove decimals"),
    ],
)
def test_a_sum_that_could_be_misread_is_refused(load, pricing, advice):
    with pytest.raises(ConfigError, match=f"line 1: pricing.*{advice}"):
        load(f"pricing: {{{pricing}}}")


def test_cctalks_cents_are_never_taken_for_whole_euros(load):
    whole_euros = "pricing: {price: 1, currency: {symbol: €, decimals: 0}}\n"
    with pytest.raises(ConfigError, match=r"line 2.*Remove decimals"):
        load(whole_euros + "devices: [{protocol: cctalk, port: A}]")
    listed = load(whole_euros + "devices: [{protocol: cctalk, port: A, coins: {3: 2}}]")
    assert listed.pricing.tender.choose(["EU"]) == set()
