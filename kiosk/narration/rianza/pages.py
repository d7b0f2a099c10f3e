"""The words of Rianza's Rules Reference."""

from kiosk.i18n import msg
from kiosk.narration.records import Page

PAGES = (
    Page(
        msg("TILES"),
        (
            (
                msg("THE AIM"),
                msg(
                    "Rianza is a race to shed your tiles, run on trust and betrayal. Empty your"
                    " hand first, call DECIO, and the game is yours, with the pot if there is one."
                ),
            ),
            (
                msg("SETUP"),
                msg(
                    "Two to five play. The 28 tiles are shuffled and dealt evenly: seven each, or"
                    " five each at a table of five. What is left lies face down as the Boneyard."
                    " Everyone has 20 credits, and keeps their tiles to themselves."
                ),
            ),
            (
                msg("THE TILES"),
                msg(
                    "A tile carries two numbers from 0 to 6; count the points of each glyph. A 0"
                    " is wild, and stands in for either die. S0T0 can stand in for both at once."
                ),
            ),
        ),
    ),
    Page(
        msg("A ROUND"),
        (
            (
                msg("1  ANTE & ROLL"),
                msg(
                    "Everyone who has credits puts 1 in the pot. The roller throws two dice in"
                    " the open, and that roll is the test of every claim this round."
                ),
            ),
            (
                msg("2  CLAIM"),
                msg("In turn, lay one or two tiles face down, true or not; or pass."),
            ),
            (msg("3  WAGER"), msg("Those who claimed check, bet, raise or fold.")),
            (
                msg("4  CHALLENGE"),
                msg(
                    "Each claim is doubted and turned over, or let go. Then the dice pass"
                    " clockwise."
                ),
            ),
            (
                msg("CREDIT ELIMINATION"),
                msg(
                    "When just one player can pay the ante, that player wins the game and the pot"
                    " there and then."
                ),
            ),
        ),
    ),
    Page(
        msg("CLAIMS"),
        (
            (msg("ONE TILE"), msg("True if it shows either rolled number, or a wild 0.")),
            (
                msg("TWO TILES"),
                msg("True if between them they cover both numbers. A 0 covers one die."),
            ),
            (msg("DOUBLES"), msg("Each tile that you claim must show the number, or a 0.")),
            (
                msg("FULL MATCH"),
                msg(
                    "One tile, alone, that is both dice: S3T5 on 3+5, S4T4 on 4+4, or S0T0 on"
                    " anything. No other claim can win the pot, and this one does so only if it is"
                    " challenged."
                ),
            ),
            (
                msg("NO CLAIM, NO CHALLENGE"),
                msg("If you pass, you neither wager nor challenge this round."),
            ),
        ),
    ),
    Page(
        msg("WAGERS"),
        (
            (
                msg("FIRST PASS"),
                msg(
                    "It starts on the roller's left, so the roller speaks last. Each claimant"
                    " checks, bets, calls, raises or folds, once."
                ),
            ),
            (msg("SECOND PASS"), msg("Anyone who still owes may call or fold. Nobody may raise.")),
            (
                msg("THE POT"),
                msg(
                    "What you wager stays there whatever happens. If you cannot cover a bet, go"
                    " all-in with what you have; but a player with no credits cannot ante."
                ),
            ),
            (
                msg("FOLDING"),
                msg(
                    "Your claim returns to your hand, your wager is lost, and you take no part in"
                    " this round's challenges. The last player left in cannot be bet against, and"
                    " their claim goes to the Boneyard."
                ),
            ),
        ),
    ),
    Page(
        msg("CHALLENGES"),
        (
            (
                msg("ONE AT A TIME"),
                msg(
                    "Claims are settled clockwise from the roller. The first player to doubt one"
                    " has the challenge. A claim that nobody doubts goes to the Boneyard unseen."
                ),
            ),
            (
                msg("IF IT IS TRUE"),
                msg("The challenger takes it, and as many again at random from the claimant."),
            ),
            (
                msg("IF IT IS A BLUFF"),
                msg(
                    "The claimant takes it back, and as many again at random from the challenger."
                    " A player who is short gives what they have."
                ),
            ),
            (
                msg("IF IT IS A FULL MATCH"),
                msg(
                    "As for a true claim, and the claimant wins the whole pot. Everyone with"
                    " credits then antes 1 to start another."
                ),
            ),
        ),
    ),
    Page(
        msg("DECIO!"),
        (
            (
                msg("WINNING"),
                msg(
                    "When your last tile is gone, you call DECIO and win at once, even with other"
                    " claims unsettled. The pot is yours. Tiles in a claim are still your own"
                    " until it is settled, and a challenger who hands over a last tile wins too."
                ),
            ),
            (
                msg("THE TILE-ONLY GAME"),
                msg(
                    "With Wagering off there are no credits, antes, wagers or pot: claims lead"
                    " straight to challenges. You may pass, but not fold. A Full Match is merely"
                    " true, and nobody is eliminated. All else is the same."
                ),
            ),
        ),
    ),
    Page(
        msg("QUICK REF"),
        (
            (msg("THE CORE RULE"), msg("No claim, no challenge.")),
            (
                msg("WHO GOES FIRST"),
                msg(
                    "Claims and challenges: the roller. Wagers: the roller's left. Always"
                    " clockwise."
                ),
            ),
            (
                msg("A CHALLENGE"),
                msg(
                    "None: to the Boneyard.\n"
                    "True: the challenger takes twice the claim.\n"
                    "Bluff: the claimant keeps it and takes as many more.\n"
                    "Full Match: as true, and the claimant takes the pot."
                ),
            ),
            (
                msg("CREDITS"),
                msg(
                    "The last player able to ante wins the game and the pot. If you cannot cover"
                    " a bet, go all-in."
                ),
            ),
        ),
    ),
    Page(
        msg("NOTATION"),
        (
            (
                msg("S IS THE SERIES"),
                msg("The lower number, from 0 to 6, at the bottom of the tile."),
            ),
            (
                msg("T IS THE TILE"),
                msg(
                    "The upper number, at the top. It is never less than S, and runs from 1 to 6"
                    " on every tile but S0T0."
                ),
            ),
            (
                msg("Σ IS THE PIP SUM"),
                msg(
                    "S plus T, shown as the small grid of up to twelve marks. It is no part of a"
                    " tile's name, and no rule depends on it."
                ),
            ),
        ),
    ),
)
