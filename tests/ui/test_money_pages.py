import pytest

from kiosk.hw.events import Tally
from kiosk.hw.tender import MoneyKind
from tests.cabinet_rig import PAID
from tests.ui.layout_faults import layout_faults


@pytest.fixture
def operator(open_cabinet):
    """At the service menu of a cabinet that has taken $2.50 in coins and $3 by card."""
    cabinet = open_cabinet(PAID)
    cabinet.office.till.record(Tally("cctalk", (25, 25, 100, 100), itemised=True))
    cabinet.office.till.record(Tally("reader", (300,), kind=MoneyKind.CARD))
    cabinet.press("service")
    return cabinet


def periods(cabinet):
    return cabinet.office.audit().result().periods


def test_collect_shows_what_the_box_should_hold_and_keeps_what_was_counted(operator):
    operator.select("Collect")
    assert "2 x $0.25 $0.50 2 x $1.00 $2.00 In all $2.50" in operator.text
    assert "By card, not in the box $3.00" in operator.text
    operator.press("left", "down", "down", "down", "right", *["up"] * 5)
    assert "$2.25, which is $0.25 short." in operator.text
    operator.press("a", "down", "a")
    assert operator.screen == "service_collections"
    assert "$2.50 $2.25 -$0.25 $3.00" in operator.text
    assert [period.counted for period in periods(operator)] == [225]
    operator.press("a")
    assert "2 x $0.25" in operator.text
    operator.press("b", "b", "a")
    assert "In all $0.00" in operator.text


def test_pressing_a_again_and_again_collects_nothing(operator):
    operator.select("Collect")
    operator.press(*"aaaaaa")
    assert periods(operator) == []


def test_a_box_can_be_taken_away_uncounted(operator):
    operator.select("Collect")
    operator.press("c", "down", "a")
    assert [(period.expected, period.counted) for period in periods(operator)] == [(250, None)]


def test_a_long_list_of_collections_reaches_the_oldest(operator):
    for counted in range(1, 21):
        operator.office.till.collect(counted)
    operator.select("Collections")
    assert "$0.01" not in operator.text
    operator.press("up")
    assert "$0.01" in operator.text


def test_the_charts_add_up_to_the_takings(operator):
    operator.select("Charts")
    operator.press("up")
    assert "TAKINGS BY DAY" in operator.text and ": $5.50" in operator.text
    operator.press("right")
    assert "ALL TIME: $5.50" in operator.text


def test_a_bundle_is_added_changed_and_removed_from_the_menu(open_cabinet):
    cabinet = open_cabinet(PAID, stored=True)
    cabinet.press("service")
    for label in ("Price and free play", "Bundles", "Add a bundle"):
        cabinet.select(label)
    cabinet.press("down", "right", "right")
    assert cabinet.console.config.pricing.bundles == {100: 3}  # nothing is on sale until saved
    cabinet.select("Save")
    cabinet.select("$1.00 buys 3")
    cabinet.select("Remove")
    cabinet.office.close()
    cabinet = open_cabinet(PAID, stored=True)
    cabinet.insert_coin(200)
    cabinet.wait_until(lambda: cabinet.plays)
    assert (cabinet.console.config.pricing.bundles, cabinet.plays) == ({200: 7}, 7)


def test_the_editor_says_when_a_bundle_is_absurd(operator):
    for label in ("Price and free play", "Bundles", "$1.00 buys 3"):
        operator.select(label)
    operator.press("down", *["right"] * 6)
    assert "absurdly cheap" in operator.text


def test_a_busy_cabinets_figures_fit_their_pages(operator):
    till = operator.office.till
    till.record(
        Tally("cctalk:12345678@2", (5, 10, 25, 50, 100, 200) * 900, itemised=True, unlisted=9)
    )
    till.collect(1234)
    till.record(Tally("panel:00C0FFEE/2", (100,) * 4000, kind=MoneyKind.NOTE))
    pages = {
        "Audits": ["right"] * 4,
        "Collect": ["down"],
        "Collections": ["down", "a"],
        "Charts": ["right"] * 2,
    }
    for label, presses in pages.items():
        operator.select(label)
        for press in presses:
            operator.press(press)
            assert layout_faults(operator.console.canvas) == []
        while operator.screen != "service":
            operator.press("b")
