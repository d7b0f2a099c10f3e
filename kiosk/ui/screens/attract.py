"""The attract loop: the marquee, a live demo, tonight's map, the scores and how to play."""

from collections.abc import Callable, Hashable
from itertools import product
from typing import NamedTuple

from kiosk import languages
from kiosk.cabinet.config.schema import AttractSound
from kiosk.games.cast import Droid
from kiosk.games.registry import GAMES
from kiosk.hw.controls import Control
from kiosk.i18n import msg, number
from kiosk.narration.friends import knockout_news
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen, stick
from kiosk.ui.kit.sound import Music
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, retained
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Page, Regions
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.screens.attract_pages import (
    DemoTable,
    HowToScreen,
    LoopSlot,
    ScoresScreen,
    TonightScreen,
    neighbour,
)
from kiosk.ui.screens.options import OptionsScreen
from kiosk.ui.screens.paying import invitation
from kiosk.ui.screens.score_tables import Listing, fit_to_show
from kiosk.ui.table.guide import GuideTable
from kiosk.ui.table.skin import FAN_NOTICE, skin_for
from kiosk.ui.widgets import panels, people

# Seconds on the marquee: a passer-by soon sees a showdown, and a guest has time to choose.
_GLANCE, _LINGER = 4, 14
_OCCASIONAL = 3  # the tune plays on one lap in so many
_MESSAGE_SECONDS = 5
_LANGUAGES_SHOWN = 5
_HOUSE = "4.5 CANTINA"
_LINE_UP = (  # each droid's place about the middle of its region, and its scale
    (Droid.LOOSE, -172, 16, 1.08),
    (Droid.AGGRESSIVE, 178, 16, 1.12),
    (Droid.STEADY, 0, -12, 1.4),
)


class _Spoken(NamedTuple):
    """A language that the pointer may click."""

    code: str


class _Regions(Regions):
    venue: Box | None = None  # with no place of its own, its name is the footnote's tag
    languages = Box(1830, 34, 80, 300)
    marquee = Box(260, 34, 1400, 300)
    leaders = Box(480, 346, 960, 86)
    droids = Box(660, 440, 600, 320)
    dare = Box(668, 728, 584, 48)
    call = Box(680, 800, 560, 120)
    games = (Box(96, 350, 520, 570), Box(1304, 350, 520, 570))


class _Upright(_Regions, shape=Shape.UPRIGHT):
    languages = Box(980, 440, 80, 300)
    marquee = Box.around(540, 290, 1036, 222)
    venue = Box(40, 30, 1000, 130)
    leaders = Box(20, 426, 950, 86)
    droids = Box(240, 660, 600, 320)
    dare = Box(248, 948, 584, 48)
    call = Box(220, 1010, 640, 120)
    games = (Box(30, 1070, 500, 570), Box(550, 1070, 500, 570))


class AttractScreen(Screen):
    name = "attract"
    patience = 0

    def __init__(self, host: Host, game: str | None = None, lap: int = 0) -> None:
        """`lap` counts the loops since anyone was here. Each shows off the next game."""
        super().__init__(host)
        self._game, self._lap = game or host.config.games[0], lap
        self.timeline.run(self._linger(_GLANCE))

    @property
    def game(self) -> str:
        offered = self.host.config.games
        return self._game if self._game in offered else offered[0]

    def bindings(self) -> Bindings:
        host = self.host
        return {
            **stick(msg("LANGUAGE"), down=self._step_language),
            **(stick(msg("PICK GAME"), self._step) if host.config.games[1:] else {}),
            Control.A: Binding(msg("HOW TO PLAY"), lambda: host.show(GuideTable(host, self.game))),
            Control.B: Binding(
                msg("SCORES"), lambda: self._on_request(lambda: self._show_scores(asked=True))
            ),
            Control.C: Binding(
                msg("SEE DEMO"), lambda: self._on_request(lambda: self._show_demo(heard=True))
            ),
            Control.START: Binding(msg("PLAY"), lambda: host.set_up(self.game)),
            Control.MENU: Binding(msg("OPTIONS"), self._open_options),
        }

    def focus(self, token: Hashable) -> None:
        if isinstance(token, _Spoken):
            self.host.guests_language = token.code
        else:
            self._game, self._lap = str(token), 0
        self.timeline.run(self._linger(_LINGER))

    def coin(self, value: int) -> None:
        self.timeline.run(self._linger(_LINGER))

    def music(self) -> Music | None:
        when = self.host.config.sound.attract
        due = when is AttractSound.OCCASIONAL and not self._lap % _OCCASIONAL
        return Music("attract") if due or when is AttractSound.ALWAYS else None

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop, at = "desert", _Regions.on(canvas)
        _marquee(canvas)
        chase = 30 * (self.timeline.count(0.12) % 4)
        scale = at.marquee.w / _Regions.marquee.w
        canvas.sprite("marquee-lamps", at.marquee.cx + chase * scale, at.marquee.cy, scale)
        _languages(canvas, self.host.language)
        offered = self.host.config.games
        first = offered.index(self.game) // 2 * 2
        lift = 0 if canvas.look.reduced_motion else round(6 * self.timeline.wave(3))
        for box, game in zip(at.games, (offered * 2)[first:], strict=False):
            _pedestal(canvas, game, box, game == self.game, lift if game == self.game else 0)
        panels.call_plate(canvas, at.call, *invitation(self.host), self.timeline.wave(1.6))
        self._draw_leaders(canvas, at.leaders)
        self._draw_venue(canvas, at.venue)

    def _draw_leaders(self, canvas: Canvas, box: Box) -> None:
        host, game, scores = self.host, self.game, self.host.office.scores
        best = {
            msg("TO BEAT TONIGHT"): scores.leader(game),
            msg("REIGNING CHAMPION"): scores.champion(game),
        }
        if leaders := [(title, fit_to_show(host, [s])[0]) for title, s in best.items() if s]:
            plates = box.part(box.w * len(leaders) / 2, box.h).columns(len(leaders), 12)
            for plate, (title, listing) in zip(plates, leaders, strict=True):
                _leader(canvas, plate, title, listing)

    def _draw_venue(self, canvas: Canvas, box: Box | None) -> None:
        """The owner's messages take turns in the footnote with the notice."""
        venue = self.host.config.cabinet
        if box and venue.name:
            welcome, name = box.down(44, ...)
            canvas.write(msg("WELCOME TO"), welcome, theme.HEADING, theme.DIM, CENTRE)
            canvas.write(venue.name, name, theme.STAGE_NAME, theme.WHITE, CENTRE, plain=True)
        news = filter(None, [knockout_news(self.host.office.knockouts.tonight)])
        lines, tag = (*news, *venue.messages, FAN_NOTICE), "" if box else venue.name or ""
        line = lines[(self._lap + self.timeline.count(_MESSAGE_SECONDS)) % len(lines)]
        if tag or line is not FAN_NOTICE:
            panels.footnote(canvas, line, tag, lit=True, plain=True)
        else:
            canvas.write(line, Page.on(canvas).footnote, color=theme.DIM, align=CENTRE)

    @property
    def _featured(self) -> str:
        return neighbour(self.host, self.game, self._lap)

    def _on_request(self, show: Callable[[], None]) -> None:
        self._lap = 0  # so that it is the chosen game's
        show()

    def _step(self, step: int) -> None:
        self.focus(neighbour(self.host, self.game, step))

    def _step_language(self, step: int) -> None:
        codes = languages.codes()
        self.focus(_Spoken(codes[(codes.index(self.host.language) + step) % len(codes)]))

    def _open_options(self) -> None:
        self.timeline.run(self._linger(_LINGER))
        self.host.push(OptionsScreen(self.host))

    def _linger(self, seconds: float) -> Script:
        yield Wait(seconds)
        self.host.office.forget_options()
        self.host.guests_language = None
        self._show_demo()

    def _turn(self, then: Callable[[], None]) -> LoopSlot:
        return LoopSlot(self._featured, then, self.music())

    def _show_demo(self, *, heard: bool = False) -> None:
        self.host.show(DemoTable(self.host, self._turn(self._show_tonight), heard=heard))

    def _show_tonight(self) -> None:
        if GAMES[self._featured].circuit:
            self.host.show(TonightScreen(self.host, self._turn(self._show_scores)))
        else:
            self._show_scores()

    def _show_scores(self, *, asked: bool = False) -> None:
        if asked or ScoresScreen.pages(self.host, self._featured):
            self.host.show(ScoresScreen(self.host, self._turn(self._show_how_to)))
        else:
            self._show_how_to()

    def _show_how_to(self) -> None:
        self.host.show(HowToScreen(self.host, self._turn(self._next_lap)))

    def _next_lap(self) -> None:
        self.host.show(AttractScreen(self.host, self.game, self._lap + 1))


@retained
def _marquee(canvas: Canvas) -> None:
    at = _Regions.on(canvas)
    x, y = at.marquee.centre
    scale = at.marquee.w / _Regions.marquee.w
    canvas.sprite("marquee-frame", x, y, scale)
    panels.logo(canvas, "4-5-cantina", x, y - 23 * scale, scale, _HOUSE)
    script = theme.ORNAMENT._replace(size=round(48 * scale))
    canvas.text(_HOUSE, x, y + 110 * scale, script, theme.AMBER, CENTRE)
    for droid, right, below, scale in _LINE_UP:
        x, y = at.droids.cx + right, at.droids.cy + below
        for across, down in product((-3, 3), repeat=2):  # a dark edge, to stand out from the sun
            canvas.sprite(droid.lower(), x + across, y + down, scale, theme.VOID)
        canvas.sprite(droid.lower(), x, y, scale)
    canvas.frame("plate-lit", at.dare)
    canvas.write(
        msg("CAN YOU BEAT THE DROIDS?"), at.dare.pad(14, 2, 14), theme.HEADING, align=CENTRE
    )


@retained
def _leader(canvas: Canvas, box: Box, title: str, listing: Listing) -> None:
    canvas.frame("plate-lit", box)
    picture, words = box.pad(8, 6, 16, 6).across(74, ..., gap=8)
    if listing.portrait:
        people.face(canvas, listing.portrait, picture)
    else:
        canvas.icon("star", *picture.centre, theme.AMBER, 48)
    heading, line = words.down(34, ...)
    points = number(listing.score.points)
    name, figure = line.across(..., metrics.width(points, theme.ANSWER) + 2, gap=10)
    canvas.write(title, heading, theme.LABEL, theme.AMBER)
    people.name(canvas, listing.name, name, theme.ANSWER)
    canvas.write(points, figure, theme.ANSWER, theme.WHITE, RIGHT)


@retained
def _languages(canvas: Canvas, spoken: str) -> None:
    """Up and down step through them. Of a long list, those about the spoken one are shown."""
    box, codes = _Regions.on(canvas).languages, languages.codes()
    first = max(min(codes.index(spoken) - 2, len(codes) - _LANGUAGES_SHOWN), 0)
    shown = codes[first:][:_LANGUAGES_SHOWN]
    rows = box.pad(top=30)._replace(h=46 * len(shown))
    panels.arrow(canvas, rows.cx, rows.y - 16, -90)
    panels.arrow(canvas, rows.cx, rows.bottom + 16, 90)
    for code, row in zip(shown, rows.down(*[...] * len(shown)), strict=True):
        panels.tag_in(canvas, code.upper(), row, lit=code == spoken, plain=True)
        canvas.hotspot(row, None, _Spoken(code))


def _pedestal(canvas: Canvas, game: str, box: Box, chosen: bool, lift: float) -> None:
    canvas.sprite("table-disc", box.cx, box.y + 356, 0.58)
    with canvas.at(box.cx, box.y + 210):
        skin_for(game).emblem(canvas, lift)
    _card(canvas, game, box.band(-130, 130), chosen)
    canvas.hotspot(box, Control.START if chosen else None, game)


@retained
def _card(canvas: Canvas, game: str, box: Box, chosen: bool) -> None:
    panels.panel(canvas, box, lit=chosen)
    panels.logo(canvas, game, box.cx, box.y + 46, 0.37)
    canvas.write(skin_for(game).tagline, box.band(-56, 50).inset(10, 0), align=CENTRE)
    if chosen:
        panels.arrow(canvas, box.x + 44, box.y + 46, 0)
        panels.arrow(canvas, box.right - 44, box.y + 46, 180)
