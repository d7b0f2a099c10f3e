"""The droids at Rianza: a character's leanings, laid over a level's judgement."""

from dataclasses import dataclass, replace
from functools import partial
from random import Random

from kiosk.games.betting import Call, Fold, Raise
from kiosk.games.cast import Droid
from kiosk.games.protocol import Difficulty, Move
from kiosk.games.rianza.characters import CHARACTERS, LEVELS, Character, Level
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


def _given_to_bluffing(view: View, claim: Tiles, rng: Random) -> Tiles:
    """At the Circuit's first tables a droid often lies for no reason, so that its tell is seen."""
    if not view.terms.bluffing or rng.random() >= view.terms.bluffing:
        return claim
    alike = [tiles for tiles in cheapest_first(view) if len(tiles) == max(len(claim), 1)]
    true = truthful(view, alike)
    return next((tiles for tiles in alike if tiles not in true), claim)


@dataclass(frozen=True, slots=True)
class RianzaDroid:
    character: Character
    level: Level

    def __call__(self, view: View, rng: Random) -> Move:
        if self.level.solves_duels and view.seats == 2:
            from kiosk.games.rianza.master.duel import (
                DuelDecision,  # slow to load, so not at launch
            )

            return DuelDecision(view, self.character, rng).move()
        if view.phase is Phase.CLAIM:
            return Claim(_given_to_bluffing(view, self._claim(view, rng), rng))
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
        recklessness = self.character.recklessness + self.level.recklessness * (
            0.5 + self.character.nerve
        )
        if len(view.hand) > 2 and rng.random() < recklessness:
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
    character = CHARACTERS[name]
    if difficulty is Difficulty.MASTER:  # it keeps only its manner of betting, which costs nothing
        champion = CHARACTERS[Droid.CHAMPION]
        character = replace(champion, boldness=character.boldness, top_bet=character.top_bet)
    return RianzaDroid(character, LEVELS[difficulty])


DROIDS = {name.value: partial(_droid, name) for name in Droid}
