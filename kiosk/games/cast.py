"""The droids, in the order that they take their seats."""

from enum import StrEnum


class Droid(StrEnum):
    STEADY = "ID-10T"
    AGGRESSIVE = "4Q-2"
    LOOSE = "L3-37"
    CAUTIOUS = "N0-P3"
    CHAMPION = "0N-YX"
