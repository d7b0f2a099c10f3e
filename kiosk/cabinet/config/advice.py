"""Configurations that are valid, but probably not what the operator meant."""

from collections.abc import Iterator

from kiosk.cabinet.config.schema import Config
from kiosk.hw.controls import Control
from kiosk.hw.specs import DeviceSpec, LinesSpec, PanelSpec


def doubts_about(config: Config) -> Iterator[str]:
    """Each doubt, with its cure."""
    cabinet = config.cabinet
    if cabinet.locked and not (cabinet.service_pin or cabinet.service_button_behind_door):
        yield (
            "The cabinet is locked with no PIN, so its service menu stays shut. Set"
            " cabinet.service_pin, or cabinet.service_button_behind_door."
        )
    yield from _pricing_doubts(config)
    for control in (control for control in Control if control is not Control.COIN):
        if not config.controls.keys[control]:
            yield f"No key works '{control}'. With a keyboard, set controls.keys.{control}."


def _pricing_doubts(config: Config) -> Iterator[str]:
    pricing, has_acceptor = config.pricing, any(map(_takes_coins, config.devices))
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


def _takes_coins(device: DeviceSpec) -> bool:
    if isinstance(device, PanelSpec):
        return device.pulse_value is not None
    return bool(device.coins) if isinstance(device, LinesSpec) else True
