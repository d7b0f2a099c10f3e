"""Rianza's title and set-up."""

from kiosk.games.rianza.variants import TILE_COUNT, Rules
from kiosk.games.rianza.view import View
from kiosk.ui.rianza import narration, pictures
from kiosk.ui.rianza.board import RianzaBoard
from kiosk.ui.rianza.pages import PAGES
from kiosk.ui.rianza.recap import recap
from kiosk.ui.rianza.sampler import sampler
from kiosk.ui.rianza.scenes import LESSON, PHASES, SCENES, TEASER
from kiosk.ui.table.skin import FAN_NOTICE, Placing, Skin, Tip
from kiosk.ui.table.words import counted
from kiosk.ui.widgets.rows import OFF_ON, Option, named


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


def _standing(view: View, seat: int) -> Placing:
    left = view.tiles_left[seat]
    tiles = f"{counted(left, 'tile')} left" if left else "DECIO!"
    return Placing(left, f"{tiles}  ·  {view.credits[seat]} cr" if view.rules.wagering else tiles)


SKIN = Skin(
    title="RIANZA 4.5",
    subtitle="A Betting and Bluffing Tile Game — Interpretation by 4.5 Cantina",
    tagline="Claim. Bluff. Call Decio.",
    edition="Claim. Bluff. Call Decio. · Cantina Edition",
    blurb="Lay down tiles that match the dice, or only say that they do. In a challenge, whoever"
    " is wrong gains tiles. Empty your hand first, call DECIO, and win.",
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
            "Off is a pure race to empty your hand. On adds antes, betting, and a pot that only"
            " DECIO or a challenged Full Match can win.",
            OFF_ON,
        ),
    ),
    house_rules=_house_rules,
    facts=_facts,
    difficulty_help="Sets how well the droids read a claim. Their personalities hold at every"
    " level: L3-37 is always the loosest of the table, ID-10T the steady middle, 4Q-2 the most"
    " aggressive.",
    board=RianzaBoard,
    lesson=LESSON,
    scenes=SCENES,
    phases=PHASES,
    sampler=sampler,
    standing=_standing,
    downfall=narration.downfall,
    teaser=TEASER,
    recap=recap,
)
