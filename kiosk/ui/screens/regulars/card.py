"""A regular's card, and what its owner may change."""

import math
from collections.abc import Callable, Hashable
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from kiosk.cabinet.regulars.card import Card
from kiosk.games.badges import Badge
from kiosk.games.cast import Droid
from kiosk.hw.controls import Control
from kiosk.i18n import msg, plural
from kiosk.narration.badges import BADGES
from kiosk.ui.kit.dialog import ConfirmScreen, Dialog
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen, stick
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Span, retained
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Regions
from kiosk.ui.screens.regulars.steps import PortraitScreen, SecretScreen, unlock
from kiosk.ui.screens.speech import Speech
from kiosk.ui.widgets import panels, people, pieces
from kiosk.ui.widgets.rows import Row

_DROIDS = (Droid.CAUTIOUS, Droid.LOOSE, Droid.AGGRESSIVE, Droid.STEADY, Droid.CHAMPION)
_BADGES, _ON_A_PAGE = tuple(Badge), 8


class CardRegions(Regions):
    card, rest = Box(40, 30, 1840, 932).across(590, ..., gap=40)
    bubble, rivals, accuracy, badges = rest.down(72, ..., 146, 290, gap=16)


class _Upright(CardRegions, shape=Shape.UPRIGHT):
    card, rest = Box(40, 30, 1000, 1650).down(560, ..., gap=30)
    bubble, rivals, accuracy, badges = rest.down(84, ..., 170, 340, gap=20)


class CardScreen(Screen):
    name = "card"

    def __init__(
        self, host: Host, card: Card, take: Callable[[Card], None] | None = None, label: str = ""
    ) -> None:
        """A does `take`, under this label, for whoever knows the card's secret."""
        super().__init__(host)
        self._card, self._take, self._label = card, take, label
        self._badge = _BADGES.index(card.badges[0]) if card.badges else 0
        self._speech = Speech(self)
        self._speech.greet(card.last_met or _DROIDS[0], card)

    @property
    def card(self) -> Card:
        return self.host.office.cards.get(self._card.id) or self._card

    def bindings(self) -> Bindings:
        host, card, take = self.host, self.card, self._take
        onward = self.back(msg("DONE"))
        if take:
            onward = Binding(self._label, lambda: unlock(host, card, lambda: take(card)))
        edit = Binding(
            msg("EDIT CARD"), lambda: unlock(host, card, lambda: host.push(EditScreen(self)))
        )
        buttons = {Control.A: onward, Control.B: self.back(), Control.C: edit}
        return stick(msg("BADGES"), self._step) | buttons

    def focus(self, token: Hashable) -> None:
        assert isinstance(token, int)
        self._badge = token

    def draw(self, canvas: Canvas) -> None:
        at, card, speaker = CardRegions.on(canvas), self.card, self._speech.droid
        people.card(canvas, at.card, card, tuple(self.host.config.games))
        places = dict(zip(_DROIDS, at.rivals.columns(len(_DROIDS), 0), strict=True))
        _rivals(canvas, at.rivals, card, speaker)
        self._speech.draw(canvas, at.bubble, places[Droid(speaker)].cx)
        _accuracy(canvas, at.accuracy, card.accuracies)
        _badges(canvas, at.badges, card.badges, self._badge)
        slot = _slots(at.badges)[self._badge % _ON_A_PAGE]
        panels.cursor(canvas, self.timeline, slot.inset(0, -8))

    def _step(self, step: int) -> None:
        self._badge = (self._badge + step) % len(_BADGES)


class EditScreen(Dialog):
    name = "edit_card"
    title = msg("EDIT CARD")

    def __init__(self, shown: CardScreen) -> None:
        super().__init__(shown.host)
        self._shown, self._card = shown, shown.card

    def rows(self) -> list[Row]:
        host, card = self.host, self._card

        def portrait() -> None:
            host.push(
                PortraitScreen(
                    host, card.name, card.portrait, lambda p: self._keep(replace(card, portrait=p))
                )
            )

        def secret() -> None:  # a phone that knew the old one must learn the new
            host.push(SecretScreen(host, lambda s: self._keep(replace(card, secret=s, phones=()))))

        def erase() -> None:
            warning = msg("The card of {name} will be gone. Its scores stay.", name=card.name)
            host.push(
                ConfirmScreen(
                    host, msg("ERASE THE CARD?"), warning, msg("YES, ERASE IT"), self._erase
                )
            )

        return [
            Row(msg("DONE"), msg("Nothing changes."), action=host.pop, icon="tick"),
            Row(msg("PORTRAIT"), msg("Choose another face."), action=portrait, icon="ring"),
            Row(msg("SECRET"), msg("Choose a new secret, or none."), action=secret, icon="star"),
            Row(msg("ERASE"), msg("The cabinet forgets you."), action=erase, icon="cross"),
        ]

    def _keep(self, card: Card) -> None:
        self.host.office.cards.edit(
            replace(
                self._shown.card, portrait=card.portrait, secret=card.secret, phones=card.phones
            )
        )
        self.host.pop_to(self._shown)

    def _erase(self) -> None:
        self.host.office.cards.erase(self._card)
        self.host.pop_to(self._shown)
        self.host.pop()


@retained
def _rivals(canvas: Canvas, box: Box, card: Card, speaker: str) -> None:
    stage, bar = box.down(..., 150)
    canvas.fill(bar, theme.RAISED, 0.6)
    canvas.fill(bar.band(0, 3), theme.DEEP)
    canvas.write(msg("YOUR GAMES, WON - LOST"), bar.band(-36, 32), color=theme.DIM, align=CENTRE)
    for droid, column in zip(_DROIDS, bar.columns(len(_DROIDS), 0), strict=True):
        (won, lost, won_last), speaks = card.against(droid), droid == speaker
        scale = min(stage.h / 212, 1.15) * (1 if speaks else 0.7)
        mood = pieces.Mood.GLOATING if speaks and lost and not won_last else pieces.Mood.IDLE
        pieces.portrait(canvas, droid, column.cx, bar.y - 104 * scale, scale, mood=mood)
        name, record, share = column.inset(16, 0).band(12, 94).down(34, 46, 8, gap=3)
        canvas.write(droid, name, theme.ITEM, theme.WHITE if speaks else theme.DIM, CENTRE)
        people.name(canvas, f"{won} - {lost}", record, color=theme.HOT, align=CENTRE)
        canvas.fill(share, theme.LINE)
        canvas.fill(share._replace(w=share.w * won / max(won + lost, 1)), theme.AMBER)


@retained
def _accuracy(canvas: Canvas, box: Box, accuracies: tuple[int, ...]) -> None:
    panels.panel(canvas, box)
    words, figure, plot = box.inset(26, 24).across(270, 190, ..., gap=12)
    title, span = words.part(words.w, 76).down(..., ...)
    canvas.write(msg("ACCURACY"), title, theme.HEADING)
    if not accuracies:
        canvas.write(msg("No games yet"), span, color=theme.DIM)
        return
    canvas.write(plural("Last {n} game", "Last {n} games", len(accuracies)), span, color=theme.DIM)
    canvas.write(str(round(fmean(accuracies))), figure, theme.HUGE, theme.WHITE, CENTRE)
    plot, latest = plot.across(..., 80)
    low = min(accuracies)
    rise, pitch = plot.h / max(max(accuracies) - low, 20), plot.w / len(accuracies)
    points = [
        (plot.x + pitch * n, plot.bottom - rise * (a - low)) for n, a in enumerate(accuracies, 1)
    ]
    for (x, y), (to_x, to_y) in pairwise(points):
        with canvas.at(x, y, angle=math.degrees(math.atan2(to_y - y, to_x - x))):
            canvas.fill(Box(0, -2, math.hypot(to_x - x, to_y - y), 4), theme.AMBER)
        canvas.icon("disc", x, y, theme.AMBER, 12)
    canvas.icon("disc", *points[-1], theme.WHITE, 20)
    latest = Box.around(latest.cx + 8, points[-1][1], latest.w - 16, 32)
    canvas.write(str(accuracies[-1]), latest, theme.LABEL, theme.WHITE)


def _slots(box: Box) -> list[Box]:
    return box.inset(50, 0).band(72, 130).columns(_ON_A_PAGE, 4)


@retained
def _badges(canvas: Canvas, box: Box, earned: tuple[Badge, ...], chosen: int) -> None:
    panels.panel(canvas, box)
    title, first = panels.title_box(box), chosen - chosen % _ON_A_PAGE
    canvas.write(msg("BADGES"), title, theme.HEADING)
    count = msg("{n} of {all} earned", n=len(earned), all=len(_BADGES))
    canvas.write(count, title, color=theme.DIM, align=RIGHT)
    for index, slot in zip(range(first, len(_BADGES)), _slots(box), strict=False):
        badge, size = _BADGES[index], slot.inset(0, 0 if index == chosen else 10)
        people.shield(canvas, badge, size, earned=badge in earned, lit=index == chosen)
        canvas.hotspot(slot, None, index)
    for control, x, angle in ((Control.LEFT, box.x + 28, 180), (Control.RIGHT, box.right - 28, 0)):
        panels.arrow(canvas, x, box.y + 137, angle)
        canvas.hotspot(Box.around(x, box.y + 137, 44, 130), control)
    words = BADGES[_BADGES[chosen]]
    name, deed = box.pad(26, 212, 26, 8).down(..., ...)
    canvas.line(name, Span(words.name.upper(), theme.ANSWER, theme.AMBER), align=CENTRE)
    canvas.write(words.deed, deed, color=theme.WHITE, align=CENTRE)
