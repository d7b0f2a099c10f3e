"""Where the parts of Hintaro's table go. Each keeps its place through a round."""

from kiosk.ui.paint.geometry import Box
from kiosk.ui.table.regions import DuelRegions, TableRegions


class HintaroRegions(TableRegions):
    chips, middle, notes = Box(40, 303, 1840, 617).across(400, ..., 400, gap=20)
    pot, stack = chips.down(..., ..., gap=17)
    table, hand, prompt = middle.down(160, ..., 201, gap=6)
    own_place, *_dice, _, _keep = hand.pad(4, 1, 20).across(240, 6, 240, 240, 10, 240)
    choices = (_keep, *_dice[1:])  # in the order of a reroll's answers
    pot_chips, own_chips = (pot.cx, pot.y + 200), (stack.cx, stack.y + 200)
    hintaro_die = table.x + 230, table.y + 75


class HintaroDuel(DuelRegions, HintaroRegions):
    table, stack = Box(40, 303, 392, 617).down(..., ..., gap=17)
    notes, prompt = Box(1488, 303, 392, 617), HintaroRegions.prompt.inset(-13, 0)
    pot, die, _ = DuelRegions.ledge.across(196, 236, ...)
    pot_chips, hintaro_die = (pot.cx - 16, 364), (die.cx, 334)
