"""What a seat sees of a game of Hintaro."""

from functools import cache

from kiosk.games.betting import Wagered
from kiosk.games.hintaro.dice import MAKE_UP, Pip, Throw
from kiosk.games.hintaro.events import this_round
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.i18n import joined, msg, plural
from kiosk.narration import wagers
from kiosk.narration.hintaro import outcomes, pieces
from kiosk.narration.phrases import People
from kiosk.narration.records import Piece, Rank, Rankings, SeatState, Situation

_STEPS = (msg("ANTE"), msg("ROLL"), msg("BET"), msg("REROLL"), msg("THROW"))
_ANTE, _ROLL, _BET, _REROLL, _THROW = range(len(_STEPS))
_STEP_OF = {
    **dict.fromkeys((Phase.LOT, Phase.ANTE), _ANTE),
    Phase.ROLL: _ROLL,
    **dict.fromkeys((Phase.BET, Phase.REFUND), _BET),
    **dict.fromkeys((Phase.REROLL, Phase.LAND), _REROLL),
}


def situation(view: View, people: People) -> Situation:
    headline, account = _going_on(view, people)
    dice = None if view.seat is None else view.dice[view.seat]
    return Situation(
        seats=tuple(_seat(view, seat, people) for seat in range(view.seats)),
        headline=headline,
        reminder=_reminder(view),
        account=account,
        round=max(view.round, 1),
        steps=_STEPS,
        step=_STEP_OF.get(view.phase, _BET if len(view.contenders) == 1 else _THROW),
        pot=view.pot,
        stakes=wagers.stakes(view, view.betting if view.phase is Phase.BET else None),
        at_stake=_at_stake(view),
        shared=_hintaro_die(view),
        own=tuple(map(pieces.chazwa, dice or ())),
        rankings=rankings(view.rules.exact),
        standing=_standing(view),
        in_showdown=view.phase is Phase.THROW or (view.phase is Phase.SETTLE and bool(view.throw)),
    )


def _standing(view: View) -> str:
    if view.seat is None or not view.round or view.phase is Phase.OVER:
        return ""
    if view.seat not in view.alive:
        return msg("You are out of credits, and out of this game. You keep your seat for the next.")
    if view.seat not in view.contenders:
        return msg("You folded, and your dice stay hidden. You play again next round.")
    if not view.credits[view.seat] and view.phase in (Phase.BET, Phase.REROLL, Phase.LAND):
        return msg("You are all-in, so you have no more wagers to make this round.")
    return ""


def doubling(view: View) -> str:
    """The news, if this round's ante is higher than the last one's."""
    ante = view.rules.ante_in(view.round)
    doubled = ante > view.rules.ante_in(view.round - 1)
    return msg("The ante doubles to {n} cr.", n=ante) if doubled else ""


def _seat(view: View, seat: int, people: People) -> SeatState:
    out, folded = seat not in view.alive, bool(view.round) and seat not in view.contenders
    public = seat != view.seat or view.rules.open_dice or view.phase is Phase.THROW or view.throw
    dice = view.dice[seat] if public and not folded else None
    return SeatState(
        people[seat].name,
        people[seat].you,
        view.credits[seat],
        view.betting.paid[seat] if view.betting else 0,
        shown=tuple(map(pieces.chazwa, dice or ())),
        status=msg("OUT") if out else msg("FOLDED") if folded else "",
        rank=pieces.RANKS[view.ranks[seat]] if view.throw and not folded else "",
        role=msg("HINTARON") if view.round and seat == view.hintaron else "",
        sidelined=out or folded,
    )


def _hintaro_die(view: View) -> tuple[Piece, ...]:
    """The face that was thrown; or else each face, for a seat whose dice are still to play."""
    playing = view.seat in view.contenders and len(view.contenders) > 1
    dice = view.dice[view.seat] if playing and view.seat is not None else None
    if view.throw:
        thrown = pieces.hintaro_die(view.throw)
        if dice:
            return (
                pieces.forecast(dice, view.throw, view.rules.exact)._replace(label=thrown.label),
            )
        return (thrown,)
    return tuple(pieces.forecast(dice, throw, view.rules.exact) for throw in Throw) if dice else ()


def _at_stake(view: View) -> str:
    if view.phase is not Phase.THROW:
        return ""
    if outcomes.could_end_the_game(view):
        return msg("SHOWDOWN: FOR THE GAME")
    if any(not view.credits[seat] for seat in view.contenders):
        return msg("SHOWDOWN: ALL-IN")
    return plural("SHOWDOWN: FOR {n} CREDIT", "SHOWDOWN: FOR {n} CREDITS", view.pot)


def _going_on(view: View, people: People) -> tuple[str, str]:
    name, you, _ = people[view.hintaron]
    if view.phase in (Phase.BET, Phase.REFUND):
        made = [event for event in this_round(view.history) if isinstance(event, Wagered)]
        told = joined(wagers.report(wager, people[wager.seat]).sentence for wager in made[-3:])
        return msg("BETTING"), told or msg("One open pass, then a last chance to call.")
    if view.phase in (Phase.REROLL, Phase.LAND):
        return msg("REROLLS"), msg("Each remaining player may reroll exactly one die.")
    if view.phase in (Phase.REVEAL, Phase.THROW) or view.throw:
        yours = msg("You throw the Hintaro die.")
        return msg("THE THROW"), yours if you else msg("{name} throws the Hintaro die.", name=name)
    ante = doubling(view) or msg("The ante is {n} cr.", n=view.rules.ante_in(view.round))
    hintaron = msg("You are the Hintaron.") if you else msg("{name} is the Hintaron.", name=name)
    return msg("ROUND {n}", n=max(view.round, 1)), joined((ante, hintaron)) if view.round else ""


def _reminder(view: View) -> str:
    match view.phase:
        case Phase.BET if view.rules.exact:
            return msg(
                "A rank must match exactly: three Kulro is nothing until a Taro makes it two."
            )
        case Phase.BET:
            return msg("House rule: spare pips are ignored, so three Kulro counts as two.")
        case Phase.REFUND | Phase.REROLL | Phase.LAND if view.terms.cold_dice:
            return msg("Cold Dice: only the droids may reroll.")
        case Phase.REFUND | Phase.REROLL | Phase.LAND:
            return msg("You may reroll one die, once. The new face stands.")
        case Phase.REVEAL | Phase.THROW:
            return msg("A Hin cancels one Tukar for everyone. A Taro cancels one Kulro.")
        case Phase.SETTLE | Phase.NEW_ROUND if view.throw and view.throw.cancels:
            return msg("Only one pip is cancelled, never the whole die.")
        case Phase.WIN:
            return msg("A player with no credits is out. The last one in takes everything.")
    return msg("The best rank wins the pot. Ties split it; if nobody ranks, it carries.")


@cache
def rankings(exact: bool) -> Rankings:
    ranks = (
        Rank(pieces.RANKS[rank], glyphs=(Pip.TUKAR.value,) * tukar + (Pip.KULRO.value,) * kulro)
        for rank, (tukar, kulro) in MAKE_UP.items()
    )
    note = msg("Nothing else can win") if exact else msg("Spare pips are ignored")
    return Rankings(msg("RANKINGS"), tuple(ranks), note)
