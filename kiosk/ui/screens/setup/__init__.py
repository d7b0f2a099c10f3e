"""A game's title screen, where the table is set."""

from kiosk.ui.screens.setup.screen import HouseRulesScreen, SetupScreen

__all__ = ["HouseRulesScreen", "SetupScreen"]
