"""Bundles: more plays for a larger sum."""

from functools import partial

from kiosk.cabinet.config.amounts import format_money
from kiosk.cabinet.config.currencies import Unit
from kiosk.cabinet.config.pricing import LARGEST_BUNDLE, MOST_BUNDLES
from kiosk.cabinet.config.settings import Layer
from kiosk.i18n import joined, msg
from kiosk.ui.service.host import OperatorHost
from kiosk.ui.service.page import ServicePage
from kiosk.ui.widgets.rows import Choice, Row, named

_SUMS = (
    *(*range(1, 10), *range(10, 100, 5), *range(100, 501, 25)),
    *(*range(600, 2001, 100), *range(2500, 10_001, 500)),
)


def sums(currency: Unit, including: int) -> tuple[Choice, ...]:
    """The sums of money that the stick steps through."""
    return tuple(Choice(n, format_money(n, currency)) for n in sorted({*_SUMS, including}))


def bundle_name(cost: int, plays: int, currency: Unit) -> str:
    return msg("{cost} buys {plays}", cost=format_money(cost, currency), plays=plays)


class BundlesPage(ServicePage):
    name = "service_bundles"
    title = msg("BUNDLES")

    def rows(self) -> list[Row]:
        pricing = self.host.config.pricing
        money = partial(format_money, currency=pricing.currency)
        rows = [
            Row(
                bundle_name(cost, plays, pricing.currency),
                msg("Change this bundle, or remove it."),
                action=partial(self._edit, cost),
                note=msg("{price} a play", price=money(round(cost / plays))),
            )
            for cost, plays in sorted(pricing.bundles.items())
        ]
        if len(rows) < MOST_BUNDLES:
            help = msg("One play alone costs {price}.", price=money(pricing.price))
            rows.append(Row(msg("Add a bundle"), help, action=partial(self._edit, None)))
        return rows

    def _edit(self, cost: int | None) -> None:
        self.host.push(BundleEditor(self.host, cost))


class BundleEditor(ServicePage):
    """Nothing is on sale until it is saved, or a guest's change could buy at a passing price."""

    name = "service_bundle"
    title = msg("BUNDLE")

    def __init__(self, host: OperatorHost, cost: int | None) -> None:
        super().__init__(host)
        pricing = host.config.pricing
        self._others = {other: plays for other, plays in pricing.bundles.items() if other != cost}
        self._is_new = cost is None
        if cost is None:  # the next size up, with one play thrown in
            larger = 2 * max([pricing.price, *pricing.bundles])
            self._cost = max(min(larger, _SUMS[-1]), pricing.price)
            self._plays = min(self._cost // pricing.price + 1, LARGEST_BUNDLE)
        else:
            self._cost, self._plays = cost, pricing.bundles[cost]
        self._costs = sums(pricing.currency, self._cost)

    def rows(self) -> list[Row]:
        verdict, plays = self._verdict(), named(range(1, LARGEST_BUNDLE + 1))
        rows = [
            Row(msg("Money"), verdict, self._costs, self._cost, partial(setattr, self, "_cost")),
            Row(msg("Plays"), verdict, plays, self._plays, partial(setattr, self, "_plays")),
            Row(
                msg("Save"),
                verdict,
                action=lambda: self._keep({self._cost: self._plays}),
                icon="tick",
            ),
        ]
        if not self._is_new:
            help = msg("Plays that are already paid for stay paid for.")
            rows.append(Row(msg("Remove"), help, action=lambda: self._keep({}), icon="cross"))
        return rows

    def _verdict(self) -> str:
        pricing, cost, plays = self.host.config.pricing, self._cost, self._plays
        money = partial(format_money, currency=pricing.currency)
        each, one = money(round(cost / plays)), money(pricing.price)
        verdict = [msg("{each} a play, against {one} for one.", each=each, one=one)]
        if cost >= plays * pricing.price:
            verdict.append(msg("That is no saving."))
        elif pricing.is_giveaway(cost, plays):
            verdict.append(msg("That is absurdly cheap."))
        if cost in self._others:
            verdict.append(msg("It replaces the other bundle at {cost}.", cost=money(cost)))
        return joined(verdict)

    def _keep(self, bundle: dict[int, int]) -> None:
        bundles = dict(sorted((self._others | bundle).items()))
        self.host.office.settings.set("pricing.bundles", bundles, Layer.OPERATOR)
        self.host.pop()
