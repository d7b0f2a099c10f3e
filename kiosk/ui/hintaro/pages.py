"""The words of Hintaro's Rules Reference."""

from kiosk.ui.hintaro import pictures
from kiosk.ui.table.skin import Page

PAGES = (
    Page(
        "OVERVIEW",
        (
            (
                "OVERVIEW",
                "All players roll two Chazwa dice each, then the shared Hintaro die cancels a"
                " Tukar or a Kulro, table-wide. Match one of four ranked combos when the dust"
                " settles to win the pot.",
            ),
            (
                "SETUP",
                "Two to five play, with equal stacks. The house buy-in is 20 credits: ten black"
                " chips worth 1 and two white worth 5. A smaller stack makes a shorter game. One"
                " player is drawn to be Hintaron, and the role moves left each round.",
            ),
            (
                "WINNER TAKE ALL",
                "End a round with no credits and you are out, even if the pot carries. The game"
                " goes on until one player has everything.",
            ),
        ),
        pictures.overview,
    ),
    Page(
        "ROUND FLOW",
        (
            ("1  ANTE, AND ROLL", "Everyone pays the ante and rolls two dice in secret."),
            (
                "2  BET",
                "From the Hintaron's left: check, bet, call, raise or fold. Anyone who then owes"
                " calls or folds. If you are short, you go all-in. The part of a bet that nobody"
                " matches comes back. If all the others fold, the pot is yours.",
            ),
            ("3  REROLL", "Each player still in may reroll one die, and must keep what comes."),
            (
                "4  THROW",
                "The dice are shown and the Hintaron throws the Hintaro die. The best rank that"
                " is left wins.",
            ),
        ),
        pictures.cancelling,
    ),
    Page(
        "RANKINGS",
        (
            (
                "HINTARO SCORE RANKING",
                "1  Tukar-Kulro: two Tukar and two Kulro.\n"
                "2  Quadro-Kulro: four Kulro.\n"
                "3  Tukar-Tukar: two Tukar.\n"
                "4  Kulro-Kulro: two Kulro.",
            ),
            (
                "EXACTLY",
                "Count the pips on both dice after the throw. One spare pip spoils a rank: three"
                " Kulro is nothing, though a Taro would turn it into Kulro-Kulro.",
            ),
            (
                "TIES, AND NO WINNER",
                "Equal ranks share the pot, with odd credits going clockwise from the Hintaron's"
                " left. When nobody ranks, the pot stays for the next round.",
            ),
        ),
        pictures.ranks,
    ),
    Page(
        "DICE KEY",
        (
            (
                "YOUR CHAZWA DICE (2 ROLLED PER PLAYER)",
                "Blank: worth nothing (2 of the 6 faces)\n"
                "Tukar: worth 1 Tukar\n"
                "Kulro: worth 1 Kulro\n"
                "Tukar + Kulro: one die worth both, 1 Tukar and 1 Kulro\n"
                "Kulro-Kulro: one die worth 2 Kulro",
            ),
            (
                "THE SHARED HINTARO DIE",
                "Thrown once, affects everyone.\n"
                "Blank: no effect (2 of the 6 faces)\n"
                "Hin: cancels 1 Tukar, table-wide\n"
                "Taro: cancels 1 Kulro, table-wide",
            ),
            (
                "CANCELLING",
                "Only one pip is cancelled, not a whole die. A red targeting flash finds the first"
                " die that shows it, and a red badge stays on that die, showing which symbol was"
                " cancelled.",
            ),
        ),
        pictures.dice_key,
    ),
)
