"""Rianza's title and set-up."""

from kiosk.games.rianza.variants import TILE_COUNT, Rules
from kiosk.i18n import msg, plural
from kiosk.narration.rianza.pages import PAGES
from kiosk.ui.rianza import pictures
from kiosk.ui.rianza.board import RianzaBoard
from kiosk.ui.rianza.pieces import any_piece
from kiosk.ui.rianza.public import PublicRianza
from kiosk.ui.rianza.recap import recap
from kiosk.ui.rianza.sampler import sampler
from kiosk.ui.rianza.scenes import PHASES, SCENES, TEASER
from kiosk.ui.table.skin import FAN_NOTICE, Skin, Tip, illustrated
from kiosk.ui.widgets.rows import OFF_ON, Option, named


def _house_rules(seats: int) -> tuple[Option, ...]:
    sizes = named([None, *range(5, TILE_COUNT // seats + 1)])
    limits = named([None, 1, 2, 3, 5, 10])
    return (
        Option(
            "hand_size",
            msg("Hand size"),
            msg("Tiles dealt to each player, as far as 28 go round."),
            sizes,
        ),
        Option(
            "max_bet",
            msg("Max bet"),
            msg("The most that a player may wager in a round. 5 plays well."),
            limits,
        ),
    )


def _facts(rules: Rules, seats: int) -> tuple[tuple[int, str], ...]:
    dealt = rules.dealt(seats)
    spare = TILE_COUNT - seats * dealt
    return (
        (seats, plural("seat", "seats", seats)),
        (dealt, plural("tile each", "tiles each", dealt)),
        (spare, plural("in the Boneyard", "in the Boneyard", spare)),
    )


SKIN = Skin(
    title=msg("RIANZA 4.5"),
    subtitle=msg("A Betting and Bluffing Tile Game — Interpretation by 4.5 Cantina"),
    tagline=msg("Claim. Bluff. Call Decio."),
    edition=msg("Claim. Bluff. Call Decio. · Cantina Edition"),
    blurb=msg(
        "Lay down tiles that match the dice, or only say that they do. In a challenge,"
        " whoever is wrong gains tiles. Empty your hand first, call DECIO, and win."
    ),
    credit=FAN_NOTICE,
    emblem=pictures.emblem,
    ornaments=(pictures.two_backs, pictures.two_dice),
    tips=(
        Tip(
            msg("CLAIM"),
            msg("Lay down one or two tiles that match the dice."),
            pictures.match_the_roll,
        ),
        Tip(
            msg("BLUFF"),
            msg("They go face down, so you can lie. In a challenge, whoever is wrong gains tiles."),
            pictures.face_down,
        ),
        Tip(
            msg("WIN"), msg("Empty your hand first, call DECIO, and take the pot."), pictures.decio
        ),
    ),
    pages=illustrated(
        PAGES,
        pictures.glyphs,
        pictures.a_round,
        pictures.claims,
        pictures.wagers,
        pictures.challenges,
        pictures.decio,
        pictures.challenges,
        pictures.notation,
    ),
    table_page=(6, msg("RULES")),
    options=(
        Option(
            "wagering",
            msg("Wagering"),
            msg(
                "Off is a pure race to empty your hand. On adds antes, betting, and a pot that"
                " only DECIO or a challenged Full Match can win."
            ),
            OFF_ON,
        ),
    ),
    house_rules=_house_rules,
    facts=_facts,
    difficulty_help=msg(
        "Sets how well the droids read a claim. Their personalities hold at every level:"
        " L3-37 is always the loosest of the table, ID-10T the steady middle, 4Q-2 the"
        " most aggressive."
    ),
    board=RianzaBoard,
    piece=any_piece,
    public_board=PublicRianza,
    scenes=SCENES,
    phases=PHASES,
    sampler=sampler,
    teaser=TEASER,
    recap=recap,
)
