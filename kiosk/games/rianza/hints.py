"""The strong move in Rianza, and its reason."""

from enum import Enum, auto

from kiosk.games.betting import Call, Check, Fold
from kiosk.games.protocol import Hint, Move
from kiosk.games.review import best_of
from kiosk.games.rianza.claims import cheapest_first, truthful, would_win
from kiosk.games.rianza.judgement import Judgement
from kiosk.games.rianza.moves import Claim, LetGo
from kiosk.games.rianza.outlook import wilds_in
from kiosk.games.rianza.state import Phase
from kiosk.games.rianza.tiles import Tiles, Verdict, judge
from kiosk.games.rianza.values import weigh
from kiosk.games.rianza.view import View


class Why(Enum):
    # To claim.
    BLUFF_WOULD_FAIL = auto()
    EMPTIES_HAND = auto()
    COULD_WIN_POT = auto()
    TRUE_CLAIM = auto()
    KEEPS_A_WILD = auto()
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
    move = best_of(weigh(judgement))
    if isinstance(move, Claim):
        return Hint(move, _why_claim(judgement, move.tiles))
    if view.phase is Phase.CHALLENGE:
        return _challenge_hint(judgement, move)
    return Hint(move, _why_wager(judgement, move))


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
    larger = truthful(judgement.view, cheapest_first(judgement.view))[0]
    return Why.KEEPS_A_WILD if wilds_in(larger) > wilds_in(tiles) else Why.TRUE_CLAIM


def _why_bluff(view: View, tiles: Tiles) -> Why:
    if len(tiles) == len(view.hand):
        return Why.KEEPS_A_SAY
    true = truthful(view, cheapest_first(view))
    if not true:
        return Why.NOTHING_TRUE
    return Why.NO_TRUE_PAIR if len(true[0]) < len(tiles) else Why.SAVES_BETTER_TILES


def _challenge_hint(judgement: Judgement, move: Move) -> Hint:
    claimant = judgement.view.claimant
    assert claimant is not None
    read, evidence = judgement.bluff_chance(claimant), Why.TILES_SEEN
    if told := judgement.tells.get(claimant):
        evidence = Why.TELL_SHOWN if told.shown else Why.KEPT_STILL
    if move == LetGo():
        return Hint(move, evidence if read < 0.45 else Why.TOO_COSTLY, read)
    if would_win(judgement.view, claimant):
        return Hint(move, Why.WOULD_WIN)
    return Hint(move, evidence if read >= 0.55 else Why.WORTH_A_GAMBLE, read)


def _why_wager(judgement: Judgement, move: Move) -> Why:
    view = judgement.view
    assert view.betting
    if move != Fold():
        return {Check(): Why.FREE, Call(): Why.KEEPS_CLAIM}.get(move, Why.SQUEEZES)
    left = view.credits[judgement.seat] - view.betting.owed(judgement.seat)
    if Call() in view.moves and left <= len(view.hand):
        return Why.SAVES_ANTES
    return Why.WITHDRAWS_BLUFF if judgement.bluff_chance(judgement.seat) else Why.CREDITS_WORTH_MORE
