"""What a play costs."""

from functools import partial

from kiosk.cabinet.money.pricing import format_money
from kiosk.ui.service.page import ServicePage, SettingRow
from kiosk.ui.widgets.rows import OFF_ON, Choice, Row

_PRICES = (*range(1, 10), *range(10, 100, 5), *range(100, 501, 25), *range(600, 2001, 100))


class PricingPage(ServicePage):
    name = "service_pricing"
    title = "PRICE"

    def rows(self) -> list[Row]:
        pricing = self.host.config.pricing
        money = partial(format_money, currency=pricing.currency)
        prices = tuple(Choice(price, money(price)) for price in sorted({*_PRICES, pricing.price}))
        bundles = ", ".join(
            f"{money(cost)} buys {plays}" for cost, plays in pricing.bundles.items()
        )
        return [
            self.setting(
                "pricing.free_play", "Free play", "On free play the acceptors refuse coins.", OFF_ON
            ),
            self.setting(
                "pricing.price",
                "One play",
                "Plays that are already paid for stay paid for.",
                prices,
            ),
            SettingRow(
                "Bundles",
                "Bundles are set in the configuration file.",
                note=bundles or "None",
                keys=("pricing.bundles",),
            ),
        ]
