"""Configurations that are valid, but probably not what the operator meant."""

from collections.abc import Iterator

from kiosk.cabinet.config.amounts import format_money
from kiosk.cabinet.config.currencies import meanings
from kiosk.cabinet.config.schema import Config
from kiosk.hw.controls import Control
from kiosk.hw.specs import CcTalkSpec


def doubts_about(config: Config) -> Iterator[str]:
    """Each doubt, with its cure."""
    if config.cabinet.shuts_service:
        yield (
            "The cabinet is locked with no PIN, so its service menu stays shut. Set"
            " cabinet.service_pin, or cabinet.service_button_behind_door."
        )
    yield from _pricing_doubts(config)
    yield from _currency_doubts(config)
    for control in (control for control in Control if control is not Control.COIN):
        if not config.controls.keys[control]:
            yield f"No key works '{control}'. With a keyboard, set controls.keys.{control}."


def _pricing_doubts(config: Config) -> Iterator[str]:
    pricing, has_acceptor = config.pricing, any(device.takes_money for device in config.devices)
    if config.cabinet.trial:
        yield "This is a trial, with books of its own. For real money, remove cabinet.trial."
    if pricing.free_play and has_acceptor:
        yield "Play is free, so coins are refused. To charge, set pricing.price and free_play: no."
    if not pricing.free_play and not has_acceptor and pricing.coin_key is None:
        yield "Play has a price, but nothing takes coins. Add a device, or set pricing.coin_key."
    for cost, plays in pricing.bundles.items():
        if cost >= plays * pricing.price:
            yield (
                f"The bundle {cost}: {plays} is no cheaper than single plays. Write bundles as"
                " money: plays."
            )
        elif pricing.is_giveaway(cost, plays):
            yield (
                f"The bundle {cost}: {plays} is absurdly cheap: it sells {plays} for"
                f" {format_money(cost, pricing.currency)}, and one play costs"
                f" {format_money(pricing.price, pricing.currency)}. Write bundles as money: plays."
            )


def _currency_doubts(config: Config) -> Iterator[str]:
    currency = config.pricing.currency
    if currency == "tokens":
        return
    has_cctalk = any(isinstance(device, CcTalkSpec) for device in config.devices)
    if has_cctalk and currency.iso_code is None:
        yield (
            f"Which currency is '{currency.symbol}'? A ccTalk acceptor may know other countries'"
            " coins too. Set pricing.currency.code to its ISO 4217 code, such as USD."
        )
    signed = meanings(currency.symbol)
    if currency.code and signed and currency.code not in signed:
        yield (
            f"Prices in {currency.code} are shown with '{currency.symbol}'. Check"
            " pricing.currency.symbol."
        )
