"""A game's title screen, where the table is set."""

from dataclasses import replace
from functools import partial

from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.cast import Droid
from kiosk.games.protocol import MAX_SEATS, MIN_SEATS, Difficulty
from kiosk.games.registry import GAMES
from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.kit.menu import MenuScreen, stacked
from kiosk.ui.kit.screen import Binding, Bindings, Host
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.screens.options import OptionsScreen
from kiosk.ui.screens.paying import StartButton
from kiosk.ui.screens.rules import RulesScreen
from kiosk.ui.table.skin import house_rules_in_force, skin_for
from kiosk.ui.widgets import panels, pieces
from kiosk.ui.widgets.rows import (
    Choice,
    Option,
    Row,
    draw_choices,
    draw_row,
    including,
    label_of,
    named,
)

_ABOUT = Box(40, 196, 440, 640)
_ROWS = Box(504, 196, 1376, 640)
_INDENT, _ROW_HEIGHT, _GAP = 350, 56, 6


class SetupScreen(MenuScreen):
    name = "setup"

    def __init__(self, host: Host, game: str) -> None:
        super().__init__(host)
        table = host.config.table
        seats = seat_table(1, table.opponents)
        self.setup = Setup(GAMES[game], host.config.rules_for(game), seats, table.difficulty)
        self._game, self._skin = game, skin_for(game)
        self._start = StartButton(self, Box(530, 898, 860, 68), "TO BEGIN")

    def rows(self) -> list[Row]:
        setup, humans = self.setup, len(self.setup.humans)
        house = house_rules_in_force(self._game, setup.rules, len(setup.seats))
        return [
            Row(
                "OPPONENTS",
                "Choose how many droids join you. Each has a character of its own.",
                named(range(MAX_SEATS)),
                len(setup.seats) - humans,
                self._seat_droids,
            ),
            *(self.option_row(option) for option in self._skin.options),
            Row(
                "DIFFICULTY",
                self._skin.difficulty_help,
                named(Difficulty),
                setup.difficulty,
                lambda difficulty: self._amend(difficulty=difficulty),
            ),
            Row(
                "PLAYERS",
                "Friends share this panel and take turns. One play buys the whole table.",
                named(range(1, MAX_SEATS + 1)),
                humans,
                self._seat_humans,
            ),
            Row(
                "HOUSE RULES",
                "; ".join(house) or "Optional twists on the standard game.",
                action=lambda: self.host.push(HouseRulesScreen(self.host, self)),
                note=f"{len(house)} in force" if house else "None",
            ),
            *self.quit_row(),
        ]

    def option_row(self, option: Option) -> Row:
        value = getattr(self.setup.rules, option.field)
        choices = including(option.choices, Choice(value, label_of(option, value)))
        choose = partial(self._set_rule, option.field)
        return Row(option.label.upper(), option.help, choices, value, choose)

    def bindings(self) -> Bindings:
        host = self.host
        if self.timeline.busy:
            return {}
        return super().bindings() | {
            Control.B: Binding("BACK", lambda: host.home(self._game), Cue.BACK),
            Control.C: Binding(
                "RULES", lambda: host.push(RulesScreen(host, self._game, self.setup.rules))
            ),
            Control.START: self._start.binding("BEGIN", self.setup),
            Control.MENU: Binding("OPTIONS", lambda: host.push(OptionsScreen(host))),
        }

    def draw(self, canvas: Canvas) -> None:
        _title(canvas, self._game)
        rows, setup = self.rows(), self.setup
        boxes = _layout(rows)
        facts = self._skin.facts(setup.rules, len(setup.seats))
        _seating(canvas, boxes[0], rows[0].value, len(setup.humans), facts, self.cursor == 0)
        for index, (row, box) in list(enumerate(zip(rows, boxes, strict=True)))[1:]:
            canvas.frame("card", box)
            draw_row(canvas, row, index, box, _INDENT, index == self.cursor)
        panels.cursor(canvas, self.timeline, boxes[self.cursor].inset(-5))
        canvas.text(rows[self.cursor].help, 960, 876, align=CENTRE, room=1840)
        self._start.draw(canvas)

    def _amend(self, **changes: object) -> None:
        self.setup = replace(self.setup, **changes)  # type: ignore[arg-type]

    def _set_rule(self, field: str, value: object) -> None:
        self._amend(rules=self.setup.rules.model_copy(update={field: value}))

    def _seat_droids(self, droids: int) -> None:
        humans = min(len(self.setup.humans), MAX_SEATS - droids)
        if humans + droids >= MIN_SEATS:
            self._amend(seats=seat_table(humans, droids))

    def _seat_humans(self, humans: int) -> None:
        droids = len(self.setup.seats) - len(self.setup.humans)
        droids = min(max(droids, MIN_SEATS - humans), MAX_SEATS - humans)
        self._amend(seats=seat_table(humans, droids))


def _layout(rows: list[Row]) -> list[Box]:
    """The tall seating panel, a line for each other choice, and the actions sharing the last."""
    lines = sum(1 for row in rows if row.choices)
    seating = _ROWS._replace(h=_ROWS.h - lines * (_ROW_HEIGHT + _GAP) - _GAP)
    first = Box(_ROWS.x, seating.bottom + 2 * _GAP, _ROWS.w, _ROW_HEIGHT)
    *middle, last = stacked(first, lines, _GAP)
    if len(rows) == lines + 1:
        return [seating, *middle, last]
    return [
        seating,
        *middle,
        last._replace(w=last.w - 212),
        Box(last.right - 200, last.y, 200, last.h),
    ]


@retained
def _title(canvas: Canvas, game: str) -> None:
    skin, x = skin_for(game), _ABOUT.x + panels.PADDING
    panels.logo(canvas, game, 960, 76, 0.7)
    canvas.text(skin.edition, 960, 168, theme.ITEM, align=CENTRE)
    for ornament, centre in zip(skin.ornaments, (440, 1480), strict=True):
        with canvas.at(centre, 90):
            ornament(canvas)
    panels.panel(canvas, _ABOUT, skin.title, "CANTINA")
    room = _ABOUT.w - 2 * panels.PADDING
    y = canvas.paragraph(skin.subtitle, x, _ABOUT.y + 94, room, theme.LABEL, theme.WHITE)
    y = canvas.paragraph(skin.blurb, x, y + 14, room)
    canvas.paragraph(skin.credit, x, y + 14, room, color=theme.DIM)


@retained
def _seating(
    canvas: Canvas,
    box: Box,
    droids: int,
    humans: int,
    facts: tuple[tuple[int, str], ...],
    focused: bool,
) -> None:
    panels.panel(canvas, box, lit=focused)
    canvas.hotspot(box, None, (0, None))
    canvas.text(
        "OPPONENTS", box.x + 24, box.y + 50, theme.LEAD, theme.WHITE if focused else theme.HOT
    )
    for index, (number, what) in enumerate(facts):
        y = box.y + 130 + 58 * index
        canvas.text(str(number), box.x + 86, y, theme.NAME, align=RIGHT)
        canvas.text(what, box.x + 98, y - 2, color=theme.DIM, room=_INDENT - 104)
    counts = Box(box.x + _INDENT, box.y + 16, box.w - _INDENT - 16, 48)
    draw_choices(canvas, named(range(MAX_SEATS)), droids, 0, counts, focused)
    cards = Box(counts.x, counts.bottom + 10, counts.w, box.bottom - counts.bottom - 24)
    names = ["YOU" if humans == 1 else f"{humans} OF YOU", *list(Droid)[: MAX_SEATS - 1]]
    for index, (name, card) in enumerate(zip(names, cards.columns(MAX_SEATS, 10), strict=True)):
        seated, scale = index <= droids, min((card.h - 76) / 210, 0.9)
        canvas.frame("card", card)
        pieces.portrait(canvas, name, card.cx, card.bottom - 70 - 104 * scale, scale, seated)
        canvas.fill(Box(card.x + 10, card.bottom - 70, card.w - 20, 2), theme.DEEP)
        color = theme.HOT if seated else theme.FINE
        canvas.text(name, card.cx, card.bottom - 40, theme.ITEM, color, CENTRE)
        word = pieces.temper(name) or "Human"
        canvas.text(
            word, card.cx, card.bottom - 12, color=theme.DIM if seated else theme.LINE, align=CENTRE
        )
        canvas.hotspot(card, None, (0, index))


class HouseRulesScreen(MenuScreen):
    name = "house_rules"

    def __init__(self, host: Host, parent: SetupScreen) -> None:
        super().__init__(host)
        self._parent = parent

    def rows(self) -> list[Row]:
        setup = self._parent.setup
        options = skin_for(setup.game.name).house_rules(len(setup.seats))
        done = Row("DONE", "Back to the title screen.", action=self.host.pop, icon="tick")
        return [*map(self._parent.option_row, options), done, *self.quit_row()]

    def draw(self, canvas: Canvas) -> None:
        count = len(self.rows())
        box = Box.around(960, 500, 1480, 92 + 84 * count)
        panels.heading(canvas, "HOUSE RULES", "All are off in the standard game.")
        panels.panel(canvas, box, self._parent.setup.game.name.upper(), "HOUSE")
        self.draw_rows(canvas, stacked(Box(box.x + 16, box.y + 76, box.w - 32, 68), count, 16), 470)
