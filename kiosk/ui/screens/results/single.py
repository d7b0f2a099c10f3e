"""Victory and defeat at a single table."""

from kiosk.cabinet.play.results import Result
from kiosk.ui.kit.screen import Host
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, retained
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.screens.results import stage
from kiosk.ui.screens.results.count import ScoreCount, lines_of
from kiosk.ui.screens.results.result import ResultScreen
from kiosk.ui.screens.speech import Speech
from kiosk.ui.screens.starting import single_table
from kiosk.ui.table.skin import skin_for
from kiosk.ui.table.words import does
from kiosk.ui.widgets import panels, pieces
from kiosk.ui.widgets.pieces import Mood

_Placed = tuple[str, str, str, str]  # a seat's face, name, standing and score


class _TableResult(ResultScreen):
    def __init__(self, host: Host, result: Result) -> None:
        setup, view = result.setup, result.view
        assert view.winner is not None
        self.skin, self.result, self.winner = skin_for(setup.game.name), result, view.winner
        self.names = tuple(seat.name for seat in setup.seats)
        recap = self.skin.recap(view, self.names)
        super().__init__(host, single_table(host, setup), result.standings, recap)
        placings = [self.skin.standing(view, seat) for seat in range(len(self.names))]
        order = sorted(range(len(placings)), key=lambda s: (s != self.winner, placings[s].behind))
        cards = result.standings.cards if setup.droids else {}
        points = {seat: f"{card.total:,}" for seat, card in cards.items()}
        #: The nearest to winning first.
        self.placed: tuple[_Placed, ...] = tuple(
            (setup.faces[s], self.names[s], placings[s].text, points.get(s, "")) for s in order
        )


class VictoryScreen(_TableResult):
    start_box = stage.START_BOX

    def __init__(self, host: Host, result: Result) -> None:
        super().__init__(host, result)
        face, name, standing, _ = self.placed[0]
        title = f"{does(name, 'win').upper()}!"
        self._triumph = stage.Triumph(title, face, standing, result.view.credits[self.winner])
        self.count = ScoreCount(self, lines_of(result.standings.cards[self.winner]))
        self.timeline.run(stage.celebrate(self, self.count))

    def draw(self, canvas: Canvas) -> None:
        stage.draw_stage(canvas, self.timeline, self._triumph)
        if self.result.setup.droids:
            stage.draw_beaten(canvas, tuple(placed[:2] for placed in self.placed[1:]))
            note, proud = self.standing(self.winner)
            self.count.draw(canvas, stage.PANEL, note, proud=proud)
        else:
            _standings(canvas, stage.PANEL, "AMONG FRIENDS", self.placed)
        if self.count.done:
            stage.draw_rematch(canvas, self.start)
        stage.fade_up(canvas, self.timeline)


class DefeatScreen(_TableResult):
    """It stays dark and short: the winner gloats, and one sentence says what decided it."""

    def __init__(self, host: Host, result: Result) -> None:
        super().__init__(host, result)
        self._downfall = self.skin.downfall(result.view, result.setup.humans[0], self.names)
        self._speech = Speech(self)
        self.timeline.later(0.4, lambda: self._speech.say(self.names[self.winner], "invites"))
        self.count.finish()

    def draw(self, canvas: Canvas) -> None:
        winner, view = self.names[self.winner], self.result.view
        canvas.text(f"{winner} WINS", 960, 130, theme.BANNER, align=CENTRE)
        canvas.paragraph(self._downfall, 960, 196, 1760, theme.BODY, theme.WHITE, CENTRE)
        canvas.sprite("table-disc", 380, 790, 0.62)
        pieces.portrait(
            canvas, winner, 380, 590 - self._speech.bob(winner), 1.85, mood=Mood.GLOATING
        )
        pieces.chips(canvas, view.credits[self.winner], 380, 826, 0.8, 480)
        self._speech.draw(canvas, Box(120, 266, 520, 96), 380)
        title = f"ROUND {view.round} · {self.result.setup.difficulty.upper()}"
        _standings(canvas, Box(760, 266, 1080, 590), title, self.placed)
        self.start.draw(canvas)


@retained
def _standings(canvas: Canvas, box: Box, title: str, placed: tuple[_Placed, ...]) -> None:
    panels.panel(canvas, box, title)
    if any(points for *_, points in placed):
        canvas.text("SCORE", box.right - 40, box.y + 40, theme.HEADING, theme.AMBER, RIGHT)
    rows = zip(placed, spread(box.cy + 26, len(placed), 100), strict=True)
    for place, ((face, name, standing, points), y) in enumerate(rows):
        if not place:
            canvas.fill(Box(box.x + 3, y - 48, box.w - 6, 96), theme.AMBER, 0.13)
            canvas.icon("star", box.x + 44, y, theme.WHITE, 34)
        pieces.portrait(canvas, face, box.x + 124, y, 0.42)
        canvas.text(
            name, box.x + 190, y + 12, theme.NAME, theme.HOT if place else theme.WHITE, room=250
        )
        canvas.text(standing, box.x + 456, y + 10, theme.BODY, theme.DIM if place else theme.HOT)
        canvas.text(points, box.right - 40, y + 12, theme.NAME, theme.WHITE, RIGHT)
