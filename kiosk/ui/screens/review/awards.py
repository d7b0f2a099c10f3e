"""After a game among friends: each one's awards and score, and the way to their own review."""

from kiosk.cabinet.play.results import Result
from kiosk.hw.controls import Control
from kiosk.i18n import msg, number
from kiosk.narration.awards import Award, awards
from kiosk.narration.narrator import narrator_for
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen, stick
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, TOP, Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.regions import Page
from kiosk.ui.screens.results.score_count import SCORE, Line, lines_of
from kiosk.ui.screens.review.screen import ReviewScreen
from kiosk.ui.widgets import panels, pieces

_Friend = tuple[str, str, tuple[Award, ...], tuple[Line, ...]]  # face, name, awards, score


class AwardsScreen(Screen):
    name = "awards"

    def __init__(self, host: Host, result: Result) -> None:
        super().__init__(host)
        setup, self._result, self._chosen = result.setup, result, 0
        given, cards = awards(result.reviews, narrator_for(setup)), result.standings.scorecards
        self._friends: list[_Friend] = [
            (
                setup.faces[seat],
                setup.seats[seat].name,
                tuple(given[seat]),
                tuple(lines_of(cards[seat])) if setup.droids else (),
            )
            for seat in setup.humans
        ]

    def bindings(self) -> Bindings:
        review = Binding(msg("REVIEW"), self._open)
        return {Control.A: review, Control.B: self.back(), **stick(msg("PLAYER"), self._step)}

    def draw(self, canvas: Canvas) -> None:
        panels.heading(canvas, msg("AWARDS"), msg("Pick a player to see their review."))
        body, count = Page.on(canvas).body.pad(bottom=-40), len(self._friends)
        columns = body.part(min(body.w, 560 * count), body.h).columns(count, 16)
        if body.h > body.w:
            columns = body.part(body.w, min(body.h, 460 * count)).down(*[...] * count, gap=12)
        for index, (box, friend) in enumerate(zip(columns, self._friends, strict=True)):
            _column(canvas, box, friend, index == self._chosen)

    def _step(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self._friends)

    def _open(self) -> None:
        seat = self._result.setup.humans[self._chosen]
        self.host.push(ReviewScreen(self.host, self._result, seat))


@retained
def _column(canvas: Canvas, box: Box, friend: _Friend, lit: bool) -> None:
    face, name, won, lines = friend
    panels.panel(canvas, box, lit=lit)
    picture, who, honours, score = box.inset(20, 14).down(150, 50, ..., 330 if lines else 0, gap=6)
    if box.w > box.h:
        person, honours, score = box.inset(16, 8).across(190, ..., 400 if lines else 0, gap=12)
        picture, who = person.part(person.w, 200).down(150, ...)
    pieces.portrait(canvas, face, *picture.centre, 0.66)
    canvas.write(pieces.shown_name(name), who, theme.NAME, theme.WHITE, CENTRE)
    for award, room in zip(won, honours.down(..., ...), strict=False):
        title, reason = room.down(44, ..., gap=4)
        panels.tag_in(canvas, award.title, title, lit=True)
        canvas.write(award.reason, reason, align=CENTRE, down=TOP)
    if not lines:
        return
    if box.h > box.w:
        panels.rule(canvas, box, score.y)
    *rows, total = score.pad(top=8).down(*[min(40, (score.h - 60) / len(lines))] * len(lines), ...)
    for line, row in zip(lines, rows, strict=True):
        label, value = row.across(..., 100, gap=8)
        canvas.write(line.label, label, color=theme.DIM)
        canvas.write(line.value, value, align=RIGHT)
    caption, points = total.band(-46, 46).across(..., ...)
    canvas.write(SCORE, caption, theme.HEADING, theme.AMBER)
    canvas.write(number(lines[-1].total), points, theme.NAME, theme.WHITE, RIGHT)
