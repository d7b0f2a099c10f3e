"""Tables at which a test plays a game by hand, and whole games of random legal play."""

from dataclasses import replace
from random import Random

from kiosk.games.hintaro import moves as hintaro
from kiosk.games.hintaro.dice import Face
from kiosk.games.hintaro.game import HINTARO
from kiosk.games.rianza import Tile
from kiosk.games.rianza import moves as rianza
from kiosk.games.rianza.game import RIANZA
from kiosk.games.seats import Proceed

FACES = {"KK": Face.KULRO_KULRO, "K": Face.KULRO, "TK": Face.TUKAR_KULRO, "T": Face.TUKAR}


def tiles(text):
    """`tiles("45 02")` is S0T2 and S4T5."""
    return tuple(sorted(Tile(int(s), int(t)) for s, t in text.split()))


def dice(text):
    """`dice("TK -")` is a Tukar + Kulro and a blank."""
    return tuple(FACES.get(face, Face.BLANK) for face in text.split()) or None


class Table:
    """Takes the table's own steps after each move, as far as the end of the round."""

    def __init__(self, game, seats, rules):
        self.game = game
        self.state = game.start(game.rules(**rules), seats)

    def __getattr__(self, name):
        return getattr(self.view(None), name)

    @property
    def legal(self):
        return self.game.legal_moves(self.state)

    def view(self, seat):
        return self.game.view(self.state, seat)

    def seen(self, kind, seat=None):
        return [event for event in self.view(seat).history if isinstance(event, kind)]

    def play(self, *moves):
        for move in moves:
            self.state, _ = self.game.apply(self.state, move)
            self._carry_on()

    def next_round(self):
        if self.phase.name == "NEW_ROUND":
            self.play(Proceed())

    def _carry_on(self):
        if self.actor is None and self.phase.name not in ("NEW_ROUND", "OVER"):
            move = self.game.chance(self.state, Random(0))
            if isinstance(move, Proceed | rianza.Draw):
                self.play(move)


class RianzaTable(Table):
    """Seat 0 rolls first. Hands may be of any size, as if the game were well along."""

    def __init__(self, *hands, credits=None, **rules):
        super().__init__(RIANZA, len(hands), rules)
        self.state = replace(self.state, credits=credits or self.credits)
        dealt = tuple(map(tiles, hands))
        if all(len(hand) == self.rules.dealt(len(hands)) for hand in dealt):
            self.play(rianza.Deal(dealt, roller=0))
        else:
            rest = tuple(tile for tile in self.state.boneyard if tile not in sum(dealt, ()))
            phase = type(self.phase).NEW_ROUND
            self.state = replace(self.state, hands=dealt, boneyard=rest, phase=phase)

    def roll(self, first, second):
        self.next_round()
        self.play(rianza.RollDice((first, second)))

    def claim(self, *claims):
        self.play(*(rianza.Claim(tiles(text)) for text in claims))

    def hand(self, seat):
        return self.view(seat).hand


class HintaroTable(Table):
    """The last seat is the first Hintaron, so seat 0 bets first."""

    def __init__(self, *credits, **rules):
        super().__init__(HINTARO, len(credits), rules)
        self.state = replace(self.state, credits=credits)
        self.play(hintaro.DrawLot(len(credits) - 1))

    def roll(self, *hands):
        self.next_round()
        self.play(hintaro.RollDice(tuple(map(dice, hands))))

    def keep_and_throw(self, throw):
        while self.actor is not None:
            self.play(hintaro.Reroll(None))
        self.play(hintaro.ThrowDie(throw))


def random_play(game, rules, seats, seed):
    """Each state of one game with the move made from it, and last the end with None."""
    rng, state = Random(seed), game.start(rules, seats)
    while game.winner(state) is None:
        if legal := game.legal_moves(state):
            # Choosing the kind first keeps a game from being all large raises.
            kind = rng.choice(list(dict.fromkeys(map(type, legal))))
            move = rng.choice([move for move in legal if type(move) is kind])
        else:
            move = game.chance(state, rng)
        yield state, move
        state, _ = game.apply(state, move)
    yield state, None
