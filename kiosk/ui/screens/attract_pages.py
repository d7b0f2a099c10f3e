"""What the attract loop shows between marquees. Any button wakes it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from kiosk.cabinet.events import GameOver, GameStarted
from kiosk.cabinet.play.circuit import Run, tonight
from kiosk.cabinet.play.live_game import LiveGame
from kiosk.games.registry import GAMES
from kiosk.games.rooms import FORKS
from kiosk.hw.controls import Control
from kiosk.i18n import joined, msg
from kiosk.narration.circuit import words_for
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen, any_button, stick
from kiosk.ui.kit.sound import Music
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, TOP, Canvas, retained
from kiosk.ui.paint.geometry import Box, Shape, ease_out
from kiosk.ui.paint.regions import Page, Regions
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.screens.paying import invitation
from kiosk.ui.screens.score_tables import Listing, draw_scores, fit_to_show
from kiosk.ui.screens.setup.cards import draw_line_up
from kiosk.ui.table.skin import skin_for
from kiosk.ui.table.staging import staged
from kiosk.ui.table.table import TableScreen
from kiosk.ui.widgets import panels, tokens

_LONGEST_DEMO, _PAGE_SECONDS = 300, 8  # seconds


class _Regions(Regions):
    logo, subtitle = Box(40, 28, 1840, 186).down(136, ...)
    body = Box(40, 250, 1840, 660)
    line_up = body.inset(120, 40)
    tips = body.columns(3, 32)
    map = Box(160, 230, 1600, 508)
    rooms = body.band(-156, 156).columns(len(FORKS), 20)
    scores = (body.part(900, 660),), tuple(body.inset(5, 0).columns(2, 30))  # one table, or two
    call = Box(440, 962, 1040, 76)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    logo, subtitle = Box(40, 50, 1000, 240).down(150, ...)
    body = Box(40, 320, 1000, 1400)
    line_up = body.inset(0, 120)
    tips = body.down(..., ..., ..., gap=16)
    map, *rooms = body.down(..., 150, 150, 150, gap=14)
    scores = (body.part(1000, 660),), tuple(body.down(660, 660, gap=40))
    call = Box(40, 1760, 1000, 110)


def neighbour(host: Host, game: str, step: int) -> str:
    """The game that is offered before or after this one."""
    offered = host.config.games
    return offered[(offered.index(game) + step) % len(offered)] if game in offered else offered[0]


class LoopSlot(NamedTuple):
    """A screen's place in the loop."""

    game: str
    then: Callable[[], None]
    music: Music | None = None


def _wake(host: Host, game: str) -> None:
    host.home(game)
    host.screen.focus(game)  # somebody is here, so the marquee waits for them


def _waking(host: Host, game: str) -> Bindings:
    return {
        **any_button(lambda: _wake(host, game), msg("WAKE")),
        **stick(msg("PICK GAME"), lambda step: _wake(host, neighbour(host, game, step))),
        Control.START: Binding(msg("PLAY"), lambda: host.set_up(neighbour(host, game, 0))),
    }


class _Poster(Screen):
    """A page with no strip, so that no part of the screen stays lit all through the loop."""

    patience = 0
    shows_strip = False
    seconds: float

    def __init__(self, host: Host, turn: LoopSlot) -> None:
        super().__init__(host)
        self.game, self._turn = turn.game, turn
        self.timeline.run(self._linger())

    def bindings(self) -> Bindings:
        return _waking(self.host, self.game)

    def coin(self, value: int) -> None:
        _wake(self.host, self.game)

    def music(self) -> Music | None:
        return self._turn.music

    def frame(self, canvas: Canvas, subtitle: str) -> None:
        at = _Regions.on(canvas)
        canvas.hotspot(Page.on(canvas).whole, Control.A)
        panels.logo(canvas, self.game, *at.logo.centre, 0.72)
        canvas.write(subtitle, at.subtitle, theme.LEAD, align=CENTRE)
        call, breath = joined(invitation(self.host), "  ·  "), self.timeline.wave(1.6)
        panels.start_button(canvas, at.call, call, breath)

    def _linger(self) -> Script:
        yield Wait(self.seconds)
        self._turn.then()


class HowToScreen(_Poster):
    name = "howto"
    seconds = 14

    def draw(self, canvas: Canvas) -> None:
        self.frame(canvas, msg("HOW TO PLAY"))
        for index, box in enumerate(_Regions.on(canvas).tips[: len(skin_for(self.game).tips)]):
            shown = ease_out(self.timeline.since(0.7 * index, 0.4))
            with canvas.at(
                0, 0 if canvas.look.reduced_motion else round(40 * (1 - shown)), alpha=shown
            ):
                _tip(canvas, self.game, index, box)


@retained
def _tip(canvas: Canvas, game: str, index: int, box: Box) -> None:
    tip = skin_for(game).tips[index]
    panels.panel(canvas, box)
    title, picture, words = box.pad(20, 30, 20, 8).down(70, 380, ...)
    if box.w > box.h:
        picture, beside = box.inset(20, 70).across(540, ...)
        title, words = beside.down(80, ...)
    canvas.write(joined((str(index + 1), tip.title), "  "), title, theme.TITLE, align=CENTRE)
    with canvas.at(*picture.centre):
        tip.picture(canvas)
    canvas.write(tip.text, words.pad(15, 11, 15), theme.BODY, align=CENTRE, down=TOP)


class TonightScreen(_Poster):
    """The Circuit's map for this business day."""

    name = "tonight"
    seconds = 9

    def draw(self, canvas: Canvas) -> None:
        self.frame(canvas, msg("TONIGHT'S CIRCUIT"))
        _tonight(canvas, self.game, self.host.office.session.day)


@retained
def _tonight(canvas: Canvas, game: str, day: date) -> None:
    at = _Regions.on(canvas)
    draw_line_up(canvas, at.map, game, day)
    run, words = Run(game, map=tonight(game, day), back_rooms=FORKS), words_for(game)
    for table, twist, box in zip(FORKS, run.map, at.rooms, strict=True):
        panels.panel(canvas, box)
        tokens.doorway(canvas, twist, box.x + 72, box.cy, 100)
        title, sentence = box.pad(140, 16, 16, 12).down(44, ...)
        times = replace(run, tables_won=table - 1).multiplier
        pays = msg("TABLE {table} PAYS x{n}", table=table, n=times)
        canvas.write(pays, title, theme.ITEM, theme.AMBER)
        canvas.write(words.twists[twist], sentence, down=TOP)


class ScoresScreen(_Poster):
    """A page for the Circuit and one for single tables, but no table that is empty."""

    name = "scores"

    def __init__(self, host: Host, turn: LoopSlot) -> None:
        super().__init__(host, turn)
        self._pages = self.pages(host, turn.game)
        self.seconds = _PAGE_SECONDS * max(len(self._pages), 1)

    @staticmethod
    def pages(host: Host, game: str) -> list[dict[bool, tuple[Listing, ...]]]:
        """Each page's tables, by whether they are today's."""
        scores = host.office.scores
        pages = (
            {
                today: fit_to_show(host, listed)
                for today in (False, True)
                if (listed := scores.top(game, today, circuit))
            }
            for circuit in (True, False)
        )
        return [page for page in pages if page]

    def draw(self, canvas: Canvas) -> None:
        if not self._pages:  # somebody asked, and there are none yet
            self.frame(canvas, msg("NOBODY HAS BEATEN THE DROIDS YET. BE THE FIRST."))
            if GAMES[self.game].circuit:
                draw_line_up(
                    canvas, _Regions.on(canvas).line_up, self.game, self.host.office.session.day
                )
            return
        page = self._pages[min(self.timeline.count(_PAGE_SECONDS), len(self._pages) - 1)]
        self.frame(
            canvas, msg("THE CIRCUIT") if page[False][0].score.in_circuit else msg("HIGH SCORES")
        )
        for today, box in zip(page, _Regions.on(canvas).scores[len(page) - 1], strict=True):
            draw_scores(canvas, box, today, page[today])


class DemoTable(TableScreen):
    """Droids play by the real rules, from a showdown on, seen over the shoulder of the first."""

    name = "demo"
    patience = 0
    badge = msg("DEMO")
    demo = True

    def __init__(self, host: Host, turn: LoopSlot, *, heard: bool) -> None:
        super().__init__(host, LiveGame(staged(skin_for(turn.game).teaser, host.show_rng)))
        self._turn = turn
        self.audible = heard  # a demo that nobody asked for does not chatter at an empty room
        self.announce(GameStarted(turn.game, demo=True))

    def bindings(self) -> Bindings:
        return _waking(self.host, self._turn.game)

    def coin(self, value: int) -> None:
        _wake(self.host, self._turn.game)

    def music(self) -> Music | None:
        return super().music() if self.audible else self._turn.music

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.hotspot(Page.on(canvas).whole, Control.A)

    def draw_footnote(self, canvas: Canvas) -> None:
        call, detail = invitation(self.host)
        panels.footnote(canvas, detail, call, lit=True, plain=True)

    def is_over(self) -> bool:
        return super().is_over() or self.timeline.time > _LONGEST_DEMO

    def end(self) -> Script:
        if (winner := self.live.winner) is not None:
            self.announce(GameOver(self._turn.game, True, self.names[winner]))
        yield Wait(1)
        self._turn.then()
