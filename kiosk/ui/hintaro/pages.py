"""The words of Hintaro's Rules Reference."""

from kiosk.ui.hintaro import pictures
from kiosk.ui.table.skin import Page

PAGES = (
    Page(
        "OVERVIEW",
        (
            (
                "THE AIM",
                "Roll two Chazwa dice, and hope that they still make one of four ranks once the"
                " shared Hintaro die has cancelled a pip at every seat. The best rank takes the"
                " pot.",
            ),
            (
                "SETUP",
                "Two to five play, with equal stacks. The house buy-in is 20 credits: ten black"
                " chips worth 1 and two white worth 5. A smaller stack makes a shorter game. One"
                " player is drawn to be Hintaron, and the role moves left each round.",
            ),
            (
                "WINNER TAKES ALL",
                "End a round with no credits and you are out, even if the pot carries. The game"
                " goes on until one player has everything.",
            ),
        ),
        pictures.overview,
    ),
    Page(
        "A ROUND",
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
                "THE FOUR RANKS",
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
                "CHAZWA DICE: TWO EACH",
                "Tukar is the angular pip and Kulro the round one. The six faces are two Kulro,"
                " one Kulro, one of each, one Tukar, and two blanks that are worth nothing.",
            ),
            (
                "THE HINTARO DIE: ONE FOR ALL",
                "A Hin takes one Tukar from every player who has one. A Taro takes one Kulro. A"
                " blank does nothing. Each is on two of its faces.",
            ),
            (
                "CANCELLING",
                "A throw takes a single pip, from the first die that shows it. The other pip on"
                " that die still counts. A red flash finds the die, and a red badge stays on it to"
                " say which symbol was lost.",
            ),
        ),
        pictures.dice_key,
    ),
)
