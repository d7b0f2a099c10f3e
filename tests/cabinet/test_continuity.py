"""The books know their cabinet, whatever file a run is given."""

import pytest

from kiosk.cabinet.config.schema import ConfigError
from kiosk.cabinet.config.settings import Layer
from kiosk.cabinet.office import Office
from tests.cabinet.test_store import contents

EUROS = "pricing: {price: 2.00, bundles: {5.00: 3}, currency: EUR}"


@pytest.mark.parametrize("file", [None, "phones: {port: 9000}", "pricing: {free_play: true}"])
def test_a_run_that_sets_no_price_leaves_the_purse_the_price_and_the_currency_alone(rig, file):
    rig.start(EUROS)
    rig.pay(100, 50)
    rig.stop()
    rig.file.write_text(file or "")
    with Office.open(rig.state_dir, file and rig.file) as office:
        audit, pricing = office.audit().result(), office.settings.config.pricing
    assert (audit.plays_available, audit.change, audit.currency.code) == (0, 150, "EUR")
    assert (pricing.price, pricing.bundles, pricing.free_play) == (200, {500: 3}, True)
    rig.start(EUROS)
    rig.pay(350)
    assert (rig.office.till.plays, rig.audit.total.plays_bought) == (3, 3)


@pytest.mark.parametrize("before", [EUROS, "cabinet: {locked: true}"])
@pytest.mark.parametrize("left", ["", "\n", "# The back bar\n", "cabinet:\n"])
def test_a_guarded_cabinets_file_that_is_left_empty_is_a_bad_file(rig, before, left):
    rig.start(before).close()
    Office.open(rig.state_dir, None).close()
    with pytest.raises(ConfigError, match=r"cabinet.yaml: the file is empty"):
        rig.start(left)
    rig.start("pricing: {free_play: true}")
    assert rig.start(left).till.free_play


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("$", "tokens", r"\$.*tokens"),
        ("tokens", "USD", "tokens.*USD"),
        ("$", "EUR", r"\$.*EUR"),
        ("USD", "CAD", "USD.*CAD"),
        ("€", "£", "€.*£"),
    ],
)
def test_another_currency_is_refused_once_the_books_hold_money(rig, old, new, named):
    for currency in (new, old):
        rig.start(f"pricing: {{price: 50, currency: {currency}}}")
    rig.pay(25)
    rig.stop()
    before = contents(rig.state_dir)
    with pytest.raises(ConfigError, match=f"{named}.*--state-dir"):
        rig.start(f"pricing: {{price: 50, currency: {new}}}")
    assert contents(rig.state_dir) == before


@pytest.mark.parametrize(
    ("old", "new"),
    [("$", "USD"), ("$", "CAD"), ("€", "EUR"), ("E", "€"), ("{symbol: $, code: EUR}", "EUR"),
     ("{symbol: ¥, decimals: 2}", "JPY")],
)  # fmt: skip
def test_a_mended_sign_or_an_added_code_is_no_change(rig, old, new):
    rig.start(f"pricing: {{price: 50, currency: {old}}}")
    rig.pay(25)
    office = rig.start(f"pricing: {{price: 50, currency: {new}}}")
    assert (office.till.change, rig.audit.currency) == (25, office.settings.config.pricing.currency)


def test_a_currency_cannot_be_changed_in_two_steps_or_by_its_decimals(rig):
    rig.start("pricing: {price: 1, currency: {code: USD, decimals: 0}}")
    rig.pay(1)
    rig.start("pricing: {price: 1, currency: {symbol: $, decimals: 0}}")
    with pytest.raises(ConfigError, match=r"USD.*CAD"):
        rig.start("pricing: {price: 1, currency: {code: CAD, decimals: 0}}")
    with pytest.raises(ConfigError, match="0 decimals, not 2"):
        rig.start("pricing: {price: 1.00, currency: USD}")


def test_the_menus_pin_lasts_until_the_file_is_given_a_new_one(rig):
    rig.start("cabinet: {service_pin: 1111}").settings.set(
        "cabinet.service_pin", "2222", Layer.OPERATOR
    )
    rig.stop()
    with Office.open(rig.state_dir, None) as office:
        office.settings.set("sound.volume", 5, Layer.OPERATOR)
    assert rig.start().settings.get("cabinet.service_pin") == "2222"
    assert rig.start("cabinet: {service_pin: 3333}").settings.get("cabinet.service_pin") == "3333"
