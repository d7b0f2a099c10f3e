"""Hintaro's title and set-up."""

from kiosk.games.hintaro.length import typical_rounds
from kiosk.games.hintaro.variants import Rules
from kiosk.i18n import msg, plural
from kiosk.narration.hintaro.pages import PAGES
from kiosk.ui.hintaro import pictures
from kiosk.ui.hintaro.board import HintaroBoard
from kiosk.ui.hintaro.pieces import any_piece
from kiosk.ui.hintaro.public import PublicHintaro
from kiosk.ui.hintaro.scenes import SCENES, TEASER
from kiosk.ui.table.skin import Skin, Tip, illustrated
from kiosk.ui.widgets.rows import OFF_ON, Choice, Option, named

_SECONDS_A_ROUND = 13  # a default table's time, by `scripts/time_games.py`, over its rounds

_HOUSE_RULES = (
    Option(
        "matching",
        msg("Matching"),
        msg("At least: spare pips are ignored, so three Kulro counts as Kulro-Kulro."),
        (Choice("exact", msg("Exact")), Choice("at_least", msg("At least"))),
    ),
    Option(
        "open_dice",
        msg("Open dice"),
        msg("Everyone sees all the dice from the first roll."),
        OFF_ON,
    ),
    Option(
        "max_bet",
        msg("Max bet, in antes"),
        msg("The most that a player may bet in a round."),
        named([None, 1, 2, 3, 5, 10]),
    ),
    Option(
        "ante_doubles_every",
        msg("Ante doubles every"),
        msg(
            "After so many rounds the ante doubles, and again after as many more. Good for a queue."
        ),
        (
            Choice(None, msg("Off")),
            *(Choice(rounds, plural("{n} round", "{n} rounds", rounds)) for rounds in (3, 5, 10)),
        ),
    ),
)


def _facts(rules: Rules, seats: int) -> tuple[tuple[int, str], ...]:
    seconds = typical_rounds(rules, seats) * _SECONDS_A_ROUND
    minutes = max(round(seconds / 60), 1)
    return (
        (seats, plural("seat", "seats", seats)),
        (seats * rules.starting_credits, msg("cr to be won")),
        (minutes, plural("minute or so", "minutes or so", minutes)),
    )


SKIN = Skin(
    title=msg("HINTARO"),
    subtitle=msg("A Game of Chance Cubes"),
    tagline=msg("A game of chance cubes"),
    edition=msg("A Game of Chance Cubes · 4.5 Cantina Edition"),
    blurb=msg(
        "Roll your Chazwa dice, then the shared Hintaro die cancels a Tukar or a Kulro"
        " table-wide. Match one of four ranked combos when the dust settles to win the"
        " pot."
    ),
    credit=msg(
        "Based on the Hintaro dice game from Star Wars: Edge of the Empire · fan project,"
        " not affiliated with Lucasfilm or Disney"
    ),
    emblem=pictures.emblem,
    ornaments=(pictures.two_cubes, pictures.shared_cube),
    tips=(
        Tip(
            msg("ROLL"),
            msg("Roll two dice in secret. Bet on them, and reroll one if you like."),
            pictures.two_dice,
        ),
        Tip(
            msg("THROW"),
            msg("The Hintaro die cancels one pip for everyone at the table."),
            pictures.a_throw,
        ),
        Tip(
            msg("RANK"),
            msg("Match one of these exactly. The best takes the pot."),
            pictures.ranks_in_brief,
        ),
    ),
    pages=illustrated(
        PAGES, pictures.overview, pictures.cancelling, pictures.ranks, pictures.dice_key
    ),
    table_page=(3, msg("DICE KEY")),
    options=(
        Option(
            "starting_credits",
            msg("Starting Credits"),
            msg("Each player's stack. Fewer credits make a quicker game."),
            named([5, 10, 20]),
        ),
        Option(
            "ante",
            msg("Ante"),
            msg("What everyone pays to start a round. A higher ante makes a quicker game."),
            named([1, 2, 5]),
        ),
    ),
    house_rules=lambda seats: _HOUSE_RULES,
    facts=_facts,
    difficulty_help=msg(
        "How exactly the droids know the odds. Each keeps its character at every level."
    ),
    board=HintaroBoard,
    piece=any_piece,
    public_board=PublicHintaro,
    scenes=SCENES,
    teaser=TEASER,
)
