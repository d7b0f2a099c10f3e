"""What a play costs."""

from kiosk.cabinet.config.settings import Layer
from kiosk.cabinet.money.ledger import Reason
from kiosk.cabinet.money.statements import REASONS, free_play_line
from kiosk.i18n import joined, msg
from kiosk.ui.service.bundles import BundlesPage, bundle_name, sums
from kiosk.ui.service.page import ServicePage, SettingRow
from kiosk.ui.widgets.rows import Choice, Row

_FREE = "pricing.free_play"
_LENGTHS = (Reason.FOR_AN_HOUR, Reason.TONIGHT, Reason.UNTIL_FURTHER_NOTICE)
_TERMS = (Choice(Reason.ENDED, msg("Off")), *(Choice(term, REASONS[term]) for term in _LENGTHS))


class PricingPage(ServicePage):
    name = "service_pricing"
    title = msg("PRICE")

    def rows(self) -> list[Row]:
        pricing = self.host.config.pricing
        bundles = joined(
            (bundle_name(*each, pricing.currency) for each in pricing.bundles.items()), ", "
        )
        free = self.host.office.till.free
        help = free_play_line(free) or msg("On free play the acceptors refuse coins.")
        return [
            SettingRow(msg("Free play"), help, _TERMS, free.term, self._set_free, keys=(_FREE,)),
            self.setting(
                "pricing.price",
                msg("One play"),
                msg("Plays that are already paid for stay paid for."),
                sums(pricing.currency, pricing.price),
            ),
            SettingRow(
                msg("Bundles"),
                msg("More plays for a larger sum."),
                action=lambda: self.host.push(BundlesPage(self.host)),
                note=bundles or msg("None"),
                keys=("pricing.bundles",),
            ),
        ]

    def _set_free(self, term: Reason) -> None:
        office, always = self.host.office, term is Reason.UNTIL_FURTHER_NOTICE
        # In this order, play is not charged for in between.
        if not always:
            office.till.set_free_spell(term)
        if always != self.host.config.pricing.free_play:
            office.settings.set(_FREE, always, Layer.OPERATOR)
        if always:
            office.till.set_free_spell(term)

    def _origin(self, row: SettingRow) -> Layer:
        spell = _FREE in row.keys and self.host.office.till.free.until
        return Layer.OPERATOR if spell else super()._origin(row)

    def _reset(self, row: SettingRow) -> None:
        if _FREE in row.keys:
            self.host.office.till.set_free_spell(Reason.ENDED)
        super()._reset(row)
