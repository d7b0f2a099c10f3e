"""The strong move in Rianza, and its reason."""

from enum import Enum, auto

from kiosk.games.betting import Call, Check, Fold, Raise
from kiosk.games.protocol import Hint, Move
from kiosk.games.rianza.claims import cheapest_first, truthful, would_win
from kiosk.games.rianza.droids import best_claim
from kiosk.games.rianza.judgement import Judgement
from kiosk.games.rianza.moves import Challenge, Claim, LetGo
from kiosk.games.rianza.state import Phase
from kiosk.games.rianza.tiles import Tiles, Verdict, judge
from kiosk.games.rianza.view import View
from kiosk.games.rianza.wagers import gain_by_calling, squeeze


class Why(Enum):
    # To claim.
    BLUFF_WOULD_FAIL = auto()
    EMPTIES_HAND = auto()
    COULD_WIN_POT = auto()
    TRUE_CLAIM = auto()
    # To bluff.
    KEEPS_A_SAY = auto()
    NOTHING_TRUE = auto()
    NO_TRUE_PAIR = auto()
    SAVES_BETTER_TILES = auto()
    # To challenge or let go. All but the first rest on the chance of a bluff.
    WOULD_WIN = auto()
    TILES_SEEN = auto()
    TELL_SHOWN = auto()
    KEPT_STILL = auto()
    WORTH_A_GAMBLE = auto()
    TOO_COSTLY = auto()
    # To wager.
    SQUEEZES = auto()
    FREE = auto()
    KEEPS_CLAIM = auto()
    SAVES_ANTES = auto()
    WITHDRAWS_BLUFF = auto()
    CREDITS_WORTH_MORE = auto()


def hint(view: View) -> Hint:
    judgement = Judgement(view, wary=True, reads_tells=True)
    if view.phase is Phase.CLAIM:
        tiles = best_claim(judgement)
        return Hint(Claim(tiles), _why_claim(judgement, tiles))
    if view.phase is Phase.CHALLENGE:
        return _challenge_hint(judgement)
    return Hint(*_wager(judgement))


def _why_claim(judgement: Judgement, tiles: Tiles) -> Why:
    if not tiles:
        return Why.BLUFF_WOULD_FAIL
    verdict = judge(tiles, judgement.roll)
    if verdict is Verdict.BLUFF:
        return _why_bluff(judgement.view, tiles)
    if len(tiles) == len(judgement.view.hand):
        return Why.EMPTIES_HAND
    if verdict is Verdict.FULL_MATCH and judgement.view.rules.wagering:
        return Why.COULD_WIN_POT
    return Why.TRUE_CLAIM


def _why_bluff(view: View, tiles: Tiles) -> Why:
    if len(tiles) == len(view.hand):
        return Why.KEEPS_A_SAY
    true = truthful(view, cheapest_first(view))
    if not true:
        return Why.NOTHING_TRUE
    return Why.NO_TRUE_PAIR if len(true[0]) < len(tiles) else Why.SAVES_BETTER_TILES


def _challenge_hint(judgement: Judgement) -> Hint:
    claimant = judgement.view.claimant
    assert claimant is not None
    if would_win(judgement.view, claimant):
        return Hint(Challenge(), Why.WOULD_WIN)
    read, evidence = judgement.bluff_chance(claimant), Why.TILES_SEEN
    if told := judgement.tells.get(claimant):
        evidence = Why.TELL_SHOWN if told.shown else Why.KEPT_STILL
    if read > judgement.break_even(claimant):
        return Hint(Challenge(), evidence if read >= 0.55 else Why.WORTH_A_GAMBLE, read)
    return Hint(LetGo(), evidence if read < 0.45 else Why.TOO_COSTLY, read)


def _wager(judgement: Judgement) -> tuple[Move, Why]:
    view = judgement.view
    assert view.betting
    # Deep Pockets are enough for one squeeze, which leaves them empty. It is kept for going out.
    if (stake := squeeze(view)) and not (view.terms.stacks and view.hand):
        return Raise(stake), Why.SQUEEZES
    if Check() in view.moves:
        return Check(), Why.FREE
    if gain_by_calling(judgement) >= 0:
        return Call(), Why.KEEPS_CLAIM
    if view.credits[judgement.seat] - view.betting.owed(judgement.seat) <= len(view.hand):
        return Fold(), Why.SAVES_ANTES
    if judgement.bluff_chance(judgement.seat):
        return Fold(), Why.WITHDRAWS_BLUFF
    return Fold(), Why.CREDITS_WORTH_MORE
