"""The droids at Rianza: a character's leanings, laid over a level's judgement."""

from dataclasses import dataclass
from functools import partial
from random import Random

from kiosk.games.betting import Call, Fold, Raise
from kiosk.games.cast import Droid
from kiosk.games.protocol import Difficulty, Move
from kiosk.games.rianza.claims import cheapest_first, truthful, would_win
from kiosk.games.rianza.judgement import Judgement
from kiosk.games.rianza.moves import Challenge, Claim, LetGo
from kiosk.games.rianza.outlook import wilds_in
from kiosk.games.rianza.reading import is_true
from kiosk.games.rianza.state import Phase
from kiosk.games.rianza.tiles import Tiles
from kiosk.games.rianza.view import View
from kiosk.games.rianza.wagers import gain_by_calling, most_to_stake, squeeze
from kiosk.games.yardsticks import stay


@dataclass(frozen=True, slots=True)
class Character:
    recklessness: float  # how often it sheds two tiles, whatever the roll
    nerve: float  # how often it bluffs when no pair is true
    suspicion: float  # added to its read of a claim
    boldness: float  # how often it opens the betting
    top_bet: int  # the most that it puts the stake up by
    thrift: float  # the most of its winning chance that it gives up to save credits
    hope: float  # how often it counts on the others following it all-in


@dataclass(frozen=True, slots=True)
class Level:
    misread: float  # the spread of the error in its read of a claim
    nerve: float  # scales a character's
    suspicion: float = 1  # likewise
    overlooks: float = 0  # how often it sees no further than one true tile
    dozes: float = 0  # how often it lets a winning claim go by
    #: It challenges a claim that it reads as likelier than this to be a bluff. With None it works
    #: that figure out from who is about to win, and minds what each seat was caught at.
    threshold: float | None = None

    @property
    def weighs_the_race(self) -> bool:
        return self.threshold is None


CHARACTERS = {
    Droid.STEADY: Character(
        recklessness=0.1, nerve=0.45, suspicion=0, boldness=0.3, top_bet=2, thrift=0.35, hope=0.4
    ),
    Droid.AGGRESSIVE: Character(
        recklessness=0.1, nerve=0.8, suspicion=0.19, boldness=0.6, top_bet=3, thrift=0.3, hope=0.6
    ),
    Droid.LOOSE: Character(
        recklessness=0.35, nerve=1, suspicion=0.09, boldness=0.38, top_bet=2, thrift=0, hope=0.9
    ),
    Droid.CAUTIOUS: Character(
        recklessness=0, nerve=0.12, suspicion=-0.15, boldness=0.12, top_bet=1, thrift=0.6, hope=0
    ),
}
CHARACTERS[Droid.CHAMPION] = CHARACTERS[Droid.STEADY]

LEVELS = {
    Difficulty.EASY: Level(misread=0.4, nerve=0.6, overlooks=0.4, dozes=0.35, threshold=0.42),
    Difficulty.NORMAL: Level(misread=0.24, nerve=0.8, overlooks=0.12, dozes=0.15, threshold=0.68),
    Difficulty.HARD: Level(misread=0.07, nerve=2, suspicion=0.5),
}
LEVELS[Difficulty.MASTER] = LEVELS[Difficulty.HARD]


def best_claim(judgement: Judgement) -> Tiles:
    """The claim, or none, that gives the best chance of winning."""
    kinds: dict[tuple[int, bool, int], Tiles] = {}  # claims of one kind have the same outlook
    for tiles in cheapest_first(judgement.view):
        kinds.setdefault((len(tiles), is_true(tiles, judgement.roll), wilds_in(tiles)), tiles)
    now = judgement.outlook()
    return max(
        (*kinds.values(), ()),
        key=lambda tiles: judgement.win_chance(judgement.after_claiming(now, tiles)),
    )


@dataclass(frozen=True, slots=True)
class RianzaDroid:
    character: Character
    level: Level

    def __call__(self, view: View, rng: Random) -> Move:
        if view.phase is Phase.CLAIM:
            return Claim(self._claim(view, rng))
        if view.phase is Phase.CHALLENGE:
            return Challenge() if self._doubts(view, rng) else LetGo()
        return self._wager(view, rng)

    def _judge(self, view: View) -> Judgement:
        return Judgement(view, wary=self.level.weighs_the_race)

    def _claim(self, view: View, rng: Random) -> Tiles:
        claims = cheapest_first(view)
        if not self.level.weighs_the_race:  # it spends good tiles as readily as poor ones
            claims.sort(key=lambda tiles: (-len(tiles), rng.random()))
        true = truthful(view, claims)
        if len(view.hand) > 2 and rng.random() < self.character.recklessness:
            return claims[0]
        if true and len(view.hand) > 2 and rng.random() < self.level.overlooks:
            return min(true, key=len)
        dares = rng.random() < self.character.nerve * self.level.nerve
        if self.level.weighs_the_race and dares:
            return best_claim(self._judge(view))
        if true and (len(true[0]) == len(claims[0]) or len(view.hand) <= 2 or not dares):
            return true[0]
        # Only a player who claims may challenge, so it stays in while anyone could go out.
        return claims[0] if dares or min(view.tiles_left) <= 2 else ()

    def _doubts(self, view: View, rng: Random) -> bool:
        assert view.claimant is not None
        judgement = self._judge(view)
        read = judgement.bluff_chance(view.claimant)
        if would_win(view, view.claimant):
            return read > 0 and rng.random() >= self.level.dozes
        read += self.character.suspicion * self.level.suspicion + rng.gauss(0, self.level.misread)
        return read > (self.level.threshold or judgement.break_even(view.claimant))

    def _wager(self, view: View, rng: Random) -> Move:
        assert view.betting and view.seat is not None and view.roll
        if stake := squeeze(view):
            return Raise(stake)
        if Call() in view.moves and self._folds(view, rng):
            return Fold()
        urge = self.character.boldness * (1.2 if is_true(view.claim, view.roll) else 0.8)
        stake = view.betting.stake + rng.randint(1, self.character.top_bet)
        # Each credit already staked makes a raise less tempting.
        if stake <= most_to_stake(view) and rng.random() < urge / (1 + view.betting.stake):
            return Raise(stake)
        return stay(view)

    def _folds(self, view: View, rng: Random) -> bool:
        gain = gain_by_calling(self._judge(view), hopeful=rng.random() < self.character.hope)
        # Credits are not worth saving in what may be the last round.
        last_round = any(would_win(view, seat) for seat in range(view.seats))
        return gain < (0 if last_round else self.character.thrift * rng.random())


def _droid(name: Droid, difficulty: Difficulty) -> RianzaDroid:
    return RianzaDroid(CHARACTERS[name], LEVELS[difficulty])


DROIDS = {name.value: partial(_droid, name) for name in Droid}
