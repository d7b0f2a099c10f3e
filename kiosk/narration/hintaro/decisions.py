"""What a seat is asked in Hintaro, and what a hint says."""

from functools import cache

from kiosk.games.hintaro.dice import Dice, chance_of_ranking
from kiosk.games.hintaro.hints import Why
from kiosk.games.hintaro.moves import Reroll
from kiosk.games.hintaro.odds import HANDS, REROLLS
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Hint
from kiosk.i18n import msg
from kiosk.narration import wagers
from kiosk.narration.phrases import how_often, per_cent
from kiosk.narration.records import Answer, Decision

_REROLLS = {
    None: msg("Keep both dice"),
    0: msg("Reroll the left die"),
    1: msg("Reroll the right die"),
}

#: With No Counsel there are no odds, and the cursor gives none away.
UNAIDED_REROLL = Decision(
    msg("REROLL ONE DIE?"),
    (
        Answer(Reroll(None), msg("KEEP BOTH")),
        *(Answer(Reroll(d), _REROLLS[d].upper(), pointed=msg("REROLL IT")) for d in (0, 1)),
    ),
    (msg("Or keep both. A new face stands."),),
)


def decision(view: View) -> Decision:
    assert view.betting and view.seat is not None
    if view.phase is Phase.REROLL and (dice := view.dice[view.seat]):
        return reroll(dice, view.rules.exact) if view.terms.counsel else UNAIDED_REROLL
    all_in = msg("Win a share of this pot, or you are out.") if _risks_the_game(view) else ""
    return wagers.decision(view.betting, msg("Give up the pot"), all_in)


def _risks_the_game(view: View) -> bool:
    """What nobody can match comes back, so the largest stack is never put out."""
    most = [
        put_in + (view.credits[seat] if seat in view.contenders else 0)
        for seat, put_in in enumerate(view.put_in)
    ]
    assert view.seat is not None
    return most.pop(view.seat) <= max(most)


@cache
def reroll(dice: Dice, exact: bool) -> Decision:
    """The reroll that these dice will be offered. It opens on the best chance of a rank."""
    chances = {die: float(chance_of_ranking(dice, die, exact)) for die in REROLLS}
    usual = HANDS[exact].reroll[dice]  # of equal chances, the one that ranks higher
    best = max((0, 1, None), key=lambda die: (chances[die], die == usual))
    answers = (
        Answer(
            Reroll(die),
            msg("KEEP BOTH") if die is None else _REROLLS[die].upper(),
            msg("Ranks {chance}", chance=per_cent(chance)),
            chance=chance,
            pointed="" if die is None else msg("REROLL IT"),
        )
        for die, chance in chances.items()
    )
    if chances[None]:
        note = msg("Or keep both. Each figure is your chance of a rank, and a new face stands.")
    else:
        note = msg("These cannot rank as they are. Each figure is your chance after a reroll.")
    return Decision(msg("REROLL ONE DIE?"), tuple(answers), (note,), REROLLS.index(best))


def advice(view: View, hint: Hint) -> str:
    assert view.betting and isinstance(hint.reason, Why)
    if isinstance(hint.move, Reroll):
        blanks = {"choice": _REROLLS[hint.move.die], "chance": per_cent(hint.chance)}
        if hint.reason is Why.RANKS_HIGHER:
            return msg("{choice}: you will rank less often, but high enough to win more.", **blanks)
        return msg("{choice}: that is your best chance of a rank, {chance}.", **blanks)
    return _to_wager(wager=wagers.name(view.betting, hint.move), often=how_often(hint.chance))[
        hint.reason
    ]


def _to_wager(**blanks: str) -> dict[Why, str]:
    return {
        Why.ONE_TELL: msg(
            "{wager}: that tell points to poor dice, so yours win {often}.", **blanks
        ),
        Why.EVERY_TELL: msg(
            "{wager}: those tells point to poor dice, so yours win {often}.", **blanks
        ),
        Why.SOME_TELLS: msg(
            "{wager}: only one rival's tell points to poor dice, so yours win {often}.", **blanks
        ),
        Why.KEPT_STILL: msg(
            "{wager}: a droid that keeps still usually has good dice, so yours win {often}.",
            **blanks,
        ),
        Why.STRONG_DICE: msg("{wager}: your dice win {often}, and are better than most.", **blanks),
        Why.OTHERS_MAY_FOLD: msg(
            "{wager}: your dice are weak, but the others may well fold.", **blanks
        ),
        Why.WORTH_THE_PRICE: msg(
            "{wager}: your dice win {often}, and the pot is worth that price.", **blanks
        ),
        Why.NOT_WORTH_THE_PRICE: msg(
            "Fold: your dice win {often}, too seldom for that price.", **blanks
        ),
        Why.FREE: msg("Check: your dice win {often}, so see the throw for free.", **blanks),
    }
