"""The words of Hintaro's Rules Reference."""

from kiosk.i18n import msg
from kiosk.narration.records import Page

PAGES = (
    Page(
        msg("OVERVIEW"),
        (
            (
                msg("OVERVIEW"),
                msg(
                    "All players roll two Chazwa dice each, then the shared Hintaro die cancels a"
                    " Tukar or a Kulro, table-wide. Match one of four ranked combos when the dust"
                    " settles to win the pot."
                ),
            ),
            (
                msg("SETUP"),
                msg(
                    "Two to five play, with equal stacks. The house buy-in is 20 credits: ten"
                    " black chips worth 1 and two white worth 5. A smaller stack makes a shorter"
                    " game. One player is drawn to be Hintaron, and the role moves left each"
                    " round."
                ),
            ),
            (
                msg("WINNER TAKE ALL"),
                msg(
                    "End a round with no credits and you are out, even if the pot carries. The"
                    " game goes on until one player has everything."
                ),
            ),
        ),
    ),
    Page(
        msg("ROUND FLOW"),
        (
            (msg("1  ANTE, AND ROLL"), msg("Everyone pays the ante and rolls two dice in secret.")),
            (
                msg("2  BET"),
                msg(
                    "From the Hintaron's left: check, bet, call, raise or fold. Anyone who then"
                    " owes calls or folds. If you are short, you go all-in. The part of a bet that"
                    " nobody matches comes back. If all the others fold, the pot is yours."
                ),
            ),
            (
                msg("3  REROLL"),
                msg("Each player still in may reroll one die, and must keep what comes."),
            ),
            (
                msg("4  THROW"),
                msg(
                    "The dice are shown and the Hintaron throws the Hintaro die. The best rank"
                    " that is left wins."
                ),
            ),
        ),
    ),
    Page(
        msg("RANKINGS"),
        (
            (
                msg("HINTARO SCORE RANKING"),
                msg(
                    "1 Tukar-Kulro: two Tukar and two Kulro.\n"
                    "2 Quadro-Kulro: four Kulro.\n"
                    "3 Tukar-Tukar: two Tukar.\n"
                    "4 Kulro-Kulro: two Kulro."
                ),
            ),
            (
                msg("EXACTLY"),
                msg(
                    "Count the pips on both dice after the throw. One spare pip spoils a rank:"
                    " three Kulro is nothing, though a Taro would turn it into Kulro-Kulro."
                ),
            ),
            (
                msg("TIES, AND NO WINNER"),
                msg(
                    "Equal ranks share the pot, with odd credits going clockwise from the"
                    " Hintaron's left. When nobody ranks, the pot stays for the next round."
                ),
            ),
        ),
    ),
    Page(
        msg("DICE KEY"),
        (
            (
                msg("YOUR CHAZWA DICE (2 ROLLED PER PLAYER)"),
                msg(
                    "Blank: worth nothing (2 of the 6 faces)\n"
                    "Tukar: worth 1 Tukar\n"
                    "Kulro: worth 1 Kulro\n"
                    "Tukar + Kulro: one die worth both, 1 Tukar and 1 Kulro\n"
                    "Kulro-Kulro: one die worth 2 Kulro"
                ),
            ),
            (
                msg("THE SHARED HINTARO DIE"),
                msg(
                    "Thrown once, affects everyone.\n"
                    "Blank: no effect (2 of the 6 faces)\n"
                    "Hin: cancels 1 Tukar, table-wide\n"
                    "Taro: cancels 1 Kulro, table-wide"
                ),
            ),
            (
                msg("CANCELLING"),
                msg(
                    "Only one pip is cancelled, not a whole die. A red targeting flash finds the"
                    " first die that shows it, and a red badge stays on that die, showing which"
                    " symbol was cancelled."
                ),
            ),
        ),
    ),
)
