"""Set-up: the mode, the seats and the rules, and then START."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cache, partial
from random import Random

from kiosk.cabinet.config.schema import Mode
from kiosk.cabinet.play.live_game import LiveGame
from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Setup
from kiosk.games.protocol import MAX_SEATS, Difficulty
from kiosk.games.registry import GAMES
from kiosk.hw.controls import Control
from kiosk.i18n import joined, msg, plural
from kiosk.narration.friends import knockout_news
from kiosk.synth.cues import Cue
from kiosk.ui.kit.menu import MenuScreen, stacked
from kiosk.ui.kit.option_rows import DIFFICULTIES, MODES
from kiosk.ui.kit.screen import Binding, Bindings, Host, stick
from kiosk.ui.kit.sound import Music
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.regions import Page
from kiosk.ui.paint.timeline import Script
from kiosk.ui.screens.knockout.bracket import show_knockout
from kiosk.ui.screens.offers import circuit_run, single_table
from kiosk.ui.screens.options import OptionsScreen
from kiosk.ui.screens.paying import Purpose, StartButton
from kiosk.ui.screens.phones.between import ChangeTableScreen
from kiosk.ui.screens.phones.lobby import LobbyScreen
from kiosk.ui.screens.preview import Still
from kiosk.ui.screens.regulars.ways import choose_player
from kiosk.ui.screens.rules import RulesScreen
from kiosk.ui.screens.setup import cards
from kiosk.ui.screens.setup.player_row import PLAYER_LABEL, PlayerRow
from kiosk.ui.screens.setup.seat_cards import CARDS, FRIEND, SeatCards
from kiosk.ui.table.skin import house_rules_in_force, skin_for
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.rows import Choice, Option, Row, draw_help, draw_row, including, label_of

_ROW_HEIGHT, _GAP = 56, 6
_SEATS_ROW = 1
_PHONES_HELP = msg("Each friend's hand is on their own phone. One play buys the whole table.")
_TONIGHT = msg("These are tonight's back rooms. Tomorrow there are others.")
_MODE_HELP = {
    Mode.SINGLE: msg("One game, at a table of your choosing."),
    Mode.CIRCUIT: msg(
        "Five tables, up to the house champion. One play lasts until you lose a table,"
        " and back rooms and favours raise your score."
    ),
    Mode.FRIENDS: msg("Friends take turns at this panel. One play buys the whole table."),
    Mode.KNOCKOUT: msg(
        "Each heat costs one play, and so does the final. Others may play in between."
    ),
}


class SetupScreen(MenuScreen):
    name = "setup"

    def __init__(self, host: Host, game: str) -> None:
        super().__init__(host)
        table = host.config.table
        self._game, self._skin = GAMES[game], skin_for(game)
        self._modes = tuple(m for m in MODES if m.value is not Mode.CIRCUIT or self._game.circuit)
        self.mode = table.mode if table.mode in (m.value for m in self._modes) else Mode.SINGLE
        self.mode = Mode.FRIENDS if host.office.party.is_on else self.mode
        self.mode = Mode.KNOCKOUT if host.office.party.knockout else self.mode
        self._rules, self._difficulty = host.config.rules_for(game), table.difficulty
        # Each mode keeps its own seats, so that a look at another loses nothing.
        self._seatings = {
            mode: SeatCards.of(table.opponents, friends=mode is Mode.FRIENDS) for mode in Mode
        }
        self._card = 0
        self._player = PlayerRow(host, lambda: self.setup.seats[1:])
        self._start = StartButton(self, game, Purpose.BEGIN)
        self.foreseen = [lambda: Still(host, LiveGame(Match(self.setup, Random(0))))]

    @property
    def setup(self) -> Setup:
        return Setup(self._game, self._rules, self._seating.seats(), self._difficulty)

    @property
    def _seating(self) -> SeatCards:
        people = tuple(map(self.host.office.players.at, range(MAX_SEATS)))
        return replace(self._seatings[self.mode], people=people)

    def rows(self) -> list[Row]:
        help = _PHONES_HELP if self._invites_phones else _MODE_HELP[self.mode]
        mode = Row(msg("MODE"), help, self._modes, self.mode, self._set_mode)
        if self.mode is Mode.KNOCKOUT:
            return [mode, *self.quit_row()]
        if self.mode is Mode.CIRCUIT:
            return [mode, self._player.row(), *self.quit_row()]
        house = house_rules_in_force(self._game.name, self._rules, len(self.setup.seats))
        return [
            mode,
            Row(
                msg("OPPONENTS"),
                msg("Each card is a seat: step it through the droids, a friend and empty."),
            ),
            *(self.option_row(option) for option in self._skin.options),
            Row(
                msg("DIFFICULTY"),
                self._skin.difficulty_help,
                DIFFICULTIES,
                self._difficulty,
                self._set_difficulty,
            ),
            Row(
                msg("HOUSE RULES"),
                joined(house, "; ") or msg("Optional twists on the standard game."),
                action=lambda: self.host.push(HouseRulesScreen(self.host, self)),
                note=plural("{n} in force", "{n} in force", len(house)) if house else msg("None"),
            ),
            self._player.row(),
            *self.quit_row(),
        ]

    def option_row(self, option: Option) -> Row:
        value = getattr(self._rules, option.field)
        choices = including(option.choices, Choice(value, label_of(option, value)))
        choose = partial(self._set_rule, option.field)
        return Row(option.label.upper(), option.help, choices, value, choose)

    def bindings(self) -> Bindings:
        host, game, circuit = self.host, self._game.name, self._game.circuit
        if self.timeline.busy:
            return {}
        rules = circuit.rules if circuit and self.mode is Mode.CIRCUIT else self._rules
        bindings = super().bindings() | {
            Control.B: Binding(msg("BACK"), self._go_back, Cue.BACK),
            Control.C: Binding(msg("RULES"), lambda: host.push(RulesScreen(host, game, rules))),
            Control.START: self._start_binding(),
            Control.MENU: Binding(msg("OPTIONS"), lambda: host.push(OptionsScreen(host))),
        }
        if self._on_seats:
            bindings |= stick(msg("ROW / SEAT"), self._move_card, self._move)
            bindings[Control.A] = Binding(msg("CHANGE SEAT"), self._step_seat)
            if self._seating.cards[self._card] == FRIEND:
                bindings[Control.C] = Binding(msg("NAME"), self._name_friend)
        elif not (self._has_seats or self.cursor):
            del bindings[Control.A]  # so that pressing it again and again picks no card
        return bindings

    def focus(self, token: Hashable) -> None:
        assert isinstance(token, tuple)
        row, card = token
        if row == _SEATS_ROW and card is not None:
            self.cursor, self._card = row, card
        else:
            super().focus(token)

    def music(self) -> Music:
        return Music("attract", 0.3)

    def draw(self, canvas: Canvas) -> None:
        cards.draw_title(canvas, self._game.name)
        rows, circuit, at = self.rows(), self._game.circuit, cards.SetupRegions.on(canvas)
        if circuit and self.mode is Mode.CIRCUIT:
            mode, picture, note, quit = _layout(at.rows, 1, shared=True)
            boxes = [mode, at.player, quit][: len(rows)]
            cards.draw_line_up(canvas, picture, self._game.name, self.host.office.session.day)
            canvas.write(_TONIGHT, note, color=theme.DIM)
        elif self.mode is Mode.KNOCKOUT:
            mode, picture, note, quit = _layout(at.rows, 1, shared=True)
            boxes = [mode, quit][: len(rows)]
            cards.draw_knockout(canvas, picture, knockout_news(self.host.office.knockouts.tonight))
        else:
            shared = bool(self.quit_row())
            boxes = _layout(at.rows, len(rows) - 3 - shared, shared=shared)[:]
            boxes.insert(len(boxes) - shared, at.player)
            facts = self._skin.facts(self._rules, len(self.setup.seats))
            seating = self._seating
            cards.draw_seats(canvas, boxes[_SEATS_ROW], _SEATS_ROW, seating, facts, self._on_seats)
        for index, (row, box) in enumerate(zip(rows, boxes, strict=True)):
            if row.label is PLAYER_LABEL:
                cards.draw_player(canvas, index, self._player.player, len(row.choices) > 1)
            elif row.choices or row.action:
                canvas.frame("card", box)
                draw_row(canvas, row, index, box, cards.INDENT, index == self.cursor)
        box = boxes[self.cursor]
        box = cards.card_boxes(box)[self._card] if self._on_seats else box
        panels.cursor(canvas, self.timeline, box.inset(-5))
        draw_help(canvas, rows[self.cursor].help, at.help)
        if self.mode is Mode.KNOCKOUT:
            panels.start_button(canvas, at.start, msg("PRESS START FOR THE KNOCKOUT"))
        elif self._invites_phones:
            panels.start_button(canvas, at.start, msg("PRESS START TO INVITE PHONES"))
        else:
            self._start.draw(canvas, at.start)

    @property
    def _on_seats(self) -> bool:
        return self.cursor == _SEATS_ROW and self._has_seats

    @property
    def _has_seats(self) -> bool:
        return self.mode in (Mode.SINGLE, Mode.FRIENDS)

    @property
    def _invites_phones(self) -> bool:
        return self.mode is Mode.FRIENDS and self.host.office.party.line.enabled

    def _start_binding(self) -> Binding:
        if self.mode is Mode.KNOCKOUT:
            return Binding(msg("BEGIN"), self._open_knockout)
        if self._invites_phones:
            return Binding(msg("LOBBY"), lambda: self._player.prove(self._open_lobby))
        begin = partial(self._player.prove, lambda: self.timeline.run(self._begin()))
        return Binding(msg("BEGIN"), begin, None)

    def _open_knockout(self) -> None:
        self.host.office.knockouts.open(self._game.name)
        show_knockout(self.host)

    def _open_lobby(self) -> None:
        self.host.show(LobbyScreen(self.host, self.setup))

    def _name_friend(self) -> None:
        own, sit = (
            self._seating.seat(self._card),
            partial(self.host.office.players.sit, self._card + 1),
        )
        others = [seat for seat in (*self.setup.seats, self._player.player) if seat and seat != own]
        choose_player(self.host, msg("WHO SITS HERE?"), others, sit)

    def _go_back(self) -> None:
        host, game = self.host, self._game.name
        if host.office.party.is_on:
            host.show(ChangeTableScreen(host, game, ending=True))
        else:
            host.home(game)

    def _begin(self) -> Script:
        offer = single_table(self.host, self.setup)
        if self.mode is Mode.CIRCUIT:
            offer = circuit_run(self.host, self.setup)
        if (yield from self._start.spend(offer.sale)):
            offer.open()

    def _set_mode(self, mode: Mode) -> None:
        self.mode = mode

    def _set_difficulty(self, difficulty: Difficulty) -> None:
        self._difficulty = difficulty

    def _set_rule(self, field: str, value: object) -> None:
        self._rules = self._rules.model_copy(update={field: value})

    def _move_card(self, step: int) -> None:
        self._card = (self._card + step) % CARDS

    def _step_seat(self) -> None:
        self._seatings[self.mode] = self._seatings[self.mode].stepped(self._card)


@cache
def _layout(room: Box, lines: int, *, shared: bool) -> list[Box]:
    """The mode, the tall panel, and so many lines beneath. Quit may share the last."""
    mode, panel, rest = room.down(
        _ROW_HEIGHT, ..., lines * (_ROW_HEIGHT + _GAP) - _GAP, gap=2 * _GAP
    )
    boxes = [mode, panel, *stacked(rest.band(0, _ROW_HEIGHT), lines, _GAP)]
    if shared:
        boxes += boxes.pop().across(..., 200, gap=12)
    return boxes


class HouseRulesScreen(MenuScreen):
    name = "house_rules"

    def __init__(self, host: Host, parent: SetupScreen) -> None:
        super().__init__(host)
        self._parent = parent

    def rows(self) -> list[Row]:
        setup = self._parent.setup
        options = skin_for(setup.game.name).house_rules(len(setup.seats))
        done = Row(msg("DONE"), msg("Back to set-up."), action=self.host.pop, icon="tick")
        return [*map(self._parent.option_row, options), done, *self.quit_row()]

    def draw(self, canvas: Canvas) -> None:
        count = len(self.rows())
        body = Page.on(canvas).body.pad(bottom=12)
        box = body.part(min(body.w, 1480), 92 + 84 * count)
        panels.heading(canvas, msg("HOUSE RULES"), msg("All are off in the standard game."))
        panels.panel(canvas, box, self._parent.setup.game.name.upper(), "HOUSE")
        self.draw_rows(canvas, stacked(box.inset(16, 0).band(76, 68), count, 16), 470)
