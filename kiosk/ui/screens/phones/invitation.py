"""The QR code, the address and the four-letter code."""

from itertools import groupby

from kiosk.i18n import msg
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Page, Regions
from kiosk.ui.widgets import panels

_BLACK = (0.0, 0.0, 0.0)
_QUIET_ZONE = 4  # modules


class LobbyRegions(Regions):
    left, right = Page.body.pad(bottom=-6).across(666, ..., gap=24)
    qr_code, wifi_advice = left.down(666, 192, gap=27)
    ways_in, seats, _ = right.down(300, 342, ..., gap=24)
    seat_advice, start = right.band(-152, 152).down(54, ..., gap=22)


class _UprightLobby(LobbyRegions, shape=Shape.UPRIGHT):
    qr_code = Box(260, 130, 560, 560)
    ways_in, wifi_advice, seats, seat_advice, start = Box(40, 714, 1000, 1000).down(
        300, 76, 342, 80, 84, gap=24
    )


@retained
def invitation(canvas: Canvas, url: str | None) -> None:
    """The QR code, which a camera must be able to read, and the other way in."""
    at = LobbyRegions.on(canvas)
    box, words = at.ways_in, at.ways_in.inset(35, 0)
    panels.panel(canvas, box, lit=True)
    if url is None:
        panels.panel(canvas, at.qr_code)
        canvas.write(msg("PHONES ARE OFFLINE"), words.band(86, 70), theme.TITLE, align=CENTRE)
        advice = msg("Wait a moment, or press START to share the panel.")
        canvas.write(advice, words.band(152, 76), theme.BODY, align=CENTRE)
        return
    draw_qr_code(canvas, url, at.qr_code)
    address, _, code = url.removeprefix("http://").partition("/")
    how = msg("Join this Wi-Fi and scan the square. Or open")
    canvas.write(how, words.band(18, 40), theme.BODY, align=CENTRE, plain=True)
    canvas.write(address, words.band(58, 60), theme.FIGURE, theme.WHITE, CENTRE, plain=True)
    then = words.band(162, 80).pad(65)._replace(w=300)
    canvas.write(msg("and type"), then, theme.BODY, align=CENTRE, plain=True)
    with canvas.at(box.cx + 90, box.y + 256, zoom=1.7):
        canvas.text(code, 0, 0, theme.BANNER._replace(tracking=10), align=CENTRE, plain=True)


@retained
def small_invitation(canvas: Canvas, url: str | None, corner: Box) -> None:
    """For a latecomer, and for a guest whose scanner has closed their page."""
    if url:
        square, code = corner.part(185, corner.h, 1).down(185, ...)
        draw_qr_code(canvas, url, square)
        canvas.write(url.rpartition("/")[2], code, theme.LEAD, theme.WHITE, CENTRE, plain=True)


def draw_qr_code(canvas: Canvas, url: str, box: Box) -> None:
    import segno  # slow to load, and most cabinets never show a lobby

    rows = segno.make_qr(url, error="m").matrix
    size = box.w // (len(rows) + 2 * _QUIET_ZONE)
    left, top = (round(middle - size * len(rows) / 2) for middle in (box.cx, box.cy))
    canvas.fill(box, theme.UNTINTED)
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                canvas.fill(Box(left + x * size, top + y * size, length * size, size), _BLACK)
            x += length
