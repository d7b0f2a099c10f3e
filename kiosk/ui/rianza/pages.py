"""The words of Rianza's Rules Reference."""

from kiosk.ui.rianza import pictures
from kiosk.ui.table.skin import Page

PAGES = (
    Page(
        "TILES",
        (
            (
                "THE AIM",
                "Rianza is a race to shed your tiles, run on trust and betrayal. Empty your hand"
                " first, call DECIO, and the game is yours, with the pot if there is one.",
            ),
            (
                "SETUP",
                "Two to five play. The 28 tiles are shuffled and dealt evenly: seven each, or"
                " five each at a table of five. What is left lies face down as the Boneyard."
                " Everyone has 20 credits, and keeps their tiles to themselves.",
            ),
            (
                "THE TILES",
                "A tile carries two numbers from 0 to 6; count the points of each glyph. A 0 is"
                " wild, and stands in for either die. S0T0 can stand in for both at once.",
            ),
        ),
        pictures.glyphs,
    ),
    Page(
        "A ROUND",
        (
            (
                "1  ANTE & ROLL",
                "Everyone who has credits puts 1 in the pot. The roller throws two dice in the"
                " open, and that roll is the test of every claim this round.",
            ),
            ("2  CLAIM", "In turn, lay one or two tiles face down, true or not; or pass."),
            ("3  WAGER", "Those who claimed check, bet, raise or fold."),
            (
                "4  CHALLENGE",
                "Each claim is doubted and turned over, or let go. Then the dice pass clockwise.",
            ),
            (
                "CREDIT ELIMINATION",
                "When just one player can pay the ante, that player wins the game and the pot"
                " there and then.",
            ),
        ),
        pictures.a_round,
    ),
    Page(
        "CLAIMS",
        (
            ("ONE TILE", "True if it shows either rolled number, or a wild 0."),
            ("TWO TILES", "True if between them they cover both numbers. A 0 covers one die."),
            ("DOUBLES", "Each tile that you claim must show the number, or a 0."),
            (
                "FULL MATCH",
                "One tile, alone, that is both dice: S3T5 on 3+5, S4T4 on 4+4, or S0T0 on"
                " anything. No other claim can win the pot, and this one does so only if it is"
                " challenged.",
            ),
            ("NO CLAIM, NO CHALLENGE", "If you pass, you neither wager nor challenge this round."),
        ),
        pictures.claims,
    ),
    Page(
        "WAGERS",
        (
            (
                "FIRST PASS",
                "It starts on the roller's left, so the roller speaks last. Each claimant checks,"
                " bets, calls, raises or folds, once.",
            ),
            ("SECOND PASS", "Anyone who still owes may call or fold. Nobody may raise."),
            (
                "THE POT",
                "What you wager stays there whatever happens. If you cannot cover a bet, go"
                " all-in with what you have; but a player with no credits cannot ante.",
            ),
            (
                "FOLDING",
                "Your claim returns to your hand, your wager is lost, and you take no part in"
                " this round's challenges. The last player left in cannot be bet against, and"
                " their claim goes to the Boneyard.",
            ),
        ),
        pictures.wagers,
    ),
    Page(
        "CHALLENGES",
        (
            (
                "ONE AT A TIME",
                "Claims are settled clockwise from the roller. The first player to doubt one has"
                " the challenge. A claim that nobody doubts goes to the Boneyard unseen.",
            ),
            (
                "IF IT IS TRUE",
                "The challenger takes it, and as many again at random from the claimant.",
            ),
            (
                "IF IT IS A BLUFF",
                "The claimant takes it back, and as many again at random from the challenger. A"
                " player who is short gives what they have.",
            ),
            (
                "IF IT IS A FULL MATCH",
                "As for a true claim, and the claimant wins the whole pot. Everyone with credits"
                " then antes 1 to start another.",
            ),
        ),
        pictures.challenges,
    ),
    Page(
        "DECIO!",
        (
            (
                "WINNING",
                "When your last tile is gone, you call DECIO and win at once, even with other"
                " claims unsettled. The pot is yours. Tiles in a claim are still your own until it"
                " is settled, and a challenger who hands over a last tile wins too.",
            ),
            (
                "THE TILE-ONLY GAME",
                "With Wagering off there are no credits, antes, wagers or pot: claims lead"
                " straight to challenges. You may pass, but not fold. A Full Match is merely true,"
                " and nobody is eliminated. All else is the same.",
            ),
        ),
        pictures.decio,
    ),
    Page(
        "QUICK REF",
        (
            ("THE CORE RULE", "No claim, no challenge."),
            (
                "WHO GOES FIRST",
                "Claims and challenges: the roller. Wagers: the roller's left. Always clockwise.",
            ),
            (
                "A CHALLENGE",
                "None: to the Boneyard.\n"
                "True: the challenger takes twice the claim.\n"
                "Bluff: the claimant keeps it and takes as many more.\n"
                "Full Match: as true, and the claimant takes the pot.",
            ),
            (
                "CREDITS",
                "The last player able to ante wins the game and the pot. If you cannot cover a"
                " bet, go all-in.",
            ),
        ),
        pictures.challenges,
    ),
    Page(
        "NOTATION",
        (
            ("S IS THE SERIES", "The lower number, from 0 to 6, at the bottom of the tile."),
            (
                "T IS THE TILE",
                "The upper number, at the top. It is never less than S, and runs from 1 to 6 on"
                " every tile but S0T0.",
            ),
            (
                "Σ IS THE PIP SUM",
                "S plus T, shown as the small grid of up to twelve marks. It is no part of a"
                " tile's name, and no rule depends on it.",
            ),
        ),
        pictures.notation,
    ),
)
