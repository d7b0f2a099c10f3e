"""Where the parts of Hintaro's table go. Each keeps its place through a round."""

from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.table.regions import DuelRegions, TableRegions, UprightDuel, UprightTable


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


class UprightHintaro(UprightTable, HintaroRegions, shape=Shape.UPRIGHT):
    chips, notes = Box(40, 546, 1000, 478).columns(2, 12)
    pot, stack = chips.down(..., ..., gap=12)
    table, hand, prompt = Box(40, 1032, 1000, 617).down(160, ..., 201, gap=6)
    own_place, *_dice, _, _keep = hand.pad(4, 1, 20).across(240, 6, 240, 240, 10, 240)
    choices = (_keep, *_dice[1:])
    pot_chips, own_chips = (
        (pot.right - 130, pot.bottom - 70),
        (stack.right - 130, stack.bottom - 70),
    )
    hintaro_die = table.x + 230, table.y + 75
    own_speech = own_place.right + 4, own_place.y + 84


class UprightHintaroDuel(UprightDuel, UprightHintaro, HintaroDuel, shape=Shape.UPRIGHT):
    chips, notes = Box(40, 730, 1000, 462).columns(2, 12)
    table, stack = chips.down(296, ..., gap=8)
    pot, die, _ = UprightDuel.ledge.across(196, 236, ...)
    pot_chips, hintaro_die = (pot.cx - 16, 420), (die.cx, 390)
    own_chips = stack.right - 130, stack.bottom - 30
