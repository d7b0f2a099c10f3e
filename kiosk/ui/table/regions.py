"""Where the parts of a table go. A game's subclass moves them, and adds its own."""

from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.regions import Page, Regions


class Header(Regions):
    title, badge, steps, turn, round = Box(40, 20, 1840, 48).across(290, 180, 900, 282, ...)


class TableRegions(Header):
    rivals = Box(40, 79, 1840, 161)
    cards = tuple(rivals.columns(4, 20)[::3])  # the Circuit's, with room between for two rivals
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
    wings = Box(0, 80, 640, 722), Box(1280, 80, 640, 722)
    centre = Box(600, 80, 720, 722)
    near, caption, far = Box(40, 806, 1840, 124).across(402, ..., 402, gap=24)


class DuelRegions(TableRegions):
    """A table of two. The rival's stage takes the place of the steps, the seats and the table."""

    stage = Box(447, 20, 1026, 416)
    cards = Box(40, 79, 392, 211), Box(1488, 79, 392, 211)
    rival = Box(475, 36, 330, 132)
    balloon = Box(469, 172, 372, 100)
    tell = Box(1204, 21, 240, 208)
    ledge = stage.band(-47, 46).inset(12, 0)
    status = Box.around(stage.cx + 90, ledge.cy, 290, ledge.h)
    turn, badge, coach = Box(1424, 20, 276, 48), Box(1270, 28, 180, 48), Box(1230, 79, 650, 161)
