"""What a play costs."""

from functools import partial

from kiosk.cabinet.money.pricing import format_money
from kiosk.ui.service.bundles import BundlesPage, sums
from kiosk.ui.service.page import ServicePage, SettingRow
from kiosk.ui.widgets.rows import OFF_ON, Row


class PricingPage(ServicePage):
    name = "service_pricing"
    title = "PRICE"

    def rows(self) -> list[Row]:
        pricing = self.host.config.pricing
        money = partial(format_money, currency=pricing.currency)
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
                sums(pricing.currency, pricing.price),
            ),
            SettingRow(
                "Bundles",
                "More plays for a larger sum.",
                action=lambda: self.host.push(BundlesPage(self.host)),
                note=bundles or "None",
                keys=("pricing.bundles",),
            ),
        ]
