"""Victory and defeat at a single table."""

from kiosk.cabinet.play.results import Result
from kiosk.cabinet.play.setup import UNNAMED
from kiosk.i18n import msg, number
from kiosk.narration.friends import series_tally
from kiosk.narration.narrator import narrator_for
from kiosk.narration.scores import LEVELS
from kiosk.ui.kit.screen import Host
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, TOP, Canvas, Span, retained
from kiosk.ui.paint.geometry import Box, Shape, spread
from kiosk.ui.paint.regions import Regions
from kiosk.ui.screens.offers import rematch
from kiosk.ui.screens.phones.between import party_rematch
from kiosk.ui.screens.results import stage
from kiosk.ui.screens.results.result import ResultScreen
from kiosk.ui.screens.results.score_count import SCORE, ScoreCount, lines_of
from kiosk.ui.screens.review.button import downfall
from kiosk.ui.screens.speech import Speech
from kiosk.ui.widgets import panels, people, pieces
from kiosk.ui.widgets.pieces import Mood

_Placed = tuple[str, str, str, str]  # a seat's face, name, standing and score


class _TableResult(ResultScreen):
    def __init__(self, host: Host, result: Result) -> None:
        setup, view = result.setup, result.view
        assert view.winner is not None
        self.narrator, self.result, self.winner = narrator_for(setup), result, view.winner
        self.names = tuple(seat.name for seat in setup.seats)
        again = party_rematch if host.office.party.live else rematch
        super().__init__(host, again, setup.after(self.winner), result.standings, result)
        placings = [self.narrator.placing(view, seat) for seat in range(len(self.names))]
        order = sorted(range(len(placings)), key=lambda s: (s != self.winner, placings[s].behind))
        cards = result.standings.scorecards if setup.droids else {}
        points = {seat: number(card.total) for seat, card in cards.items()}
        self._order = order
        #: The nearest to winning first.
        self.placed: tuple[_Placed, ...] = tuple(
            (setup.faces[s], self.names[s], placings[s].text, points.get(s, "")) for s in order
        )

    @property
    def last_placed(self) -> int | None:
        """By the series' tally, and then by this game."""
        table = self._epilogue.table
        humans = (seat for seat in reversed(self._order) if seat in table.humans)
        return min(humans, key=lambda seat: table.seats[seat].wins) if table.in_series else None

    def draw_series(self, canvas: Canvas) -> None:
        if tally := series_tally(self._epilogue.table):
            _series(canvas, tally)


class _SeriesRegions(Regions):
    tally = Box(40, 4, 1840, 46)


class _UprightSeries(_SeriesRegions, shape=Shape.UPRIGHT):
    tally = Box(20, 4, 1040, 74)


@retained
def _series(canvas: Canvas, tally: str) -> None:
    room = _SeriesRegions.on(canvas).tally
    style = panels.fitting(tally, room.w - 48, theme.ANSWER, theme.LABEL)
    plate = room.part(min(metrics.width(tally, style) + 56, room.w), room.h)
    canvas.frame("plate-lit", plate)
    canvas.write(tally, plate.inset(20, 2), style, theme.WHITE, CENTRE, plain=True)


class VictoryScreen(_TableResult):
    def __init__(self, host: Host, result: Result) -> None:
        super().__init__(host, result)
        face, name, standing, _ = self.placed[0]
        title = None if name == UNNAMED else msg("{name} WINS!", name=name)
        self._triumph = stage.Triumph(title, face, standing, result.view.credits[self.winner])
        self.count = ScoreCount(self, lines_of(result.standings.scorecards[self.winner]))
        self.timeline.run(stage.celebrate(self, self.count))

    def draw(self, canvas: Canvas) -> None:
        stage.draw_stage(canvas, self.timeline, self._triumph)
        panel = stage.StageRegions.on(canvas).panel
        if self.result.setup.droids:
            stage.draw_beaten(canvas, tuple(placed[:2] for placed in self.placed[1:]))
            note, proud = self.standing(self.winner)
            self.count.draw(canvas, panel, note, proud=proud)
        else:
            _standings(canvas, panel, msg("AMONG FRIENDS"), self.placed)
        self.draw_onward(canvas)
        stage.fade_up(canvas, self.timeline)

    def draw_onward(self, canvas: Canvas) -> None:
        self.draw_series(canvas)
        if self.count.done:
            stage.draw_rematch(canvas, self.start)


class _DefeatRegions(Regions):
    title, downfall = Box(80, 40, 1760, 222).down(120, ..., gap=7)
    bubble, winner = Box(120, 266, 520, 590).down(96, ...)
    standings = Box(760, 266, 1080, 590)
    start = Box(460, 890, 1000, 72)


class _UprightDefeat(_DefeatRegions, shape=Shape.UPRIGHT):
    title, downfall = Box(40, 50, 1000, 280).down(130, ..., gap=7)
    bubble, winner = Box(280, 350, 520, 590).down(96, ...)
    standings = Box(40, 980, 1000, 600)
    start = Box(40, 1616, 1000, 84)


class DefeatScreen(_TableResult):
    """It stays dark and short: the winner gloats, and one sentence says what decided it."""

    def __init__(self, host: Host, result: Result) -> None:
        super().__init__(host, result)
        self._downfall = downfall(result)
        self._speech = Speech(self)
        self.timeline.later(0.4, lambda: self._speech.say(self.names[self.winner], "invites"))
        self.count.finish()

    def draw(self, canvas: Canvas) -> None:
        winner, view, at = self.names[self.winner], self.result.view, _DefeatRegions.on(canvas)
        canvas.write(msg("{name} WINS", name=winner), at.title, theme.BANNER, align=CENTRE)
        canvas.write(self._downfall, at.downfall, theme.BODY, theme.WHITE, CENTRE, TOP)
        x, y = at.winner.cx, at.winner.bottom
        canvas.sprite("table-disc", x, y - 66, 0.62)
        lift = 266 + self._speech.bob(winner)
        pieces.portrait(canvas, winner, x, y - lift, 1.85, mood=Mood.GLOATING)
        pieces.chips(canvas, view.credits[self.winner], x, y - 30, 0.8, 480)
        self._speech.draw(canvas, at.bubble, x)
        level = LEVELS[self.result.setup.difficulty].upper()
        title = msg("ROUND {round} · {level}", round=view.round, level=level)
        _standings(canvas, at.standings, title, self.placed)
        self.draw_series(canvas)
        self.start.draw(canvas, at.start)


@retained
def _standings(canvas: Canvas, box: Box, title: str, placed: tuple[_Placed, ...]) -> None:
    panels.panel(canvas, box, title)
    if any(points for *_, points in placed):
        panels.title_aside(canvas, box, title, Span(SCORE, theme.HEADING, theme.AMBER), 14)
    rows = zip(placed, spread(box.cy + 26, len(placed), 100), strict=True)
    for place, ((face, name, standing, points), y) in enumerate(rows):
        if not place:
            canvas.fill(Box(box.x + 3, y - 48, box.w - 6, 96), theme.AMBER, 0.13)
            canvas.icon("star", box.x + 44, y, theme.WHITE, 34)
        pieces.portrait(canvas, face, box.x + 124, y, 0.42)
        row = Box(box.x, y - 48, box.w, 96).pad(190, right=24)
        who, how, score = row.across(250, ..., 170 if points else 0, gap=16)
        people.name(canvas, pieces.shown_name(name), who, color=theme.HOT if place else theme.WHITE)
        canvas.write(standing, how, theme.BODY, theme.DIM if place else theme.HOT)
        canvas.write(points, score.pad(right=16), theme.NAME, theme.WHITE, RIGHT)
