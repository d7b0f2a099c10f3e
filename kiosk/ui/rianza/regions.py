"""Where the parts of Rianza's table go. Each keeps its place in every phase."""

from kiosk.ui.paint.geometry import Box
from kiosk.ui.table.regions import DuelRegions, TableRegions


class RianzaRegions(TableRegions):
    legal, own_claim = Box(40, 303, 392, 357).down(270, ..., gap=10)
    race = Box(1628, 676, 252, 297)
    footnote = TableRegions.footnote.inset(270, 0)  # between the two that reach the strip
    pot, roll, boneyard = TableRegions.table.across(288, ..., 288, gap=15)
    pot_chips, dice, spare_tiles = (pot.cx + 24, 362), (roll.cx, 316), (boneyard.cx - 16, 352)


class RianzaDuel(DuelRegions, RianzaRegions):
    pot, roll, _, boneyard = DuelRegions.ledge.across(196, 236, ..., 252)
    pot_chips, dice, spare_tiles = (pot.cx - 16, 364), (roll.cx - 16, 334), (boneyard.cx + 56, 356)


#: These never move, so `bake_art.py` draws their frames into the table's backdrop.
IN_BACKDROP = (
    RianzaRegions.legal,
    RianzaRegions.own_place,
    RianzaRegions.race,
    RianzaRegions.notes,
)
