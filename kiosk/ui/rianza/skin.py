"""Rianza's title, set-up and recap."""

from kiosk.games.rianza.house import TILE_COUNT, Rules
from kiosk.games.rianza.tiles import Verdict
from kiosk.games.rianza.view import View
from kiosk.ui import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, Icon, Span
from kiosk.ui.paint.geometry import Box
from kiosk.ui.rianza import pictures
from kiosk.ui.rianza.board import RianzaBoard
from kiosk.ui.rianza.pages import PAGES
from kiosk.ui.rianza.scenes import LESSON, SCENES
from kiosk.ui.skin import FAN_NOTICE, Option, Skin, Tip
from kiosk.ui.table.words import counted
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.pieces import portrait
from kiosk.ui.widgets.rows import OFF_ON, named

_RECAP_ROWS = 6


def _house_rules(seats: int) -> tuple[Option, ...]:
    sizes = named([None, *range(5, TILE_COUNT // seats + 1)])
    limits = named([None, 1, 2, 3, 5, 10])
    return (
        Option(
            "hand_size", "Hand size", "Tiles dealt to each player, as far as 28 go round.", sizes
        ),
        Option(
            "max_bet",
            "Max bet",
            "The most that a player may wager in a round. 5 plays well.",
            limits,
        ),
    )


def _facts(rules: Rules, seats: int) -> tuple[tuple[int, str], ...]:
    dealt = rules.dealt(seats)
    return (seats, "seats"), (dealt, "tiles each"), (TILE_COUNT - seats * dealt, "in the Boneyard")


def _standing(view: View, seat: int) -> str:
    left = view.tiles_left[seat]
    tiles = f"{counted(left, 'tile')} left" if left else "DECIO!"
    return f"{tiles}  ·  {view.credits[seat]} cr" if view.rules.wagering else tiles


def _recap(canvas: Canvas, view: View, names: tuple[str, ...]) -> None:
    """For each seat, the claims that nobody challenged: the bluffs first, if not all fit."""
    panels.heading(canvas, "WHO WAS BLUFFING?", "Every claim that went unchallenged.")
    width = min(1840, 460 * len(names))
    for seat, box in enumerate(Box(960 - width / 2, 92, width, 828).columns(len(names), 20)):
        claims = [claim for claim in view.recap if claim.seat == seat]
        bluffs = [claim for claim in claims if claim.verdict is Verdict.BLUFF]
        panels.panel(canvas, box)
        portrait(canvas, names[seat], box.x + 76, box.y + 76, 0.55)
        canvas.text(names[seat], box.x + 150, box.y + 66, theme.NAME)
        canvas.text(
            f"{len(bluffs)} of {len(claims)} false", box.x + 150, box.y + 108, color=theme.DIM
        )
        panels.rule(canvas, box, box.y + 144)
        shown = [*bluffs, *(claim for claim in claims if claim not in bluffs)][:_RECAP_ROWS]
        for index, claim in enumerate(sorted(shown, key=lambda claim: claim.round)):
            x, y, bluff = box.x + 26, box.y + 194 + 106 * index, claim in bluffs
            ink = theme.WHITE if bluff else theme.DIM
            if bluff:
                canvas.fill(Box(box.x + 3, y - 40, box.w - 6, 96), theme.AMBER, 0.16)
            verdict = Span("BLUFF" if bluff else "TRUE", theme.LABEL, ink)
            roll = Span("on {}+{}".format(*claim.roll), theme.SENTENCE, theme.DIM)
            canvas.row(x, y, Icon("cross" if bluff else "tick", ink, 24), verdict, roll)
            canvas.text(
                "  ".join(map(str, claim.tiles)), x + 33, y + 38, theme.ITEM, ink, plain=True
            )
        if not claims:
            canvas.text("None", box.cx, box.y + 200, color=theme.DIM, align=CENTRE)
    count = sum(claim.verdict is Verdict.BLUFF for claim in view.recap)
    panels.footnote(canvas, f"{counted(count, 'bluff')} slipped through to the Boneyard.")


SKIN = Skin(
    title="RIANZA 4.5",
    subtitle="A Betting and Bluffing Tile Game — Interpretation by 4.5 Cantina",
    tagline="Claim. Bluff. Call Decio.",
    edition="Claim. Bluff. Call Decio. · Cantina Edition",
    blurb="Lay down tiles that match the dice, or only say that they do. In a challenge, whoever is wrong gains tiles. Empty your hand first, call DECIO, and win.",
    credit=FAN_NOTICE,
    emblem=pictures.emblem,
    ornaments=(pictures.two_backs, pictures.two_dice),
    tips=(
        Tip("CLAIM", "Lay down one or two tiles that match the dice.", pictures.match_the_roll),
        Tip(
            "BLUFF",
            "They go face down, so you can lie. In a challenge, whoever is wrong gains tiles.",
            pictures.face_down,
        ),
        Tip("WIN", "Empty your hand first, call DECIO, and take the pot.", pictures.decio),
    ),
    pages=PAGES,
    table_page=(6, "RULES"),
    options=(
        Option(
            "wagering",
            "Wagering",
            "Off is a plain race to shed tiles. On adds antes, bets, and a pot for DECIO or a challenged Full Match.",
            OFF_ON,
        ),
    ),
    house_rules=_house_rules,
    facts=_facts,
    difficulty_help="How well the droids read a claim. Each keeps its character at every level.",
    board=RianzaBoard,
    demo_rules=Rules(hand_size=5),
    lesson=LESSON,
    scenes=SCENES,
    standing=_standing,
    recap=_recap,
)
