"""What is counted in Rianza: a player's score, and the habits that `simulate` reports."""

from collections.abc import Collection
from enum import Enum, auto

from kiosk.games.betting import betting_habits
from kiosk.games.protocol import Feat, Move
from kiosk.games.rianza.events import Challenged
from kiosk.games.rianza.moves import Challenge, Claim, LetGo
from kiosk.games.rianza.reading import is_true
from kiosk.games.rianza.tiles import Verdict
from kiosk.games.rianza.view import View
from kiosk.games.scoring import within_par

_PAR_ROUNDS = 4
_AS_CHALLENGER = {Verdict.BLUFF: 120, Verdict.TRUTHFUL: -40, Verdict.FULL_MATCH: -40}
_AS_CLAIMANT = {Verdict.BLUFF: 0, Verdict.TRUTHFUL: 60, Verdict.FULL_MATCH: 200}
_UNCHALLENGED = {Verdict.BLUFF: 90, Verdict.TRUTHFUL: 25, Verdict.FULL_MATCH: 100}


class Skill(Enum):
    CHALLENGES = auto()
    PROVED_TRUE = auto()
    SLIPPED_PAST = auto()


def feats(view: View, droids: Collection[int]) -> list[Feat]:
    showdowns = [event for event in view.history if isinstance(event, Challenged)]
    made = [s for s in showdowns if s.challenger == view.seat and s.claimant in droids]
    faced = [s for s in showdowns if s.claimant == view.seat and s.challenger in droids]
    passed = [claim for claim in view.recap if claim.seat == view.seat]
    earned = [
        Feat(Skill.CHALLENGES, sum(_AS_CHALLENGER[shown.verdict] for shown in made)),
        Feat(Skill.PROVED_TRUE, sum(_AS_CLAIMANT[shown.verdict] for shown in faced)),
        Feat(Skill.SLIPPED_PAST, sum(_UNCHALLENGED[claim.verdict] for claim in passed)),
    ]
    return within_par(earned, view.round, _PAR_ROUNDS)


def habits(view: View, move: Move) -> dict[str, bool]:
    assert view.roll
    match move:
        case Claim(tiles):
            return {"bluff_rate": not is_true(tiles, view.roll)} if tiles else {}
        case Challenge() | LetGo():
            return {"challenge_rate": move == Challenge()}
    return betting_habits(view.moves, move)
