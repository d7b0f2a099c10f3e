"""The strong move in Rianza, and its reason in one sentence."""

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
from kiosk.games.wording import how_often, name_wager


def hint(view: View) -> Hint:
    judgement = Judgement(view, wary=True, reads_tells=True)
    if view.phase is Phase.CLAIM:
        tiles = best_claim(judgement)
        return Hint(Claim(tiles), _why_claim(judgement, tiles))
    if view.phase is Phase.CHALLENGE:
        return _challenge_hint(judgement)
    assert view.betting
    move, reason = _wager(judgement)
    return Hint(move, f"{name_wager(view.betting, move)}: {reason}.")


def _why_claim(judgement: Judgement, tiles: Tiles) -> str:
    if not tiles:
        return "Make no claim: a bluff now would probably be caught and cost you tiles."
    names, verdict = " and ".join(map(str, tiles)), judge(tiles, judgement.roll)
    if verdict is Verdict.BLUFF:
        return f"Bluff with {names}: {_why_bluff(judgement.view, tiles)}."
    if len(tiles) == len(judgement.view.hand):
        return f"Claim {names}: it is true, and it empties your hand."
    if verdict is Verdict.FULL_MATCH and judgement.view.rules.wagering:
        return f"Claim {names}: it is a Full Match, so a challenge would win you the pot."
    return f"Claim {names}: it is true, so a challenge would only help you."


def _why_bluff(view: View, tiles: Tiles) -> str:
    if len(tiles) == len(view.hand):
        return "only a player who claims may challenge"
    true = truthful(view, cheapest_first(view))
    if not true:
        return "nothing you hold is true, so try your luck"
    if len(true[0]) < len(tiles):
        return "you have no true pair, and speed is worth the risk"
    return "it is worth the risk to keep your better tiles"


def _challenge_hint(judgement: Judgement) -> Hint:
    claimant = judgement.view.claimant
    assert claimant is not None
    if would_win(judgement.view, claimant):
        return Hint(Challenge(), "Challenge: if this claim goes through, it wins the game.")
    read = judgement.bluff_chance(claimant)
    bluff = f"this is a bluff {how_often(read)}"
    evidence = "from what you have seen,"
    if told := judgement.tells.get(claimant):
        evidence = "with that tell," if told.shown else "as it kept still,"
    if read > judgement.break_even(claimant):
        why = evidence if read >= 0.55 else "the race is worth a gamble, and"
        return Hint(Challenge(), f"Challenge: {why} {bluff}.")
    if read < 0.45:
        return Hint(LetGo(), f"Let it go: {evidence} {bluff}.")
    return Hint(LetGo(), f"Let it go: {bluff}, but being wrong costs too much.")


def _wager(judgement: Judgement) -> tuple[Move, str]:
    view = judgement.view
    assert view.betting
    if stake := squeeze(view):
        return Raise(stake), "the others must fold or spend their last credit"
    if Check() in view.moves:
        return Check(), "it keeps your claim in play for free"
    if gain_by_calling(judgement) >= 0:
        return Call(), "folding would put your claimed tiles back in your hand"
    if view.credits[judgement.seat] - view.betting.owed(judgement.seat) <= len(view.hand):
        return Fold(), "save your credits, since the last player who can ante wins the game"
    if judgement.bluff_chance(judgement.seat):
        return Fold(), "take your bluff back before it is caught"
    return Fold(), "keeping your credits gives you a better chance than this claim does"
