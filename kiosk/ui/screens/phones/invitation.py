"""The QR code, the address and the four-letter code."""

from itertools import groupby

from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.widgets import panels

QR_BOX = Box(40, 92, 666, 666)
_BLACK = (0.0, 0.0, 0.0)
_QUIET_ZONE = 4  # modules


@retained
def invitation(canvas: Canvas, url: str | None, box: Box) -> None:
    """The QR code at the left, and in `box` the other way in. A camera must be able to read it."""
    panels.panel(canvas, box, lit=True)
    if url is None:
        panels.panel(canvas, QR_BOX)
        canvas.text("PHONES ARE OFFLINE", box.cx, box.cy - 10, theme.TITLE, align=CENTRE)
        advice = "Wait a moment, or press START to share the panel."
        canvas.text(advice, box.cx, box.cy + 50, theme.BODY, align=CENTRE)
        return
    _qr_code(canvas, url)
    address, _, code = url.removeprefix("http://").partition("/")
    how = "Join this Wi-Fi and scan the square. Or open"
    canvas.text(how, box.cx, box.y + 48, theme.BODY, align=CENTRE, plain=True)
    canvas.text(address, box.cx, box.y + 104, theme.FIGURE, theme.WHITE, CENTRE, 1080, plain=True)
    canvas.text("and type", box.x + 250, box.y + 212, theme.BODY, align=CENTRE, plain=True)
    with canvas.at(box.cx + 90, box.y + 256, zoom=1.7):
        canvas.text(code, 0, 0, theme.BANNER._replace(tracking=10), align=CENTRE, plain=True)


def _qr_code(canvas: Canvas, url: str) -> None:
    import segno  # slow to load, and most cabinets never show a lobby

    rows = segno.make_qr(url, error="m").matrix
    size = QR_BOX.w // (len(rows) + 2 * _QUIET_ZONE)
    left, top = (round(middle - size * len(rows) / 2) for middle in (QR_BOX.cx, QR_BOX.cy))
    canvas.fill(QR_BOX, theme.UNTINTED)
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                canvas.fill(Box(left + x * size, top + y * size, length * size, size), _BLACK)
            x += length
