"""What the droids say. A line follows from a public event, never from what a droid holds."""

from enum import Enum, auto
from random import Random

from kiosk.games.cast import Droid


class Moment(Enum):
    CLAIMS = auto()
    LAST_TILES = auto()
    CHALLENGES = auto()
    BETS = auto()
    FOLDS = auto()
    REROLLS = auto()
    GAINS = auto()
    SUFFERS = auto()
    WINS = auto()
    OUT = auto()


# Routine moments get a line only now and then, so that the table does not babble.
_CHANCE = {Moment.CLAIMS: 0.2, Moment.REROLLS: 0.2, Moment.FOLDS: 0.4, Moment.BETS: 0.5}

_LINES = {
    Droid.STEADY: {
        Moment.CLAIMS: ("Claim filed.", "Within tolerance.", "For the record."),
        Moment.LAST_TILES: ("That concludes my hand.", "Final entry. Any objection?"),
        Moment.CHALLENGES: ("I must audit that.", "The figures disagree."),
        Moment.BETS: ("A measured sum.", "The numbers permit it."),
        Moment.FOLDS: ("Not at that price.", "I shall abstain."),
        Moment.REROLLS: ("One adjustment.", "Recalculating."),
        Moment.GAINS: ("As projected.", "The books balance."),
        Moment.SUFFERS: ("Noted.", "A rounding error."),
        Moment.WINS: ("A satisfactory result.",),
        Moment.OUT: ("Account closed.",),
    },
    Droid.AGGRESSIVE: {
        Moment.CLAIMS: ("Doubt me. Please.", "There. Deal with it.", "Blink first."),
        Moment.LAST_TILES: ("My last. Call it, if you dare.", "This ends now."),
        Moment.CHALLENGES: ("Liar. Turn them over.", "Show me. Now."),
        Moment.BETS: ("Pay up or get out.", "Feel the pressure?"),
        Moment.FOLDS: ("A tactical retreat.", "This is not over."),
        Moment.REROLLS: ("Obey me, cube.", "Again. Harder."),
        Moment.GAINS: ("Scrap metal, all of you.", "Too easy."),
        Moment.SUFFERS: ("I will remember this.", "Sabotage!"),
        Moment.WINS: ("Kneel.",),
        Moment.OUT: ("I demand a rematch!",),
    },
    Droid.LOOSE: {
        Moment.CLAIMS: ("Would I lie to you?", "Didn't even look!", "These feel lucky."),
        Moment.LAST_TILES: ("Look, no tiles!", "All gone! Trust me?"),
        Moment.CHALLENGES: ("Ooh, let me see!", "Why not? Flip them!"),
        Moment.BETS: ("It's only credits!", "Wheee! More chips!"),
        Moment.FOLDS: ("Even I have limits.", "Oops, wrong button."),
        Moment.REROLLS: ("Spin, little cube!", "I just like the noise."),
        Moment.GAINS: ("Wait, that worked?", "Oil's on me!"),
        Moment.SUFFERS: ("Worth it!", "Ha! You got me."),
        Moment.WINS: ("I won? What were the rules?",),
        Moment.OUT: ("Anyone lend me five?",),
    },
    Droid.CAUTIOUS: {
        Moment.CLAIMS: ("If nobody minds...", "Please don't look.", "Sorry. Here."),
        Moment.LAST_TILES: ("Is that... all of them?", "I can't watch."),
        Moment.CHALLENGES: ("Sorry, but... may I see?", "Um. Are you sure?"),
        Moment.BETS: ("Just a little one.", "Oh, what am I doing?"),
        Moment.FOLDS: ("Nope. Nope. Nope.", "Too rich for me."),
        Moment.REROLLS: ("Gently does it.", "I'll regret this."),
        Moment.GAINS: ("Oh! Is that good?", "Phew."),
        Moment.SUFFERS: ("I knew it. I knew it.", "Oh dear, oh dear."),
        Moment.WINS: ("Me? Please don't be cross.",),
        Moment.OUT: ("Can I go home now?",),
    },
}


def remark(name: str, moment: Moment, show_rng: Random) -> str:
    """What this seat says at such a moment, if it is a droid and feels like it."""
    if name not in set(Droid) or show_rng.random() > _CHANCE.get(moment, 1):
        return ""
    return show_rng.choice(_LINES[Droid(name)][moment])
