"""Where the parts of a table go. A game's subclass moves them, and adds its own."""

from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Page, Regions, UprightPage


class Header(Regions):
    title, badge, steps, turn, round = Box(40, 20, 1840, 48).across(290, 180, 900, 282, ...)


class TableRegions(Header):
    rivals = Box(40, 79, 1840, 161)
    cards = tuple(rivals.columns(4, 20)[::3])  # the Circuit's, with room between for two rivals
    between_cards: Box | None = None  # unless the cards end the row of rivals
    coach = rivals.across(604, ...)[0]
    speech = Box(40, 251, 1840, 42)
    table = Box(500, 284, 920, 152)
    prompt = Box(447, 447, 1026, 201)
    notes = Box(1488, 303, 392, 357)
    own_place = Box(40, 676, 252, 297)
    hand = Box(310, 676, 1300, 260)
    footnote = Page.footnote
    banner = Page.whole.band(350, 340)
    # Points: where chips fly to and from, and where the seat at the bottom speaks from.
    pot_chips, own_chips = (table.cx, table.cy), (own_place.right - 56, own_place.bottom - 29)
    own_speech = own_place.right + 4, own_place.y + 84


class StageRegions(Header):
    wings: tuple[Box, Box] = Box(0, 80, 640, 722), Box(1280, 80, 640, 722)
    centre = Box(600, 80, 720, 722)
    near, caption, far = Box(40, 806, 1840, 124).across(402, ..., 402, gap=24)


class DuelRegions(TableRegions):
    """A table of two. The rival's stage takes the place of the steps, the seats and the table."""

    stage = Box(447, 20, 1026, 416)
    cards: tuple[Box, ...] = Box(40, 79, 392, 211), Box(1488, 79, 392, 211)
    rival = Box(475, 36, 330, 132)
    balloon = Box(469, 172, 372, 100)
    tell = Box(1204, 21, 240, 208)
    ledge = stage.band(-47, 46).inset(12, 0)
    status = Box.around(stage.cx + 90, ledge.cy, 290, ledge.h)
    turn, badge, coach = Box(1424, 20, 276, 48), Box(1270, 28, 180, 48), Box(1230, 79, 650, 161)


class UprightHeader(Header, shape=Shape.UPRIGHT):
    title, badge, turn, round = Box(40, 16, 1000, 48).across(290, 200, 282, ...)
    steps = Box(40, 72, 1000, 48)


class UprightTable(UprightHeader, TableRegions, shape=Shape.UPRIGHT):
    rivals = Box(14, 130, 1052, 360)
    between_cards, _cards = rivals.across(..., 420, gap=12)
    cards = tuple(_cards.down(..., ..., gap=10))
    coach = rivals.band(0, 161)
    speech = Box(14, 498, 1052, 42)
    table = Box(80, 574, 920, 152)
    notes = Box(414, 734, 392, 357)
    prompt = Box(27, 1101, 1026, 201)
    hand = Box(30, 1304, 1020, 260)
    own_place = Box(14, 1568, 1052, 82)
    footnote = UprightPage.footnote
    banner = UprightPage.whole.band(700, 340)
    pot_chips, own_chips = table.centre, (own_place.right - 70, own_place.bottom - 24)
    own_speech = own_place.x + 100, own_place.cy


class UprightStage(UprightHeader, StageRegions, shape=Shape.UPRIGHT):
    wings = Box(0, 122, 540, 570), Box(540, 122, 540, 570)
    near, far = Box(40, 696, 1000, 124).columns(2, 20)
    centre = Box(180, 812, 720, 722)
    caption = Box(40, 1524, 1000, 124)


class UprightDuel(UprightTable, DuelRegions, shape=Shape.UPRIGHT):
    stage = Box(27, 76, 1026, 416)
    coach = Box(14, 504, 1052, 218)
    cards = tuple(coach.columns(2, 12))
    rival = Box(55, 92, 330, 132)
    balloon = Box(49, 228, 372, 100)
    tell = Box(784, 77, 240, 208)
    ledge = stage.band(-47, 46).inset(12, 0)
    status = Box.around(stage.cx + 90, ledge.cy, 290, ledge.h)
