"""Hintaro's title and set-up."""

from kiosk.games.hintaro.events import Eliminated, RoundBegan
from kiosk.games.hintaro.length import typical_rounds
from kiosk.games.hintaro.variants import Rules
from kiosk.games.hintaro.view import View
from kiosk.ui.hintaro import pictures
from kiosk.ui.hintaro.board import HintaroBoard
from kiosk.ui.hintaro.lesson import LESSON
from kiosk.ui.hintaro.narration import downfall
from kiosk.ui.hintaro.pages import PAGES
from kiosk.ui.hintaro.scenes import SCENES, TEASER
from kiosk.ui.table.skin import Placing, Skin, Tip
from kiosk.ui.widgets.rows import OFF_ON, Choice, Option, named

_SECONDS_A_ROUND = 13  # a default table's time, by `scripts/time_games.py`, over its rounds

_HOUSE_RULES = (
    Option(
        "matching",
        "Matching",
        "At least: spare pips are ignored, so three Kulro counts as Kulro-Kulro.",
        (Choice("exact", "Exact"), Choice("at_least", "At least")),
    ),
    Option("open_dice", "Open dice", "Everyone sees all the dice from the first roll.", OFF_ON),
    Option(
        "max_bet",
        "Max bet, in antes",
        "The most that a player may bet in a round.",
        named([None, 1, 2, 3, 5, 10]),
    ),
    Option(
        "ante_doubles_every",
        "Ante doubles every",
        "After so many rounds the ante doubles, and again after as many more. Good for a queue.",
        (Choice(None, "Off"), *(Choice(rounds, f"{rounds} rounds") for rounds in (3, 5, 10))),
    ),
)


def _facts(rules: Rules, seats: int) -> tuple[tuple[int, str], ...]:
    seconds = typical_rounds(rules, seats) * _SECONDS_A_ROUND
    minutes = max(round(seconds / 60), 1)
    return (
        (seats, "seats"),
        (seats * rules.starting_credits, "cr to be won"),
        (minutes, "minute or so" if minutes == 1 else "minutes or so"),
    )


def _standing(view: View, seat: int) -> Placing:
    round_number = 0
    for event in view.history:
        if isinstance(event, RoundBegan):
            round_number = event.round
        elif isinstance(event, Eliminated) and seat in event.seats:
            return Placing(-round_number, f"Out in round {round_number}")
    return Placing(-round_number, f"All {view.credits[seat]} cr")


SKIN = Skin(
    title="HINTARO",
    subtitle="A Game of Chance Cubes",
    tagline="A game of chance cubes",
    edition="A Game of Chance Cubes · 4.5 Cantina Edition",
    blurb="Roll your Chazwa dice, then the shared Hintaro die cancels a Tukar or a Kulro"
    " table-wide. Match one of four ranked combos when the dust settles to win the pot.",
    credit="Based on the Hintaro dice game from Star Wars: Edge of the Empire · fan project, not"
    " affiliated with Lucasfilm or Disney",
    emblem=pictures.emblem,
    ornaments=(pictures.two_cubes, pictures.shared_cube),
    tips=(
        Tip(
            "ROLL",
            "Roll two dice in secret. Bet on them, and reroll one if you like.",
            pictures.two_dice,
        ),
        Tip(
            "THROW", "The Hintaro die cancels one pip for everyone at the table.", pictures.a_throw
        ),
        Tip("RANK", "Match one of these exactly. The best takes the pot.", pictures.ranks_in_brief),
    ),
    pages=PAGES,
    table_page=(3, "DICE KEY"),
    options=(
        Option(
            "starting_credits",
            "Starting Credits",
            "Each player's stack. Fewer credits make a quicker game.",
            named([5, 10, 20]),
        ),
        Option(
            "ante",
            "Ante",
            "What everyone pays to start a round. A higher ante makes a quicker game.",
            named([1, 2, 5]),
        ),
    ),
    house_rules=lambda seats: _HOUSE_RULES,
    facts=_facts,
    difficulty_help="How exactly the droids know the odds. Each keeps its character at every"
    " level.",
    board=HintaroBoard,
    lesson=LESSON,
    scenes=SCENES,
    standing=_standing,
    downfall=downfall,
    teaser=TEASER,
)
