"""Where the parts of Rianza's table go. Each keeps its place in every phase."""

from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.table.regions import DuelRegions, TableRegions, UprightDuel, UprightTable


class RianzaRegions(TableRegions):
    legal, own_claim = Box(40, 303, 392, 357).down(270, ..., gap=10)
    race = Box(1628, 676, 252, 297)
    footnote = TableRegions.footnote.inset(270, 0)  # between the two that reach the strip
    pot, roll, boneyard = TableRegions.table.across(288, ..., 288, gap=15)
    pot_chips, dice, spare_tiles = (pot.cx + 24, 362), (roll.cx, 316), (boneyard.cx - 16, 352)


class RianzaDuel(DuelRegions, RianzaRegions):
    pot, roll, _, boneyard = DuelRegions.ledge.across(196, 236, ..., 252)
    pot_chips, dice, spare_tiles = (pot.cx - 16, 364), (roll.cx - 16, 334), (boneyard.cx + 56, 356)


class UprightRianza(UprightTable, RianzaRegions, shape=Shape.UPRIGHT):
    legal, own_claim = Box(14, 734, 392, 357).down(270, ..., gap=10)
    race = Box(814, 734, 252, 357)
    pot, roll, boneyard = UprightTable.table.across(288, ..., 288, gap=15)
    pot_chips, dice, spare_tiles = (pot.cx + 24, 652), (roll.cx, 606), (boneyard.cx - 16, 642)


class UprightRianzaDuel(UprightDuel, UprightRianza, RianzaDuel, shape=Shape.UPRIGHT):
    pot, roll, _, boneyard = UprightDuel.ledge.across(196, 236, ..., 252)
    pot_chips, dice, spare_tiles = (pot.cx - 16, 420), (roll.cx - 16, 390), (boneyard.cx + 56, 412)


def in_backdrop(at: type[RianzaRegions]) -> tuple[Box, ...]:
    """These never move, so `bake_art.py` draws their frames into the table's backdrop."""
    return at.legal, at.own_place, at.race, at.notes
