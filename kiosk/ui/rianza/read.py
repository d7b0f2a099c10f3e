"""Your Read: the verdict on your own claim or, in a challenge, the evidence on a rival's."""

from kiosk.i18n import msg
from kiosk.narration.records import Reading
from kiosk.narration.rianza.evidence import Case
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import RIGHT, TOP, Canvas, Span, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.table import asking, marks
from kiosk.ui.widgets import panels

_WITH_A_NUMBER = 7  # tiles


def _panel(canvas: Canvas, box: Box, yours: bool, *, quiet: bool = False) -> Box:
    title = msg("YOUR READ") if yours else msg("THE READ")
    panels.panel(canvas, box, title, "READ", quiet=quiet, in_backdrop=True)
    return panels.body_box(box)


@retained
def nothing(canvas: Canvas, box: Box, yours: bool, sentence: str) -> None:
    body = _panel(canvas, box, yours, quiet=True)
    canvas.write(sentence, body.pad(top=7), color=theme.DIM, down=TOP)


@retained
def own_claim(canvas: Canvas, box: Box, reading: Reading) -> None:
    body = _panel(canvas, box, yours=True)
    marks.mark(
        canvas, body.band(4, 40), reading.verdict, theme.WHITE, style=theme.NAME, icon_size=34
    )
    canvas.write(reading.reason, body.band(48, 32))
    for index, (condition, (effect,)) in enumerate(reading.outcomes):
        way = body.band(94 + 94 * index, 94)
        panels.rule(canvas, box, way.y)
        canvas.write(condition, way.band(13, 32), theme.LABEL, theme.AMBER)
        asking.effect(canvas, way.band(49, 32), effect)


@retained
def rival_claim(canvas: Canvas, box: Box, yours: bool, case: Case) -> None:
    body = _panel(canvas, box, yours)
    fits = metrics.width(case.heading, theme.LABEL) <= body.w
    canvas.write(case.heading if fits else case.unnamed, body.band(0, 26), theme.LABEL)
    for index, (number, count) in enumerate(case.could_hold):
        _tiles_with(canvas, body.band(37 + 43 * index, 32), number, count)
    canvas.write(msg("Struck: seen elsewhere"), body.band(163, 32), color=theme.DIM)
    panels.rule(canvas, box, body.y + 206)
    canvas.write(msg("Caught bluffing"), body.band(215, 32), theme.LABEL)
    canvas.write(case.summary, body.band(247, 32), color=theme.DIM)


def _tiles_with(canvas: Canvas, row: Box, number: int, count: int) -> None:
    glyph, numeral, tiles, figure = row.across(38, 30, 24 * _WITH_A_NUMBER, ...)
    canvas.sprite(f"spike-{number}-amber", glyph.x + 14, row.cy, 0.32)
    canvas.write(str(number), numeral, theme.LABEL, theme.WHITE, plain=True)
    for index, place in enumerate(tiles.columns(_WITH_A_NUMBER, 0)):
        mark, ink = ("mark", theme.AMBER) if index < count else ("mark-struck", theme.FINE)
        canvas.sprite(mark, place.cx, row.cy, color=ink)
    whole = Span(msg("of {n}", n=_WITH_A_NUMBER), theme.SENTENCE, theme.DIM)
    canvas.line(figure, Span(str(count), theme.LABEL, theme.WHITE), whole, align=RIGHT)
